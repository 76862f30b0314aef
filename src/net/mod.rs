//! Transports, which speak through channels, and discovery on the LAN.

mod addresses;
mod discovery;
mod error;
mod listener;
mod peer;
mod tcp;
mod transport;

pub use addresses::{Reach, Reachable, addresses};
pub use discovery::{Announcer, Browser, DiscoveryError, Found};
pub use error::NetError;
pub use peer::{DEFAULT_PORT, Endpoint, parse_port};
pub use transport::{Order, Transport};
