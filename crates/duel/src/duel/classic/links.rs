//! The connections with a classic peer: opening, reading, and which of them can be written on.

use std::collections::BTreeMap;

use bnv2_rules::Millis;

use super::habits::Habits;
use crate::duel::live::LiveMatch;
use crate::duel::redial::{Outage, Redial};
use crate::duel::{Link, Output};
use crate::protocol::classic::{Framing, Heard, Reader, Wiring};
use crate::protocol::{Conn, Traffic};

/// A peer that dials for each message has closed by the time that its connection is this old.
pub const BRIEF: Millis = 150;
/// A dial that takes this long counts as failed, though it may still get through.
const SLOW_DIAL: Millis = 1000;
/// A dial that has hung for this long does not keep a newer one from starting.
const HUNG_DIAL: Millis = 500;
/// A connection that stays open for this long is meant to: it ends an outage, and takes a second message.
const STEADY: Millis = 1000;
/// Part of a message is quoted when no more has come for this long.
const QUIET: Millis = 1000;
const GIVE_UP: Millis = 10_000;
const MOST_ACCEPTED: usize = 16;
const MOST_DIALLING: usize = 3;

#[derive(Default)]
pub struct Links {
    pub habits: Habits,
    wiring: Wiring,
    open: BTreeMap<Conn, Open>,
    redial: Redial,
    /// The dials under way, and when each began.
    dialling: BTreeMap<Conn, Millis>,
    /// The latest dial that failed or was slow, since one last got through.
    failed: Option<Conn>,
    /// Whether a message waits for a connection.
    has_mail: bool,
    outage: Option<Outage>,
}

#[derive(Default)]
struct Open {
    reader: Reader,
    since: Millis,
    /// The numbers of messages.
    read: u32,
    written: u32,
    written_at: Millis,
    /// When the part of a message that it holds is to be quoted.
    quote_at: Option<Millis>,
    /// The first dial that began after it opened.
    next_dial: Option<Conn>,
}

impl Links {
    pub fn new(wiring: Wiring) -> Self {
        Self { wiring, ..Self::default() }
    }

