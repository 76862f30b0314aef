//! When to dial again.

use bnv2_rules::Millis;

use super::Output;
use super::live::LiveMatch;
use crate::protocol::Conn;

/// This many unanswered dials are [`QUICK_GAP`] apart, and later ones [`SLOW_GAP`].
const QUICK_DIALS: u32 = 100;
const QUICK_GAP: Millis = 100;
const SLOW_GAP: Millis = 1000;

/// Numbers the dials, and spaces them out.
#[derive(Default)]
pub struct Redial {
    dials: u64,
    /// How many dials there have been since the peer last showed signs of life.
    unanswered: u32,
    last_dial_at: Option<Millis>,
}

impl Redial {
    /// The connection that the next dial will open.
    pub fn upcoming(&self) -> Conn {
        Conn::Dialled(self.dials)
    }

    /// The earliest time for the next dial.
    pub fn due(&self) -> Millis {
        let gap = if self.unanswered < QUICK_DIALS { QUICK_GAP } else { SLOW_GAP };
        self.last_dial_at.map_or(0, |last| last + gap)
    }

    pub fn dial(&mut self, live: &mut LiveMatch) -> Conn {
        let conn = self.upcoming();
        self.dials += 1;
        self.unanswered = self.unanswered.saturating_add(1);
        self.last_dial_at = Some(live.now());
        live.push(Output::Dial(conn));
        conn
    }

    /// The peer has shown signs of life, so dials follow each other quickly again.
    pub fn hurry(&mut self) {
        self.unanswered = 0;
    }
}
