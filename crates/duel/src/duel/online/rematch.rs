//! Going on to the next round, and finding out whether the peer has come along.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Event, Figures, Side};

use super::state::{Aftermath, Online};
use super::wire::Told;
use crate::duel::Fault;
use crate::duel::live::LiveMatch;
use crate::duel::ticket::Round;
use crate::protocol::proof::Role;

/// Between two rounds a peer has no ticket, so one that is gone for this long has crashed and cannot come back.
pub const GONE_BETWEEN_ROUNDS: Millis = 15_000;

impl Online {
    /// The first turn goes to the side that did not have it.
    pub(super) fn begin_rematch(&mut self, live: &mut LiveMatch) {
        let setup = live.state().setup.clone();
        let opponent = live.state().opponent.clone();
        let starts = self.agreement.first_role().map(Role::other);
        let number = self.agreement.round.number.saturating_add(1);
        self.agreement.round = Round { starts, ..Round::new(number, &mut self.tokens) };
        self.aftermath = Aftermath::default();
        self.unanswered_rematch = Some(live.now);
        if let Some(wire) = &mut self.wire {
            wire.told = Told::default();
            wire.ping_after(live.now);
        }
        live.begin(setup, &Figures::default());
        live.emit(Event::Met(opponent));
        self.keep(live);
    }

    /// The peer may have crashed since it made its offer. If it has not, it makes it again on the next link.
    pub(super) fn drop_peers_offer(&mut self) {
        self.aftermath.rematch[Side::Opponent as usize] = false;
    }

    /// Stops waiting for a peer that was last known to be between two rounds.
    pub(super) fn give_up_rematch(&mut self, live: &mut LiveMatch) {
        if self.unanswered_rematch.is_some() {
            live.fail(Fault::LeftBeforeRematch);
        } else if live.is_over() && self.aftermath.peer_done {
            self.part(false, live);
        }
    }
}
