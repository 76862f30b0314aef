//! Why a match cannot get on the network.

use std::{fmt, io};

use super::{BadRelay, InviteError};
use crate::text::{cause, tidy, tr};

#[derive(Debug, strum::IntoStaticStr)]
pub enum NetError {
    /// Another program listens on this port.
    PortBusy(u16),
    /// Listening on this address, or port, failed for another reason.
    CannotListen(String, io::Error),
    /// This is not `HOST` or `HOST:PORT`.
    BadAddress(String),
    UnknownHost(String),
    /// The address that was given for the peer is our own listener, on this port.
    DiallingOneself(u16),
    /// The system would not start a thread.
    NoThread(io::Error),
    /// TLS could not be set up, for this reason.
    #[cfg(not(target_family = "wasm"))]
    NoTls(super::native::TlsError),
    /// A browser was asked for a match over TCP.
    OnlyInvitations,
    Relay(BadRelay),
    Invite(InviteError),
}

impl fmt::Display for NetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::PortBusy(port) => tr!("net-port-busy", port = port),
            Self::CannotListen(place, error) => tr!("net-cannot-listen", place = place, cause = cause(error)),
            Self::BadAddress(address) => tr!("net-bad-address", address = tidy(address, 100)),
            Self::UnknownHost(host) => tr!("net-unknown-host", host = tidy(host, 100)),
            Self::DiallingOneself(port) => tr!("net-dialling-oneself", port = port),
            Self::NoThread(error) => tr!("net-no-thread", cause = cause(error)),
            Self::OnlyInvitations => tr!("net-only-invitations"),
            #[cfg(not(target_family = "wasm"))]
            Self::NoTls(error) => tr!("net-no-tls", cause = error.to_string()),
            Self::Relay(error) => error.to_string(),
            Self::Invite(error) => error.to_string(),
        })
    }
}

impl std::error::Error for NetError {}

/// mDNS could not be started, for this reason.
#[derive(Debug)]
pub struct DiscoveryError(pub String);

impl<E: std::error::Error> From<E> for DiscoveryError {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for DiscoveryError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("discovery-failed", cause = &self.0))
    }
}
