//! Holds the peer to its commitments, gives the verdict, and ends the round.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Cheat, Ending, Event, Match, Outcome, Side, Verdict};

use super::state::{Aftermath, Online};
use crate::duel::Fault;
use crate::duel::live::LiveMatch;
use crate::protocol::online::Commitment;
use crate::protocol::proof::{Token, read_fleet};

/// How long a peer that is still heard may take to reveal its fleet, and to say that it has ours.
const PROOF_LIMIT: Millis = 10_000;
/// A live link carries a line every second. For the rest of a longer silence, it or this program stood still.
const LONGEST_BEAT: Millis = 1500;
/// How long a side whose match is over stays for a peer that may lack its last lines, or owes its fleet.
pub const LINGER: Millis = 15_000;

impl Aftermath {
    /// For a new connection. The time that a peer spent not knowing that the round was decided is not its fault.
    pub fn reconnect(&mut self) {
        if !self.peer_knows {
            self.proof_awaited = 0;
        }
    }

    /// Counts the time between two lines of the peer's.
    pub fn hear_after(&mut self, last_heard: Millis, now: Millis) {
        if let Some(decided_at) = self.decided_at {
            self.proof_awaited += LONGEST_BEAT.min(now - last_heard.max(decided_at));
        }
    }
}

impl Online {
    pub(super) fn take_commitment(&mut self, theirs: Commitment, live: &mut LiveMatch) {
        self.unanswered_rematch = None;
        let copies = |ours: Commitment| ours.fleet == theirs.fleet || ours.coin == theirs.coin;
        match self.agreement.round.their_commitment {
            Some(earlier) if earlier == theirs => {}
            // A full disk may have lost the first one.
            Some(_) => live.fail(Fault::Diverged),
            None if self.agreement.commitment(live.state()).is_some_and(copies) => {
                accuse(Cheat::BrokenCommitment, live)
            }
            None => {
                self.agreement.round.their_commitment = Some(theirs);
                self.keep(live);
            }
        }
    }

    pub(super) fn take_coin(&mut self, coin: Token, live: &mut LiveMatch) {
        let (role, round) = (self.agreement.role.other(), &mut self.agreement.round);
        let Some((secret, commitment)) = self.agreement.secret.zip(round.their_commitment) else { return };
        if secret.coin_commitment(role, round.number, coin) != commitment.coin {
            accuse(Cheat::BrokenCommitment, live);
        } else if round.their_coin.replace(coin).is_none() {
            self.keep(live);
        }
    }

    /// A fleet is checked even after the round has ended without it.
    pub(super) fn take_fleet(&self, salt: Token, text: &str, live: &mut LiveMatch) {
        let (role, round) = (self.agreement.role.other(), &self.agreement.round);
        let Some((secret, commitment)) = self.agreement.secret.zip(round.their_commitment) else { return };
        if live.is_over() && live.state().verdict != Verdict::Withheld {
            return;
        }
        if secret.fleet_commitment(role, round.number, salt, text) != commitment.fleet {
            return accuse(Cheat::BrokenCommitment, live);
        }
        match read_fleet(live.state().setup.rules, text) {
            None => accuse(Cheat::IllegalFleet, live),
            Some(fleet) if live.state().opponent_fleet.is_none() => live.emit(Event::Revealed(fleet.into())),
            Some(_) => {}
        }
    }

    /// Holds every answer to the peer's fleet, once that is known. A cheat forfeits at once.
    pub(super) fn check_answers(&mut self, live: &mut LiveMatch) {
        let state = live.state();
        if let (Some(fleet), Verdict::Unchecked | Verdict::Withheld) = (&state.opponent_fleet, state.verdict) {
            match fleet.first_lie(state.answers(Side::Player)) {
                Some(index) => accuse(false_answer(index), live),
                None if live.is_over() => self.take_back_forfeit(live),
                None => {}
            }
        }
        let state = live.state();
        if matches!(state.verdict, Verdict::Cheated(_)) && state.outcome() != Outcome::Won {
            self.end(Ending::Forfeit, live);
        }
    }

    /// A fleet that comes late and is honest gives the round back to whoever won it.
    fn take_back_forfeit(&mut self, live: &mut LiveMatch) {
        live.emit(Event::Checked(Verdict::Honest));
        let is_forfeit = live.state().ending.is_some_and(|ending| ending.what == Ending::Forfeit);
        if is_forfeit && let Some(as_played) = self.agreement.decision(live.state()) {
            self.end(as_played, live);
        }
    }

