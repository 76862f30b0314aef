//! An online peer as the opponent. `docs/online-protocol.md` describes the protocol.
//!
//! What a side sends follows from its events and its [`Pact`] alone, so a new connection, or a new
//! process, only has to say it all again.

mod chat;
mod connect;
mod greeting;
mod history;
mod pact;
mod referee;
mod wire;

use std::collections::BTreeMap;

use chat::Chat;
use greeting::Greeting;
use pact::Mint;
pub use pact::Pact;
use wire::Wire;

use super::opponent::Opponent;
use super::redial::{Outage, Redial};
use super::table::Table;
use super::{Link, Notice, Options, Output, Phase, Rematch, Status, Ticket};
use crate::Millis;
use crate::battle::Side;
use crate::protocol::online::{Note, Reader};
use crate::protocol::proof::Role;
use crate::protocol::{Conn, Traffic, Trouble};

/// How long a side whose match is over stays for a peer that may lack its last lines.
const LINGER: Millis = 15_000;

pub struct Online {
    pact: Pact,
    name: String,
    mint: Mint,
    readers: BTreeMap<Conn, Reader>,
    greetings: BTreeMap<Conn, Greeting>,
    wire: Option<Wire>,
    redial: Redial,
    dialling: bool,
    /// Why the last dial led nowhere.
    trouble: Trouble,
    /// Whether the player has been told of it.
    stalled: bool,
    /// Since when there has been no wire. A host that has no guest yet is not counting.
    outage: Option<Outage>,
    /// Whether the match came from a file, and has not been compared with the peer's yet.
    unconfirmed: bool,
    /// Whether one side has left for good.
    closed: bool,
    chat: Chat,
    aftermath: Aftermath,
}

/// What follows the last shot of a round.
#[derive(Default)]
struct Aftermath {
    decided_at: Option<Millis>,
    /// For how long the peer has been heard since.
    proof_awaited: Millis,
    /// Whether the peer has all that it needs from this side. Until then a crash must leave the
    /// match open to resume, or an honest side would be seen to withhold its fleet.
    peer_checked: bool,
    ended_at: Option<Millis>,
    /// Whether the peer has ended the round too.
    peer_done: bool,
    /// Whether each [`Side`] wants another.
    rematch: [bool; 2],
}

impl Online {
    pub fn open(role: Role, password: Option<&str>, options: &Options, table: &mut Table) -> Self {
        let mut mint = Mint::new(options.entropy);
        let online = Self::new(Pact::new(role, password, &mut mint), mint, options, table.now);
        if role == Role::Host {
            online.keep(table);
        }
        online
    }

    pub fn resume(pact: Pact, options: &Options, now: Millis) -> Self {
        Self { unconfirmed: true, ..Self::new(pact, Mint::new(options.entropy), options, now) }
    }

    fn new(pact: Pact, mint: Mint, options: &Options, now: Millis) -> Self {
        Self {
            outage: (pact.has_met() || pact.role == Role::Guest).then_some(Outage::new(now)),
            pact,
            name: options.name.clone(),
            mint,
            readers: BTreeMap::new(),
            greetings: BTreeMap::new(),
            wire: None,
            redial: Redial::default(),
            dialling: false,
            trouble: Trouble::NoReply,
            stalled: false,
            unconfirmed: false,
            closed: false,
            chat: Chat::default(),
            aftermath: Aftermath::default(),
        }
    }

    fn keep(&self, table: &mut Table) {
        if !table.is_over() {
            table.push(Output::Keep(Box::new(Ticket::Online(Box::new(self.pact.clone())))));
        }
    }

    /// Leaves for good, and tells the peer if it is there.
    fn part(&mut self, accusing: bool, table: &mut Table) {
        if let Some(wire) = self.wire.take() {
            wire.send(&Note::Bye { accusing }, table);
        }
        self.readers.clear();
        self.greetings.clear();
        self.closed = true;
        table.push(Output::HangUp);
    }
}

impl Opponent for Online {
    fn advance(&mut self, table: &mut Table) {
        if !self.closed {
            self.keep_connected(table);
            self.referee(table);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        let linger = self.aftermath.ended_at.map(|at| at + LINGER);
        self.connection_deadlines().chain(linger).filter(|_| !self.closed).collect()
    }

    fn status(&self, table: &Table) -> Status {
        let state = table.state();
        let phase = match self.pact.turn(state) {
            _ if !table.has_begun() => Phase::Joining,
            _ if self.pact.decision(state).is_some() => Phase::Settling,
            _ if self.unconfirmed => Phase::AwaitingOpponent,
            _ if state.pending(Side::Player).is_some() => Phase::AwaitingAnswer,
            Some(Side::Player) => Phase::YourTurn,
            Some(Side::Opponent) => Phase::TheirTurn,
            None => Phase::AwaitingOpponent,
        };
        let link = match &self.wire {
            _ if self.closed => Link::Closed,
            Some(wire) => wire.health(table.now),
            None if self.pact.has_met() => Link::Reconnecting,
            None => Link::Connecting,
        };
        let rematch = match self.aftermath.rematch {
            _ if self.closed || !table.is_over() => Rematch::Unavailable,
            [true, _] => Rematch::OfferedByPlayer,
            [_, true] => Rematch::OfferedByOpponent,
            _ => Rematch::Open,
        };
        Status { phase, link, score: self.pact.score, rematch }
    }

    fn hear(&mut self, traffic: Traffic, table: &mut Table) {
        if !self.closed {
            self.take_traffic(traffic, table);
        }
    }

    fn resign(&mut self, table: &mut Table) {
        if !self.pact.has_met() {
            table.warn(Notice::NotHere);
        } else if self.pact.decision(table.state()).is_none() {
            self.pact.round.resigned[Side::Player as usize] = true;
            self.keep(table);
        }
    }

    fn say(&mut self, text: String, table: &mut Table) {
        if table.has_begun() && !self.closed { self.chat.say(text, table) } else { table.warn(Notice::NotHere) }
    }

    fn offer_rematch(&mut self, table: &mut Table) {
        self.aftermath.rematch[Side::Player as usize] = table.is_over();
    }

    fn leave(&mut self, for_good: bool, table: &mut Table) {
        if for_good && !self.closed {
            self.part(false, table);
        }
    }

    fn waits_for_guest(&self) -> Option<bool> {
        let invitation = self.pact.invitation.as_ref().filter(|_| self.pact.role == Role::Host);
        invitation.map(|invitation| invitation.password_key.is_some())
    }

    fn is_satisfied(&self, table: &Table) -> bool {
        let lingered = self.aftermath.ended_at.is_some_and(|at| at + LINGER <= table.now);
        self.closed || self.aftermath.peer_done || lingered
    }
}
