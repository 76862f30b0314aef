//! The time as a duel and its recording count it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::Millis;

pub struct Clock {
    started: Instant,
    /// The duel's time at that instant: not zero in a match that had begun before.
    head_start: Millis,
    /// The duel's time when the current match began.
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

    pub fn set_epoch(&self, epoch: Millis) {
        self.epoch.store(epoch, Ordering::Relaxed);
    }
}
