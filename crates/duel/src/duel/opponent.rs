//! The other side of a duel: the computer, a classic peer, or an online one.

use bnv2_rules::Millis;

use super::live::LiveMatch;
use super::{Notice, Phase, Status};
use crate::protocol::Traffic;

pub trait Opponent: Send + Sync {
    /// Does whatever the match and the time now call for. It runs after every input.
    fn advance(&mut self, live: &mut LiveMatch);

    /// The moments at which [`Self::advance`] may have something to do.
    fn deadlines(&self) -> Vec<Millis>;

    /// How the link and the series stand. The phase is not the opponent's to say.
    fn status(&self, _live: &LiveMatch) -> Status {
        Status::default()
    }

    /// The phase, while the protocol keeps the match from going on, whoever's turn it is.
    fn holds_up(&self, _live: &LiveMatch) -> Option<Phase> {
        None
    }

    fn hear(&mut self, _traffic: Traffic, _table: &mut LiveMatch) {}

    fn resign(&mut self, live: &mut LiveMatch) {
        live.warn(Notice::NotHere);
    }

    fn say(&mut self, _text: String, live: &mut LiveMatch) {
        live.warn(Notice::NotHere);
    }

    fn offer_rematch(&mut self, _table: &mut LiveMatch) {}

    fn leave(&mut self, _for_good: bool, _table: &mut LiveMatch) {}

    /// For a host that has no guest yet, whether it asks for a password.
    fn waits_for_guest(&self) -> Option<bool> {
        None
    }

    /// Whether it has all that it needs of a match that is over.
    fn is_satisfied(&self, _table: &LiveMatch) -> bool {
        true
    }
}
