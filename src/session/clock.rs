//! Turns the system's time into a duel's, which counts milliseconds.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::Millis;

/// The session's thread and the window share it, so that a key is stamped with the time at which it was pressed.
pub struct Clock {
    started: Instant,
    /// The duel's time at `started`. It is zero unless the match goes on from a recording.
    head_start: Millis,
    /// The duel's time when the current match began. A rematch moves it, since the duel's time runs on.
    epoch: AtomicU64,
}

impl Clock {
    pub fn starting_at(head_start: Millis) -> Self {
        Self { started: Instant::now(), head_start, epoch: AtomicU64::new(0) }
    }

    pub fn time_of(&self, instant: Instant) -> Millis {
        self.head_start + instant.saturating_duration_since(self.started).as_millis() as Millis
    }

    pub fn instant_of(&self, time: Millis) -> Instant {
        self.started + Duration::from_millis(time.saturating_sub(self.head_start))
    }

    pub fn now(&self) -> Millis {
        self.time_of(Instant::now())
    }

    /// The time in the current match.
    pub fn match_time(&self) -> Millis {
        self.now().saturating_sub(self.epoch.load(Ordering::Relaxed))
    }

    /// Notes the duel's time at which the current match began.
    pub fn set_epoch(&self, epoch: Millis) {
        self.epoch.store(epoch, Ordering::Relaxed);
    }
}
