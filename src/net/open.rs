//! Which transport serves which endpoint.

use super::{Endpoint, NetError, Seat, Transport, quic, tcp};

impl Transport {
    /// It never waits on the network. `seat` says whom an invitation admits at first.
    pub fn open(endpoint: Endpoint, seat: Seat) -> Result<Self, NetError> {
        match endpoint {
            Endpoint::Invite(invite) => quic::start(invite, seat),
            other => tcp::start(other),
        }
    }
}
