//! The guest's side: calling the host of a code, at the relay and on the local network at once.
//!
//! Each endpoint connects to every relay, and a relay may block an address that connects too often.
//! So one endpoint is kept for all the calls until the host answers, however long that takes.
//!
//! An *endpoint* is iroh's socket. A *dial* is the duel's order to connect, and a *call* is one try at carrying it out.
//! A *link* is a connection that has been made. The *seat* is `Open` until the guest has first met the host.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, TransportAddr};
use n0_future::task::JoinSet;
use n0_future::time::{Instant, sleep, timeout};

use super::hub::Hub;
use super::link::Link;
use super::socket::{self, ALPN, Network};
use super::watch::{RelayNews, RelayWatch};
use crate::log::OrLog;
use crate::net::invite::{Admission, CodeKey, InviteError, RelayError, Seat};
use crate::net::transport::News;
use crate::protocol::{Conn, DialFailure, Traffic};

/// A relay does not say whether anyone has a code, so a call that gets no answer in this time is given up.
const CALL_LIMIT: Duration = Duration::from_secs(8);
/// QUIC waits longer and longer to resend an unanswered first packet. So a call starts a new attempt this often, to
/// find a host that arrives in the middle of it.
const ATTEMPT_GAP: Duration = Duration::from_secs(3);
/// An endpoint that is given up sooner than this was short-lived.
const SHORT_LIFE: Duration = Duration::from_secs(60);
/// After so many short-lived endpoints in a row, each further one waits twice as long as the one before.
const ENDPOINTS_BEFORE_PAUSING: u32 = 3;
const LONGEST_PUBLIC_PAUSE: Duration = Duration::from_secs(60);
/// The longest pause at a relay that the players have chosen. A host who reloads a page ends an endpoint each time.
const LONGEST_PRIVATE_PAUSE: Duration = Duration::from_secs(4);

pub async fn run(key: CodeKey, network: &Network, hub: &Hub) -> Result<(), InviteError> {
    let guest = Guest {
        key,
        network,
        hub,
        dial: Cell::new(None),
        relay_error: RefCell::new(None),
        has_reported_relay: Cell::new(false),
    };
    let longest_pause = if network.relays.has_public() { LONGEST_PUBLIC_PAUSE } else { LONGEST_PRIVATE_PAUSE };
    let mut short_lived = 0;
    loop {
        let ready = async {
            guest.wait_for_dial().await;
            _ = timeout(pause_after(short_lived).min(longest_pause), network.platform.waking()).await;
        };
        tokio::select! {
            biased;
            () = hub.stopped() => return Ok(()),
            () = ready => {}
        }
        // What an endpoint has learnt of the host's address is outdated once their link has ended.
        let endpoint = match network.open(None).await {
            Ok(endpoint) => endpoint,
            // The address of `--bind` may be gone for only a moment, so a match that has begun tries again.
            Err(InviteError::NoSocket(_)) if hub.seat() != Seat::Open => {
                tracing::warn!("cannot open a socket");
                guest.fail_dial(DialFailure::NoRoute).await;
                continue;
            }
            Err(error) => return Err(error),
        };
        let opened = Instant::now();
        let outcome = guest.meet_host(&endpoint).await;
        socket::close(endpoint).await;
        outcome?;
        short_lived = if opened.elapsed() < SHORT_LIFE { short_lived + 1 } else { 0 };
    }
}

/// How long to wait before opening another endpoint, after so many short-lived ones in a row.
fn pause_after(short_lived: u32) -> Duration {
    match short_lived.checked_sub(ENDPOINTS_BEFORE_PAUSING) {
        None => Duration::ZERO,
        Some(extra) => Duration::from_secs(2_u64.saturating_pow(extra)).min(LONGEST_PUBLIC_PAUSE),
    }
}

struct Guest<'a> {
    key: CodeKey,
    network: &'a Network,
    hub: &'a Hub,
    /// The dial that the duel has ordered and has had no answer to. It may outlast an endpoint.
    dial: Cell<Option<Conn>>,
    /// Why the present endpoint has no relay, if that is known.
    relay_error: RefCell<Option<RelayError>>,
    /// Whether the player has been told of an outage of the relay that has not ended yet.
    has_reported_relay: Cell<bool>,
}

