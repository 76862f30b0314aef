//! The host's side: waiting at the relay and on the local network, and answering calls.
//!
//! An *endpoint* is iroh's socket. A *call* is an incoming connection, and a *link* is one whose handshake is done.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use iroh::Endpoint;
use iroh::endpoint::Incoming;
use n0_future::task::{AbortHandle, JoinSet};
use n0_future::time::{sleep, timeout};

use super::hub::Hub;
use super::link::{LINGER, Link};
use super::socket::{self, Network};
use super::watch::{RelayNews, RelayWatch};
use crate::log::OrLog;
use crate::net::invite::{Admission, CodeKey, InviteError, RelayError, RelayFault};
use crate::net::transport::News;
use crate::protocol::Conn;

/// The most handshakes that may be under way. One more pushes the oldest out.
const MOST_HANDSHAKES: usize = 32;
const HANDSHAKE_LIMIT: Duration = Duration::from_secs(8);
/// A relay that has been out of reach for this long is reported.
const OUTAGE_LIMIT: Duration = Duration::from_secs(4);
/// A relay that answers a probe is reported too, if the endpoint has not connected to it in this time.
const CONNECT_LIMIT: Duration = Duration::from_secs(15);
/// How long a session that has woken is given to close the links that died while it slept.
const WAKING_TIME: Duration = Duration::from_millis(300);

pub async fn run(key: CodeKey, network: &Network, hub: &Arc<Hub>) -> Result<(), InviteError> {
    let mut endpoint = network.open(Some(key.host())).await?;
    let mut calls = Calls { key, hub, links: JoinSet::new(), accepted: 0 };
    let mut relay = RelayReporter { key, network, hub, has_reported: false };
    loop {
        let _announced = network.platform.announce(key, &endpoint);
        let replacement = tokio::select! {
            () = hub.stopped() => break,
            () = calls.take_from(&endpoint) => break,
            replacement = relay.follow(&endpoint) => replacement,
            replacement = open_after_waking(key, network, hub) => replacement,
        };
        socket::close(std::mem::replace(&mut endpoint, replacement)).await;
    }
    let _ = timeout(LINGER, calls.wait_until_closed()).await;
    socket::close(endpoint).await;
    Ok(())
}

/// Gives a new endpoint when a page wakes, unless a link has lasted through its sleep. The old endpoint could take many
/// seconds to find out that its connection to the relay is dead.
async fn open_after_waking(key: CodeKey, network: &Network, hub: &Hub) -> Endpoint {
    loop {
        network.platform.waking().await;
        sleep(WAKING_TIME).await;
        if !hub.has_links()
            && let Some(endpoint) = network.open(Some(key.host())).await.or_log("open a socket")
        {
            return endpoint;
        }
    }
}

/// The calls that have been admitted, on any of the host's endpoints.
struct Calls<'a> {
    key: CodeKey,
    hub: &'a Arc<Hub>,
    links: JoinSet<()>,
    /// How many there have been. It numbers their connections.
    accepted: u64,
}

impl Calls<'_> {
    async fn take_from(&mut self, endpoint: &Endpoint) {
        let mut handshakes = JoinSet::new();
        let mut oldest_first = VecDeque::<AbortHandle>::new();
        loop {
            tokio::select! {
                incoming = endpoint.accept() => {
                    let Some(incoming) = incoming else { return };
                    oldest_first.retain(|handshake| !handshake.is_finished());
                    if oldest_first.len() >= MOST_HANDSHAKES && let Some(oldest) = oldest_first.pop_front() {
                        oldest.abort();
                    }
                    let handshake = timeout(HANDSHAKE_LIMIT, admit(incoming, self.key, self.hub.clone()));
                    oldest_first.push_back(handshakes.spawn(handshake));
                }
                Some(ended) = handshakes.join_next() => {
                    if let Ok(Ok(Some(link))) = ended {
                        self.carry(link);
                    }
                }
                Some(_) = self.links.join_next() => {}
            }
        }
    }

    async fn wait_until_closed(&mut self) {
        while self.links.join_next().await.is_some() {}
    }

    /// Starts a task that passes the link's bytes to and from the session.
    fn carry(&mut self, link: Link) {
        self.accepted += 1;
        let conn = Conn::Accepted(self.accepted);
        let hub = self.hub.clone();
        self.links.spawn(async move { link.carry(conn, &hub).await });
    }
}

/// Gives the link of a caller who is admitted, and turns any other away.
async fn admit(incoming: Incoming, key: CodeKey, hub: Arc<Hub>) -> Option<Link> {
    let answered = async { Link::answer(incoming.await?, key, &hub).await }.await;
    let (link, admission) = answered.or_log("answer a call")?;
    match admission {
        Admission::Admitted => return Some(link),
        Admission::Used => {
            hub.report(News::Latecomer).await;
            link.turn_away().await;
        }
        Admission::Unproven => {}
    }
    None
}

/// Tells the player when the relay is out of reach, and when it is back.
struct RelayReporter<'a> {
    key: CodeKey,
    network: &'a Network,
    hub: &'a Hub,
    /// Whether the player has been told of an outage that has not ended yet.
    has_reported: bool,
}

impl RelayReporter<'_> {
    /// Watches the relays and reports on them. When one is back after an outage, it returns a new endpoint, which
    /// connects to the relay sooner than the old one would retry.
    async fn follow(&mut self, endpoint: &Endpoint) -> Endpoint {
        let relays = &self.network.relays;
        let mut watch = RelayWatch::new(endpoint, self.network);
        loop {
            match watch.next().await {
                RelayNews::Connected => self.report_return().await,
                RelayNews::Unreachable(error) if watch.outage() >= OUTAGE_LIMIT => self.report_outage(error).await,
                RelayNews::Answers if watch.outage() >= CONNECT_LIMIT => {
                    let error = RelayError { relays: relays.clone(), proxy: None, fault: RelayFault::Silent };
                    self.report_outage(error).await;
                }
                // The endpoint is not replaced while it has a link: a direct link needs no relay, and would be closed
                // with it.
                RelayNews::IsBack if !self.hub.has_links() => {
                    if let Some(replacement) = self.network.open(Some(self.key.host())).await.or_log("open a socket") {
                        return replacement;
                    }
                }
                RelayNews::Unreachable(_) | RelayNews::Answers | RelayNews::IsBack => {}
            }
        }
    }

    async fn report_outage(&mut self, error: RelayError) {
        if !self.has_reported {
            tracing::warn!("no relay is in reach: {:?}", error.fault);
            self.has_reported = true;
            self.hub.report(News::NoRelay(error)).await;
        }
    }

    async fn report_return(&mut self) {
        if self.has_reported {
            self.has_reported = false;
            self.hub.report(News::RelayReached).await;
        }
    }
}
