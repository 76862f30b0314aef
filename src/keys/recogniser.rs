//! Finds combos in a stream of presses, live or from a file.

use super::combo::KEYS_LIMIT;
use super::{Combo, ComboBook, Key};
use crate::Millis;

/// The longest wait between two presses of a combo.
pub const COMBO_WINDOW: Millis = 250;

#[derive(Clone, Debug)]
pub struct Recogniser {
    book: ComboBook,
    /// The latest presses that came quickly enough, and that no combo has taken.
    run: Vec<Key>,
    latest: Millis,
}

impl Recogniser {
    pub fn new(book: ComboBook) -> Self {
        Self { book, run: Vec::new(), latest: 0 }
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
        let completed = self.book.iter().filter(|combo| self.run.ends_with(&combo.keys));
        completed.max_by_key(|combo| combo.keys.len()).inspect(|_| self.run.clear())
    }

    /// Whether the presses that end with the last one are the beginning of some combo.
    pub fn is_midway(&self) -> bool {
        self.book.iter().any(|combo| (1..combo.keys.len()).any(|done| self.run.ends_with(&combo.keys[..done])))
    }
}
