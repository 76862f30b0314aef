//! How this side's iroh endpoint is set up.

use std::env;
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, NetReportConfig, RelayMode, SecretKey, Watcher};
use rustls_pki_types::CertificateDer;
use rustls_pki_types::pem::PemObject;
use tokio::time::timeout;

use crate::log::OrLog;
use crate::net::invite::{InviteError, Relays};
use crate::storage::{self, FileError};

pub const ALPN: &[u8] = b"bnv2/invite/1";
/// What a peer may send ahead of what has been read.
const WINDOW: u32 = 64 << 10;
/// A first packet that is lost is sent again after three times this.
const GUESSED_ROUND_TRIP: Duration = Duration::from_millis(100);
const CLOSE_LIMIT: Duration = Duration::from_millis(500);
const CERTIFICATES_LIMIT: u64 = 4 << 20;

/// Binds an endpoint that contacts these relays and nothing else. With an `identity` it takes calls.
pub async fn open(identity: Option<SecretKey>, relays: &Relays, bind: Option<IpAddr>) -> Result<Endpoint, InviteError> {
    let quic = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(u8::from(identity.is_some()).into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(WINDOW.into())
        .send_window(WINDOW.into())
        .initial_rtt(GUESSED_ROUND_TRIP);
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let trusted = extra_certificates().map_err(InviteError::Certificates)?;
    let mut builder = Endpoint::builder(presets::Minimal)
        .relay_mode(RelayMode::Custom(relays.map()))
        .transport_config(quic.build())
        .net_report_config(probes)
        .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(trusted))
        // Left alone, it would ask public resolvers whenever the system's has no answer.
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build());
    if let Some(identity) = identity {
        builder = builder.secret_key(identity).alpns(vec![ALPN.to_vec()]);
    }
    if let Some(ip) = bind {
        builder = builder.clear_ip_transports().bind_addr(SocketAddr::new(ip, 0)).map_err(no_socket)?;
    }
    builder.bind().await.map_err(no_socket)
}

pub fn has_relay(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected())
}

/// Tells the other side, if that can be done soon.
pub async fn close(endpoint: Endpoint) {
    let _ = timeout(CLOSE_LIMIT, endpoint.close()).await;
}

/// Those in the file that `SSL_CERT_FILE` names, for a relay that signs its own.
fn extra_certificates() -> Result<Vec<CertificateDer<'static>>, FileError> {
    let Some(path) = env::var_os("SSL_CERT_FILE").filter(|path| !path.is_empty()) else { return Ok(Vec::new()) };
    let pem = storage::read(Path::new(&path), CERTIFICATES_LIMIT)?;
    let pem = pem.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&pem);
    Ok(CertificateDer::pem_slice_iter(pem).filter_map(|read| read.or_log("read a certificate")).collect())
}

fn no_socket(error: impl std::fmt::Display) -> InviteError {
    InviteError::NoSocket(format!("{error:#}"))
}
