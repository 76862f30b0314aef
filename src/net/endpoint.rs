//! Where a side listens or dials.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::Invite;

/// Where `host` listens and `join` dials unless told otherwise.
pub const DEFAULT_PORT: u16 = 7420;
/// The two ports that are suggested for a classic battle. The customary 5000 is AirPlay's on macOS.
pub const CLASSIC_PORTS: [u16; 2] = [7421, 7422];

/// This side's place on the network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Endpoint {
    /// A classic battle, in which each side both listens and dials. Here and for a host, `bind` is the only local
    /// address to listen on, or `None` for all.
    Classic {
        bind: Option<IpAddr>,
        local_port: u16,
        host: String,
        remote_port: u16,
    },
    Host {
        bind: Option<IpAddr>,
        port: u16,
        /// Whether the link is not to be encrypted. If a stored ticket lacks this field, it is encrypted.
        #[serde(default)]
        plain: bool,
    },
    Guest {
        /// `HOST` or `HOST:PORT`.
        address: String,
        /// As for a host.
        #[serde(default)]
        plain: bool,
    },
    Invite(Invite),
}

/// A port as a person types it.
pub fn parse_port(text: &str) -> Option<u16> {
    text.trim().parse().ok().filter(|&port| port > 0)
}
