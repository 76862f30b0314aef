//! Finds combos in a stream of presses, live or from a file.

use super::combo::COMBO_KEYS_LIMIT;
use super::{Combo, ComboBook, Key};
use crate::Millis;
use crate::battle::WeaponTable;

/// The longest wait between two presses of a combo.
pub const COMBO_WINDOW: Millis = 250;
/// In a battle, a last key that misses the window by no more than this still arms the combo's weapon.
pub const LATE_WINDOW: Millis = 150;

/// Down, down with right, and right with punch: the Hadouken as fighting games have it.
pub const QUARTER_CIRCLE: [Key; 3] = [Key::S, Key::D, Key::J];

#[derive(Clone, Debug)]
pub struct Recogniser {
    book: ComboBook,
    quarter_circle: Option<Combo>,
    /// The latest presses that came quickly enough, and that no combo has taken.
    run: Vec<Key>,
    /// The time of the last press.
    latest: Millis,
    /// How many of the last presses each came while the one before was still held, the first included.
    rolled: usize,
    is_last_held: bool,
}

impl Combo {
    /// There is none unless the table of weapons gives the quarter circle to one.
    pub(super) fn quarter_circle() -> Option<Self> {
        let weapon = WeaponTable::built_in().quarter_circle()?;
        Some(Self { name: weapon.to_string(), keys: QUARTER_CIRCLE.to_vec(), weapon: Some(weapon) })
    }
}

impl Recogniser {
    pub fn new(book: ComboBook) -> Self {
        Self { book, quarter_circle: None, run: Vec::new(), latest: 0, rolled: 0, is_last_held: false }
    }

    /// It must be told of every release too. A combo of the book that needs the same presses comes first.
    pub fn with_quarter_circle(book: ComboBook) -> Self {
        let is_free = |quarter_circle: &Combo| !book.iter().any(|combo| quarter_circle.interrupts(combo));
        Self { quarter_circle: Combo::quarter_circle().filter(is_free), ..Self::new(book) }
    }

    /// Takes a press in, and gives the longest combo that it completes.
    pub fn press(&mut self, key: Key, at: Millis) -> Option<Combo> {
        if at.abs_diff(self.latest) > COMBO_WINDOW {
            self.run.clear();
        } else if self.run.len() == COMBO_KEYS_LIMIT {
            self.run.remove(0);
        }
        let combo = self.completed_by(key).cloned();
        self.rolled = self.rolled_with_next();
        self.is_last_held = true;
        self.latest = at;
        match combo {
            Some(_) => self.run.clear(),
            None => self.run.push(key),
        }
        combo
    }

    /// The combo that this press would complete, had it not come a little late. Ask before [`Self::press`].
    pub fn missed_by(&self, key: Key, at: Millis) -> Option<&Combo> {
        let gap = at.abs_diff(self.latest);
        if gap <= COMBO_WINDOW || gap > COMBO_WINDOW + LATE_WINDOW {
            return None;
        }
        self.completed_by(key)
    }

    pub fn release(&mut self, key: Key) {
        if self.run.last() == Some(&key) {
            self.is_last_held = false;
        }
    }

    /// Something came between the presses so far and the next.
    pub fn interrupt(&mut self) {
        self.run.clear();
    }

    /// The combos that the last presses are the beginning of.
    pub fn under_way(&self) -> impl Iterator<Item = &Combo> {
        let has_begun = |combo: &&Combo| (1..combo.keys.len()).any(|done| self.run.ends_with(&combo.keys[..done]));
        self.book.iter().chain(&self.quarter_circle).filter(has_begun)
    }

    fn completed_by(&self, key: Key) -> Option<&Combo> {
        let is_completed = |combo: &&Combo| {
            combo.keys.split_last().is_some_and(|(&last, before)| last == key && self.run.ends_with(before))
        };
        let longest = self.book.iter().filter(is_completed).max_by_key(|combo| combo.keys.len());
        if longest.is_none() && self.rolled_with_next() >= QUARTER_CIRCLE.len() {
            return self.quarter_circle.as_ref().filter(is_completed);
        }
        longest
    }

    /// What `rolled` becomes with one more press.
    fn rolled_with_next(&self) -> usize {
        if self.is_last_held { self.rolled + 1 } else { 1 }
    }
}
