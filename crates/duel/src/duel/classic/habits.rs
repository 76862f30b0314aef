//! What a peer has shown of the way that it uses connections.

use crate::duel::{ConnectionCounts, ConnectionUse};
use crate::protocol::Conn;
use crate::protocol::classic::Framing;

#[derive(Default)]
pub struct Habits {
    pub dialled: ConnectionCounts,
    pub accepted: ConnectionCounts,
    pub framing: Option<Framing>,
    /// It has sent two messages on one connection, or kept its own open while it wrote on ours.
    pub keeps_connections: bool,
    /// It has closed a connection after its one message there.
    pub has_closed_after_one: bool,
    /// It has gone on playing after that.
    pub has_gone_on: bool,
    /// It closes a connection once we have written one message there.
    pub reads_one_message: bool,
    pub reads_only_dialled: bool,
    /// It has answered a shot on the connection that the shot came on.
    pub answers_in_place: bool,
    /// It has stopped listening in mid-match, and begun again.
    pub listens_at_times: bool,
}

impl Habits {
    pub fn on(&mut self, conn: Conn) -> &mut ConnectionCounts {
        if conn.is_dialled() { &mut self.dialled } else { &mut self.accepted }
    }

    pub fn has_connected(&self) -> bool {
        self.dialled.opened + self.accepted.opened > 0
    }

    pub fn has_spoken(&self) -> bool {
        self.dialled.messages + self.accepted.messages > 0
    }

    pub fn shows_where_it_reads(&self) -> bool {
        self.keeps_connections || self.reads_only_dialled || self.answers_in_place
    }

    /// Whether a closed connection is how it ends a message, rather than a cut.
    pub fn is_per_message(&self) -> bool {
        self.has_gone_on && !self.keeps_connections
    }

    /// Whether its second message has come on a connection of its own, like its first, which was an answer.
    /// Such a peer is unlikely to read two on one.
    pub fn has_just_dialled_again(&self) -> bool {
        (self.dialled.messages, self.accepted.messages) == (0, 2) && self.reads_only_dialled && !self.keeps_connections
    }

    pub fn usage(&self) -> Option<ConnectionUse> {
        Some(match (self.dialled.messages, self.accepted.messages) {
            (0, 0) => return None,
            _ if self.is_per_message() && self.answers_in_place => ConnectionUse::PerShot,
            _ if self.is_per_message() => ConnectionUse::PerMessage,
            _ if self.reads_only_dialled => ConnectionUse::OneWay,
            (0, _) if self.answers_in_place => ConnectionUse::Theirs,
            // It has not shown where it reads.
            (0, _) => return None,
            (_, 0) => ConnectionUse::Ours,
            _ => ConnectionUse::Both,
        })
    }
}
