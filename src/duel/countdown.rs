//! The clock for one action.

use crate::Millis;
use crate::battle::{Match, Side, Turn};

/// The time that a side has to act. Its times are those of the match's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub side: Side,
    /// How many actions came before the one that it times.
    actions: u32,
    /// What was left when it last started or stopped.
    left: Millis,
    running_since: Option<Millis>,
}

impl Countdown {
    /// The clock for the action that `state` waits for, going on from `last` if that timed the same one.
    pub(super) fn follow(last: Option<Self>, state: &Match, runs: bool, now: Millis) -> Option<Self> {
        let (Turn::Act(side), Some(seconds)) = (state.turn(), state.setup.rules.clock) else { return None };
        let (actions, running_since) = (state.actions(), runs.then_some(now));
        Some(match last.filter(|last| last.actions == actions) {
            Some(last) if last.is_running() == runs => last,
            Some(last) => Self { left: last.left(now), running_since, ..last },
            None => Self { side, actions, left: Millis::from(seconds) * 1000, running_since },
        })
    }

    pub fn left(self, now: Millis) -> Millis {
        self.left.saturating_sub(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// When it runs out, unless it is stopped.
    pub fn deadline(self) -> Option<Millis> {
        Some(self.running_since? + self.left)
    }
}
