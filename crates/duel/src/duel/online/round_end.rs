//! What follows the last shot of a round: the wait for the peer's fleet, the verdict, and the result.
//!
//! A round is *decided* when a fleet is sunk or a side resigns. It *ends* later, when the fleets have been checked.
//!
//! Each side has *committed* to its fleet with a hash, and must now `reveal` it, so that its answers can be checked. It
//! says `checked` once it needs nothing more from the other, and `done` once it has ended the round.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Ending, Event, Match, Outcome, Side, Verdict};

use super::incoming::{accuse, false_answer};
use super::ticket_keeper::TicketKeeper;
use crate::duel::live::LiveMatch;
use crate::duel::{Agreement, Fault};

/// How long a peer that is still heard may take to reveal its fleet, and to say that it has ours.
const PROOF_LIMIT: Millis = 10_000;
/// The peer pings each second. A longer gap means that one side was suspended, and counts only for this much.
const LONGEST_COUNTED_GAP: Millis = 1500;
/// After its round has ended, how long a side stays for a peer that may lack its last lines, or has yet to reveal its
/// fleet.
pub const LINGER: Millis = 15_000;

#[derive(Default)]
pub struct RoundEnd {
    decided_at: Option<Millis>,
    /// How much of [`PROOF_LIMIT`] the peer has used.
    waited: Millis,
    /// Whether the peer has shown that the deciding move has reached it.
    peer_knows_decision: bool,
    /// Whether the peer has said `checked`, and so has our fleet. The round stays open to resume until then,
    /// or a crash would make it look as if we withheld that fleet.
    peer_has_checked: bool,
    /// Whether the peer has said `done`, and so has ended the round.
    peer_is_done: bool,
    /// Once the round has ended, until when we stay for the peer.
    lingers_until: Option<Millis>,
}

impl RoundEnd {
    pub fn is_decided(&self) -> bool {
        self.decided_at.is_some()
    }

    pub fn peer_is_done(&self) -> bool {
        self.peer_is_done
    }

    /// Whether the round has ended, and the time that we stay for the peer is up.
    pub fn has_lingered(&self, now: Millis) -> bool {
        self.lingers_until.is_some_and(|until| until <= now)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.lingers_until
    }

    /// Whether we need no `reveal` from the peer, and so can say `checked`.
    pub fn has_nothing_to_check(&self, state: &Match, agreement: &Agreement) -> bool {
        // A side that resigned while the peer was away has ended the round without the peer's fleet.
        let has_ended_unchecked = state.ending.is_some() && state.verdict == Verdict::Unchecked;
        self.has_proof(state, agreement) || has_ended_unchecked
    }

    pub fn hear_checked(&mut self) {
        self.peer_has_checked = self.is_decided();
    }

    pub fn hear_done(&mut self) {
        self.peer_is_done = true;
    }

    pub fn hear_pong(&mut self, ping_sent_at: Millis) {
        if self.decided_at.is_some_and(|decided_at| decided_at < ping_sent_at) {
            self.peer_knows_decision = true;
        }
    }

    /// Counts the time between two of the peer's lines towards its limit.
    pub fn count_towards_proof_limit(&mut self, last_heard: Millis, now: Millis) {
        if let Some(decided_at) = self.decided_at {
            let gap = now - last_heard.max(decided_at);
            self.waited += gap.min(LONGEST_COUNTED_GAP);
        }
    }

    /// On a new connection, a peer that may not know that the round is decided gets its whole time again.
    pub fn reconnect(&mut self) {
        if !self.peer_knows_decision {
            self.waited = 0;
        }
    }

    /// Checks every answer against the peer's fleet, once that is known. A cheat forfeits at once.
    pub fn check_answers(&mut self, ticket: &mut TicketKeeper, live: &mut LiveMatch) {
        let state = live.state();
        let awaits_verdict = matches!(state.verdict, Verdict::Unchecked | Verdict::Withheld);
        if awaits_verdict && let Some(fleet) = &state.opponent_fleet {
            match fleet.first_lie(state.answers(Side::Player)) {
                Some(index) => accuse(false_answer(index), live),
                None if live.is_over() => self.accept_late_fleet(ticket, live),
                None => {}
            }
        }
        let state = live.state();
        if matches!(state.verdict, Verdict::Cheated(_)) && state.outcome() != Outcome::Won {
            self.end(Ending::Forfeit, ticket, live);
        }
    }

