//! The one connection that a match is being played on, and its health.

use bnv2_rules::Millis;

use crate::duel::live::LiveMatch;
use crate::duel::{Link, Output};
use crate::protocol::Conn;
use crate::protocol::online::Note;

const PING_EVERY: Millis = 1000;
const QUIET_AFTER: Millis = 3000;
const DEAD_AFTER: Millis = 8000;
/// A round trip is shown as the first of these that it does not exceed.
const ROUND_TRIPS: [Millis; 7] = [20, 50, 100, 200, 500, 1000, 3000];
/// How many pings in a row must disagree with the round trip on show to change it.
const PINGS_TO_CHANGE: u8 = 5;

pub struct Wire {
    pub conn: Conn,
    pub heard_at: Millis,
    pub told: Told,
    /// The seals that have come since the peer's last move.
    pub idle_seals: u8,
    ping_at: Millis,
    round_trip: Option<Millis>,
    disagreeing: u8,
}

/// What of this round the peer has been sent on this connection, or is known to have.
#[derive(Default)]
pub struct Told {
    pub commit: bool,
    pub toss: bool,
    pub moves: usize,
    /// How many moves its last seal vouched for.
    pub sealed: usize,
    pub resign: bool,
    pub reveal: bool,
    pub checked: bool,
    pub done: bool,
    pub rematch: bool,
}

impl Wire {
    pub fn new(conn: Conn, shared_moves: usize, now: Millis) -> Self {
        let told = Told { moves: shared_moves, ..Told::default() };
        Self { conn, heard_at: now, told, idle_seals: 0, ping_at: now, round_trip: None, disagreeing: 0 }
    }

    pub fn send(&self, note: &Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, note.to_bytes()));
    }

    pub fn ping_when_due(&mut self, live: &mut LiveMatch) {
        if self.ping_at <= live.now {
            self.ping_at = live.now + PING_EVERY;
            self.send(&Note::Ping { stamp: live.now }, live);
        }
    }

    /// Brings the next ping forward. Its pong will show that the peer has taken in all that was sent until `now`.
    pub fn ping_after(&mut self, now: Millis) {
        self.ping_at = self.ping_at.min(now + 1);
    }

    pub fn measure(&mut self, took: Millis) {
        let rounded = |took| ROUND_TRIPS.into_iter().find(|&limit| took <= limit).unwrap_or(DEAD_AFTER);
        // The margin keeps a link that sits on a boundary from flickering across it.
        let agrees = self
            .round_trip
            .is_some_and(|shown| (rounded(took - took / 4)..=rounded(took.saturating_add(took / 4))).contains(&shown));
        self.disagreeing = if agrees { 0 } else { self.disagreeing + 1 };
        if self.round_trip.is_none() || self.disagreeing == PINGS_TO_CHANGE {
            (self.round_trip, self.disagreeing) = (Some(rounded(took)), 0);
        }
    }

    pub fn is_dead(&self, now: Millis) -> bool {
        self.heard_at + DEAD_AFTER <= now
    }

    pub fn health(&self, now: Millis) -> Link {
        if self.heard_at + QUIET_AFTER <= now { Link::Quiet } else { Link::Up { round_trip: self.round_trip } }
    }

    pub fn deadlines(&self) -> [Millis; 3] {
        [self.ping_at, self.heard_at + QUIET_AFTER, self.heard_at + DEAD_AFTER]
    }
}
