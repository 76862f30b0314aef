//! What the on-screen list of presses shows beside each one: the direction that the held keys make together,
//! and the time since the press before, which decides whether they make a combo.

use super::{COMBO_WINDOW, ComboBook, Key, KeyTrack, Press};
use crate::Millis;

/// A longer gap is taken for a pause, and not for a slow attempt at a combo.
const LONGEST_GAP: Millis = 1000;
/// How many earlier presses are searched for keys that are still held.
const PRESSES_SEARCHED: usize = 32;

/// The time between a press and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub length: Millis,
    /// Whether it is short enough for a combo.
    pub in_time: bool,
}

impl KeyTrack {
    /// Where an arcade stick would point at the press with this index: `x` rightwards and `y` upwards.
    pub fn stick(&self, index: usize) -> (i8, i8) {
        let Some(press) = self.presses().get(index) else { return (0, 0) };
        let earlier = &self.presses()[index.saturating_sub(PRESSES_SEARCHED)..index];
        let still_held = earlier.iter().filter(|earlier| self.is_held_at(earlier, press.at));

        let mut stick_x = 0;
        let mut stick_y = 0;
        // Of two opposite keys, the later one counts.
        for held in still_held.chain([press]) {
            match held.key.direction() {
                (0, 0) => {}
                (0, y) => stick_y = y,
                (x, _) => stick_x = x,
            }
        }
        (stick_x, stick_y)
    }

    /// The gap before the press with this index, if that press continues the keys of some combo.
    pub fn gap_before(&self, index: usize, book: &ComboBook) -> Option<Gap> {
        let presses = self.presses().get(..=index)?;
        let [.., previous, press] = presses else { return None };
        let length = press.at - previous.at;
        let continues_a_combo = match (self.combo_of(index), self.combo_of(index - 1)) {
            (Some(combo), _) => combo.presses.start < index,
            (None, Some(_)) => false,
            (None, None) => book.iter().any(|combo| ends_in_the_middle_of(presses, &combo.keys)),
        };
        if !continues_a_combo || length > LONGEST_GAP {
            return None;
        }
        Some(Gap { length, in_time: length <= COMBO_WINDOW })
    }

    fn is_held_at(&self, press: &Press, time: Millis) -> bool {
        match press.held {
            Some(held) => press.at + held > time,
            // A track with no clock comes from a format that stores no releases.
            None => self.clock().is_some(),
        }
    }
}

/// Whether the last presses are the first two or more of a combo's keys.
fn ends_in_the_middle_of(presses: &[Press], keys: &[Key]) -> bool {
    let longest = keys.len().min(presses.len());
    (2..=longest).any(|count| {
        let last_presses = &presses[presses.len() - count..];
        last_presses.iter().map(|press| &press.key).eq(&keys[..count])
    })
}
