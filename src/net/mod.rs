//! Sockets on threads, and discovery on the LAN.

mod addresses;
mod discovery;
mod error;
mod listener;
mod network;
mod peer;

pub use addresses::{Reach, Reachable, addresses};
pub use discovery::{Announcer, Browser, DiscoveryError, Found};
pub use error::NetError;
pub use network::{Arrival, Endpoint, Network};
pub use peer::parse_port;
