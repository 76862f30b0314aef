//! How to play a classic peer, where the protocol leaves a choice.

use bnv2_rules::Millis;

use crate::protocol::classic::{Framing, Wiring};

/// Some peers take each read from a socket for one message. This is long enough for our answer and our next shot to
/// reach them in separate reads.
const DEFAULT_PACE: Millis = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeerOptions {
    /// Which connections our messages are written on.
    pub wiring: Wiring,
    /// How the end of each of our messages is marked.
    pub framing: Framing,
    /// The least time between an answer of ours and our next shot.
    pub pace: Millis,
    /// Whether to hold our fire until the peer has fired.
    pub fires_second: bool,
    /// How long the peer may take over a message, before the match is given up.
    pub timeout: Option<Millis>,
    /// Whether the console prints all the traffic.
    pub trace: bool,
    /// Whether this is the `bnv2 check peer` command, which tests a student's program. It judges turns strictly, and
    /// also reports harmless habits of the peer's.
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
