//! What a history of inputs shows beside each press: the diagonals, and the gaps that decide a combo.

use super::{COMBO_WINDOW, ComboBook, KeyTrack};
use crate::Millis;

/// A longer pause is no slow attempt at a combo.
const LONGEST_GAP: Millis = 1000;
/// How far back a press may be and still be held.
const PRESSES_SEARCHED: usize = 32;

/// The time since the press before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub length: Millis,
    /// Whether it is short enough for a combo.
    pub in_time: bool,
}

impl KeyTrack {
    /// The way that the keys held at the press with this index point: `x` rightwards and `y` upwards.
    pub fn stick(&self, press: usize) -> (i8, i8) {
        let (presses, mut stick) = (self.presses(), (0, 0));
        let Some(now) = presses.get(press).map(|press| press.at) else { return stick };
        for (index, earlier) in presses[..=press].iter().enumerate().skip(press.saturating_sub(PRESSES_SEARCHED)) {
            let is_held = match earlier.held {
                Some(held) => earlier.at + held > now,
                None => self.clock().is_some(),
            };
            // Of two opposite keys, the later counts.
            match earlier.key.direction() {
                _ if !is_held && index != press => {}
                (0, 0) => {}
                (0, y) => stick.1 = y,
                (x, _) => stick.0 = x,
            }
        }
        stick
    }

    /// The gap before the press with this index, if that press goes on with the keys of some combo.
    pub fn gap_before(&self, press: usize, book: &ComboBook) -> Option<Gap> {
        let presses = self.presses().get(..=press)?;
        let length = presses[press].at - presses[press.checked_sub(1)?].at;
        let ends_with = |keys: &[_]| {
            let start = presses.len().checked_sub(keys.len());
            start.is_some_and(|start| presses[start..].iter().map(|press| &press.key).eq(keys))
        };
        let decides = match (self.combo_of(press), self.combo_of(press - 1)) {
            (Some(combo), _) => combo.presses.start < press,
            (None, Some(_)) => false,
            (None, None) => book.iter().any(|combo| (2..=combo.keys.len()).any(|done| ends_with(&combo.keys[..done]))),
        };
        (decides && length <= LONGEST_GAP).then_some(Gap { length, in_time: length <= COMBO_WINDOW })
    }
}
