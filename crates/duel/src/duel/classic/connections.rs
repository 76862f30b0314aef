//! The connections with a classic peer: opening them, reading them, and choosing one to write on.
//!
//! A *dialled* connection is one that this side opened, and an *accepted* one is one that the peer opened.
//!
//! The *wiring* is the user's choice of which connections to write on. An *outage* is a time in which the peer is cut
//! off.

use std::collections::BTreeMap;

use bnv2_rules::Millis;

use super::behaviour::Behaviour;
use crate::duel::live::LiveMatch;
use crate::duel::outage::Outage;
use crate::duel::redial::Redial;
use crate::duel::{Link, Output};
use crate::protocol::classic::{Heard, Reader, Wiring};
use crate::protocol::{Conn, Traffic};

/// A peer that opens a connection for each message has closed it by the time that it is this old.
pub const ONE_MESSAGE_LIFETIME: Millis = 150;
/// A connection that stays open for this long is meant to last: it ends an outage, and takes a second message.
const STEADY_AFTER: Millis = 1000;
/// A dial that takes this long counts as failed, though it may still get through.
const SLOW_DIAL: Millis = 1000;
/// A dial that has hung for this long does not keep a newer one from starting.
const HUNG_DIAL: Millis = 500;
/// An unfinished message is shown to the player, as a warning, when no more of it has come for this long.
const QUOTE_AFTER: Millis = 1000;
/// How long a peer that has left is waited for.
const GIVE_UP: Millis = 10_000;
/// The most accepted connections that are kept open.
const MOST_ACCEPTED: usize = 16;
/// The most dials that are under way at once.
const MOST_DIALLING: usize = 3;

#[derive(Default)]
pub struct Connections {
    peer: Behaviour,
    wiring: Wiring,
    open: BTreeMap<Conn, Connection>,
    redial: Redial,
    /// The dials under way, and when each began.
    dialling: BTreeMap<Conn, Millis>,
    /// The latest dial that failed or was slow, since one last got through.
    failed_dial: Option<Conn>,
    /// Whether a message of ours has no connection to go on.
    message_needs_connection: bool,
    outage: Option<Outage>,
}

struct Connection {
    reader: Reader,
    opened_at: Millis,
    messages_read: u32,
    messages_written: u32,
    last_written_at: Millis,
    /// When the part of a message that its reader holds is to be quoted.
    quote_at: Option<Millis>,
    /// The first dial to begin after it opened. If that one fails, the peer is taken not to listen.
    following_dial: Conn,
}

impl Connections {
    pub fn new(wiring: Wiring) -> Self {
        Self { wiring, ..Self::default() }
    }

    pub fn peer(&self) -> &Behaviour {
        &self.peer
    }

    pub fn peer_mut(&mut self) -> &mut Behaviour {
        &mut self.peer
    }