    /// Ends a round that is decided, once there is nothing to wait for.
    pub(super) fn end_when_due(&mut self, live: &mut LiveMatch) {
        let Some(ending) = self.agreement.decision(live.state()).filter(|_| !live.is_over()) else { return };
        self.aftermath.decided_at.get_or_insert(live.now);
        // A peer that has lost made the deciding move itself.
        if ending.outcome() == Outcome::Won || self.aftermath.peer_checked || self.aftermath.peer_done {
            self.aftermath.peer_knows = true;
        }
        let is_proven = self.has_proof(live.state()) && self.aftermath.peer_checked;
        let is_overdue = self.aftermath.proof_awaited >= PROOF_LIMIT;
        if is_overdue && !self.aftermath.peer_knows && self.is_owed_fleet(live.state()) {
            // Its lines arrive, but ours may not, and then it does not know that its fleet is due.
            self.take_farewell(Fault::Gone, live);
        } else if is_proven || is_overdue {
            self.conclude(ending, true, live);
        } else if let Some(outage) = self.outage
            && self.agreement.has_met()
            && outage.absent_from() <= live.now
            && is_final(ending, live.state())
        {
            self.conclude(ending, false, live);
            self.aftermath.lingers_until = Some(live.now);
        }
    }

    /// The peer will not be heard again. That is only a `fault` if the match is still open.
    pub(super) fn take_farewell(&mut self, fault: Fault, live: &mut LiveMatch) {
        self.wire = None;
        let state = live.state();
        if let Some(ending) = self.agreement.decision(state).filter(|_| live.has_begun() && !live.is_over()) {
            let has_chosen = matches!(fault, Fault::Left | Fault::Accused);
            // A peer that was cut off may yet resume, and show its fleet then.
            if has_chosen || !self.is_owed_fleet(state) || ending == Ending::Resigned(Side::Player) {
                self.conclude(ending, has_chosen, live);
            }
        }
        if live.is_over() { self.part(false, live) } else { live.fail(fault) }
    }

    /// Whether the peer has revealed its fleet, or has stopped playing before it had one.
    pub(super) fn has_proof(&self, state: &Match) -> bool {
        let round = &self.agreement.round;
        let has_stopped = round.resigned[Side::Opponent as usize] || self.aftermath.peer_checked;
        state.opponent_fleet.is_some() || round.their_commitment.is_none() && has_stopped
    }

    fn is_owed_fleet(&self, state: &Match) -> bool {
        state.opponent_fleet.is_none() && self.agreement.round.their_commitment.is_some()
    }

    /// Gives the verdict, and ends the round. Only a peer that `could_reveal` its fleet has withheld it.
    pub(super) fn conclude(&mut self, mut ending: Ending, could_reveal: bool, live: &mut LiveMatch) {
        if live.state().opponent_fleet.is_some() {
            live.emit(Event::Checked(Verdict::Honest));
        } else if could_reveal && self.is_owed_fleet(live.state()) {
            live.emit(Event::Checked(Verdict::Withheld));
            if ending.outcome() != Outcome::Won {
                ending = Ending::Forfeit;
            }
        }
        self.end(ending, live);
    }

    fn end(&mut self, ending: Ending, live: &mut LiveMatch) {
        let winner = |ending: Ending| if ending.outcome() == Outcome::Won { Side::Player } else { Side::Opponent };
        let score = &mut self.agreement.score;
        // A late fleet can change who won.
        if let Some(earlier) = live.state().ending {
            let wins = &mut score[winner(earlier.what) as usize];
            *wins = wins.saturating_sub(1);
        }
        let wins = &mut score[winner(ending) as usize];
        *wins = wins.saturating_add(1);
        live.emit(Event::Ended(ending));
        self.aftermath.lingers_until = Some(live.now + LINGER);
    }
}

/// Whether a side has resigned, and no fleet that is still to come could change the result.
fn is_final(ending: Ending, state: &Match) -> bool {
    ending == Ending::Resigned(Side::Player)
        || ending == Ending::Resigned(Side::Opponent) && state.opponent_fleet.is_some()
}

/// A lie about the player's shot with this index.
pub fn false_answer(index: usize) -> Cheat {
    Cheat::FalseAnswer { shot: u8::try_from(index + 1).unwrap_or(u8::MAX) }
}

pub fn accuse(cheat: Cheat, live: &mut LiveMatch) {
    live.emit(Event::Checked(Verdict::Cheated(cheat)));
}
