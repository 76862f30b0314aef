//! Finds combos in a stream of presses, live or from a file.

use super::combo::COMBO_KEYS_LIMIT;
use super::{Combo, ComboBook, Key};
use crate::Millis;
use crate::battle::WeaponTable;

/// The longest wait between two presses of a combo.
pub const COMBO_WINDOW: Millis = 250;
/// In a battle, a last key that misses the window by no more than this still arms the combo's weapon.
pub const LATE_WINDOW: Millis = 150;

/// Down, forward and punch: the motion that throws a fireball in fighting games, and a second way to arm one weapon.
/// It counts only if each key goes down while the one before is still held.
pub const QUARTER_CIRCLE: [Key; 3] = [Key::S, Key::D, Key::J];

/// Remembers the last few presses, and says when they make a combo.
#[derive(Clone, Debug)]
pub struct Recogniser {
    book: ComboBook,
    quarter_circle: Option<Combo>,
    /// The last presses that came quickly enough after one another, and that no combo has taken.
    recent_keys: Vec<Key>,
    last_press_time: Millis,
    /// The length of the latest chain of presses in which each came while the one before was still held.
    overlapping_presses: usize,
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
        Self {
            book,
            quarter_circle: None,
            recent_keys: Vec::new(),
            last_press_time: 0,
            overlapping_presses: 0,
            is_last_held: false,
        }
    }

    /// Also finds the quarter circle, unless that would interrupt a combo of the book. It must be told of releases.
    pub fn with_quarter_circle(book: ComboBook) -> Self {
        let is_free = |quarter_circle: &Combo| !book.iter().any(|combo| quarter_circle.interrupts(combo));
        Self { quarter_circle: Combo::quarter_circle().filter(is_free), ..Self::new(book) }
    }

    /// Takes a press in, and gives the longest combo that it completes.
    pub fn press(&mut self, key: Key, at: Millis) -> Option<Combo> {
        if at.abs_diff(self.last_press_time) > COMBO_WINDOW {
            self.recent_keys.clear();
        } else if self.recent_keys.len() == COMBO_KEYS_LIMIT {
            self.recent_keys.remove(0);
        }
        let combo = self.completed_by(key).cloned();
        self.overlapping_presses = self.overlapping_with_next();
        self.is_last_held = true;
        self.last_press_time = at;
        match combo {
            Some(_) => self.recent_keys.clear(),
            None => self.recent_keys.push(key),
        }
        combo
    }

    /// The combo that this press would complete, had it not come a little late. Ask before [`Self::press`].
    pub fn missed_by(&self, key: Key, at: Millis) -> Option<&Combo> {
        let gap = at.abs_diff(self.last_press_time);
        if gap <= COMBO_WINDOW || gap > COMBO_WINDOW + LATE_WINDOW {
            return None;
        }
        self.completed_by(key)
    }

    pub fn release(&mut self, key: Key) {
        if self.recent_keys.last() == Some(&key) {
            self.is_last_held = false;
        }
    }

    /// Forgets the presses so far, so that no combo can begin with them.
    pub fn interrupt(&mut self) {
        self.recent_keys.clear();
    }

    /// The combos that the last presses are the beginning of.
    pub fn under_way(&self) -> impl Iterator<Item = &Combo> {
        let has_begun =
            |combo: &&Combo| (1..combo.keys.len()).any(|done| self.recent_keys.ends_with(&combo.keys[..done]));
        self.book.iter().chain(&self.quarter_circle).filter(has_begun)
    }

    /// The longest combo that one more press of `key` would complete.
    fn completed_by(&self, key: Key) -> Option<&Combo> {
        let is_completed = |combo: &&Combo| {
            combo.keys.split_last().is_some_and(|(&last, before)| last == key && self.recent_keys.ends_with(before))
        };
        let longest = self.book.iter().filter(is_completed).max_by_key(|combo| combo.keys.len());
        if longest.is_none() && self.overlapping_with_next() >= QUARTER_CIRCLE.len() {
            return self.quarter_circle.as_ref().filter(is_completed);
        }
        longest
    }

    /// How long the chain of overlapping presses would be with one more.
    fn overlapping_with_next(&self) -> usize {
        if self.is_last_held { self.overlapping_presses + 1 } else { 1 }
    }
}
