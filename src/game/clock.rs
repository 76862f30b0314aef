//! The clock that the game's systems read the time from.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

/// The system's clock, or in a test a stopped one that moves only when it is told to.
///
/// It is read afresh at each call. Bevy's `Time` would not do: it changes once a frame, and so would round the length
/// of every key press to whole frames. The threads that listen to devices stamp their events with the system's clock.
#[derive(Resource, Debug)]
pub struct Clock {
    started: Instant,
    /// The time that a stopped clock shows.
    stopped_at: Option<Instant>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { started: Instant::now(), stopped_at: None }
    }
}

impl Clock {
    /// A clock that stands still between calls to [`advance`](Self::advance).
    pub fn stopped() -> Self {
        let started = Instant::now();
        Self { started, stopped_at: Some(started) }
    }

    /// Moves the time on, and leaves the clock stopped there.
    pub fn advance(&mut self, step: Duration) {
        self.stopped_at = Some(self.now() + step);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped_at.is_some()
    }

    pub fn now(&self) -> Instant {
        self.stopped_at.unwrap_or_else(Instant::now)
    }

    /// How long ago `then` was, or zero if it is still to come.
    pub fn since(&self, then: Instant) -> Duration {
        self.now().saturating_duration_since(then)
    }

    /// How long the game has been running.
    pub fn uptime(&self) -> Duration {
        self.since(self.started)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_clock_moves_only_by_its_steps() {
        let mut clock = Clock::stopped();
        let start = clock.now();
        std::thread::sleep(Duration::from_millis(2));
        assert_eq!(clock.now(), start);

        clock.advance(Duration::from_secs(90));
        assert_eq!(clock.since(start), Duration::from_secs(90));
        assert_eq!(clock.uptime(), Duration::from_secs(90));
    }
}
