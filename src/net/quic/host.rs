//! The host's side: waiting at the relay and on the local network, and answering calls.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::Incoming;
use iroh::{Endpoint, Watcher};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::hub::Hub;
use super::link::{LINGER, Link};
use super::{lan, socket};
use crate::log::OrLog;
use crate::net::invite::{Admission, CodeKey, InviteError, Relays};
use crate::net::transport::News;
use crate::protocol::Conn;

/// Handshakes under way. One more pushes the oldest out.
const MOST_HANDSHAKES: usize = 32;
const HANDSHAKE_LIMIT: Duration = Duration::from_secs(8);
/// A relay that takes longer to reach is reported.
const RELAY_LIMIT: Duration = Duration::from_secs(5);

pub async fn run(key: CodeKey, relays: Relays, bind: Option<IpAddr>, hub: &Arc<Hub>) -> Result<(), InviteError> {
    let endpoint = socket::open(Some(key.host()), &relays, bind).await?;
    let announced = lan::announce(key, &endpoint, bind).or_log("announce an invitation");
    let mut links = JoinSet::new();
    tokio::select! {
        () = hub.stopped() => {}
        () = take_calls(&endpoint, key, hub, &mut links) => {}
        () = follow_relay(&endpoint, relays, hub) => {}
    }
    drop(announced);
    let _ = timeout(LINGER, links.join_all()).await;
    socket::close(endpoint).await;
    Ok(())
}

async fn take_calls(endpoint: &Endpoint, key: CodeKey, hub: &Arc<Hub>, links: &mut JoinSet<()>) {
    let (mut handshakes, mut oldest_first) = (JoinSet::new(), VecDeque::<AbortHandle>::new());
    let mut accepted = 0;
    loop {
        tokio::select! {
            incoming = endpoint.accept() => {
                let Some(incoming) = incoming else { return };
                oldest_first.retain(|handshake| !handshake.is_finished());
                if oldest_first.len() >= MOST_HANDSHAKES && let Some(oldest) = oldest_first.pop_front() {
                    oldest.abort();
                }
                oldest_first.push_back(handshakes.spawn(timeout(HANDSHAKE_LIMIT, admit(incoming, key, hub.clone()))));
            }
            Some(ended) = handshakes.join_next() => {
                if let Ok(Ok(Some(link))) = ended {
                    accepted += 1;
                    let hub = hub.clone();
                    links.spawn(async move { link.carry(Conn::Accepted(accepted), &hub).await });
                }
            }
            Some(_) = links.join_next() => {}
        }
    }
}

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

/// Says when the relay is out of reach, and when it is back.
async fn follow_relay(endpoint: &Endpoint, relays: Relays, hub: &Hub) {
    let mut status = endpoint.home_relay_status();
    loop {
        if timeout(RELAY_LIMIT, endpoint.online()).await.is_err() {
            hub.report(News::NoRelay(relays.clone())).await;
            endpoint.online().await;
            hub.report(News::RelayReached).await;
        }
        while socket::has_relay(endpoint) {
            if status.updated().await.is_err() {
                return;
            }
        }
    }
}
