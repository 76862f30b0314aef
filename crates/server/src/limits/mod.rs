//! How much of the server anyone may take.
//!
//! A classroom, or everyone behind a proxy, comes from one address. So the limits for an address are far above what a
//! class needs, and going over them brings a wait, or the loss of an idle connection, sooner than a refusal.

mod pace;
mod visits;

use std::net::{IpAddr, Ipv6Addr};

pub use pace::Pace;
pub use visits::{Visit, Visits};

const MOST_VISITS: u64 = 4096;
const MOST_PLAYERS: u64 = 4096;
/// A visit holds its socket twice, and the file that it is being sent. A player holds one socket.
const FILES_PER_VISIT: u64 = 3;
/// Open files that are left for the listener, the runtime, and connections that are being closed.
const SPARE_FILES: u64 = 128;
/// However few files the system allows, the server tries for this share of its usual capacity.
const SMALLEST_SHARE: f64 = 0.005;

/// How many connections the server holds at once.
pub struct Capacity {
    /// Connections that fetch files, or have yet to join the relay.
    pub visits: usize,
    /// Connections that have joined the relay.
    pub players: usize,
}

impl Capacity {
    /// Raises the system's limit on open files as far as is needed or allowed, and keeps within it.
    pub fn claim() -> Self {
        let needed = MOST_VISITS * FILES_PER_VISIT + MOST_PLAYERS;
        let allowed = rlimit::increase_nofile_limit(needed + SPARE_FILES).unwrap_or(needed + SPARE_FILES);
        let share = (allowed.saturating_sub(SPARE_FILES) as f64 / needed as f64).clamp(SMALLEST_SHARE, 1.0);
        Self { visits: (MOST_VISITS as f64 * share) as usize, players: (MOST_PLAYERS as f64 * share) as usize }
    }
}

/// Whom a connection counts against: its IPv4 address, or its IPv6 network, in which a computer may take any address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl Source {
    pub fn of(ip: IpAddr) -> Self {
        const NETWORK_BITS: u128 = u128::MAX << 64;
        match ip.to_canonical() {
            IpAddr::V6(ip) => Self(Ipv6Addr::from_bits(ip.to_bits() & NETWORK_BITS).into()),
            ip => Self(ip),
        }
    }

    pub fn ip(self) -> IpAddr {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn source(ip: &str) -> Source {
        Source::of(ip.parse().unwrap())
    }

    #[test]
    fn an_ipv6_network_is_one_source_and_each_ipv4_address_is_its_own() {
        assert_eq!(source("2001:db8::1"), source("2001:db8::2"));
        assert_ne!(source("2001:db8::1"), source("2001:db8:0:1::1"));
        assert_eq!(source("::ffff:192.0.2.1"), source("192.0.2.1"));
        assert_ne!(source("::ffff:192.0.2.1"), source("::ffff:192.0.2.2"));
    }
}
