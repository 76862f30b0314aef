//! What happens on connections, as a protocol sees it.

use super::proof::Token;

/// The name of one connection: dialled by this side, or accepted from the other.
///
/// Of two that were opened the same way, the later has the greater number.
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

/// What a transport reports to a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Traffic {
    Opened(Conn),
    /// A connection that is to be encrypted gives these in place of `Opened`.
    Tls(Conn, Tls),
    /// This dial did not get through.
    Failed(Conn, DialFailure),
    Received(Conn, Vec<u8>),
    Closed(Conn),
    /// A call from an address that is not the peer's was refused.
    TurnedAway,
}

/// How far the encryption of a TCP connection has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tls {
    /// The connection is open, and the other side has said nothing.
    AwaitingFirstBytes,
    /// The other side has started the TLS handshake.
    Begun,
    /// The link is encrypted. This token is its *binding*: both its ends have it, and no other link does.
    Ready(Token),
    /// The other side speaks the online protocol without encryption. The connection closes next.
    PeerIsPlain,
    /// The other side speaks some other text. The connection closes next.
    OtherProtocol,
}

/// Why a dial leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialFailure {
    /// The computer is there, but nothing listens on the port.
    Refused,
    /// The system knows no way to that address.
    NoRoute,
    /// Nothing came back at all.
    NoReply,
    /// Something took the connection, and did not greet.
    Mute,
}

/// How a connection's bytes travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Not encrypted, for anyone on the path to read.
    Plain,
    /// Encrypted, straight to the other side.
    Direct,
    /// Encrypted, through a relay.
    Relayed,
}
