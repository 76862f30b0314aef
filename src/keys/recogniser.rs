//! Finds combos in a stream of presses, live or from a file.

use super::combo::KEYS_LIMIT;
use super::{Combo, ComboBook, Key};
use crate::Millis;
use crate::battle::Weapon;

/// The longest wait between two presses of a combo.
pub const COMBO_WINDOW: Millis = 250;

/// Down, down with right, and right with punch: the Hadouken as fighting games have it.
pub const QUARTER_CIRCLE: [Key; 3] = [Key::S, Key::D, Key::J];

#[derive(Clone, Debug)]
pub struct Recogniser {
    book: ComboBook,
    quarter_circle: Option<Combo>,
    /// The latest presses that came quickly enough, and that no combo has taken.
    run: Vec<Key>,
    latest: Millis,
    /// How many of the last presses each came while the one before was still held, the first included.
    rolled: usize,
    is_last_held: bool,
}

impl Recogniser {
    pub fn new(book: ComboBook) -> Self {
        Self { book, quarter_circle: None, run: Vec::new(), latest: 0, rolled: 0, is_last_held: false }
    }

    /// It must be told of every release too. A combo of the book that needs the same presses comes first.
    pub fn with_quarter_circle(book: ComboBook) -> Self {
        let hadouken = Combo { name: Weapon::Hadouken.to_string(), keys: QUARTER_CIRCLE.to_vec() };
        let is_free = !book.iter().any(|combo| hadouken.interrupts(combo));
        Self { quarter_circle: is_free.then_some(hadouken), ..Self::new(book) }
    }

    /// Takes a press in, and gives the longest combo that it completes.
    pub fn press(&mut self, key: Key, at: Millis) -> Option<&Combo> {
        if at.abs_diff(self.latest) > COMBO_WINDOW {
            self.run.clear();
        } else if self.run.len() == KEYS_LIMIT {
            self.run.remove(0);
        }
        self.run.push(key);
        self.latest = at;
        self.rolled = if std::mem::replace(&mut self.is_last_held, true) { self.rolled + 1 } else { 1 };
        let is_completed = |combo: &&Combo| self.run.ends_with(&combo.keys);
        let longest = self.book.iter().filter(is_completed).max_by_key(|combo| combo.keys.len());
        let rolled =
            self.quarter_circle.as_ref().filter(|combo| is_completed(combo) && self.rolled >= combo.keys.len());
        longest.or(rolled).inspect(|_| self.run.clear())
    }

    pub fn release(&mut self, key: Key) {
        self.is_last_held &= self.run.last() != Some(&key);
    }

    /// Something came between the presses so far and the next.
    pub fn interrupt(&mut self) {
        self.run.clear();
    }

    /// Whether the presses that end with the last one are the beginning of some combo.
    pub fn is_midway(&self) -> bool {
        let mut combos = self.book.iter().chain(&self.quarter_circle);
        combos.any(|combo| (1..combo.keys.len()).any(|done| self.run.ends_with(&combo.keys[..done])))
    }
}
