//! Made-up computers and networks, built from Linux network namespaces. They need root and `ip`.
//!
//! No namespace has a route to the real network, so a test may announce, browse and use a relay in them.

mod internet;
mod namespace;

use std::sync::atomic::{AtomicU32, Ordering};

pub use internet::{Internet, Nat, Relay, Router, SERVER, make_certificate};
pub use namespace::Namespace;

/// A number that no other call in this process gives.
fn unique_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
