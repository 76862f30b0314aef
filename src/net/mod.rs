//! The transports that carry a match, and finding a match on the local network.

mod addresses;
mod discovery;
mod error;
mod invite;
mod listener;
mod mdns;
mod native;
mod pacing;
mod peer;
mod quic;
mod stream;
mod tcp;
mod tls;
mod transport;

pub use addresses::{Reach, Reachable, addresses};
pub use discovery::{Announcer, Browser, DiscoveryError, Found};
pub use error::NetError;
pub use invite::{BadRelay, Code, CodeError, Destination, Invite, InviteError, RelayError, Relays, Seat};
pub use native::NativeTransport;
pub use peer::{CLASSIC_PORTS, DEFAULT_PORT, Endpoint, parse_port};
pub use transport::{News, Order, Transport};
