//! The state of a replayed match at any time.

use super::Replay;
use crate::Millis;
use crate::battle::{Event, Match};

/// The events between two checkpoints, and so the most that a seek has to apply.
const STRIDE: usize = 512;

/// A replay, made ready for seeking.
#[derive(Clone, Debug)]
pub struct Timeline {
    replay: Replay,
    /// The match after 0 events, after `STRIDE` events, and so on.
    checkpoints: Vec<Match>,
    end: Match,
    /// The times of the events that are more than a move of the cursor.
    actions: Vec<Millis>,
}

impl Timeline {
    pub fn new(replay: Replay) -> Self {
        let (mut checkpoints, mut end) = (Vec::new(), Match::default());
        for events in replay.events.chunks(STRIDE) {
            checkpoints.push(end.clone());
            events.iter().for_each(|event| end.apply(event));
        }
        let actions = replay.events.iter().filter(|event| !matches!(event.what, Event::Aimed(_)));
        Self { actions: actions.map(|event| event.at).collect(), replay, checkpoints, end }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The match after its last event.
    pub fn end(&self) -> &Match {
        &self.end
    }

    /// The match after every event up to and including `time`.
    pub fn state_at(&self, time: Millis) -> Match {
        let done = self.replay.events.partition_point(|event| event.at <= time);
        let Some(mut state) = self.checkpoints.get(done / STRIDE).cloned() else { return self.end.clone() };
        self.replay.events[done - done % STRIDE..done].iter().for_each(|event| state.apply(event));
        state
    }

    /// The time of the next press, or of the next event that is not a move of the cursor.
    pub fn next_activity(&self, after: Millis) -> Option<Millis> {
        let presses = self.replay.keys.presses();
        let press = presses.get(presses.partition_point(|press| press.at <= after)).map(|press| press.at);
        let action = self.actions.get(self.actions.partition_point(|&at| at <= after)).copied();
        press.into_iter().chain(action).min()
    }
}
