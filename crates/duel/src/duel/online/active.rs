//! The one connection that a match is being played on. All that is kept here is forgotten when it is cut.
//!
//! A *note* is a JSON line of the protocol. A side sends seals on its moves so that, if it loses those moves in a
//! crash, the other side can hand them back with proof that they are its own.

use bnv2_rules::Millis;
use bnv2_rules::battle::Event;

use super::outgoing::{self, Outgoing};
use super::round_end::RoundEnd;
use crate::duel::live::LiveMatch;
use crate::duel::{Agreement, Link, Output};
use crate::protocol::Conn;
use crate::protocol::online::Note;
use crate::protocol::proof::Token;

const PING_EVERY: Millis = 1000;
/// After this much silence, the player is shown that the link is quiet.
const QUIET_AFTER: Millis = 3000;
/// After this much silence, the connection is closed.
const DEAD_AFTER: Millis = 8000;
/// An honest peer sends one seal after its greeting, and one ahead of each move. More would only fill the recording.
const MOST_SEALS_BETWEEN_MOVES: u8 = 2;
/// A round trip is shown as the first of these that it does not exceed.
const ROUND_TRIP_STEPS: [Millis; 7] = [20, 50, 100, 200, 500, 1000, 3000];
/// How many pings in a row must disagree with the round trip on show to change it.
const PINGS_TO_CHANGE: u8 = 5;

pub struct ActiveConnection {
    conn: Conn,
    outgoing: Outgoing,
    last_heard: Millis,
    next_ping: Millis,
    round_trip: RoundTrip,
    seals_since_move: u8,
    /// The offer lapses with the connection, because the peer may have crashed. If it has not, it offers again.
    peer_offers_rematch: bool,
}

impl ActiveConnection {
    /// The peer has the first `shared_moves` moves of the round already, so those are not sent again.
    pub fn new(conn: Conn, shared_moves: usize, now: Millis) -> Self {
        Self {
            conn,
            outgoing: Outgoing::after(shared_moves),
            last_heard: now,
            next_ping: now,
            round_trip: RoundTrip::default(),
            seals_since_move: 0,
            peer_offers_rematch: false,
        }
    }

    pub fn conn(&self) -> Conn {
        self.conn
    }

    pub fn last_heard(&self) -> Millis {
        self.last_heard
    }

    pub fn peer_offers_rematch(&self) -> bool {
        self.peer_offers_rematch
    }

    pub fn begin_round(&mut self, now: Millis) {
        self.outgoing = Outgoing::default();
        self.peer_offers_rematch = false;
        self.ping_just_after(now);
    }

    pub fn hear_line(&mut self, now: Millis) {
        self.last_heard = now;
    }

    pub fn hear_move(&mut self) {
        self.seals_since_move = 0;
    }

    pub fn hear_rematch_offer(&mut self) {
        self.peer_offers_rematch = true;
    }

    /// Records a seal of the peer's, to hand back if the peer loses its moves.
    pub fn take_seal(&mut self, seal: Token, live: &mut LiveMatch) {
        if self.seals_since_move >= MOST_SEALS_BETWEEN_MOVES {
            return;
        }
        self.seals_since_move += 1;
        if !live.state().seals.contains(&seal.to_bytes()) {
            live.emit(Event::Sealed(seal.to_bytes()));
        }
    }

    pub fn measure_round_trip(&mut self, took: Millis) {
        self.round_trip.measure(took);
    }

    pub fn send(&self, note: &Note, live: &mut LiveMatch) {
        live.push(Output::Send(self.conn, note.to_bytes()));
    }

    /// Sends, in one write, whatever of the round is due and has not been sent on this connection.
    pub fn send_round(&mut self, agreement: &Agreement, end: &RoundEnd, offers_rematch: bool, live: &mut LiveMatch) {
        let lines = self.outgoing.take_due(live.state(), agreement, end, offers_rematch);
        if !lines.is_empty() {
            live.push(Output::Send(self.conn, lines));
        }
    }

    /// Tells the peer that we leave for good. It is `accusing` if we have caught the peer cheating.
    pub fn send_bye(&self, accusing: bool, agreement: &Agreement, live: &mut LiveMatch) {
        // The peer may have resigned just now. Without our fleet, it would think that we withhold it.
        if live.state().ready && !live.is_over() && !self.outgoing.has_revealed() {
            self.send(&outgoing::reveal(live.state(), agreement), live);
        }
        self.send(&Note::Bye { accusing }, live);
    }

    pub fn ping_when_due(&mut self, live: &mut LiveMatch) {
        if self.next_ping <= live.now() {
            self.next_ping = live.now() + PING_EVERY;
            self.send(&Note::Ping { stamp: live.now() }, live);
        }
    }

    /// Brings the next ping forward. Its pong will show that the peer has taken in all that was sent until `now`.
    pub fn ping_just_after(&mut self, now: Millis) {
        self.next_ping = self.next_ping.min(now + 1);
    }

    pub fn is_dead(&self, now: Millis) -> bool {
        self.last_heard + DEAD_AFTER <= now
    }

    pub fn health(&self, now: Millis) -> Link {
        if self.last_heard + QUIET_AFTER <= now { Link::Quiet } else { Link::Up { round_trip: self.round_trip.shown } }
    }

    pub fn deadlines(&self) -> [Millis; 3] {
        [self.next_ping, self.last_heard + QUIET_AFTER, self.last_heard + DEAD_AFTER]
    }
}

/// The round trip that the player is shown. It changes seldom, so that a still screen stays still.
#[derive(Default)]
struct RoundTrip {
    shown: Option<Millis>,
    disagreeing_pings: u8,
}

impl RoundTrip {
    fn measure(&mut self, took: Millis) {
        // The margin keeps a link that sits on the boundary of two steps from flickering across it.
        let margin = took / 4;
        let plausible = round_up(took - margin)..=round_up(took.saturating_add(margin));
        if self.shown.is_some_and(|shown| plausible.contains(&shown)) {
            self.disagreeing_pings = 0;
            return;
        }
        self.disagreeing_pings += 1;
        if self.shown.is_none() || self.disagreeing_pings == PINGS_TO_CHANGE {
            self.shown = Some(round_up(took));
            self.disagreeing_pings = 0;
        }
    }
}

fn round_up(took: Millis) -> Millis {
    ROUND_TRIP_STEPS.into_iter().find(|&step| took <= step).unwrap_or(DEAD_AFTER)
}
