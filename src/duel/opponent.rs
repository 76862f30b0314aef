//! The other side of a duel: the computer, a classic peer, or an online one.

use super::table::Table;
use super::{Notice, Status};
use crate::Millis;
use crate::protocol::Traffic;

pub trait Opponent: Send + Sync {
    /// Does whatever the match and the time now call for. It runs after every input.
    fn advance(&mut self, table: &mut Table);

    /// The moments at which [`Self::advance`] may have something to do.
    fn deadlines(&self) -> Vec<Millis>;

    /// How things stand, supposing that the player's fleet is placed and the match is not over.
    fn status(&self, table: &Table) -> Status;

    fn hear(&mut self, _traffic: Traffic, _table: &mut Table) {}

    fn resign(&mut self, table: &mut Table) {
        table.warn(Notice::NotHere);
    }

    fn say(&mut self, _text: String, table: &mut Table) {
        table.warn(Notice::NotHere);
    }

    fn offer_rematch(&mut self, _table: &mut Table) {}

    fn leave(&mut self, _for_good: bool, _table: &mut Table) {}

    /// For a host that has no guest yet, whether it asks for a password.
    fn waits_for_guest(&self) -> Option<bool> {
        None
    }

    /// Whether it has all that it needs of a match that is over.
    fn is_satisfied(&self, _table: &Table) -> bool {
        true
    }
}
