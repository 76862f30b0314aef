//! Works out which lines of a round are due, and have not been sent on the active connection yet.
//!
//! A *note* is a JSON line of the protocol, and [`Note`] describes each. The *history* is the moves of the round in
//! order.

use std::collections::BTreeSet;

use bnv2_rules::battle::{Match, Side};

use super::history::History;
use super::round_end::RoundEnd;
use crate::duel::Agreement;
use crate::protocol::online::Note;
use crate::protocol::proof::{Token, write_fleet};

/// What of this round has been sent on this connection.
#[derive(Default)]
pub struct Outgoing {
    notes_sent: BTreeSet<RoundNote>,
    /// How many moves of the history the peer has been sent, or is known to have.
    moves_sent: usize,
    /// How many moves our last seal covered.
    moves_sealed: usize,
}

/// The notes that are sent once in a round, on each connection.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum RoundNote {
    Commit,
    Toss,
    Resign,
    Reveal,
    Checked,
    Done,
    Rematch,
}

impl Outgoing {
    /// For a peer that has the first `shared_moves` already.
    pub fn after(shared_moves: usize) -> Self {
        Self { moves_sent: shared_moves, ..Self::default() }
    }

    pub fn has_revealed(&self) -> bool {
        self.notes_sent.contains(&RoundNote::Reveal)
    }

    /// The lines to send now, which count as sent from then on.
    pub fn take_due(&mut self, state: &Match, agreement: &Agreement, end: &RoundEnd, offers_rematch: bool) -> Vec<u8> {
        let mut lines = Vec::new();
        self.write_opening(state, agreement, &mut lines);
        self.write_moves(state, agreement.round.seal_key, &mut lines);
        self.write_ending(state, agreement, end, &mut lines);
        if offers_rematch && self.is_first(RoundNote::Rematch) {
            lines.extend(Note::Rematch.to_bytes());
        }
        lines
    }

    fn write_opening(&mut self, state: &Match, agreement: &Agreement, lines: &mut Vec<u8>) {
        if !state.ready {
            return;
        }
        if self.is_first(RoundNote::Commit)
            && let Some(commitment) = agreement.commitment(state)
        {
            lines.extend(Note::Commit(commitment).to_bytes());
        }
        if agreement.round.their_commitment.is_some() && self.is_first(RoundNote::Toss) {
            lines.extend(Note::Toss { coin: agreement.round.coin }.to_bytes());
        }
    }

    /// Writes our unsent moves, each after a seal that covers it. If we lose a move in a crash, the peer can then
    /// always hand it back with proof that we made it.
    fn write_moves(&mut self, state: &Match, seal_key: Option<Token>, lines: &mut Vec<u8>) {
        let history = History::of(state);
        // A peer that has just caught up has our earlier moves, but not their seal.
        let earlier_moves = history.up_to_last_by(Side::Player, self.moves_sent);
        self.write_seal(&history, earlier_moves, seal_key, lines);
        for (index, (by, next_move)) in history.moves().iter().enumerate().skip(self.moves_sent) {
            if *by == Side::Player {
                self.write_seal(&history, index + 1, seal_key, lines);
                lines.extend(next_move.to_bytes());
            }
        }
        self.moves_sent = history.moves().len();
    }

    /// Writes the seal on the first `count` moves, unless that is the seal that was sent last.
    fn write_seal(&mut self, history: &History, count: usize, key: Option<Token>, lines: &mut Vec<u8>) {
        if self.moves_sealed == count {
            return;
        }
        self.moves_sealed = count;
        if let Some(key) = key {
            lines.extend(Note::Seal { tag: history.seal(count, key) }.to_bytes());
        }
    }

    fn write_ending(&mut self, state: &Match, agreement: &Agreement, end: &RoundEnd, lines: &mut Vec<u8>) {
        let is_decided = agreement.is_decided(state);
        if agreement.round.resigned[Side::Player] && self.is_first(RoundNote::Resign) {
            lines.extend(Note::Resign.to_bytes());
        }
        if is_decided && state.ready && self.is_first(RoundNote::Reveal) {
            lines.extend(reveal(state, agreement).to_bytes());
        }
        if is_decided && end.has_nothing_to_check(state, agreement) && self.is_first(RoundNote::Checked) {
            lines.extend(Note::Checked.to_bytes());
        }
        if state.ending.is_some() && self.is_first(RoundNote::Done) {
            lines.extend(Note::Done.to_bytes());
        }
    }

    /// Counts the note as sent, and says whether this is the first time.
    fn is_first(&mut self, note: RoundNote) -> bool {
        self.notes_sent.insert(note)
    }
}

/// The note that shows our fleet, with the salt that lets the peer check it against our commitment.
pub fn reveal(state: &Match, agreement: &Agreement) -> Note {
    Note::Reveal { salt: agreement.round.salt, fleet: write_fleet(&state.fleet) }
}
