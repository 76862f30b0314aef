//! Why no relay is in reach.

use std::fmt;

use super::relays::Relays;
use crate::text::tr;

#[derive(Clone, Debug)]
pub struct RelayError {
    pub relays: Relays,
    /// The host and port of the proxy that the relays were called through, if there is one.
    pub proxy: Option<String>,
    pub fault: RelayFault,
}

/// Where several relays fail in different ways, the fault that comes last in this list tells the player most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RelayFault {
    /// Nothing came back in time, or there is no route.
    Silent,
    /// The system's resolver has no address for the name.
    UnknownName,
    /// Nothing listens on the port.
    Refused,
    /// The proxy could not connect to the relay, and gave this HTTP status.
    ProxyCannotReach(u16),
    /// Something took the connection, and then did not act as a relay that admits this computer.
    TurnedAway,
    /// The proxy would not connect to the relay, and gave this HTTP status.
    ProxyForbids(u16),
    ProxyWantsPassword,
    /// The TLS certificate is for another host name.
    CertificateOfAnother,
    CertificateOutOfDate,
    CertificateNotTrusted,
}

impl RelayFault {
    /// Whether the relay or the way to it is down, as opposed to being there and saying no.
    pub fn is_outage(self) -> bool {
        matches!(self, Self::Silent | Self::UnknownName | Self::Refused | Self::ProxyCannotReach(_))
    }
}

impl fmt::Display for RelayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let relay = self.relays.name();
        // The server that this computer itself connects to: the proxy if there is one, and else the relay.
        let server = match &self.proxy {
            Some(address) => tr!("relay-proxy", address = address),
            None => relay.clone(),
        };
        f.write_str(&match self.fault {
            RelayFault::Silent => tr!("relay-silent", server = server),
            RelayFault::UnknownName => tr!("relay-unknown-name", server = server),
            RelayFault::Refused => tr!("relay-refused", server = server),
            RelayFault::ProxyCannotReach(status) => {
                tr!("relay-proxy-cannot-reach", relay = relay, server = server, status = status)
            }
            RelayFault::TurnedAway => tr!("relay-turned-away", relay = relay),
            RelayFault::ProxyForbids(status) => {
                tr!("relay-proxy-forbids", relay = relay, server = server, status = status)
            }
            RelayFault::ProxyWantsPassword => tr!("relay-proxy-password", server = server),
            RelayFault::CertificateOfAnother => tr!("relay-certificate-of-another", relay = relay),
            RelayFault::CertificateOutOfDate => tr!("relay-certificate-out-of-date", relay = relay),
            RelayFault::CertificateNotTrusted => tr!("relay-certificate-not-trusted", relay = relay),
        })
    }
}

impl std::error::Error for RelayError {}
