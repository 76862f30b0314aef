//! What a classic peer has shown of the way that it uses connections.
//!
//! The protocol does not say which connection to write on, so this is worked out as the match goes.
//!
//! A *cut* is a connection that broke, as opposed to one that the peer meant to close. An answer *in place* is one that
//! comes on the connection that its shot went on.

use crate::duel::{ConnectionCounts, ConnectionUse};
use crate::protocol::Conn;
use crate::protocol::classic::Framing;

#[derive(Default)]
pub struct Behaviour {
    dialled: ConnectionCounts,
    accepted: ConnectionCounts,
    /// How it marks the end of a message, once it has sent one.
    framing: Option<Framing>,
    closing: Closing,
    /// It has sent two messages on one connection, or kept its own open while it wrote on ours.
    keeps_connections: bool,
    /// It closes a connection once we have written one message there.
    reads_one_message: bool,
    /// It reads only the connections that we dial, and not those that it opens itself.
    reads_only_dialled: bool,
    /// It has answered a shot on the connection that the shot came on.
    answers_in_place: bool,
    /// It has stopped listening in mid-match, and begun again.
    listens_at_times: bool,
}

/// How much the peer has shown of closing a connection after each message that it writes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Closing {
    #[default]
    NotSeen,
    /// A connection has closed after one message, which may have been a cut.
    Once,
    /// The peer played on after that, so it meant to close.
    OnPurpose,
}

// What is seen.
impl Behaviour {
    pub fn note_opened(&mut self, conn: Conn) {
        let counts = self.counts_mut(conn);
        counts.opened += 1;
        counts.still_open += 1;
    }

    pub fn note_closed_by_us(&mut self, conn: Conn) {
        self.counts_mut(conn).still_open -= 1;
    }

    /// The peer has closed a connection on which we had `read` and `written` this many messages.
    pub fn note_closed_by_peer(&mut self, conn: Conn, read: u32, written: u32) {
        self.counts_mut(conn).still_open -= 1;
        if read == 1 && self.closing == Closing::NotSeen {
            self.closing = Closing::Once;
        }
        // A peer that is known to keep its connections, and to answer on them, did not mean to close this one.
        let was_cut = self.keeps_connections && self.answers_in_place;
        if written == 1 && !was_cut {
            self.reads_one_message = true;
        }
    }

    pub fn note_keeps_connections(&mut self) {
        self.keeps_connections = true;
    }

    /// A connection has stayed open for a second message of ours.
    pub fn note_second_write(&mut self) {
        self.reads_one_message = false;
    }

    pub fn note_framing(&mut self, framing: Framing) {
        // A line end may come in a read of its own, so a message that seemed to have no terminator (`Bare`) may turn
        // out to have one.
        if matches!(self.framing, None | Some(Framing::Bare)) {
            self.framing = Some(framing);
        }
    }

    pub fn note_received(&mut self, conn: Conn, bytes: usize, messages: u32) {
        let counts = self.counts_mut(conn);
        counts.bytes += bytes as u64;
        counts.messages += u64::from(messages);

        // A peer that opens one connection for its first answer, and another for its first shot, is unlikely
        // to read two messages on one.
        let is_second_message = messages > 0 && self.accepted.messages == 2 && self.dialled.messages == 0;
        if is_second_message && self.reads_only_dialled && !self.keeps_connections {
            self.reads_one_message = true;
        }
    }

    /// The peer has fired a new shot, or has answered ours.
    pub fn note_move(&mut self) {
        if self.closing == Closing::Once {
            self.closing = Closing::OnPurpose;
        }
    }

    pub fn note_answer_in_place(&mut self) {
        self.answers_in_place = true;
        self.reads_only_dialled = false;
    }

    /// Our shot went on a connection that we dialled, and its answer came on one that the peer opened.
    pub fn note_answer_on_own_connection(&mut self) {
        self.reads_only_dialled = true;
    }

    /// The peer closed the connection of its first shot before our answer, and has not sent that shot again.
    pub fn note_hung_up_on_own_shot(&mut self) {
        self.reads_only_dialled = true;
        self.reads_one_message = true;
    }

    /// A dial has got through after an earlier one failed.
    pub fn note_listening_again(&mut self) {
        if self.has_spoken() {
            self.listens_at_times = true;
        }
    }

    fn counts_mut(&mut self, conn: Conn) -> &mut ConnectionCounts {
        if conn.is_dialled() { &mut self.dialled } else { &mut self.accepted }
    }
}

// What follows from it.
impl Behaviour {
    pub fn dialled(&self) -> ConnectionCounts {
        self.dialled
    }

    pub fn accepted(&self) -> ConnectionCounts {
        self.accepted
    }

    pub fn framing(&self) -> Option<Framing> {
        self.framing
    }

    pub fn reads_one_message(&self) -> bool {
        self.reads_one_message
    }

    pub fn reads_only_dialled(&self) -> bool {
        self.reads_only_dialled
    }

    pub fn has_connected(&self) -> bool {
        self.dialled.opened + self.accepted.opened > 0
    }

    pub fn has_spoken(&self) -> bool {
        self.dialled.messages + self.accepted.messages > 0
    }

    pub fn has_shown_where_it_reads(&self) -> bool {
        self.keeps_connections || self.reads_only_dialled || self.answers_in_place
    }

    /// Whether a closed connection is how it ends a message, rather than a cut.
    pub fn closes_after_each_message(&self) -> bool {
        self.closing == Closing::OnPurpose && !self.keeps_connections
    }

    /// Whether it is normal for this peer to have no connection at all between two messages.
    pub fn disconnects_between_messages(&self) -> bool {
        self.closes_after_each_message() && self.listens_at_times
    }

    /// Sums all of this up for the `bnv2 check peer` command, once the peer has shown enough.
    pub fn summary(&self) -> Option<ConnectionUse> {
        match (self.dialled.messages, self.accepted.messages) {
            (0, 0) => None,
            _ if self.closes_after_each_message() && self.answers_in_place => Some(ConnectionUse::PerShot),
            _ if self.closes_after_each_message() => Some(ConnectionUse::PerMessage),
            _ if self.reads_only_dialled => Some(ConnectionUse::OneWay),
            (0, _) if self.answers_in_place => Some(ConnectionUse::Theirs),
            // It has not shown where it reads.
            (0, _) => None,
            (_, 0) => Some(ConnectionUse::Ours),
            _ => Some(ConnectionUse::Both),
        }
    }
}
