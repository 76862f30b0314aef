//! What an online opponent holds.

use std::collections::BTreeMap;

use bnv2_rules::Millis;
use bnv2_rules::battle::Match;

use super::chat::Chat;
use super::greeting::Greeting;
use super::wire::Wire;
use crate::duel::live::LiveMatch;
use crate::duel::redial::{Outage, Redial};
use crate::duel::ticket::Tokens;
use crate::duel::{Agreement, Options, Output, Ticket};
use crate::protocol::online::{Note, Reader};
use crate::protocol::proof::{Role, write_fleet};
use crate::protocol::{Conn, Trouble};

pub struct Online {
    pub agreement: Agreement,
    pub name: String,
    pub outdated_refusal: String,
    pub tokens: Tokens,
    pub readers: BTreeMap<Conn, Reader>,
    pub greetings: BTreeMap<Conn, Greeting>,
    pub wire: Option<Wire>,
    pub redial: Redial,
    pub dialling: bool,
    /// Why the last dial led nowhere.
    pub trouble: Trouble,
    /// Whether the player has been told of it.
    pub stalled: bool,
    /// Since when there has been no wire. A host that has no guest yet is not counting.
    pub outage: Option<Outage>,
    /// Whether the match came from a file, and has not been compared with the peer's yet.
    pub unconfirmed: bool,
    /// How often a host has been given the chance to test a password, and has then not proved that it knows it.
    pub guesses_risked: u8,
    /// When this rematch began, until the peer shows that it has begun there too.
    pub unanswered_rematch: Option<Millis>,
    /// When the ticket is next to be told how far the match has got.
    pub ticket_due: Option<Millis>,
    /// Whether one side has left for good.
    pub closed: bool,
    pub chat: Chat,
    pub aftermath: Aftermath,
}

/// What follows the last shot of a round.
#[derive(Default)]
pub struct Aftermath {
    pub decided_at: Option<Millis>,
    /// For how long the peer has been heard since.
    pub proof_awaited: Millis,
    /// Whether the peer has shown that the deciding move has reached it.
    pub peer_knows: bool,
    /// Whether the peer has all that it needs from this side. Until then a crash must leave the
    /// match open to resume, or an honest side would be seen to withhold its fleet.
    pub peer_checked: bool,
    /// Once the round has ended, until when a peer may still want our last lines, or send its fleet.
    pub lingers_until: Option<Millis>,
    /// Whether the peer has ended the round too.
    pub peer_done: bool,
    /// Whether each [`Side`] wants another.
    pub rematch: [bool; 2],
}

impl Aftermath {
    pub fn has_lingered(&self, now: Millis) -> bool {
        self.lingers_until.is_some_and(|until| until <= now)
    }
}

impl Online {
    pub fn open(role: Role, password: Option<&str>, options: &Options, live: &mut LiveMatch) -> Self {
        let mut tokens = Tokens::new(options.entropy);
        let online = Self::new(Agreement::new(role, password, &mut tokens), tokens, options, live.now);
        if role == Role::Host {
            online.keep(live);
        }
        online
    }

    pub fn resume(agreement: Agreement, options: &Options, live: &mut LiveMatch) -> Self {
        let mut online = Self::new(agreement, Tokens::new(options.entropy), options, live.now);
        online.unconfirmed = true;
        if online.agreement.round.seal_key.is_none() {
            online.agreement.round.seal_key = Some(online.tokens.token());
            online.keep(live);
        }
        online
    }

    fn new(agreement: Agreement, tokens: Tokens, options: &Options, now: Millis) -> Self {
        Self {
            outage: (agreement.has_met() || agreement.role == Role::Guest).then_some(Outage::new(now)),
            agreement,
            name: options.name.clone(),
            outdated_refusal: options.outdated_refusal.clone(),
            tokens,
            readers: BTreeMap::new(),
            greetings: BTreeMap::new(),
            wire: None,
            redial: Redial::default(),
            dialling: false,
            trouble: Trouble::NoReply,
            stalled: false,
            unconfirmed: false,
            guesses_risked: 0,
            unanswered_rematch: None,
            ticket_due: None,
            closed: false,
            chat: Chat::default(),
            aftermath: Aftermath::default(),
        }
    }

    pub fn keep(&self, live: &mut LiveMatch) {
        if !live.is_over() {
            live.push(Output::Keep(Box::new(Ticket::Online(Box::new(self.agreement.clone())))));
        }
    }

    pub fn reveal(&self, state: &Match) -> Note {
        Note::Reveal { salt: self.agreement.round.salt, fleet: write_fleet(&state.fleet) }
    }

    /// Leaves for good, and tells the peer if it is there.
    pub fn part(&mut self, accusing: bool, live: &mut LiveMatch) {
        if let Some(wire) = self.wire.take() {
            // The peer may have resigned just now, and would then see a fleet withheld.
            if live.state().ready && !live.is_over() && !wire.told.reveal {
                wire.send(&self.reveal(live.state()), live);
            }
            wire.send(&Note::Bye { accusing }, live);
        }
        self.readers.clear();
        self.greetings.clear();
        self.closed = true;
        live.push(Output::HangUp);
    }
}
