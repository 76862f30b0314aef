//! The transports that carry a match, and the invitations and links that lead to one.
//!
//! A desktop has TCP, invitations, and the search of the local network. A browser has only invitations.

#[cfg(target_family = "wasm")]
mod browser;
mod endpoint;
mod error;
mod invite;
#[cfg(not(target_family = "wasm"))]
mod native;
mod quic;
mod transport;

#[cfg(target_family = "wasm")]
pub use browser::{NetworkTransport, page_site};
pub use endpoint::{CLASSIC_PORTS, DEFAULT_PORT, Endpoint, parse_port};
pub use error::{DiscoveryError, NetError};
pub use invite::{
    BadRelay, BadSite, Code, CodeError, Destination, Invite, InviteError, Joining, LinkError, PASTE_LIMIT, RelayError,
    Relays, Seat, Site, Target,
};
#[cfg(not(target_family = "wasm"))]
pub use native::{Announcer, Found, NearbyMatches, NetworkTransport, Reach, Reachable, addresses};
pub use transport::{News, Order, Transport};
