//! Brings two sides to one history on a new connection. A history that differs accuses nobody.

use super::history::{self, Comparison, History};
use super::state::Online;
use crate::battle::Side;
use crate::duel::live::LiveMatch;
use crate::duel::{Fault, Notice, Output};
use crate::protocol::Conn;
use crate::protocol::online::{Note, Standing};
use crate::protocol::proof::{Role, Token};
use crate::text::tr;

impl Online {
    /// The guest's account, unless a host that takes a shorter history for cheating would be sent one.
    pub(super) fn open_accounts(&mut self, conn: Conn, live: &mut LiveMatch) {
        if !self.peer_is_revised && History::of(live.state()).0.len() < self.agreement.round.moves_made {
            return live.fail(Fault::Behind);
        }
        self.send_standing(conn, live);
    }

    /// Takes the peer's account in. Gives how many moves it is known to have, if the match goes on over `conn`.
    pub(super) fn reconcile(&mut self, conn: Conn, theirs: &Standing, live: &mut LiveMatch) -> Option<usize> {
        let shared = match self.compare(theirs, live) {
            Comparison::Shares(moves) => moves,
            Comparison::PeerIsBehind(moves) if self.peer_is_revised => moves,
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
        self.unconfirmed = false;
        if self.agreement.role == Role::Host {
            self.send_standing(conn, live);
        }
        Some(shared)
    }

    fn compare(&mut self, theirs: &Standing, live: &mut LiveMatch) -> Comparison {
        let has_offered = self.aftermath.rematch[Side::Player as usize];
        if has_offered && theirs.round.checked_sub(1) == Some(self.agreement.round.number) {
            self.begin_rematch(theirs.swapped, live);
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
        let is_peers_loss = matches!(mismatch, Comparison::PeerIsBehind(_));
        let is_our_loss = matches!(mismatch, Comparison::Behind) && self.unconfirmed;
        if self.agreement.role == Role::Host && self.peer_is_revised {
            self.send_standing(conn, live);
        } else if self.agreement.role == Role::Host {
            // The first copies would accuse us over our account, or throw their ticket away. A refusal they show.
            let reason = if is_peers_loss { tr!("refuse-guest-behind") } else { tr!("refuse-host-behind") };
            live.push(Output::Send(conn, Note::Refuse { reason }.to_bytes()));
        }
        if is_our_loss && self.peer_is_revised {
            live.push(Output::Send(conn, Note::Behind.to_bytes()));
        }
        if is_peers_loss {
            live.warn_once(Notice::OpponentBehind);
        } else if live.is_over() {
            self.part(false, live);
        } else {
            live.fail(if is_our_loss { Fault::Behind } else { Fault::Diverged });
        }
    }

    fn send_standing(&self, conn: Conn, live: &mut LiveMatch) {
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