    /// Takes traffic in, and gives what it completes.
    pub fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) -> Option<(Conn, Vec<Heard>)> {
        match traffic {
            Traffic::Opened(conn) => self.adopt(conn, live),
            Traffic::Failed(conn, _) => {
                self.dialling.remove(&conn);
                self.failed = self.failed.max(Some(conn));
            }
            Traffic::Closed(conn) => return self.lose(conn).map(|rest| (conn, vec![rest])),
            Traffic::TurnedAway | Traffic::Tls(..) => {}
            Traffic::Received(conn, bytes) => return self.read(conn, &bytes, live).map(|heard| (conn, heard)),
        }
        None
    }

    /// The parts of messages that have gone quiet, each once.
    pub fn unfinished(&mut self, now: Millis) -> Vec<Vec<u8>> {
        let quiet = |open: &mut Open| open.quote_at.take_if(|at| *at <= now).map(|_| open.reader.unfinished().to_vec());
        self.open.values_mut().filter_map(quiet).collect()
    }

    /// Gives up every part of a message.
    pub fn finish(&mut self) -> Vec<Heard> {
        self.open.values_mut().filter_map(|open| open.reader.finish()).collect()
    }

    /// Where a message goes now that has no connection of its own, if anywhere.
    pub fn route(&self, now: Millis) -> Option<Conn> {
        let dialled = self.dialled().filter(|_| self.wiring != Wiring::Theirs);
        let may_use = |open: &Open| match self.wiring {
            Wiring::Auto => self.failed >= open.next_dial,
            wiring => wiring == Wiring::Theirs,
        };
        let accepted = self.open.iter().filter(|(conn, open)| !conn.is_dialled() && may_use(open));
        let conn = dialled.or_else(|| accepted.max_by_key(|(_, open)| open.read > 0).map(|(&conn, _)| conn))?;
        self.spent_until(&self.open[&conn]).is_none_or(|until| until <= now).then_some(conn)
    }

    pub fn write(&mut self, conn: Conn, bytes: Vec<u8>, live: &mut LiveMatch) {
        let Some(open) = self.open.get_mut(&conn) else { return };
        (open.written, open.written_at) = (open.written + 1, live.now);
        self.habits.reads_one_message &= open.written == 1;
        live.push(Output::Send(conn, bytes));
        if self.wiring == Wiring::PerMessage {
            self.close(conn, live);
            self.redial.hurry();
        }
    }

    /// When `conn` opened, if it is open.
    pub fn open_since(&self, conn: Conn) -> Option<Millis> {
        self.open.get(&conn).map(|open| open.since)
    }

    /// When the oldest of the open connections opened.
    pub fn in_reach_since(&self) -> Option<Millis> {
        self.open.values().map(|open| open.since).min()
    }

    pub fn all_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether the peer was there, and nothing shows that it still is.
    pub fn is_deserted(&self) -> bool {
        let is_normal =
            self.wiring == Wiring::PerMessage || self.habits.is_per_message() && self.habits.listens_at_times;
        self.habits.has_connected() && self.all_closed() && (self.has_mail || !is_normal)
    }

    pub fn health(&self) -> Link {
        let has_dialled = self.wiring == Wiring::PerMessage && self.habits.has_connected();
        match self.outage {
            Some(outage) if outage.is_reported() => Link::Reconnecting,
            _ if self.habits.has_spoken() || has_dialled || !self.all_closed() => Link::Up { round_trip: None },
            _ => Link::Connecting,
        }
    }

    /// Keeps a dialled connection open, as far as it can and the wiring wants one.
    pub fn redial(&mut self, has_mail: bool, live: &mut LiveMatch) {
        self.has_mail = has_mail;
        let slow = self.dialling.iter().rfind(|(_, began)| *began + SLOW_DIAL <= live.now);
        self.failed = self.failed.max(slow.map(|(&conn, _)| conn));
        if self.next_dial().is_some_and(|due| due <= live.now) {
            self.dialling.insert(self.redial.dial(live), live.now);
        }
    }

    /// Notices that the peer has gone or come back, and says whether it has been gone for too long.
    pub fn watch(&mut self, live: &mut LiveMatch) -> bool {
        if self.habits.has_spoken() && self.is_deserted() {
            let outage = self.outage.get_or_insert(Outage::new(live.now));
            outage.report_when_due(live);
            return live.now >= outage.since + GIVE_UP;
        }
        if self.all_closed() || self.open.values().any(|open| open.since + STEADY <= live.now) {
            self.end_outage(live);
        }
        false
    }

    pub fn deadlines(&self) -> Vec<Millis> {
        let mut deadlines: Vec<Millis> = self.dialling.values().map(|began| began + SLOW_DIAL).collect();
        deadlines.extend(self.next_dial());
        for open in self.open.values() {
            deadlines.extend(open.quote_at);
            deadlines.extend(self.spent_until(open));
            deadlines.extend(self.outage.map(|_| open.since + STEADY));
        }
        if let Some(outage) = self.outage {
            deadlines.extend([outage.worry_at(), outage.since + GIVE_UP]);
        }
        deadlines
    }

    /// Until when the peer is expected to close a connection rather than read more of it.
    fn spent_until(&self, open: &Open) -> Option<Millis> {
        (self.habits.reads_one_message && open.written > 0).then_some(open.written_at + STEADY)
    }

    fn dialled(&self) -> Option<Conn> {
        self.open.keys().copied().find(|conn| conn.is_dialled())
    }

    fn next_dial(&self) -> Option<Millis> {
        let is_unwanted = self.wiring == Wiring::PerMessage && !(self.has_mail && self.dialling.is_empty());
        if is_unwanted || self.dialled().is_some() || self.dialling.len() >= MOST_DIALLING {
            return None;
        }
        let Some(began) = self.dialling.values().max() else { return Some(self.redial.due()) };
        // A newly accepted connection cannot be used until a dial has been tried after it.
        self.open.values().any(|open| open.next_dial == Some(self.redial.upcoming())).then_some(began + HUNG_DIAL)
    }

    fn adopt(&mut self, conn: Conn, live: &mut LiveMatch) {
        if self.dialling.remove(&conn).is_some() {
            self.habits.listens_at_times |= self.failed.take().is_some() && self.habits.has_spoken();
        } else {
            self.redial.hurry();
        }
        let accepted = self.open.iter().filter(|(conn, _)| !conn.is_dialled());
        if accepted.clone().count() >= MOST_ACCEPTED
            && let Some((&idlest, _)) = accepted.min_by_key(|(_, open)| open.read > 0)
        {
            self.close(idlest, live);
        }
        let seen = self.habits.on(conn);
        seen.opened += 1;
        seen.still_open += 1;
        self.open.insert(conn, Open { since: live.now, next_dial: Some(self.redial.upcoming()), ..Open::default() });
    }

    fn close(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.open.remove(&conn);
        self.habits.on(conn).still_open -= 1;
        live.push(Output::Close(conn));
    }

    fn lose(&mut self, conn: Conn) -> Option<Heard> {
        let mut open = self.open.remove(&conn)?;
        self.habits.on(conn).still_open -= 1;
        self.habits.has_closed_after_one |= open.read == 1;
        let was_cut = self.habits.keeps_connections && self.habits.answers_in_place;
        self.habits.reads_one_message |= open.written == 1 && !was_cut;
        open.reader.finish()
    }

    fn read(&mut self, conn: Conn, bytes: &[u8], live: &mut LiveMatch) -> Option<Vec<Heard>> {
        let is_spare = |(other, open): (&Conn, &Open)| !other.is_dialled() && open.since + BRIEF <= live.now;
        self.habits.keeps_connections |= conn.is_dialled() && self.open.iter().any(is_spare);
        let open = self.open.get_mut(&conn)?;
        let heard = open.reader.feed(bytes);
        let messages = heard.iter().filter(|heard| matches!(heard, Heard::Message(..))).count() as u32;
        open.read = open.read.saturating_add(messages);
        open.quote_at = (!open.reader.unfinished().is_empty()).then_some(live.now + QUIET);

        self.habits.keeps_connections |= open.read > 1;
        // A line end may come in a read of its own.
        if matches!(self.habits.framing, None | Some(Framing::Bare)) {
            self.habits.framing = open.reader.framing().or(self.habits.framing);
        }
        let seen = self.habits.on(conn);
        (seen.bytes, seen.messages) = (seen.bytes + bytes.len() as u64, seen.messages + u64::from(messages));
        if messages > 0 {
            self.habits.reads_one_message |= self.habits.has_just_dialled_again();
            self.redial.hurry();
            self.end_outage(live);
        }
        Some(heard)
    }

    fn end_outage(&mut self, live: &mut LiveMatch) {
        if let Some(outage) = self.outage.take() {
            outage.end(live);
        }
    }
}
