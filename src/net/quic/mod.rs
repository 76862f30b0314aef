//! The encrypted transport of an invitation: QUIC by iroh, direct or through a relay.

mod certificates;
mod guest;
mod host;
mod hub;
mod lan;
mod link;
mod probe;
mod proxy;
mod resolver;
mod socket;
mod start;
mod watch;

pub use start::{Remote, prepare};
