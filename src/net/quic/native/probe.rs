//! Asks the relays directly whether they answer, because an iroh endpoint does not say why it cannot reach one.

use std::io;

use iroh::SecretKey;
use iroh::dns::DnsResolver;
use iroh_relay::client::{ClientBuilder, ConnectError, DialError};
use rustls::{CertificateError, ClientConfig};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::proxy;
use super::resolver::SystemResolver;
use crate::net::invite::{RelayError, RelayFault, Relays};
use crate::net::quic::watch::PROBE_LIMIT;

/// The HTTP status with which a proxy asks for a user and a password.
const PASSWORD_WANTED: u16 = 407;

/// Connects to each relay as an endpoint would, and hangs up. One that answers is enough.
pub async fn probe(relays: &Relays, tls: &ClientConfig) -> Result<(), RelayError> {
    let proxy = proxy::for_relays(relays);
    let mut attempts = JoinSet::new();
    for url in relays.urls() {
        // The probe has a key of its own, or the relay would take it for the endpoint and drop the real one.
        let mut client = ClientBuilder::new(url, SecretKey::generate(), DnsResolver::custom(SystemResolver))
            .tls_client_config(tls.clone());
        if let Some(proxy) = &proxy {
            client = client.proxy_url(proxy.clone());
        }
        attempts.spawn(async move {
            match timeout(PROBE_LIMIT, client.connect()).await {
                Ok(Ok(_)) => Ok(()),
                Ok(Err(error)) => Err(fault_of(&error)),
                Err(_) => Err(RelayFault::Silent),
            }
        });
    }
    let mut fault = RelayFault::Silent;
    while let Some(Ok(attempt)) = attempts.join_next().await {
        match attempt {
            Ok(()) => return Ok(()),
            // Faults are ordered by how much they tell the player.
            Err(another) => fault = fault.max(another),
        }
    }
    Err(RelayError { relays: relays.clone(), proxy: proxy.as_ref().map(proxy::name), fault })
}

fn fault_of(error: &ConnectError) -> RelayFault {
    match error {
        ConnectError::Dial { source, .. } => fault_of_dial(source),
        ConnectError::Tls { source, .. } => fault_of_certificate(source).unwrap_or(RelayFault::TurnedAway),
        _ => RelayFault::TurnedAway,
    }
}

fn fault_of_dial(error: &DialError) -> RelayFault {
    match error {
        DialError::Dns { .. } => RelayFault::UnknownName,
        DialError::Io { source, .. } if source.kind() == io::ErrorKind::ConnectionRefused => RelayFault::Refused,
        // A proxy may have a certificate too.
        DialError::Io { source, .. } => fault_of_certificate(source).unwrap_or(RelayFault::Silent),
        DialError::ProxyConnectInvalidStatus { status, .. } => match status.as_u16() {
            PASSWORD_WANTED => RelayFault::ProxyWantsPassword,
            code if status.is_server_error() => RelayFault::ProxyCannotReach(code),
            code => RelayFault::ProxyForbids(code),
        },
        _ => RelayFault::Silent,
    }
}

fn fault_of_certificate(error: &io::Error) -> Option<RelayFault> {
    let rustls::Error::InvalidCertificate(error) = error.get_ref()?.downcast_ref()? else { return None };
    Some(match error {
        CertificateError::ExpiredContext { .. } | CertificateError::NotValidYetContext { .. } => {
            RelayFault::CertificateOutOfDate
        }
        CertificateError::NotValidForNameContext { .. } => RelayFault::CertificateOfAnother,
        _ => RelayFault::CertificateNotTrusted,
    })
}
