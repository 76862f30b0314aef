//! The clock for one action, under rules that have one.
//!
//! It counts only time in which the program ran. Stopping and resuming the match never gives any time back.

use bnv2_rules::battle::{Event, Match, Side, Turn};
use bnv2_rules::{Millis, Timed};

/// How often a running clock is updated. It is also the most that a suspension or a restart costs.
const TICK: Millis = 250;
/// A longer gap between two ticks means that the program was suspended, or that its computer slept.
const LONGEST_GAP: Millis = 2 * TICK;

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
    /// The clock for the action that `state` waits for, stopped and with all of its time.
    fn full(state: &Match) -> Option<Self> {
        let Turn::Act(side) = state.turn() else { return None };
        let left = Millis::from(state.setup.rules.clock?) * 1000;
        Some(Self { side, actions: state.action_count(), left, running_since: None })
    }

    pub fn left(self, now: Millis) -> Millis {
        let spent = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.left.saturating_sub(spent)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// When it runs out, unless it is stopped.
    pub fn deadline(self) -> Option<Millis> {
        Some(self.running_since? + self.left)
    }

    fn set_running(&mut self, runs: bool, now: Millis) {
        if runs != self.is_running() {
            self.left = self.left(now);
            self.running_since = runs.then_some(now);
        }
    }
}

/// Keeps the countdown of each action in turn.
#[derive(Default)]
pub struct Timekeeper {
    countdown: Option<Countdown>,
    last_tick: Millis,
    /// What the recording says is left of this action's time. Each tick is recorded as spent before it has passed, so
    /// that even a crash gives no time back.
    recorded_left: Option<Millis>,
}

impl Timekeeper {
    /// For a match that goes on after `events`, which led to `state`.
    pub fn after(events: &[Timed<Event>], state: &Match) -> Self {
        let mut recorded_left = None;
        for event in events {
            match event.what {
                Event::TimeLeft(left) => recorded_left = Some(Millis::from(left)),
                Event::Declared(..) | Event::Fired(..) => recorded_left = None,
                _ => {}
            }
        }
        let mut countdown = Countdown::full(state);
        if let (Some(countdown), Some(left)) = (&mut countdown, recorded_left) {
            countdown.left = countdown.left.min(left);
        }
        Self { countdown, last_tick: 0, recorded_left }
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    /// Moves on to `now`. If the program was suspended in between, that counts as one tick.
    pub fn set_time(&mut self, now: Millis) {
        let gap = now.saturating_sub(self.last_tick);
        self.last_tick = now;
        if gap > LONGEST_GAP
            && let Some(Countdown { running_since: Some(since), .. }) = &mut self.countdown
        {
            *since += gap - TICK;
        }
    }

    /// Times the action that `state` waits for, with the clock running only if `runs`. Gives an event if the time left
    /// must be recorded.
    pub fn follow(&mut self, state: &Match, runs: bool, now: Millis) -> Option<Event> {
        let full = Countdown::full(state);
        let is_new_action = full.map(|full| full.actions) != self.countdown.map(|countdown| countdown.actions);
        if is_new_action {
            self.countdown = full;
            self.recorded_left = None;
        }
        self.last_tick = now;
        let countdown = self.countdown.as_mut()?;
        countdown.set_running(runs, now);
        let left = countdown.left(now);
        let is_recorded_ahead = self.recorded_left.is_some_and(|recorded| recorded < left || recorded == 0);
        if !runs || is_recorded_ahead {
            return None;
        }
        let left_after_tick = left.saturating_sub(TICK);
        self.recorded_left = Some(left_after_tick);
        Some(Event::TimeLeft(u32::try_from(left_after_tick).unwrap_or(u32::MAX)))
    }

    /// When a running clock needs its next tick: once the time that was recorded as spent in advance has passed.
    pub fn next_tick(&self) -> Option<Millis> {
        let runs_out = self.countdown?.deadline()?;
        let due = runs_out.saturating_sub(self.recorded_left?);
        (due > self.last_tick).then_some(due)
    }
}
