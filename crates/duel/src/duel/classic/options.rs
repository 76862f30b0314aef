//! How to play a classic peer, where the protocol leaves a choice.

use bnv2_rules::Millis;

use crate::protocol::classic::{Framing, Wiring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeerOptions {
    pub wiring: Wiring,
    pub framing: Framing,
    /// The least time between an answer of ours and our next shot.
    pub pace: Millis,
    /// Whether to hold our fire until the peer has fired.
    pub fires_second: bool,
    /// How long the peer may owe a message.
    pub timeout: Option<Millis>,
    /// Whether the console prints the trace.
    pub trace: bool,
    /// Whether this is `check peer`, which gives no benefit of the doubt, and tells of what is no fault too.
    pub is_check: bool,
}

impl Default for PeerOptions {
    fn default() -> Self {
        let (wiring, framing) = Default::default();
        Self { wiring, framing, pace: 50, fires_second: false, timeout: None, trace: false, is_check: false }
    }
}