    /// Takes traffic in. Gives what has been heard whole, and on which connection.
    pub fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) -> Option<(Conn, Vec<Heard>)> {
        match traffic {
            Traffic::Received(conn, bytes) => Some((conn, self.read(conn, &bytes, live)?)),
            Traffic::Closed(conn) => Some((conn, vec![self.forget(conn)?])),
            Traffic::Opened(conn) => {
                self.add(conn, live);
                None
            }
            Traffic::Failed(conn, _) => {
                self.dialling.remove(&conn);
                self.note_failed_dial(conn);
                None
            }
            Traffic::TurnedAway | Traffic::Tls(..) => None,
        }
    }

    /// The parts of messages that nothing has followed for a while. Each is given once.
    pub fn take_stalled_text(&mut self, now: Millis) -> Vec<Vec<u8>> {
        let mut stalled = Vec::new();
        for connection in self.open.values_mut() {
            if connection.quote_at.is_some_and(|at| at <= now) {
                connection.quote_at = None;
                stalled.push(connection.reader.unfinished().to_vec());
            }
        }
        stalled
    }

    /// Empties the readers, since no more will be read.
    pub fn finish_reading(&mut self) -> Vec<Heard> {
        self.open.values_mut().filter_map(|connection| connection.reader.finish()).collect()
    }

    /// Where to write a shot now, or an answer that cannot go where its shot came from.
    pub fn choose_for_writing(&self, now: Millis) -> Option<Conn> {
        let conn = match self.wiring {
            Wiring::Auto => self.dialled().or_else(|| self.best_accepted()),
            Wiring::Theirs => self.best_accepted(),
            Wiring::OneWay | Wiring::PerMessage => self.dialled(),
        }?;
        let is_about_to_close = self.may_close_until(&self.open[&conn]).is_some_and(|until| now < until);
        (!is_about_to_close).then_some(conn)
    }

    pub fn write(&mut self, conn: Conn, bytes: Vec<u8>, live: &mut LiveMatch) {
        let Some(connection) = self.open.get_mut(&conn) else { return };
        connection.messages_written += 1;
        connection.last_written_at = live.now();
        if connection.messages_written > 1 {
            self.peer.note_second_write();
        }
        live.push(Output::Send(conn, bytes));
        if self.wiring == Wiring::PerMessage {
            self.close(conn, live);
            self.redial.hurry();
        }
    }

    pub fn is_open(&self, conn: Conn) -> bool {
        self.open.contains_key(&conn)
    }

    /// When `conn` opened, if it is open.
    pub fn open_since(&self, conn: Conn) -> Option<Millis> {
        self.open.get(&conn).map(|connection| connection.opened_at)
    }

    /// Since when the peer has been in reach: the time at which the oldest of the open connections opened.
    pub fn in_reach_since(&self) -> Option<Millis> {
        self.open.values().map(|connection| connection.opened_at).min()
    }

    pub fn all_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether the peer was there, and nothing shows that it still is.
    pub fn peer_has_left(&self) -> bool {
        if !self.peer.has_connected() || !self.all_closed() {
            return false;
        }
        let is_normal = self.wiring == Wiring::PerMessage || self.peer.disconnects_between_messages();
        self.message_needs_connection || !is_normal
    }

    pub fn health(&self) -> Link {
        // Under `PerMessage` we close each connection ourselves, so the link counts as up once any has opened.
        let has_delivered = self.wiring == Wiring::PerMessage && self.peer.has_connected();
        if self.outage.is_some_and(Outage::is_known_to_player) {
            Link::Reconnecting
        } else if self.peer.has_spoken() || has_delivered || !self.all_closed() {
            Link::Up { round_trip: None }
        } else {
            Link::Connecting
        }
    }

    /// Dials if there is no dialled connection, and the wiring wants one.
    pub fn dial_when_due(&mut self, message_needs_connection: bool, live: &mut LiveMatch) {
        let now = live.now();
        self.message_needs_connection = message_needs_connection;
        if let Some((&slow, _)) = self.dialling.iter().rfind(|(_, began_at)| *began_at + SLOW_DIAL <= now) {
            self.note_failed_dial(slow);
        }
        if self.next_dial().is_some_and(|due| due <= now) {
            let conn = self.redial.dial(live);
            self.dialling.insert(conn, now);
        }
    }

    /// Tells the player when the peer has gone, and when it is back.
    pub fn track_outage(&mut self, live: &mut LiveMatch) {
        let now = live.now();
        if self.is_cut_off() {
            self.outage.get_or_insert(Outage::new(now)).report_when_due(live);
            return;
        }
        let has_steady_connection = self.in_reach_since().is_some_and(|since| since + STEADY_AFTER <= now);
        // Having no connection is no outage here, because it is normal for this peer.
        if has_steady_connection || self.all_closed() {
            self.end_outage(live);
        }
    }

    pub fn peer_is_gone_for_good(&self, now: Millis) -> bool {
        self.is_cut_off() && self.outage.is_some_and(|outage| outage.since() + GIVE_UP <= now)
    }

    pub fn deadlines(&self) -> Vec<Millis> {
        let mut deadlines: Vec<Millis> = self.dialling.values().map(|began_at| began_at + SLOW_DIAL).collect();
        deadlines.extend(self.next_dial());
        for connection in self.open.values() {
            deadlines.extend(connection.quote_at);
            deadlines.extend(self.may_close_until(connection));
            if self.outage.is_some() {
                deadlines.push(connection.opened_at + STEADY_AFTER);
            }
        }
        if let Some(outage) = self.outage {
            deadlines.extend([outage.report_at(), outage.since() + GIVE_UP]);
        }
        deadlines
    }

    /// Whether the peer has sent a message, and has since left. Something that connected and left without a message may
    /// not have been the peer at all.
    fn is_cut_off(&self) -> bool {
        self.peer.has_spoken() && self.peer_has_left()
    }

    /// Until when the peer is expected to close this connection, rather than read a second message on it.
    fn may_close_until(&self, connection: &Connection) -> Option<Millis> {
        let is_used_up = self.peer.reads_one_message() && connection.messages_written > 0;
        is_used_up.then_some(connection.last_written_at + STEADY_AFTER)
    }

    fn dialled(&self) -> Option<Conn> {
        self.open.keys().copied().find(|conn| conn.is_dialled())
    }

    fn accepted(&self) -> impl Iterator<Item = (Conn, &Connection)> {
        self.open.iter().filter(|(conn, _)| !conn.is_dialled()).map(|(&conn, connection)| (conn, connection))
    }

    /// The newest accepted connection that may be written on. One that the peer has spoken on comes first.
    fn best_accepted(&self) -> Option<Conn> {
        // Unless the user has chosen it, an accepted connection is used only for a peer that does not listen.
        let may_use = |connection: &Connection| {
            self.wiring == Wiring::Theirs || self.failed_dial.is_some_and(|dial| dial >= connection.following_dial)
        };
        let usable = self.accepted().filter(|(_, connection)| may_use(connection));
        let (conn, _) = usable.max_by_key(|(_, connection)| connection.messages_read > 0)?;
        Some(conn)
    }

    fn next_dial(&self) -> Option<Millis> {
        let is_wanted = match self.wiring {
            Wiring::PerMessage => self.message_needs_connection && self.dialling.is_empty(),
            _ => true,
        };
        if !is_wanted || self.dialled().is_some() || self.dialling.len() >= MOST_DIALLING {
            return None;
        }
        let Some(latest_began_at) = self.dialling.values().max() else { return Some(self.redial.due()) };
        // A dial is under way. A second starts only if a connection has been accepted since the last dial began,
        // because that connection cannot be written on until a later dial has failed.
        let is_waited_for = self.open.values().any(|connection| connection.following_dial == self.redial.upcoming());
        is_waited_for.then_some(latest_began_at + HUNG_DIAL)
    }

    fn note_failed_dial(&mut self, conn: Conn) {
        self.failed_dial = self.failed_dial.max(Some(conn));
    }

    fn add(&mut self, conn: Conn, live: &mut LiveMatch) {
        let is_our_dial = self.dialling.remove(&conn).is_some();
        if !is_our_dial {
            self.redial.hurry();
        } else if self.failed_dial.is_some() {
            self.failed_dial = None;
            self.peer.note_listening_again();
        }
        if self.accepted().count() >= MOST_ACCEPTED {
            // The oldest one makes room, and a silent one before any that has carried a message.
            let idlest = self.accepted().min_by_key(|(_, connection)| connection.messages_read > 0);
            if let Some((idlest, _)) = idlest {
                self.close(idlest, live);
            }
        }
        self.peer.note_opened(conn);
        let connection = Connection {
            reader: Reader::default(),
            opened_at: live.now(),
            messages_read: 0,
            messages_written: 0,
            last_written_at: 0,
            quote_at: None,
            following_dial: self.redial.upcoming(),
        };
        self.open.insert(conn, connection);
    }

    fn close(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.open.remove(&conn);
        self.peer.note_closed_by_us(conn);
        live.push(Output::Close(conn));
    }

    /// Takes note that the peer has closed `conn`, and gives any part of a message that was left on it.
    fn forget(&mut self, conn: Conn) -> Option<Heard> {
        let mut connection = self.open.remove(&conn)?;
        self.peer.note_closed_by_peer(conn, connection.messages_read, connection.messages_written);
        connection.reader.finish()
    }

    fn read(&mut self, conn: Conn, bytes: &[u8], live: &mut LiveMatch) -> Option<Vec<Heard>> {
        let now = live.now();
        // A peer that writes on our connection while its own stays open does not close after each message.
        let holds_own_open = self.accepted().any(|(_, other)| other.opened_at + ONE_MESSAGE_LIFETIME <= now);
        if conn.is_dialled() && holds_own_open {
            self.peer.note_keeps_connections();
        }

        let connection = self.open.get_mut(&conn)?;
        let heard = connection.reader.feed(bytes);
        let messages = heard.iter().filter(|heard| matches!(heard, Heard::Message(..))).count() as u32;
        connection.messages_read = connection.messages_read.saturating_add(messages);
        let is_mid_message = !connection.reader.unfinished().is_empty();
        connection.quote_at = is_mid_message.then_some(now + QUOTE_AFTER);

        if connection.messages_read > 1 {
            self.peer.note_keeps_connections();
        }
        if let Some(framing) = connection.reader.framing() {
            self.peer.note_framing(framing);
        }
        self.peer.note_received(conn, bytes.len(), messages);
        if messages > 0 {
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
