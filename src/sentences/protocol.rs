//! The names of a link's routes, and of the ways to talk to a classic peer.

use super::Describe;
use crate::protocol::Route;
use crate::protocol::classic::{Framing, Wiring};
use crate::text::tr;

/// How the bytes travel: unencrypted, encrypted and direct, or encrypted through a relay.
impl Describe for Route {
    fn describe(&self) -> String {
        match self {
            Self::Plain => tr!("route-plain"),
            Self::Direct => tr!("route-direct"),
            Self::Relayed => tr!("route-relayed"),
        }
    }
}

/// Which connection this side writes its messages to.
impl Describe for Wiring {
    fn describe(&self) -> String {
        match self {
            Self::Auto => tr!("wiring-auto"),
            Self::OneWay => tr!("wiring-one-way"),
            Self::Theirs => tr!("wiring-theirs"),
            Self::PerMessage => tr!("wiring-per-message"),
        }
    }
}

/// What separates one message from the next: a line end, nothing, a zero byte, or the length of Java's `writeUTF`.
impl Describe for Framing {
    fn describe(&self) -> String {
        match self {
            Self::Line => tr!("framing-line"),
            Self::Bare => tr!("framing-bare"),
            Self::Nul => tr!("framing-nul"),
            Self::Java => tr!("framing-java"),
        }
    }
}
