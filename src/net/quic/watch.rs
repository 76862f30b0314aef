//! Follows whether an iroh endpoint is connected to its relay, and while it is not, finds out why by probing.
//!
//! iroh waits ever longer before it tries a relay again, up to half a minute, and cannot be hurried.
//! A new endpoint tries at once, so the caller is told as soon as the relay is back, and can replace the endpoint.

use std::time::Duration;

use iroh::{Endpoint, Watcher};
use n0_future::time::{Instant, sleep};

use super::socket::Network;
use crate::net::invite::RelayError;

/// How long a relay is given to answer a probe.
pub const PROBE_LIMIT: Duration = Duration::from_secs(5);
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
/// The longest pause between probes of a relay that is down. It is shorter than a guest waits for its host.
const LONGEST_PAUSE_WHEN_DOWN: Duration = Duration::from_secs(4);
/// The longest pause where a relay or a proxy does get the probes, since it may block an address that sends many.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

pub enum RelayNews {
    /// The endpoint is connected to its relay.
    Connected,
    Unreachable(RelayError),
    /// A probe got through, and none has failed during this outage. The endpoint is only slow to connect.
    Answers,
    /// A relay answers again, and the endpoint has not yet noticed.
    IsBack,
}

pub struct RelayWatch<'a> {
    endpoint: &'a Endpoint,
    network: &'a Network,
    /// `None` while the endpoint is connected.
    outage: Option<Outage>,
}

struct Outage {
    since: Instant,
    /// Whether a probe has failed since then.
    has_failed: bool,
    /// How long to wait before the next probe.
    pause: Duration,
}

impl<'a> RelayWatch<'a> {
    pub fn new(endpoint: &'a Endpoint, network: &'a Network) -> Self {
        Self { endpoint, network, outage: Some(Outage::new()) }
    }

    /// How long the endpoint has been without a relay.
    pub fn outage(&self) -> Duration {
        self.outage.as_ref().map_or(Duration::ZERO, |outage| outage.since.elapsed())
    }

    /// Waits for the endpoint to connect, or for the result of the next probe.
    pub async fn next(&mut self) -> RelayNews {
        if self.outage.is_none() {
            disconnected(self.endpoint).await;
        }
        let outage = self.outage.get_or_insert_with(Outage::new);
        let next_probe = async {
            sleep(outage.pause).await;
            self.network.platform.probe(&self.network.relays).await
        };
        tokio::select! {
            biased;
            () = self.endpoint.online() => {
                self.outage = None;
                RelayNews::Connected
            }
            result = next_probe => outage.take_result(result),
        }
    }
}

impl Outage {
    fn new() -> Self {
        Self { since: Instant::now(), has_failed: false, pause: SHORTEST_PAUSE }
    }

    fn take_result(&mut self, result: Result<(), RelayError>) -> RelayNews {
        let is_down = result.as_ref().is_err_and(|error| error.fault.is_outage());
        let longest = if is_down { LONGEST_PAUSE_WHEN_DOWN } else { LONGEST_PAUSE };
        self.pause = (self.since.elapsed() / 2).clamp(SHORTEST_PAUSE, longest);
        match result {
            Ok(()) if self.has_failed => RelayNews::IsBack,
            Ok(()) => RelayNews::Answers,
            Err(error) => {
                self.has_failed = true;
                RelayNews::Unreachable(error)
            }
        }
    }
}

async fn disconnected(endpoint: &Endpoint) {
    let mut status = endpoint.home_relay_status();
    while status.get().iter().any(|relay| relay.is_connected()) {
        if status.updated().await.is_err() {
            // The endpoint has closed, so there is nothing more to say of it.
            std::future::pending::<()>().await;
        }
    }
}
