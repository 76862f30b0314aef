//! An online peer as the opponent. `docs/online-protocol.md` describes the protocol.
//!
//! What a side sends follows from its events and its [`Agreement`] alone, so a new connection, or a new
//! process, only has to say it all again.

mod admission;
mod chat;
mod connect;
mod greeting;
mod history;
mod moves;
mod proof;
mod reconcile;
mod rematch;
mod round;
mod state;
mod tell;
mod wire;

pub use proof::LINGER;
pub use state::Online;

use bnv2_rules::Millis;
use bnv2_rules::battle::{Side, Verdict};

use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{Link, Notice, Phase, Rematch, Status};
use crate::protocol::Traffic;
use crate::protocol::online::Note;
use crate::protocol::proof::Role;

impl Opponent for Online {
    fn advance(&mut self, live: &mut LiveMatch) {
        if !self.closed {
            self.keep_connected(live);
            self.play(live);
            self.note_progress(live);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        if self.closed {
            return Vec::new();
        }
        self.connection_deadlines().chain(self.aftermath.lingers_until).chain(self.ticket_due).collect()
    }

    fn status(&self, live: &LiveMatch) -> Status {
        let link = match &self.wire {
            _ if self.closed => Link::Closed,
            Some(wire) => wire.health(live.now),
            None if self.outage.is_some_and(|outage| outage.is_chosen) => Link::Away,
            None if self.agreement.has_met() => Link::Reconnecting,
            None => Link::Connecting,
        };
        let rematch = match self.aftermath.rematch {
            _ if self.closed || !live.is_over() || live.state().verdict == Verdict::Withheld => Rematch::Unavailable,
            [true, _] => Rematch::OfferedByPlayer,
            [_, true] => Rematch::OfferedByOpponent,
            _ => Rematch::Open,
        };
        Status { link, score: self.agreement.score, rematch, ..Status::default() }
    }

    fn holds_up(&self, live: &LiveMatch) -> Option<Phase> {
        if !live.has_begun() {
            Some(Phase::Joining)
        } else if self.agreement.decision(live.state()).is_some() {
            Some(Phase::Settling)
        } else {
            self.unconfirmed.then_some(Phase::AwaitingOpponent)
        }
    }

    fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        if !self.closed {
            self.take_traffic(traffic, live);
        }
    }

    fn resign(&mut self, live: &mut LiveMatch) {
        if self.agreement.secret.is_none() {
            live.warn(Notice::NotHere);
        } else if self.agreement.decision(live.state()).is_none() {
            self.agreement.round.resigned[Side::Player as usize] = true;
            self.keep(live);
        }
    }

    fn say(&mut self, text: String, live: &mut LiveMatch) {
        if live.has_begun() && !self.closed {
            self.chat.say(text, self.tokens.token(), live);
        } else {
            live.warn(Notice::NotHere);
        }
    }

    fn offer_rematch(&mut self, live: &mut LiveMatch) {
        self.aftermath.rematch[Side::Player as usize] = live.is_over();
    }

    fn leave(&mut self, for_good: bool, live: &mut LiveMatch) {
        if for_good && !self.closed {
            self.part(false, live);
        } else if let Some(wire) = &self.wire {
            wire.send(&Note::Away, live);
        }
    }

    fn waits_for_guest(&self) -> Option<bool> {
        let invitation = self.agreement.invitation.as_ref().filter(|_| self.agreement.role == Role::Host);
        invitation.map(|invitation| invitation.password_key.is_some())
    }

    fn is_satisfied(&self, live: &LiveMatch) -> bool {
        let awaits_fleet = live.state().verdict == Verdict::Withheld;
        self.closed || self.aftermath.peer_done && !awaits_fleet || self.aftermath.has_lingered(live.now)
    }
}
