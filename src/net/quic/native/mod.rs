//! What an invitation can use on a desktop: UDP, the local network, and the system's proxy, names and certificates.

mod certificates;
mod lan;
mod probe;
mod proxy;
mod resolver;
mod start;

use std::net::{IpAddr, SocketAddr};

use iroh::Endpoint;
use iroh::dns::DnsResolver;
use iroh::endpoint::Builder;
use iroh::tls::{CaTlsConfig, default_provider};
use lan::Search;
use resolver::SystemResolver;
pub use start::{Remote, prepare};

use super::socket::no_socket;
use crate::log::OrLog;
use crate::net::invite::{CodeKey, InviteError, RelayError, Relays};
use crate::net::native::mdns::Daemon;

pub struct Platform {
    /// The one address to use, instead of all.
    bind: Option<IpAddr>,
    /// The authorities whose certificates a relay may show.
    trusted: CaTlsConfig,
    /// The same, in the form that a probe needs.
    tls: rustls::ClientConfig,
}

impl Platform {
    pub fn new(bind: Option<IpAddr>) -> Result<Self, InviteError> {
        let trusted = certificates::trusted().map_err(InviteError::Certificates)?;
        let tls = trusted.client_config(default_provider()).map_err(no_socket)?;
        Ok(Self { bind, trusted, tls })
    }

    /// Makes an endpoint reach `relays` as this computer's other programs would.
    pub fn configure(&self, builder: Builder, relays: &Relays) -> Result<Builder, InviteError> {
        let mut builder = builder.ca_tls_config(self.trusted.clone()).dns_resolver(DnsResolver::custom(SystemResolver));
        if let Some(proxy) = proxy::for_relays(relays) {
            builder = builder.proxy_url(proxy);
        }
        if let Some(ip) = self.bind {
            builder = builder.clear_ip_transports().bind_addr(SocketAddr::new(ip, 0)).map_err(no_socket)?;
        }
        Ok(builder)
    }

    /// Finds out whether one of the relays answers, and if none does, why not.
    pub async fn probe(&self, relays: &Relays) -> Result<(), RelayError> {
        probe::probe(relays, &self.tls).await
    }

    /// Announces the host of `key` on the local network, until the result is dropped.
    pub fn announce(&self, key: CodeKey, endpoint: &Endpoint) -> Option<Daemon> {
        lan::announce(key, endpoint, self.bind).or_log("announce an invitation")
    }

    /// Searches the local network for the host of `key`.
    pub fn search(&self, key: CodeKey) -> Search {
        Search::start(key, self.bind)
    }

    /// Never ends, because on a desktop iroh itself notices a sleep or a change of network.
    pub async fn waking(&self) {
        std::future::pending().await
    }
}
