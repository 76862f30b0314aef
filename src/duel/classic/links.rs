//! The connections with a classic peer, and which of them to write on.

use std::collections::BTreeMap;

use crate::Millis;
use crate::duel::live::LiveMatch;
use crate::duel::redial::{Outage, Redial};
use crate::duel::{Fault, Link, Notice, Output};
use crate::protocol::classic::{Heard, Message, Reader};
use crate::protocol::{Conn, Traffic};

/// A dial that takes this long counts as failed, though it may still get through.
const SLOW_DIAL: Millis = 1000;
/// A dial that has hung for this long does not keep a newer one from starting.
const HUNG_DIAL: Millis = 500;
/// A silent connection that stays open for this long ends an outage.
const STEADY: Millis = 1000;
const GIVE_UP: Millis = 10_000;
const MOST_ACCEPTED: usize = 16;
const MOST_DIALLING: usize = 3;

#[derive(Default)]
pub struct Links {
    open: BTreeMap<Conn, Open>,
    redial: Redial,
    /// The dials under way, and when each began.
    dialling: BTreeMap<Conn, Millis>,
    /// The latest dial that failed or was slow, since one last got through.
    failed: Option<Conn>,
    /// Whether the peer has sent any message.
    met: bool,
    outage: Option<Outage>,
}

struct Open {
    reader: Reader,
    since: Millis,
    has_spoken: bool,
    /// The first dial that began after it opened.
    next_dial: Conn,
}

impl Links {
    /// Takes traffic in, and gives the messages that it completes.
    pub fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) -> Vec<(Conn, Message)> {
        match traffic {
            Traffic::Opened(conn) => self.adopt(conn, live),
            Traffic::Failed(conn, _) => {
                self.dialling.remove(&conn);
                self.failed = self.failed.max(Some(conn));
            }
            Traffic::Closed(conn) => _ = self.open.remove(&conn),
            Traffic::TurnedAway => {}
            Traffic::Received(conn, bytes) => return self.read(conn, &bytes, live),
        }
        Vec::new()
    }

    /// Where a shot goes now, if anywhere.
    pub fn route(&self) -> Option<Conn> {
        let usable = self.open.iter().filter(|(_, open)| self.failed >= Some(open.next_dial));
        self.dialled().or_else(|| usable.max_by_key(|(_, open)| open.has_spoken).map(|(&conn, _)| conn))
    }

    pub fn is_open(&self, conn: Conn) -> bool {
        self.open.contains_key(&conn)
    }

    pub fn all_closed(&self) -> bool {
        self.open.is_empty()
    }

    pub fn health(&self) -> Link {
        match self.outage {
            Some(outage) if outage.is_reported() => Link::Reconnecting,
            _ if self.met || !self.all_closed() => Link::Up { round_trip: None },
            _ => Link::Connecting,
        }
    }

    /// Keeps a dialled connection open, as far as it can.
    pub fn redial(&mut self, live: &mut LiveMatch) {
        let slow = self.dialling.iter().rfind(|(_, began)| *began + SLOW_DIAL <= live.now);
        self.failed = self.failed.max(slow.map(|(&conn, _)| conn));
        if self.next_dial().is_some_and(|due| due <= live.now) {
            self.dialling.insert(self.redial.dial(live), live.now);
        }
    }

    /// Notices that the peer has gone, or come back.
    pub fn watch(&mut self, live: &mut LiveMatch) {
        if self.met && self.all_closed() {
            let outage = self.outage.get_or_insert(Outage::new(live.now));
            outage.report_when_due(live);
            if !live.is_relaxed && live.now >= outage.since + GIVE_UP {
                live.fail(Fault::Gone);
            }
        } else if self.open.values().any(|open| open.since + STEADY <= live.now) {
            self.end_outage(live);
        }
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        let steady = self.open.values().map(|open| open.since + STEADY).min();
        let outage = self
            .outage
            .into_iter()
            .flat_map(move |outage| [outage.worry_at(), outage.since + GIVE_UP].into_iter().chain(steady));
        self.dialling.values().map(|began| began + SLOW_DIAL).chain(self.next_dial()).chain(outage)
    }

    fn dialled(&self) -> Option<Conn> {
        self.open.keys().copied().find(|conn| conn.is_dialled())
    }

    fn next_dial(&self) -> Option<Millis> {
        if self.dialled().is_some() || self.dialling.len() >= MOST_DIALLING {
            return None;
        }
        let Some(began) = self.dialling.values().max() else { return Some(self.redial.due()) };
        // A newly accepted connection cannot be used until a dial has been tried after it.
        self.open.values().any(|open| open.next_dial == self.redial.upcoming()).then_some(began + HUNG_DIAL)
    }

    fn adopt(&mut self, conn: Conn, live: &mut LiveMatch) {
        if self.dialling.remove(&conn).is_some() {
            self.failed = None;
        } else {
            self.redial.hurry();
        }
        let accepted = self.open.iter().filter(|(conn, _)| !conn.is_dialled());
        if accepted.clone().count() >= MOST_ACCEPTED
            && let Some((&idlest, _)) = accepted.min_by_key(|(_, open)| open.has_spoken)
        {
            self.open.remove(&idlest);
            live.push(Output::Close(idlest));
        }
        let (since, next_dial) = (live.now, self.redial.upcoming());
        self.open.insert(conn, Open { reader: Reader::default(), since, has_spoken: false, next_dial });
    }

    fn read(&mut self, conn: Conn, bytes: &[u8], live: &mut LiveMatch) -> Vec<(Conn, Message)> {
        let Some(open) = self.open.get_mut(&conn) else { return Vec::new() };
        let mut messages = Vec::new();
        for heard in open.reader.feed(bytes) {
            match heard {
                Heard::Message(message) => messages.push((conn, message)),
                Heard::Rubbish => live.warn_once(Notice::Rubbish),
            }
        }
        if !messages.is_empty() {
            (open.has_spoken, self.met) = (true, true);
            self.redial.hurry();
            self.end_outage(live);
        }
        messages
    }

    fn end_outage(&mut self, live: &mut LiveMatch) {
        if let Some(outage) = self.outage.take() {
            outage.end(live);
        }
    }
}
