//! What an invitation can use in a browser: WebSockets to its relays, and nothing else.

use std::future::pending;
use std::net::{IpAddr, SocketAddr};

use iroh::endpoint::Builder;
use iroh::{Endpoint, SecretKey};
use iroh_relay::client::ClientBuilder;
use n0_future::task::JoinSet;
use n0_future::time::timeout;
use wasm_bindgen::prelude::wasm_bindgen;

use super::watch::PROBE_LIMIT;
use crate::net::invite::{CodeKey, InviteError, RelayError, RelayFault, Relays};

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = nextWaking)]
    async fn next_waking();
}

pub struct Platform;

/// A page cannot be announced on the local network.
pub struct Announcement;

/// Nor can it search there.
pub struct Search;

impl Platform {
    /// The browser chooses the local address, so `_bind` has no effect.
    pub fn new(_bind: Option<IpAddr>) -> Result<Self, InviteError> {
        Ok(Self)
    }

    /// The browser sees to names, proxies and certificates, so there is nothing to add.
    pub fn configure(&self, builder: Builder, _: &Relays) -> Result<Builder, InviteError> {
        Ok(builder)
    }

    /// Connects to each relay, and hangs up. One that answers is enough. A browser never says why one does not.
    pub async fn probe(&self, relays: &Relays) -> Result<(), RelayError> {
        let mut attempts = JoinSet::new();
        for url in relays.urls() {
            let client = ClientBuilder::new(url, SecretKey::generate());
            attempts.spawn(async move { matches!(timeout(PROBE_LIMIT, client.connect()).await, Ok(Ok(_))) });
        }
        while let Some(attempt) = attempts.join_next().await {
            if attempt.is_ok_and(|has_answered| has_answered) {
                return Ok(());
            }
        }
        Err(RelayError { relays: relays.clone(), proxy: None, fault: RelayFault::Silent })
    }

    pub fn announce(&self, _: CodeKey, _: &Endpoint) -> Option<Announcement> {
        None
    }

    pub fn search(&self, _: CodeKey) -> Search {
        Search
    }

    /// Waits until the page is back from a long sleep, or back online. Its sockets may then be dead without its
    /// knowing.
    pub async fn waking(&self) {
        next_waking().await;
    }
}

impl Search {
    pub async fn next(&mut self) -> Option<Vec<SocketAddr>> {
        pending().await
    }
}
