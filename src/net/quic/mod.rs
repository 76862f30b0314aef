//! The encrypted transport of an invitation: QUIC by iroh, direct or through a relay.

mod guest;
mod host;
mod hub;
mod lan;
mod link;
mod socket;
mod threads;

pub use threads::start;
