//! What a format cannot hold of a replay.

use bnv2_rules::keys::{COMBO_WINDOW, Performed};

use super::edit::even_time;
use super::{Format, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Match,
    Holds,
    /// The presses will be spread evenly.
    Times,
    /// This many combos will be too slow to be found again.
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
        let falls_apart = |combo: &&Performed| {
            combo.presses.clone().skip(1).any(|index| stored_time(index) - stored_time(index - 1) > COMBO_WINDOW)
        };
        let combos = self.keys.combos().iter().filter(falls_apart).count();
        let losses = [
            (Loss::Match, !self.events.is_empty()),
            (Loss::Holds, presses.iter().any(|press| press.held.is_some())),
            (Loss::Times, presses.iter().enumerate().any(|(index, press)| press.at != stored_time(index))),
            (Loss::Combos(combos), combos > 0),
            (Loss::Date, self.date.is_some()),
        ];
        losses.into_iter().filter_map(|(loss, lost)| lost.then_some(loss)).collect()
    }
}
