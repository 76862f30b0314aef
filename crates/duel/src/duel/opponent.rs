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

    /// Its part of the status: the link, the score, the rematch, and why a classic peer is late. The caller fills in
    /// the rest.
    fn status(&self, _live: &LiveMatch) -> Status {
        Status::default()
    }

    /// The phase to show in place of whose turn it is, while the protocol keeps the match from going on.
    fn forced_phase(&self, _live: &LiveMatch) -> Option<Phase> {
        None
    }

    /// Takes in what has happened on the network.
    fn hear(&mut self, _traffic: Traffic, _live: &mut LiveMatch) {}

    /// The player resigns.
    fn resign(&mut self, live: &mut LiveMatch) {
        live.warn(Notice::CannotChatOrResign);
    }

    /// The player writes a line of chat.
    fn say(&mut self, _text: String, live: &mut LiveMatch) {
        live.warn(Notice::CannotChatOrResign);
    }

    fn offer_rematch(&mut self, _live: &mut LiveMatch) {}

    /// The player goes away, and will not resume the match if it is `for_good`.
    fn leave(&mut self, _for_good: bool, _live: &mut LiveMatch) {}

    /// This side, if it is a host that has no guest yet.
    fn waits_for_guest(&self) -> Option<WaitingHost> {
        None
    }

    /// Whether, once the match is over, this side can leave without the opponent missing anything.
    fn needs_nothing_more(&self, _live: &LiveMatch) -> bool {
        true
    }
}

/// A host that has no guest yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitingHost {
    pub has_password: bool,
}
