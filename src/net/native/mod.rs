//! The network as a desktop has it: threads, TCP with TLS, and mDNS.

mod addresses;
mod discovery;
mod listener;
pub mod mdns;
mod pacing;
mod peer;
mod stream;
mod tcp;
mod tls;
mod transport;

pub use addresses::{Reach, Reachable, addresses};
pub use discovery::{Announcer, Found, NearbyMatches};
pub use tls::TlsError;
pub use transport::NetworkTransport;
