//! The guest's side: calling the host of a code, at the relay and on the local network at once.

use std::net::IpAddr;
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, TransportAddr};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::hub::Hub;
use super::lan::Search;
use super::link::Link;
use super::socket::{self, ALPN};
use crate::log::OrLog;
use crate::net::invite::{Admission, CodeKey, InviteError, Relays, Seat};
use crate::protocol::{Conn, Traffic, Trouble};

/// A relay does not say whether anyone has a code, so a wrong one shows as this much silence.
const CALL_LIMIT: Duration = Duration::from_secs(8);

pub async fn run(key: CodeKey, relays: Relays, bind: Option<IpAddr>, hub: &Hub) -> Result<(), InviteError> {
    loop {
        let conn = tokio::select! {
            biased;
            () = hub.stopped() => return Ok(()),
            Some(conn) = hub.dial() => conn,
        };
        // A new endpoint knows nothing outdated of this computer's address, the host's or the relay's state.
        let endpoint = match socket::open(None, &relays, bind).await {
            Ok(endpoint) => endpoint,
            // The one address to use may be away for a moment.
            Err(InviteError::NoSocket(_)) if hub.seat() != Seat::Open => {
                tracing::warn!("cannot open a socket");
                hub.tell(Traffic::Failed(conn, Trouble::NoRoute)).await;
                continue;
            }
            Err(error) => return Err(error),
        };
        let call = async {
            let requested = Link::request(connect(&endpoint, key, &relays, bind).await, key, hub).await;
            requested.or_log("greet the host")
        };
        let called = tokio::select! {
            () = hub.stopped() => None,
            called = timeout(CALL_LIMIT, call) => Some(called.ok().flatten()),
        };
        let outcome = match called {
            Some(called) => conclude(called, conn, &endpoint, &relays, hub).await,
            None => Ok(()),
        };
        socket::close(endpoint).await;
        outcome?;
    }
}

async fn conclude(
    called: Option<(Link, Admission)>,
    conn: Conn,
    endpoint: &Endpoint,
    relays: &Relays,
    hub: &Hub,
) -> Result<(), InviteError> {
    match called {
        Some((link, Admission::Admitted)) => link.carry(conn, hub).await,
        Some((_, Admission::Used)) => return Err(InviteError::Used),
        // The host of a match that has begun may yet come back.
        _ if hub.seat() != Seat::Open => hub.tell(Traffic::Failed(conn, Trouble::NoReply)).await,
        _ if socket::has_relay(endpoint) => return Err(InviteError::NoHost),
        _ => return Err(InviteError::NoRelay(relays.clone())),
    }
    Ok(())
}

async fn connect(endpoint: &Endpoint, key: CodeKey, relays: &Relays, bind: Option<IpAddr>) -> Connection {
    let attempt = |addresses: Vec<TransportAddr>| {
        let (endpoint, host) = (endpoint.clone(), EndpointAddr::from_parts(key.host().public(), addresses));
        async move { endpoint.connect(host, ALPN).await }
    };
    let (mut attempts, mut search) = (JoinSet::new(), Search::start(key, bind));
    // The host waits at whichever relay is nearest to it.
    attempts.spawn(attempt(relays.map().urls::<Vec<_>>().into_iter().map(TransportAddr::Relay).collect()));
    loop {
        tokio::select! {
            Some(ended) = attempts.join_next() => match ended {
                Ok(Ok(connection)) => return connection,
                _ => tracing::info!("an attempt to connect failed"),
            },
            Some(found) = search.next() => {
                attempts.spawn(attempt(found.into_iter().map(TransportAddr::Ip).collect()));
            }
            else => std::future::pending().await,
        }
    }
}
