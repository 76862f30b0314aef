//! The state of a replayed match at any time.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Event, Match, View};

use super::Replay;

/// The events between two checkpoints, and so the most that a seek has to apply.
const CHECKPOINT_SPACING: usize = 512;

/// A replay, made ready for seeking.
#[derive(Clone, Debug)]
pub struct Timeline {
    replay: Replay,
    /// The match and the view after 0 events, after `CHECKPOINT_SPACING` events, and so on.
    checkpoints: Vec<(Match, View)>,
    end: Match,
    /// The times of the events that change the screen by more than a move of the cursor.
    notable_times: Vec<Millis>,
}

impl Timeline {
    pub fn new(replay: Replay) -> Self {
        let mut state = Match::default();
        let mut view = View::default();
        let mut checkpoints = vec![(state.clone(), view)];
        let mut notable_times = Vec::new();
        for (applied, event) in (1..).zip(&replay.events) {
            state.apply(event);
            view.apply(event);
            if applied % CHECKPOINT_SPACING == 0 {
                checkpoints.push((state.clone(), view));
            }
            if event.what.is_seen() && !matches!(event.what, Event::Aimed(_)) {
                notable_times.push(event.at);
            }
        }
        Self { replay, checkpoints, end: state, notable_times }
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
        let due = self.replay.events.partition_point(|event| event.at <= time);
        let checkpoint = due / CHECKPOINT_SPACING;
        let (mut state, mut view) = self.checkpoints[checkpoint].clone();
        for event in &self.replay.events[checkpoint * CHECKPOINT_SPACING..due] {
            state.apply(event);
            view.apply(event);
        }
        (state, view)
    }

    /// The time of the next press, or of the next event that is not a move of the cursor.
    pub fn next_activity(&self, after: Millis) -> Option<Millis> {
        let presses = self.replay.keys.presses();
        let later_presses = &presses[presses.partition_point(|press| press.at <= after)..];
        let later_events = &self.notable_times[self.notable_times.partition_point(|&at| at <= after)..];
        let next_press = later_presses.first().map(|press| press.at);
        let next_event = later_events.first().copied();
        [next_press, next_event].into_iter().flatten().min()
    }
}
