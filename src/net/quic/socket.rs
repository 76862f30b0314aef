//! How this side's iroh endpoint is set up.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, NetReportConfig, RelayMode, SecretKey};
use tokio::time::timeout;

use super::resolver::SystemResolver;
use super::{certificates, proxy};
use crate::net::invite::{InviteError, Relays};

/// The name of this protocol in the TLS handshake.
pub const ALPN: &[u8] = b"bnv2/invite/1";
/// The bytes that a peer may send ahead of what has been read.
const WINDOW: u32 = 64 << 10;
/// A first packet that is lost is sent again after three times this.
const GUESSED_ROUND_TRIP: Duration = Duration::from_millis(100);
const CLOSE_LIMIT: Duration = Duration::from_millis(500);

/// What all the endpoints of one invitation have in common.
pub struct Network {
    pub relays: Relays,
    /// The one address to use, instead of all.
    pub bind: Option<IpAddr>,
    /// The authorities whose certificates a relay may show.
    trusted: CaTlsConfig,
}

impl Network {
    pub fn new(relays: Relays, bind: Option<IpAddr>) -> Result<Self, InviteError> {
        let trusted = certificates::trusted().map_err(InviteError::Certificates)?;
        Ok(Self { relays, bind, trusted })
    }

    /// Binds an endpoint that contacts these relays and no other server. A host gives its `identity`, the key that
    /// guests dial, and only then does the endpoint accept connections.
    pub async fn open(&self, identity: Option<SecretKey>) -> Result<Endpoint, InviteError> {
        let quic = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(u8::from(identity.is_some()).into())
            .max_concurrent_uni_streams(0_u8.into())
            .datagram_receive_buffer_size(None)
            .stream_receive_window(WINDOW.into())
            .send_window(WINDOW.into())
            .initial_rtt(GUESSED_ROUND_TRIP);
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        let mut builder = Endpoint::builder(presets::Minimal)
            .relay_mode(RelayMode::Custom(self.relays.map()))
            .transport_config(quic.build())
            .net_report_config(probes)
            .ca_tls_config(self.trusted.clone())
            .dns_resolver(DnsResolver::custom(SystemResolver));
        if let Some(proxy) = proxy::for_relays(&self.relays) {
            builder = builder.proxy_url(proxy);
        }
        if let Some(identity) = identity {
            builder = builder.secret_key(identity).alpns(vec![ALPN.to_vec()]);
        }
        if let Some(ip) = self.bind {
            builder = builder.clear_ip_transports().bind_addr(SocketAddr::new(ip, 0)).map_err(no_socket)?;
        }
        builder.bind().await.map_err(no_socket)
    }
}

/// Closes an endpoint, and tells the other side if that can be done soon.
pub async fn close(endpoint: Endpoint) {
    let _ = timeout(CLOSE_LIMIT, endpoint.close()).await;
}

fn no_socket(error: impl std::fmt::Display) -> InviteError {
    InviteError::NoSocket(format!("{error:#}"))
}
