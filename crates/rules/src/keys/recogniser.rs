//! Finds combos in a stream of presses, live or from a file.
//!
//! Most combos are quick presses. Some begin with a *long hold* of their first key, and one is nothing else.

use super::combo::COMBO_KEYS_LIMIT;
use super::{Combo, ComboBook, Key};
use crate::Millis;
use crate::battle::WeaponTable;

/// The longest wait between two presses of a combo.
pub const COMBO_WINDOW: Millis = 250;
/// In a battle, a last key that misses the window by no more than this still arms the combo's weapon.
pub const LAST_KEY_GRACE: Millis = 150;
/// A key that has been down for this long is a long hold.
pub const LONG_HOLD: Millis = 500;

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
    /// The long hold that led straight into `recent_keys`.
    held_before: Option<Key>,
    /// The last press, unless a combo has taken it.
    last_press: Option<LastPress>,
    /// The length of the latest chain of presses in which each came while the one before was still held.
    overlapping_presses: usize,
}

#[derive(Clone, Copy, Debug)]
struct LastPress {
    key: Key,
    at: Millis,
    released_at: Option<Millis>,
}

impl LastPress {
    /// Whether it is a long hold that a press at the time `next` follows closely enough for a combo.
    fn is_long_hold_before(self, next: Millis) -> bool {
        let end = self.released_at.unwrap_or(next);
        end >= self.at + LONG_HOLD && next <= end + COMBO_WINDOW
    }
}

impl Combo {
    /// There is none unless the table of weapons gives the quarter circle to one.
    pub(super) fn quarter_circle() -> Option<Self> {
        let weapon = WeaponTable::built_in().quarter_circle()?;
        Some(Self::quick(weapon.to_string(), QUARTER_CIRCLE.to_vec(), Some(weapon)))
    }
}

impl Recogniser {
    pub fn new(book: ComboBook) -> Self {
        Self {
            book,
            quarter_circle: None,
            recent_keys: Vec::new(),
            held_before: None,
            last_press: None,
            overlapping_presses: 0,
        }
    }

    /// Also finds the quarter circle, unless that would interrupt a combo of the book. It must be told of releases.
    pub fn with_quarter_circle(book: ComboBook) -> Self {
        let is_free = |quarter_circle: &Combo| !book.iter().any(|combo| quarter_circle.interrupts(combo));
        Self { quarter_circle: Combo::quarter_circle().filter(is_free), ..Self::new(book) }
    }

    /// Takes a press in, and gives the longest combo that it completes.
    pub fn press(&mut self, key: Key, at: Millis) -> Option<Combo> {
        if self.gap_before(at).is_none_or(|gap| gap > COMBO_WINDOW) {
            self.recent_keys.clear();
            self.held_before = self.last_press.filter(|last| last.is_long_hold_before(at)).map(|last| last.key);
        } else if self.recent_keys.len() == COMBO_KEYS_LIMIT {
            self.recent_keys.remove(0);
        }
        let combo = self.completed_by(key).cloned();
        self.overlapping_presses = self.overlapping_with_next();
        self.last_press = Some(LastPress { key, at, released_at: None });
        self.recent_keys.push(key);
        if combo.is_some() {
            self.interrupt();
        }
        combo
    }

    /// The combo that this press would complete, had it not come a little late. Ask before [`Self::press`].
    pub fn missed_by(&self, key: Key, at: Millis) -> Option<&Combo> {
        let gap = self.gap_before(at)?;
        if gap <= COMBO_WINDOW || gap > COMBO_WINDOW + LAST_KEY_GRACE {
            return None;
        }
        self.completed_by(key)
    }

    pub fn release(&mut self, key: Key, at: Millis) {
        if let Some(last) = &mut self.last_press
            && last.key == key
        {
            last.released_at = Some(at);
        }
    }

    /// The combo that the key which is down makes by itself, once it is a long hold.
    pub fn awaited_hold(&self) -> Option<&Combo> {
        let last = self.last_press.filter(|last| last.released_at.is_none())?;
        self.book.iter().find(|combo| combo.first_key_is_held && combo.keys == [last.key])
    }

    /// Gives that combo, if its key has been down for long enough by `now`.
    pub fn hold(&mut self, now: Millis) -> Option<Combo> {
        let is_long = now >= self.last_press?.at + LONG_HOLD;
        let combo = self.awaited_hold().filter(|_| is_long)?.clone();
        self.interrupt();
        Some(combo)
    }

    /// Forgets the presses so far, so that no combo can begin with them.
    pub fn interrupt(&mut self) {
        self.forget_quick_presses();
        self.last_press = None;
    }

    /// The same, except that the last press may still become a long hold.
    pub fn forget_quick_presses(&mut self) {
        self.recent_keys.clear();
        self.held_before = None;
    }

    /// The combos that the last presses are the beginning of.
    pub fn under_way(&self) -> impl Iterator<Item = &Combo> {
        let has_begun = |combo: &&Combo| (1..combo.keys.len()).any(|done| self.ends_with_start_of(combo, done));
        self.book.iter().chain(&self.quarter_circle).filter(has_begun)
    }

    fn gap_before(&self, at: Millis) -> Option<Millis> {
        Some(at.abs_diff(self.last_press?.at))
    }

    /// Whether the last presses are the first `count` keys of `combo`.
    fn ends_with_start_of(&self, combo: &Combo, count: usize) -> bool {
        let keys = &combo.keys[..count];
        if !combo.first_key_is_held {
            return self.recent_keys.ends_with(keys);
        }
        keys.split_first().is_some_and(|(&held, quick)| self.held_before == Some(held) && self.recent_keys == quick)
    }

    /// The longest combo that one more press of `key` would complete.
    fn completed_by(&self, key: Key) -> Option<&Combo> {
        let is_completed =
            |combo: &&Combo| combo.keys.last() == Some(&key) && self.ends_with_start_of(combo, combo.keys.len() - 1);
        let longest = self.book.iter().filter(is_completed).max_by_key(|combo| combo.keys.len());
        if longest.is_none() && self.overlapping_with_next() >= QUARTER_CIRCLE.len() {
            return self.quarter_circle.as_ref().filter(is_completed);
        }
        longest
    }

    /// How long the chain of overlapping presses would be with one more.
    fn overlapping_with_next(&self) -> usize {
        let is_last_held = self.last_press.is_some_and(|last| last.released_at.is_none());
        if is_last_held { self.overlapping_presses + 1 } else { 1 }
    }
}
