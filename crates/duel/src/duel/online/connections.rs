//! Every open connection of an online match: the one in use, and those that are still in their greeting.
//!
//! Strangers may connect at any time. A guest dials whenever it has no connection at all.
//!
//! The *greeting* is the first lines of a connection, in which each side proves that it belongs to the match. It ends
//! with a `sync` from each, which lists the moves that it has.

use std::collections::BTreeMap;

use bnv2_rules::Millis;

use super::active::ActiveConnection;
use super::greeting::Greeting;
use crate::duel::live::LiveMatch;
use crate::duel::outage::Outage;
use crate::duel::redial::Redial;
use crate::duel::{Agreement, Fault, Link, Notice, Output};
use crate::protocol::online::{Line, Reader};
use crate::protocol::proof::Role;
use crate::protocol::{Conn, DialFailure};

/// A guest that has not reached its host after this long is told the likely cause.
const EXPLAIN_AFTER: Millis = 10_000;
/// The most connections that may be in their greeting at once.
const MOST_GREETINGS: usize = 32;
/// Whoever poses as the host can test one password on each call, so a guest makes only this many such calls.
const MOST_GUESSES_RISKED: u8 = 3;

pub struct Connections {
    /// One for each open connection.
    readers: BTreeMap<Conn, Reader>,
    greetings: BTreeMap<Conn, Greeting>,
    active: Option<ActiveConnection>,
    /// The present time without an active connection, if any. A host that has no guest yet has none.
    outage: Option<Outage>,
    dialling: Dialling,
    redial: Redial,
    /// Why the last dial did not reach a host.
    failure: DialFailure,
    has_explained_failure: bool,
    /// How many calls gave the other end a chance to test a password, and ended without its proof.
    guesses_risked: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialling {
    /// This side is the host.
    Never,
    Idle,
    UnderWay,
}

impl Connections {
    pub fn new(agreement: &Agreement, now: Millis) -> Self {
        let is_guest = agreement.role == Role::Guest;
        let expects_peer = is_guest || agreement.has_met();
        Self {
            readers: BTreeMap::new(),
            greetings: BTreeMap::new(),
            active: None,
            outage: expects_peer.then_some(Outage::new(now)),
            dialling: if is_guest { Dialling::Idle } else { Dialling::Never },
            redial: Redial::default(),
            failure: DialFailure::NoReply,
            has_explained_failure: false,
            guesses_risked: 0,
        }
    }

    pub fn active(&self) -> Option<&ActiveConnection> {
        self.active.as_ref()
    }

    pub fn active_mut(&mut self) -> Option<&mut ActiveConnection> {
        self.active.as_mut()
    }

    pub fn greeting_mut(&mut self, conn: Conn) -> Option<&mut Greeting> {
        self.greetings.get_mut(&conn)
    }

    pub fn is_open(&self, conn: Conn) -> bool {
        self.readers.contains_key(&conn)
    }

    pub fn outage(&self) -> Option<Outage> {
        self.outage
    }

    pub fn failure(&self) -> DialFailure {
        self.failure
    }

    pub fn health(&self, agreement: &Agreement, now: Millis) -> Link {
        match &self.active {
            Some(active) => active.health(now),
            None if self.outage.is_some_and(Outage::was_announced) => Link::Away,
            None if agreement.has_met() => Link::Reconnecting,
            None => Link::Connecting,
        }
    }

    /// The lines that these bytes complete. There are none on a connection that has been closed.
    pub fn read_lines(&mut self, conn: Conn, bytes: &[u8]) -> Vec<Line> {
        match self.readers.get_mut(&conn) {
            Some(reader) => reader.feed(bytes),
            None => Vec::new(),
        }
    }

    /// Takes on a connection that has just opened. If there are too many, the one that has said least makes room.
    pub fn add(&mut self, conn: Conn, greeting: Greeting, live: &mut LiveMatch) {
        // The dial got through. If it leads nowhere now, that is because the other end did not greet.
        self.end_dial();
        self.failure = DialFailure::Mute;
        if self.greetings.len() >= MOST_GREETINGS
            && let Some((&idlest, _)) = self.greetings.iter().min_by_key(|(_, greeting)| greeting.steps())
        {
            self.close(idlest, live);
        }
        self.readers.insert(conn, Reader::default());
        self.greetings.insert(conn, greeting);
    }

