//! How to play a classic peer, where the protocol leaves a choice.

use bnv2_rules::Millis;

use crate::protocol::classic::{Framing, Wiring};

/// Long enough that a peer which takes each read for one message gets our answer and our shot apart.
const DEFAULT_PACE: Millis = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeerOptions {
    pub wiring: Wiring,
    pub framing: Framing,
    /// The least time between an answer of ours and our next shot.
    pub pace: Millis,
    /// Whether to hold our fire until the peer has fired.
    pub fires_second: bool,
    /// How long the peer may take over a message, before the match is given up.
    pub timeout: Option<Millis>,
    /// Whether the console prints all the traffic.
    pub trace: bool,
    /// Whether this is `check peer`, which judges turns strictly, and also reports what is no fault.
    pub is_check: bool,
}

impl Default for PeerOptions {
    fn default() -> Self {
        Self {
            wiring: Wiring::default(),
            framing: Framing::default(),
            pace: DEFAULT_PACE,
            fires_second: false,
            timeout: None,
            trace: false,
            is_check: false,
        }
    }
}