    /// Ends a round that is decided, once there is nothing to wait for. Fails if the peer seems not to hear us.
    pub fn end_when_due(
        &mut self,
        peer_is_absent: bool,
        ticket: &mut TicketKeeper,
        live: &mut LiveMatch,
    ) -> Result<(), Fault> {
        if live.is_over() {
            return Ok(());
        }
        let agreement = ticket.agreement();
        let Some(ending) = agreement.decision(live.state()) else { return Ok(()) };
        self.decided_at.get_or_insert(live.now());
        // A peer that has lost made the deciding move itself: its last answer, or its resignation.
        if ending.outcome() == Outcome::Won || self.peer_has_checked || self.peer_is_done {
            self.peer_knows_decision = true;
        }

        let both_have_checked = self.has_proof(live.state(), agreement) && self.peer_has_checked;
        let is_overdue = self.waited >= PROOF_LIMIT;
        if is_overdue && !self.peer_knows_decision && is_owed_fleet(live.state(), agreement) {
            // Its lines arrive, but ours may not. It would then not know that its fleet is due.
            return Err(Fault::Gone);
        }
        if both_have_checked || is_overdue {
            self.give_verdict(ending, MissingFleet::Withheld, ticket, live);
        } else if peer_is_absent && agreement.has_met() && is_beyond_doubt(ending, live.state()) {
            self.give_verdict(ending, MissingFleet::Excused, ticket, live);
            self.lingers_until = Some(live.now());
        }
        Ok(())
    }

    /// Ends a round that is decided, if it can end without a peer that has gone for this `reason`.
    pub fn end_without_peer(&mut self, reason: &Fault, ticket: &mut TicketKeeper, live: &mut LiveMatch) {
        if !live.has_begun() || live.is_over() {
            return;
        }
        let Some(ending) = ticket.agreement().decision(live.state()) else { return };
        if matches!(reason, Fault::Left | Fault::Accused) {
            self.give_verdict(ending, MissingFleet::Withheld, ticket, live);
            return;
        }
        // The peer was cut off. If its fleet matters, the round stays open for it to resume and reveal that.
        let fleet_matters = is_owed_fleet(live.state(), ticket.agreement()) && ending != Ending::Resigned(Side::Player);
        if !fleet_matters {
            self.give_verdict(ending, MissingFleet::Excused, ticket, live);
        }
    }

    /// Whether the peer has revealed its fleet, or has stopped playing before it had one.
    fn has_proof(&self, state: &Match, agreement: &Agreement) -> bool {
        let has_stopped = agreement.round.resigned[Side::Opponent] || self.peer_has_checked;
        let never_had_fleet = has_stopped && agreement.round.their_commitment.is_none();
        state.opponent_fleet.is_some() || never_had_fleet
    }

    /// A fleet that comes late and is honest gives the round back to whoever won it.
    fn accept_late_fleet(&mut self, ticket: &mut TicketKeeper, live: &mut LiveMatch) {
        live.emit(Event::Checked(Verdict::Honest));
        let is_forfeit = live.state().ending.is_some_and(|ending| ending.what == Ending::Forfeit);
        if is_forfeit && let Some(as_played) = ticket.agreement().decision(live.state()) {
            self.end(as_played, ticket, live);
        }
    }

    /// Gives the verdict on a peer that has not been caught cheating, and ends the round.
    fn give_verdict(
        &mut self,
        mut ending: Ending,
        missing_fleet: MissingFleet,
        ticket: &mut TicketKeeper,
        live: &mut LiveMatch,
    ) {
        if live.state().opponent_fleet.is_some() {
            live.emit(Event::Checked(Verdict::Honest));
        } else if missing_fleet == MissingFleet::Withheld && is_owed_fleet(live.state(), ticket.agreement()) {
            live.emit(Event::Checked(Verdict::Withheld));
            if ending.outcome() != Outcome::Won {
                ending = Ending::Forfeit;
            }
        }
        self.end(ending, ticket, live);
    }

    fn end(&mut self, ending: Ending, ticket: &mut TicketKeeper, live: &mut LiveMatch) {
        // A late fleet can change who won.
        if let Some(earlier) = live.state().ending {
            ticket.take_back_win(winner(earlier.what));
        }
        ticket.add_win(winner(ending));
        live.emit(Event::Ended(ending));
        self.lingers_until = Some(live.now() + LINGER);
    }
}

/// What it means if the peer has not revealed its fleet when the round ends.
#[derive(PartialEq, Eq)]
enum MissingFleet {
    /// It had the chance to, and forfeits.
    Withheld,
    /// It was out of reach.
    Excused,
}

fn winner(ending: Ending) -> Side {
    if ending.outcome() == Outcome::Won { Side::Player } else { Side::Opponent }
}

/// Whether the peer has committed to a fleet, and has not revealed it.
fn is_owed_fleet(state: &Match, agreement: &Agreement) -> bool {
    state.opponent_fleet.is_none() && agreement.round.their_commitment.is_some()
}

/// Whether a side has resigned, and the round need not wait for the peer's fleet.
fn is_beyond_doubt(ending: Ending, state: &Match) -> bool {
    match ending {
        Ending::Resigned(Side::Player) => true,
        Ending::Resigned(Side::Opponent) => state.opponent_fleet.is_some(),
        _ => false,
    }
}
