//! What a format cannot hold of a replay.

use bnv2_rules::keys::{COMBO_WINDOW, PerformedCombo};

use super::edit::even_time;
use super::{Format, Replay};

/// Something in a replay that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The events of the match. Only the keys are kept.
    Match,
    /// How long each key was held.
    Holds,
    /// The time of each press. The presses will be spread evenly instead.
    Times,
    /// This many combos, whose presses will be stored too far apart to be recognised when the file is read.
    Combos(usize),
    Date,
}

impl Replay {
    /// What would be left out of a file in this format.
    pub fn losses(&self, format: Format) -> Vec<Loss> {
        if format == Format::Recording {
            return Vec::new();
        }
        let presses = self.keys.presses();
        let stored_time = |index: usize| match format {
            Format::Timed => presses[index].at,
            _ => even_time(index, presses.len(), self.duration),
        };
        let falls_apart = |combo: &&PerformedCombo| {
            combo.presses.clone().skip(1).any(|index| stored_time(index) - stored_time(index - 1) > COMBO_WINDOW)
        };
        let combos_lost = self.keys.combos().iter().filter(falls_apart).count();

        let mut losses = Vec::new();
        if !self.events.is_empty() {
            losses.push(Loss::Match);
        }
        if presses.iter().any(|press| press.held.is_some()) {
            losses.push(Loss::Holds);
        }
        if presses.iter().enumerate().any(|(index, press)| press.at != stored_time(index)) {
            losses.push(Loss::Times);
        }
        if combos_lost > 0 {
            losses.push(Loss::Combos(combos_lost));
        }
        if self.date.is_some() {
            losses.push(Loss::Date);
        }
        losses
    }
}
