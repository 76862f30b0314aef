//! What a session needs of the network: orders go in, and news comes out.

use super::{DiscoveryError, Endpoint, NetError, RelayError, Seat};
use crate::battle::Setup;
use crate::protocol::{Conn, Route, Traffic};

/// The news that may wait for the session. Beyond this, what a peer sends waits in the system.
pub(super) const NEWS_QUEUE: usize = 32;

/// Carries a session's bytes to and from the other side. No method waits on the network.
///
/// Dropping it closes every connection, after what was ordered has been written.
pub trait Transport {
    /// Where it listens or dials.
    fn endpoint(&self) -> &Endpoint;

    fn order(&mut self, order: Order);

    /// The oldest news that has not been taken yet.
    fn next_news(&mut self) -> Option<News>;

    /// Lists a waiting host on the local network, where that makes sense for its endpoint.
    fn announce(&mut self, setup: &Setup, has_password: bool) -> Result<(), DiscoveryError>;

    fn stop_announcing(&mut self);
}

/// What a session asks of a transport. An order for a connection that is gone does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Dial(Conn),
    Send(Conn, Vec<u8>),
    Close(Conn),
    /// This connection gave a wrong password, so further calls from its address are to be slowed.
    SlowDownCaller(Conn),
    /// Whether the match has its secret and its guest yet, which decides whom the transport admits from now on.
    Seat(Seat),
    /// The guest of an invitation is to go on calling a host who is not there yet, and never to give up.
    WaitForHost,
}

/// What a transport tells a session.
#[derive(Debug)]
pub enum News {
    /// A connection's `Opened` comes before its bytes, and its `Closed` is answered with an [`Order::Close`].
    Traffic(Traffic),
    /// How the bytes travel from now on.
    Route(Route),
    /// The relay is out of reach, so the invitation works only on the local network.
    NoRelay(RelayError),
    /// The relay that was out of reach is back.
    RelayReached,
    /// Someone else came with the invitation, after the guest had joined.
    Latecomer,
    /// The transport has stopped, for this reason.
    Failed(NetError),
    /// The transport has stopped because of a panic.
    Crashed,
}
