//! The clock for one action. It counts only time in which the program ran, and never gives any back.

use bnv2_rules::battle::{Event, Match, Side, Turn};
use bnv2_rules::{Millis, Timed};

/// How often a running clock is looked at. It is also the most that a suspension or a restart costs.
const BEAT: Millis = 250;
/// A longer gap between two looks means that the program was suspended, or that its computer slept.
const LONGEST_GAP: Millis = 2 * BEAT;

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
        Some(Self { side, actions: state.actions(), left, running_since: None })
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
    last_look: Millis,
    /// What the recording says is left of this action's time. It is always written a beat ahead, so that even
    /// a crash gives nothing back.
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
        Self { countdown, last_look: 0, recorded_left }
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    /// Moves on to `now`. Of a gap in which the program stood still, only the first beat counts.
    pub fn look(&mut self, now: Millis) {
        let gap = now.saturating_sub(self.last_look);
        self.last_look = now;
        if gap > LONGEST_GAP
            && let Some(Countdown { running_since: Some(since), .. }) = &mut self.countdown
        {
            *since += gap - BEAT;
        }
    }

    /// Times the action that `state` waits for. Gives an event if the recording needs one.
    pub fn follow(&mut self, state: &Match, runs: bool, now: Millis) -> Option<Event> {
        let full = Countdown::full(state);
        if full.map(|full| full.actions) != self.countdown.map(|countdown| countdown.actions) {
            self.countdown = full;
            self.recorded_left = None;
        }
        self.last_look = now;
        let countdown = self.countdown.as_mut()?;
        countdown.set_running(runs, now);
        let left = countdown.left(now);
        let is_recorded = self.recorded_left.is_some_and(|recorded| recorded < left || recorded == 0);
        if !runs || is_recorded {
            return None;
        }
        let ahead = left.saturating_sub(BEAT);
        self.recorded_left = Some(ahead);
        Some(Event::TimeLeft(u32::try_from(ahead).unwrap_or(u32::MAX)))
    }

    /// When a running clock wants its next look: once the time that has been recorded ahead is used.
    pub fn next_look(&self) -> Option<Millis> {
        let runs_out = self.countdown?.deadline()?;
        let due = runs_out.saturating_sub(self.recorded_left?);
        (due > self.last_look).then_some(due)
    }
}
