//! What happens on connections, as a protocol sees it.

use std::fmt;

use crate::text::tr;

/// One connection. Of two that were opened the same way, the later has the greater number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Conn {
    Dialled(u64),
    Accepted(u64),
}

impl Conn {
    pub fn is_dialled(self) -> bool {
        matches!(self, Self::Dialled(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Traffic {
    Opened(Conn),
    /// This dial did not get through.
    Failed(Conn, Trouble),
    Received(Conn, Vec<u8>),
    Closed(Conn),
    /// A call from an address that is not the peer's was refused.
    TurnedAway,
}

/// Why a dial leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The computer is there, but nothing listens on the port.
    Refused,
    NoRoute,
    /// Nothing came back at all.
    NoReply,
    /// Something took the connection, and did not greet.
    Mute,
}

/// How a connection's bytes travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Over TCP, for anyone on the path to read.
    Plain,
    /// Encrypted, straight to the other side.
    Direct,
    /// Encrypted, through a relay.
    Relayed,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Plain => tr!("route-plain"),
            Self::Direct => tr!("route-direct"),
            Self::Relayed => tr!("route-relayed"),
        })
    }
}
