//! Waiting for another thread or program.

use std::thread;
use std::time::{Duration, Instant};

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(2);

/// Calls `attempt` until it gives a value. If it never does, the test fails with `what` in its message.
#[track_caller]
pub fn wait_for<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    match poll(attempt) {
        Some(value) => value,
        None => panic!("waited in vain for {what}"),
    }
}

/// Waits until `has_happened` is true. If it never is, the test fails with `what` in its message.
#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let happened = poll(|| has_happened().then_some(()));
    assert!(happened.is_some(), "waited in vain until {what}");
}

/// Calls `attempt` until it gives a value, or until [`PATIENCE`] has run out.
pub fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(value) = attempt() {
            return Some(value);
        }
        thread::sleep(BETWEEN_ATTEMPTS);
    }
    None
}
