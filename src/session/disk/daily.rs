//! Notes a try at a daily hunt in the player's file of dailies: at its first shot, and again at its end.
//!
//! It does so whether or not the hunt is recorded, and before the player is shown anything of the fleet.

use std::path::Path;

use super::results::notices_of;
use crate::Timed;
use crate::battle::{Event, HuntSetup, Match, Side};
use crate::duel::Notice;
use crate::hunt::{Dailies, FirstTry, TryOutcome, calendar};
use crate::storage::{DataFile, Folders, without_folders};
use crate::text::tr;

/// The current match, if it is a hunt, and what has been noted of it.
#[derive(Default)]
pub struct DailyTry {
    state: Match,
    /// Whether the computer has played some of it for the player.
    is_auto: bool,
    noted: Option<TryOutcome>,
    /// Whether the last write failed, and the player has been told.
    is_failing: bool,
}

impl DailyTry {
    /// Follows a match from this `state` on.
    pub fn new(state: Match, is_auto: bool) -> Self {
        Self { state, is_auto, ..Self::default() }
    }

    pub fn event(&mut self, event: &Timed<Event>) {
        // The events of any other kind of match are not worth following.
        if self.state.hunt.is_some() || matches!(event.what, Event::Began(_) | Event::Hunted(_)) {
            self.state.apply(event);
        }
    }

    pub fn is_behind(&self) -> bool {
        self.is_failing
    }

    /// Writes how the try stands if that has changed, and gives what the player must be told.
    pub fn write(&mut self, folders: &Folders, recording: Option<&Path>) -> Vec<Notice> {
        let Some(setup @ &HuntSetup { day: Some(day), try_number, par, .. }) = self.state.hunt.as_ref() else {
            return Vec::new();
        };
        let Some(outcome) = self.outcome(setup).filter(|&outcome| self.noted != Some(outcome)) else {
            return Vec::new();
        };
        let recording = recording.map(super::tickets::full_name);
        let latest = FirstTry { day, number: try_number, par, outcome, on_time: true, recording };
        let mut repairs = Vec::new();
        let written = Dailies::change(folders, &mut repairs, |dailies| dailies.note(latest, calendar::today()));

        let mut notices = notices_of(&repairs);
        match &written {
            Ok(_) => self.noted = Some(outcome),
            Err(_) if self.is_failing => {}
            Err(error) => notices.push(Notice::Career(tr!("hunt-not-noted", cause = without_folders(error)))),
        }
        self.is_failing = written.is_err();
        notices
    }

    /// There is none while the player has seen nothing of the fleet.
    fn outcome(&self, setup: &HuntSetup) -> Option<TryOutcome> {
        let has_ended = self.state.ending.is_some();
        if self.state.shots.is_empty() && !has_ended {
            None
        } else if self.is_auto || !setup.is_first_try {
            Some(TryOutcome::Spent)
        } else if !has_ended {
            Some(TryOutcome::Open)
        } else if self.state.is_sunk(Side::Opponent) {
            Some(TryOutcome::Sunk(self.state.turns_of(Side::Player).try_into().unwrap_or(u8::MAX)))
        } else {
            Some(TryOutcome::Spent)
        }
    }
}
