//! When each key really went down or came up.
//!
//! Bevy's messages carry no time, so on their own they round every hold to whole frames. Where the
//! system has times of its own, they are matched up with the messages here. The messages alone
//! decide what was pressed.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use crossbeam_channel::Receiver;
use web_time::Instant;

use crate::keys::KeyClock;
use crate::platform::IS_BROWSER;

/// How long a frame waits for a key's stamp, which the thread that reads the system's events may not have sent yet.
const PATIENCE: Duration = Duration::from_millis(20);
/// A time that no message has claimed for this long belongs to a key that Bevy never saw.
const STALE: Duration = Duration::from_secs(3);

/// When the system says that one physical key went down or came up.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub code: KeyCode,
    pub down: bool,
    pub at: Instant,
}

/// The stamps that wait to be matched with Bevy's key messages.
#[derive(Resource, Default)]
pub struct Stamps {
    /// Where they come from. `None` if the system supplies no times.
    pub source: Option<Receiver<Stamp>>,
    unclaimed: VecDeque<Stamp>,
}

impl Stamps {
    /// Which clock the times from [`Self::claim`] are by.
    pub fn clock(&self) -> KeyClock {
        match self.source {
            Some(_) if IS_BROWSER => KeyClock::Browser,
            Some(_) => KeyClock::X11,
            None => KeyClock::Frame,
        }
    }

    /// The time of this press or release, or else `now`.
    pub fn claim(&mut self, code: KeyCode, down: bool, now: Instant) -> Instant {
        let Some(source) = &self.source else { return now };
        self.unclaimed.extend(source.try_iter());
        // A page stamps only the keys that it hands to Bevy, and may have stood still for any time since.
        if !IS_BROWSER {
            self.unclaimed.retain(|stamp| now.saturating_duration_since(stamp.at) < STALE);
        }
        loop {
            if let Some(found) = self.unclaimed.iter().position(|stamp| (stamp.code, stamp.down) == (code, down)) {
                let at = self.unclaimed[found].at;
                // Messages come in order, so the stamps before this one will never be claimed.
                self.unclaimed.drain(..=found);
                return at;
            }
            // A page sends each stamp ahead of its key, and cannot wait.
            if IS_BROWSER {
                return now;
            }
            match source.recv_timeout(PATIENCE.saturating_sub(now.elapsed())) {
                Ok(stamp) => self.unclaimed.push_back(stamp),
                Err(_) => return now,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_taps_in_one_frame_keep_their_own_times() {
        let (system, source) = crossbeam_channel::bounded(8);
        let mut stamps = Stamps { source: Some(source), ..default() };
        let start = Instant::now();
        let after = |ms| start + Duration::from_millis(ms);
        system.send(Stamp { code: KeyCode::KeyQ, down: true, at: start }).unwrap();
        let edges = [(true, 1), (false, 31), (true, 50), (false, 95)];
        for (down, ms) in edges {
            system.send(Stamp { code: KeyCode::KeyD, down, at: after(ms) }).unwrap();
        }
        for (down, ms) in edges {
            assert_eq!(stamps.claim(KeyCode::KeyD, down, after(100)), after(ms));
        }
        assert_eq!(stamps.claim(KeyCode::KeyQ, true, after(100)), after(100));
    }

    #[test]
    fn without_system_times_the_frame_is_the_clock() {
        let (mut stamps, now) = (Stamps::default(), Instant::now());
        assert_eq!((stamps.claim(KeyCode::KeyD, true, now), stamps.clock()), (now, KeyClock::Frame));
    }
}
