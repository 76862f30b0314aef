//! The state of a replayed match at any time.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Event, Match, View};

use super::Replay;

/// The events between two checkpoints, and so the most that a seek has to apply.
const STRIDE: usize = 512;

/// A replay, made ready for seeking.
#[derive(Clone, Debug)]
pub struct Timeline {
    replay: Replay,
    /// The match and the view after 0 events, after `STRIDE` events, and so on.
    checkpoints: Vec<(Match, View)>,
    end: Match,
    /// The times of the events that are more than a move of the cursor.
    actions: Vec<Millis>,
}

impl Timeline {
    pub fn new(replay: Replay) -> Self {
        let (mut end, mut view) = (Match::default(), View::default());
        let mut checkpoints = vec![(end.clone(), view)];
        for (done, event) in (1..).zip(&replay.events) {
            end.apply(event);
            view.apply(event);
            if done % STRIDE == 0 {
                checkpoints.push((end.clone(), view));
            }
        }
        let actions =
            replay.events.iter().filter(|event| event.what.is_seen() && !matches!(event.what, Event::Aimed(_)));
        Self { actions: actions.map(|event| event.at).collect(), replay, checkpoints, end }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The match after its last event.
    pub fn end(&self) -> &Match {
        &self.end
    }

    /// The match and the view after every event up to and including `time`.
    pub fn at(&self, time: Millis) -> (Match, View) {
        let done = self.replay.events.partition_point(|event| event.at <= time);
        let (mut state, mut view) = self.checkpoints[done / STRIDE].clone();
        for event in &self.replay.events[done - done % STRIDE..done] {
            state.apply(event);
            view.apply(event);
        }
        (state, view)
    }

    /// The time of the next press, or of the next event that is not a move of the cursor.
    pub fn next_activity(&self, after: Millis) -> Option<Millis> {
        let presses = self.replay.keys.presses();
        let press = presses.get(presses.partition_point(|press| press.at <= after)).map(|press| press.at);
        let action = self.actions.get(self.actions.partition_point(|&at| at <= after)).copied();
        press.into_iter().chain(action).min()
    }
}
