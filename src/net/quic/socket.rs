//! How this side's iroh endpoint is set up.

use std::time::Duration;

use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::{Endpoint, NetReportConfig, RelayMode, SecretKey};
use n0_future::time::timeout;

use super::Platform;
use crate::net::invite::{Invite, InviteError, RelayFault, Relays, Site};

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
    pub platform: Platform,
}

impl Network {
    pub async fn new(invite: &Invite) -> Result<Self, InviteError> {
        let platform = Platform::new(invite.bind)?;
        let relays = match &invite.site {
            Some(site) => relays_of(site, &platform).await,
            None => invite.relays.clone(),
        };
        Ok(Self { relays, platform })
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
            .net_report_config(probes);
        if let Some(identity) = identity {
            builder = builder.secret_key(identity).alpns(vec![ALPN.to_vec()]);
        }
        self.platform.configure(builder, &self.relays)?.bind().await.map_err(no_socket)
    }
}

/// Asks a site whether it is a relay. The page of one that is not uses the public relays.
async fn relays_of(site: &Site, platform: &Platform) -> Relays {
    let relay = site.possible_relay();
    match platform.probe(&relay).await {
        Ok(()) => relay,
        Err(error) if error.fault == RelayFault::TurnedAway => Relays::default(),
        // The site is out of reach for now, so it may be of either kind.
        Err(_) => relay.and_public(),
    }
}

/// Closes an endpoint, and tells the other side if that can be done soon.
pub async fn close(endpoint: Endpoint) {
    let _ = timeout(CLOSE_LIMIT, endpoint.close()).await;
}

pub fn no_socket(error: impl std::fmt::Display) -> InviteError {
    InviteError::NoSocket(format!("{error:#}"))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::thread;

    use super::*;

    /// Only the site is asked. None of the relays that this gives is contacted.
    fn relays_for(site: &Site) -> Relays {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(relays_of(site, &Platform::new(None).unwrap()))
    }

    fn listening_site() -> (TcpListener, Site) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = format!("http://{}/bnv2/", listener.local_addr().unwrap()).parse().unwrap();
        (listener, site)
    }

    #[test]
    fn a_site_of_static_files_has_the_public_relays() {
        let (listener, site) = listening_site();
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            let _end_of_request = BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").unwrap();
        });
        assert_eq!(relays_for(&site), Relays::default());
    }

    #[test]
    fn a_site_that_does_not_answer_may_have_either_kind() {
        let (_silent, site) = listening_site();
        let relays = relays_for(&site);
        assert!(relays.has_public());
        assert_eq!(relays.urls()[..1], site.possible_relay().urls());
        assert_eq!(relays.name(), site.possible_relay().name());
    }
}
