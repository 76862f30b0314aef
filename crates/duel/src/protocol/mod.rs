//! The wire messages and their framing, classic and online.
//!
//! The readers are pure: any bytes go in, split anywhere, and what they hold stays bounded.

pub mod classic;
pub mod online;
pub mod pake;
pub mod proof;
mod traffic;

pub use traffic::{Conn, Route, Tls, Traffic, Trouble};
