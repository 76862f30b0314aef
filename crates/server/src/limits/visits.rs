//! The connections that are not on the relay, and which of them must go.
//!
//! A full server never refuses a newcomer, or idle connections could shut players out. It closes the connection that
//! has been idle longest, among those of the source that has the most.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use super::Source;

/// How long a connection may go without sending a whole request or taking a piece of an answer.
const IDLE_LIMIT: Duration = Duration::from_secs(30);

/// One connection.
pub struct Visit {
    source: Source,
    last_progress: Mutex<Instant>,
    displaced: Notify,
}

impl Visit {
    pub fn source(&self) -> Source {
        self.source
    }

    pub fn note_progress(&self) {
        *self.last_progress.lock().unwrap() = Instant::now();
    }

    /// Completes when the connection must be closed, because it is idle or its place was given to a newcomer.
    pub async fn must_end(&self) {
        while self.last_progress().elapsed() < IDLE_LIMIT {
            tokio::select! {
                () = sleep_until(self.last_progress() + IDLE_LIMIT) => {}
                () = self.displaced.notified() => return,
            }
        }
    }

    fn last_progress(&self) -> Instant {
        *self.last_progress.lock().unwrap()
    }
}

pub struct Visits {
    capacity: usize,
    by_source: Mutex<HashMap<Source, Vec<Arc<Visit>>>>,
}

impl Visits {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, by_source: Mutex::default() }
    }

    /// Counts a new connection until [`Self::end`] is called for it, and makes room for it if need be.
    pub fn begin(&self, source: Source) -> Arc<Visit> {
        if let Some(idlest) = self.visit_to_displace() {
            idlest.displaced.notify_one();
            self.end(&idlest);
        }
        let visit = Arc::new(Visit { source, last_progress: Mutex::new(Instant::now()), displaced: Notify::new() });
        self.by_source.lock().unwrap().entry(source).or_default().push(visit.clone());
        visit
    }

    pub fn end(&self, visit: &Arc<Visit>) {
        let mut by_source = self.by_source.lock().unwrap();
        let Some(visits) = by_source.get_mut(&visit.source) else { return };
        visits.retain(|other| !Arc::ptr_eq(other, visit));
        if visits.is_empty() {
            by_source.remove(&visit.source);
        }
    }

    /// There is none while the server has room.
    fn visit_to_displace(&self) -> Option<Arc<Visit>> {
        let by_source = self.by_source.lock().unwrap();
        let count: usize = by_source.values().map(Vec::len).sum();
        if count < self.capacity {
            return None;
        }
        let greediest = by_source.values().max_by_key(|visits| visits.len())?;
        greediest.iter().min_by_key(|visit| visit.last_progress()).cloned()
    }
}
