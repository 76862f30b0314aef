//! Brings two sides to one history on a new connection. A history that differs accuses nobody.

use bnv2_rules::Millis;
use bnv2_rules::battle::Side;

use super::history::{self, Comparison, History};
use super::state::Online;
use crate::duel::live::LiveMatch;
use crate::duel::{Fault, Notice, Output};
use crate::protocol::Conn;
use crate::protocol::online::{Note, Standing};
use crate::protocol::proof::{Role, Token};

/// How long after a move the ticket is told of it. By then an answer, or the next shot of a salvo, is on its way.
const TICKET_DELAY: Millis = 20;

impl Online {
    /// Takes the peer's account in. Gives how many moves it is known to have, if the match goes on over `conn`.
    pub(super) fn reconcile(&mut self, conn: Conn, theirs: &Standing, live: &mut LiveMatch) -> Option<usize> {
        let shared = match self.compare(theirs, live) {
            Comparison::Shares(moves) | Comparison::PeerIsBehind(moves) => moves,
            Comparison::CatchUp(events) if !live.is_over() => {
                for event in events {
                    live.emit(event);
                }
                live.warn(Notice::CaughtUp);
                History::of(live.state()).0.len()
            }
            mismatch => {
                self.turn_down(conn, &mismatch, live);
                return None;
            }
        };
        if theirs.round == self.agreement.round.number {
            self.unanswered_rematch = None;
        }
        if std::mem::take(&mut self.unconfirmed) {
            self.warn_of_lost_moves(theirs, live);
        }
        if self.agreement.role == Role::Host {
            self.send_standing(conn, live);
        }
        Some(shared)
    }

    /// Keeps in the ticket how far the match has got, which is how a recording is later seen to have lost moves.
    pub(super) fn note_progress(&mut self, live: &mut LiveMatch) {
        let shots = live.state().shots.len();
        if shots <= self.agreement.round.shots_fired || live.is_over() {
            self.ticket_due = None;
        } else if *self.ticket_due.get_or_insert(live.now + TICKET_DELAY) <= live.now {
            self.ticket_due = None;
            self.agreement.round.shots_fired = shots;
            self.keep(live);
        }
    }

    /// After a resume, says so if the ticket has seen shots that neither side's recording has.
    fn warn_of_lost_moves(&mut self, theirs: &Standing, live: &mut LiveMatch) {
        let round = &mut self.agreement.round;
        let their_history = if theirs.round == round.number { theirs.history.as_str() } else { "" };
        let shots = live.state().shots.len().max(history::count_shots(their_history));
        if shots < round.shots_fired {
            live.warn(Notice::ShotsLost(round.shots_fired - shots));
            round.shots_fired = shots;
        }
        self.keep(live);
    }

    fn compare(&mut self, theirs: &Standing, live: &mut LiveMatch) -> Comparison {
        let has_offered = self.aftermath.rematch[Side::Player as usize];
        if has_offered && theirs.round.checked_sub(1) == Some(self.agreement.round.number) {
            self.begin_rematch(live);
        }
        let round = &self.agreement.round;
        match round.number.checked_sub(theirs.round) {
            Some(0) => history::compare(live.state(), &theirs.history, &theirs.seals, round.seal_key),
            // It missed our yes to the rematch, and learns of it from our own account.
            Some(1) if theirs.round > 0 => history::compare(live.state(), "", &[], None),
            _ => Comparison::Conflicts,
        }
    }

    /// Says why to both players. Whoever has the whole match waits on, for a resume from the right file.
    fn turn_down(&mut self, conn: Conn, mismatch: &Comparison, live: &mut LiveMatch) {
        let is_our_loss = matches!(mismatch, Comparison::Behind) && self.unconfirmed;
        if self.agreement.role == Role::Host {
            self.send_standing(conn, live);
        }
        if is_our_loss {
            live.push(Output::Send(conn, Note::Behind.to_bytes()));
        }
        if live.is_over() {
            self.part(false, live);
        } else {
            live.fail(if is_our_loss { Fault::Behind } else { Fault::Diverged });
        }
    }

    pub(super) fn send_standing(&self, conn: Conn, live: &mut LiveMatch) {
        let (round, state) = (&self.agreement.round, live.state());
        let standing = Standing {
            round: round.number,
            history: History::of(state).spell(usize::MAX),
            seals: state.seals.iter().copied().map(Token::from_bytes).collect(),
            swapped: round.starts.is_some(),
        };
        live.push(Output::Send(conn, Note::Sync(standing).to_bytes()));
    }
}
