//! When to dial again, and when to worry that the peer is gone.

use bnv2_rules::Millis;

use super::live::LiveMatch;
use super::{Notice, Output};
use crate::protocol::Conn;

/// Dials come this often for the first [`EAGER_DIALS`], and then once a second.
const EAGER_GAP: Millis = 100;
const EAGER_DIALS: u32 = 100;
const CALM_GAP: Millis = 1000;
/// A cut that is mended sooner is not worth a word.
const WORRY: Millis = 1000;
/// A peer that is still running has noticed a cut and called again within this time.
const ABSENCE: Millis = 12_000;

/// Numbers the dials, and spaces them out.
#[derive(Default)]
pub struct Redial {
    dials: u64,
    fruitless: u32,
    last: Option<Millis>,
}

impl Redial {
    /// What the next dial will be.
    pub fn upcoming(&self) -> Conn {
        Conn::Dialled(self.dials)
    }

    pub fn due(&self) -> Millis {
        self.last.map_or(0, |last| last + if self.fruitless < EAGER_DIALS { EAGER_GAP } else { CALM_GAP })
    }

    pub fn dial(&mut self, live: &mut LiveMatch) -> Conn {
        let conn = self.upcoming();
        *self = Self { dials: self.dials + 1, fruitless: self.fruitless.saturating_add(1), last: Some(live.now) };
        live.push(Output::Dial(conn));
        conn
    }

    /// The peer has shown signs of life, so dials are eager again.
    pub fn hurry(&mut self) {
        self.fruitless = 0;
    }
}

/// A time without any connection to a peer that was there.
#[derive(Clone, Copy)]
pub struct Outage {
    pub since: Millis,
    /// Whether the peer said that it was leaving.
    pub is_chosen: bool,
    reported: bool,
}

impl Outage {
    pub fn new(since: Millis) -> Self {
        Self { since, is_chosen: false, reported: false }
    }

    /// The player is told at once, and not of a lost link.
    pub fn chosen(live: &mut LiveMatch) -> Self {
        live.warn(Notice::Away);
        Self { since: live.now, is_chosen: true, reported: true }
    }

    pub fn worry_at(self) -> Millis {
        self.since + WORRY
    }

    /// From when the peer is taken to be away, and not just cut off.
    pub fn absent_from(self) -> Millis {
        if self.is_chosen { self.since } else { self.since + ABSENCE }
    }

    pub fn is_reported(self) -> bool {
        self.reported
    }

    pub fn report_when_due(&mut self, live: &mut LiveMatch) {
        if live.now >= self.worry_at() && !std::mem::replace(&mut self.reported, true) {
            live.warn(Notice::LinkLost);
        }
    }

    pub fn end(self, live: &mut LiveMatch) {
        if self.reported {
            live.warn(Notice::LinkRestored);
        }
    }
}
