//! Fleets to test with, and the stand-ins for a peer and someone on the path.

// These two files are shared with the tests of the duel, which use more of them.
#[allow(dead_code)]
#[path = "../../../crates/duel/tests/duel/support/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../../../crates/duel/tests/duel/support/fleets.rs"]
mod fleets;
mod knock;
mod proxy;

pub use client::Client;
pub use fleets::{OURS, THEIRS, answer, assert_agreed, fleet, sector, shot, targets, water};
pub use proxy::{Meddling, Proxy, tls_as_guest, tls_as_host};