    pub fn dial_failed(&mut self, failure: DialFailure) {
        self.end_dial();
        self.failure = failure;
    }

    /// Ends the greeting on `conn`, and closes the connections that it replaces.
    pub fn finish_greeting(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.greetings.remove(&conn);
        // Any other that has got as far is a second guest, or would bring an outdated history.
        for other in self.greetings_where(Greeting::awaits_sync) {
            self.close(other, live);
        }
        self.close_active(live);
    }

    /// The match is played on this connection from now on.
    pub fn activate(&mut self, active: ActiveConnection, live: &mut LiveMatch) {
        if let Some(outage) = self.outage.take() {
            outage.end(live);
        }
        self.redial.hurry();
        self.active = Some(active);
    }

    /// The peer has said that it leaves, and may resume.
    pub fn hear_away(&mut self, live: &mut LiveMatch) {
        self.close_active(live);
        if !live.is_over() {
            live.warn(Notice::Away);
            self.outage = Some(Outage::announced(live.now()));
        }
    }

    /// Sends nothing more to a peer that is not coming back.
    pub fn abandon_active(&mut self) {
        self.active = None;
    }

    /// Ends every connection, for good.
    pub fn hang_up(&mut self, live: &mut LiveMatch) {
        self.active = None;
        self.readers.clear();
        self.greetings.clear();
        live.push(Output::HangUp);
    }

    pub fn close(&mut self, conn: Conn, live: &mut LiveMatch) {
        live.push(Output::Close(conn));
        self.forget(conn, live);
    }

    /// Takes note that `conn` has been closed, by either end.
    pub fn forget(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.readers.remove(&conn);
        if let Some(greeting) = self.greetings.remove(&conn)
            && greeting.has_risked_a_guess()
        {
            self.guesses_risked += 1;
            if self.guesses_risked >= MOST_GUESSES_RISKED {
                live.fail(Fault::Unproven);
            }
        }
        if self.active.as_ref().is_some_and(|active| active.conn() == conn) {
            self.active = None;
            self.outage = Some(Outage::new(live.now()));
        }
    }

    /// Closes the connections whose time is up, dials if that is due, and tells the player of a long wait.
    pub fn expire_and_redial(&mut self, agreement: &Agreement, live: &mut LiveMatch) {
        let now = live.now();
        for conn in self.greetings_where(|greeting| greeting.deadline() <= now) {
            self.close(conn, live);
        }
        if self.active.as_ref().is_some_and(|active| active.is_dead(now)) {
            self.close_active(live);
        }
        if self.next_dial().is_some_and(|due| due <= now) {
            self.redial.dial(live);
            self.dialling = Dialling::UnderWay;
        }
        let Some(outage) = &mut self.outage else { return };
        if agreement.has_met() {
            if !live.is_over() {
                outage.report_when_due(live);
            }
        } else if outage.since() + EXPLAIN_AFTER <= now && !self.has_explained_failure {
            self.has_explained_failure = true;
            live.warn(Notice::Stalled(self.failure));
        }
    }

    pub fn deadlines(&self) -> Vec<Millis> {
        let mut deadlines: Vec<Millis> = self.greetings.values().map(Greeting::deadline).collect();
        deadlines.extend(self.next_dial());
        if let Some(active) = &self.active {
            deadlines.extend(active.deadlines());
        }
        if let Some(outage) = self.outage {
            deadlines.extend([outage.since() + EXPLAIN_AFTER, outage.report_at(), outage.absent_from()]);
        }
        deadlines
    }

    fn close_active(&mut self, live: &mut LiveMatch) {
        if let Some(conn) = self.active.as_ref().map(ActiveConnection::conn) {
            self.close(conn, live);
        }
    }

    fn greetings_where(&self, is_wanted: impl Fn(&Greeting) -> bool) -> Vec<Conn> {
        let wanted = self.greetings.iter().filter(|(_, greeting)| is_wanted(greeting));
        wanted.map(|(&conn, _)| conn).collect()
    }

    fn next_dial(&self) -> Option<Millis> {
        let wants_to_dial = self.dialling == Dialling::Idle && self.readers.is_empty();
        wants_to_dial.then(|| self.redial.due())
    }

    fn end_dial(&mut self) {
        if self.dialling == Dialling::UnderWay {
            self.dialling = Dialling::Idle;
        }
    }
}
