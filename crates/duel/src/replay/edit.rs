//! New replays, from typed keys or from part of another.

use std::ops::Range;

use bnv2_rules::keys::{ComboBook, Key, KeyTrack, PerformedCombo};
use bnv2_rules::{Millis, Timed};

use super::Replay;

/// The time of the press at `index`, when `count` presses are spread evenly over `duration`.
pub(super) fn even_time(index: usize, count: usize, duration: Millis) -> Millis {
    (index as u128 * u128::from(duration) / count as u128) as Millis
}

impl Replay {
    /// A replay of these keys, pressed at an even pace over `duration`. `book` finds the combos among them.
    pub fn spread(keys: &[Key], duration: Millis, book: &ComboBook) -> Self {
        let tap = |(index, &what)| Timed { at: even_time(index, keys.len(), duration), what };
        Self { duration, keys: KeyTrack::tapped(keys.iter().enumerate().map(tap), book), ..Self::default() }
    }

    /// The keys pressed between two times, both included, as a replay that starts at 0.
    pub fn stretch(&self, from: Millis, to: Millis) -> Self {
        let presses = self.keys.presses();
        let to = to.min(self.duration);
        let first = presses.partition_point(|press| press.at < from);
        let end = presses.partition_point(|press| press.at <= to).max(first);
        self.part(first..end, from, to)
    }

    /// The presses of one of its combos and no others, as a replay that starts at 0.
    pub fn excerpt(&self, combo: &PerformedCombo) -> Self {
        let Some(presses @ [first, ..]) = self.keys.presses().get(combo.presses.clone()) else {
            return Self::default();
        };
        // The replay ends one `beat` (the mean gap between its presses) after the last press. That keeps the pace, even
        // in a format that spreads presses evenly over the duration.
        let gaps = (presses.len() as Millis - 1).max(1);
        let beat = combo.at.saturating_sub(first.at) / gaps;
        let releases = presses.iter().map(|press| press.at + press.held.unwrap_or(0));
        let end = releases.fold(combo.at + beat, Millis::max);
        self.part(combo.presses.clone(), first.at, end)
    }

    /// The presses with these indices, with `from` as the new start. Whatever happens after `to` is left out.
    fn part(&self, presses: Range<usize>, from: Millis, to: Millis) -> Self {
        let mut keys = KeyTrack::default();
        for Timed { at, what } in self.keys.events(presses).into_iter().take_while(|event| event.at <= to) {
            keys.apply(&Timed { at: at.saturating_sub(from), what });
        }
        Self { duration: to.saturating_sub(from), date: self.date, keys, events: Vec::new() }
    }
}
