//! Spaces out the requests of a source that sends very many.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::Source;

/// A source gets 500 requests a second.
const TIME_PER_REQUEST: Duration = Duration::from_millis(2);
/// So many may come at once, which is the first visit of some fifty players.
const BURST: u32 = 2500;
/// With this many sources in memory, those that have gone quiet are forgotten.
const SOURCES_BEFORE_FORGETTING: usize = 1024;

/// For each source, when its requests so far would all have been answered at the steady rate.
#[derive(Default)]
pub struct Pace(Mutex<HashMap<Source, Instant>>);

impl Pace {
    /// Counts a request, and says how long it must wait for its answer.
    pub fn delay(&self, source: Source, now: Instant) -> Duration {
        let mut sources = self.0.lock().unwrap();
        if sources.len() >= SOURCES_BEFORE_FORGETTING {
            sources.retain(|_, busy_until| *busy_until > now);
        }
        let busy_until = sources.entry(source).or_insert(now);
        *busy_until = now.max(*busy_until) + TIME_PER_REQUEST;
        (*busy_until - now).saturating_sub(TIME_PER_REQUEST * BURST)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::source;
    use super::*;

    #[test]
    fn only_a_source_that_is_past_its_burst_waits_and_only_for_a_while() {
        let pace = Pace::default();
        let now = Instant::now();
        let busy = source("192.0.2.1");
        for _ in 0..BURST {
            assert_eq!(pace.delay(busy, now), Duration::ZERO);
        }
        assert_eq!(pace.delay(busy, now), TIME_PER_REQUEST);
        assert_eq!(pace.delay(busy, now), TIME_PER_REQUEST * 2);
        assert_eq!(pace.delay(source("192.0.2.2"), now), Duration::ZERO);
        assert_eq!(pace.delay(busy, now + Duration::from_secs(1)), Duration::ZERO);
    }
}