impl Guest<'_> {
    /// Calls the host and carries their link. It returns when this endpoint is of no more use.
    async fn meet_host(&self, endpoint: &Endpoint) -> Result<(), InviteError> {
        self.relay_error.take();
        let connection = tokio::select! {
            () = self.hub.stopped() => return Ok(()),
            () = self.wait_for_relay_to_return(endpoint) => return Ok(()),
            () = self.network.platform.waking() => return Ok(()),
            connection = self.keep_calling(endpoint) => connection?,
        };
        let greeted = tokio::select! {
            () = self.hub.stopped() => return Ok(()),
            greeted = self.greet(connection) => greeted,
        };
        match greeted {
            Some((link, Admission::Admitted)) => {
                if let Some(conn) = self.dial.take() {
                    link.carry(conn, self.hub).await;
                }
                Ok(())
            }
            Some((_, Admission::Used)) => Err(InviteError::Used),
            Some((_, Admission::Unproven)) | None => self.end_unanswered_call().await,
        }
    }

    async fn keep_calling(&self, endpoint: &Endpoint) -> Result<Connection, InviteError> {
        loop {
            self.wait_for_dial().await;
            match timeout(CALL_LIMIT, self.connect(endpoint)).await {
                Ok(connection) => return Ok(connection),
                Err(_) => self.end_unanswered_call().await?,
            }
        }
    }

    async fn connect(&self, endpoint: &Endpoint) -> Connection {
        let attempt = |addresses: Vec<TransportAddr>| {
            let endpoint = endpoint.clone();
            let host = EndpointAddr::from_parts(self.key.host().public(), addresses);
            async move { endpoint.connect(host, ALPN).await }
        };
        // The host waits at whichever relay is nearest to it.
        let relays: Vec<_> = self.network.relays.urls().into_iter().map(TransportAddr::Relay).collect();
        let mut attempts = JoinSet::new();
        let mut next_attempt = Instant::now();
        let mut search = self.network.platform.search(self.key);
        loop {
            tokio::select! {
                Some(ended) = attempts.join_next() => match ended {
                    Ok(Ok(connection)) => return connection,
                    _ => tracing::info!("an attempt to connect failed"),
                },
                () = sleep(next_attempt.saturating_duration_since(Instant::now())) => {
                    next_attempt = Instant::now() + ATTEMPT_GAP;
                    attempts.spawn(attempt(relays.clone()));
                }
                Some(found) = search.next() => {
                    attempts.spawn(attempt(found.into_iter().map(TransportAddr::Ip).collect()));
                }
            }
        }
    }

    /// Exchanges proofs with the host. It is `None` if that fails or takes too long.
    async fn greet(&self, connection: Connection) -> Option<(Link, Admission)> {
        let greeted = timeout(CALL_LIMIT, Link::request(connection, self.key, self.hub)).await.ok()?;
        greeted.or_log("greet the host")
    }

    /// Notes why the relay is out of reach, and returns when calling is worth starting afresh.
    async fn wait_for_relay_to_return(&self, endpoint: &Endpoint) {
        let mut watch = RelayWatch::new(endpoint, self.network);
        loop {
            match watch.next().await {
                RelayNews::Unreachable(error) => *self.relay_error.borrow_mut() = Some(error),
                RelayNews::Answers => {}
                RelayNews::IsBack => return,
                RelayNews::Connected => {
                    if self.has_reported_relay.replace(false) {
                        self.hub.report(News::RelayReached).await;
                    }
                    // The host needs time to come back too, so a first call that met an outage does not count.
                    let met_outage = self.relay_error.take().is_some();
                    if met_outage && self.hub.gives_up() {
                        return;
                    }
                }
            }
        }
    }

    /// A guest in the console who has never met the host gives up. Any other calls again, as the host may yet come.
    async fn end_unanswered_call(&self) -> Result<(), InviteError> {
        let relay_error = self.relay_error.borrow().clone();
        if self.hub.gives_up() {
            return Err(relay_error.map_or(InviteError::NoHost, InviteError::NoRelay));
        }
        if let Some(error) = relay_error
            && self.hub.seat() == Seat::Open
            && !self.has_reported_relay.replace(true)
        {
            self.hub.report(News::NoRelay(error)).await;
        }
        self.fail_dial(DialFailure::NoReply).await;
        Ok(())
    }

    async fn wait_for_dial(&self) {
        while self.dial.get().is_none() {
            self.dial.set(self.hub.dial().await);
        }
    }

    async fn fail_dial(&self, failure: DialFailure) {
        if let Some(conn) = self.dial.get() {
            self.hub.report_traffic(Traffic::Failed(conn, failure)).await;
            self.dial.set(None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endpoints_that_keep_failing_come_ever_more_seldom() {
        let pauses = [0, 1, 2, 3, 4, 5, 9, 500].map(|short_lived| pause_after(short_lived).as_secs());
        assert_eq!(pauses, [0, 0, 0, 1, 2, 4, 60, 60]);
    }
}
