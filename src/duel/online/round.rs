//! Plays a round: takes the peer's lines, checks them, ends the match, and says what is owed.

use std::mem::replace;

use super::history::{self, Comparison};
use super::state::{Aftermath, Online};
use super::wire::Told;
use crate::Millis;
use crate::battle::Figures;
use crate::battle::{Answer, Cheat, Ending, Event, Match, Outcome, Sector, Side, Turn, Verdict};
use crate::duel::live::LiveMatch;
use crate::duel::ticket::Round;
use crate::duel::{Fault, Notice, Output};
use crate::protocol::classic::Message;
use crate::protocol::online::{Commitment, Line, Note, Standing};
use crate::protocol::proof::{Token, read_fleet, write_fleet};

/// How long a peer that is still heard may take to reveal its fleet, and to say that it has ours.
const PROOF_LIMIT: Millis = 10_000;

impl Online {
    pub(super) fn take_line(&mut self, line: Line, live: &mut LiveMatch) {
        let Some(wire) = &mut self.wire else { return };
        let silence = live.now - replace(&mut wire.heard_at, live.now);
        if let Some(decided_at) = self.aftermath.decided_at {
            self.aftermath.proof_awaited += silence.min(live.now - decided_at);
        }
        let Line::Note(note) = line else {
            return match line {
                Line::Move(_) if live.is_over() => {}
                Line::Move(Message::Shot(target)) => self.take_shot(target, live),
                Line::Move(Message::Answer(target, answer)) => take_answer(target, answer, live),
                _ => live.warn_once(Notice::Rubbish),
            };
        };
        match note {
            Note::Ping { stamp } => wire.send(&Note::Pong { stamp }, live),
            Note::Pong { stamp } => wire.measure(live.now.saturating_sub(stamp)),
            Note::Chat { text } => self.chat.hear(&text, live),
            Note::Checked => self.aftermath.peer_checked = self.aftermath.decided_at.is_some(),
            Note::Done => self.aftermath.peer_done = true,
            Note::Rematch => self.aftermath.rematch[Side::Opponent as usize] = self.aftermath.decided_at.is_some(),
            Note::Bye { accusing } => self.take_farewell(if accusing { Fault::Accused } else { Fault::Left }, live),
            _ if live.is_over() => {}
            Note::Commit(commitment) => self.take_commitment(commitment, live),
            Note::Toss { coin } => self.take_coin(coin, live),
            Note::Reveal { salt, fleet } => self.take_fleet(salt, &fleet, live),
            Note::Resign if !replace(&mut self.agreement.round.resigned[Side::Opponent as usize], true) => {
                self.keep(live)
            }
            _ => {}
        }
    }

    /// The peer will not be heard again. That is only a `fault` if the match is still open.
    pub(super) fn take_farewell(&mut self, fault: Fault, live: &mut LiveMatch) {
        self.wire = None;
        if live.has_begun() && self.agreement.decision(live.state()).is_some() {
            self.aftermath.proof_awaited = PROOF_LIMIT;
            self.judge(live);
        }
        if live.is_over() { self.part(false, live) } else { live.fail(fault) }
    }

    /// Compares the peer's account of the match with ours, on a new wire.
    pub(super) fn reconcile(&mut self, theirs: &Standing, live: &mut LiveMatch) {
        let was_restarted = replace(&mut self.unconfirmed, false);
        if self.aftermath.rematch[Side::Player as usize]
            && theirs.round.checked_sub(1) == Some(self.agreement.round.number)
        {
            self.begin_rematch(live);
        }
        let comparison = match self.agreement.round.number.checked_sub(theirs.round) {
            Some(0) => history::compare(live.state(), &theirs.history),
            // It missed our yes to the rematch, and learns of it from our own account.
            Some(1) if theirs.round > 0 => history::compare(live.state(), ""),
            _ => Comparison::Conflicts,
        };
        match (comparison, &mut self.wire) {
            (Comparison::Shares(moves), Some(wire)) => wire.told.moves = moves,
            (Comparison::Ahead, _) if was_restarted => live.fail(Fault::Behind),
            _ if live.is_over() => self.part(true, live),
            _ => {
                accuse(Cheat::ChangedHistory, live);
                self.judge(live);
                self.part(true, live);
            }
        }
    }

    /// Does all that the match so far calls for.
    pub(super) fn play(&mut self, live: &mut LiveMatch) {
        if self.closed || live.has_failed() || !live.has_begun() {
            return;
        }
        if let (Turn::NotYet, true, Some(side)) = (live.state().turn(), live.state().ready, self.agreement.starter()) {
            live.emit(Event::Tossed(side));
        }
        self.judge(live);
        let verdict = live.state().verdict;
        self.tell(live);
        if matches!(verdict, Verdict::Cheated(_) | Verdict::Withheld) {
            self.part(verdict != Verdict::Withheld, live);
        } else if live.is_over() && self.aftermath.rematch == [true; 2] {
            self.begin_rematch(live);
        }
    }

    fn take_shot(&self, target: Sector, live: &mut LiveMatch) {
        if live.state().turn() == Turn::Act(Side::Opponent) {
            live.emit(Event::Fired(Side::Opponent, target));
        } else {
            live.warn_once(Notice::StrayShot);
        }
    }

    fn take_commitment(&mut self, theirs: Commitment, live: &mut LiveMatch) {
        let copies = |ours: Commitment| ours.fleet == theirs.fleet || ours.coin == theirs.coin;
        match self.agreement.round.their_commitment {
            Some(earlier) if earlier == theirs => {}
            Some(_) => accuse(Cheat::ChangedHistory, live),
            None if self.agreement.commitment(live.state()).is_some_and(copies) => {
                accuse(Cheat::BrokenCommitment, live)
            }
            None => {
                self.agreement.round.their_commitment = Some(theirs);
                self.keep(live);
            }
        }
    }

    fn take_coin(&mut self, coin: Token, live: &mut LiveMatch) {
        let (role, round) = (self.agreement.role.other(), &mut self.agreement.round);
        let Some((secret, commitment)) = self.agreement.secret.zip(round.their_commitment) else { return };
        if secret.coin_commitment(role, round.number, coin) != commitment.coin {
            accuse(Cheat::BrokenCommitment, live);
        } else if round.their_coin.replace(coin).is_none() {
            self.keep(live);
        }
    }

    fn take_fleet(&self, salt: Token, text: &str, live: &mut LiveMatch) {
        let (role, round) = (self.agreement.role.other(), &self.agreement.round);
        let Some((secret, commitment)) = self.agreement.secret.zip(round.their_commitment) else { return };
        if secret.fleet_commitment(role, round.number, salt, text) != commitment.fleet {
            return accuse(Cheat::BrokenCommitment, live);
        }
        match read_fleet(live.state().setup.rules, text) {
            None => accuse(Cheat::IllegalFleet, live),
            Some(fleet) if live.state().opponent_fleet.is_none() => live.emit(Event::Revealed(fleet)),
            Some(_) => {}
        }
    }

    /// Answers the peer's shot, checks its answers, and ends the match when there is nothing to wait for.
    fn judge(&mut self, live: &mut LiveMatch) {
        if live.is_over() {
            return;
        }
        let state = live.state();
        let lie = state
            .opponent_fleet
            .as_ref()
            .and_then(|fleet| state.answers(Side::Player).position(|(target, answer)| fleet.answer(target) != answer));
        if let Some(index) = lie {
            accuse(false_answer(index), live);
        }
        if let Verdict::Cheated(_) = live.state().verdict {
            return self.end(Ending::Forfeit, live);
        }
        if let (Some(target), None) = (live.state().pending(Side::Opponent), self.agreement.decision(live.state())) {
            live.answer(target);
        }
        let Some(ending) = self.agreement.decision(live.state()) else { return };
        self.aftermath.decided_at.get_or_insert(live.now);
        if !(self.has_proof(live.state()) && self.aftermath.peer_checked) && self.aftermath.proof_awaited < PROOF_LIMIT
        {
            return;
        }
        if live.state().opponent_fleet.is_some() {
            live.emit(Event::Checked(Verdict::Honest));
        } else if self.agreement.round.their_commitment.is_some() {
            live.emit(Event::Checked(Verdict::Withheld));
        }
        self.end(ending, live);
    }

    /// Whether the peer has revealed its fleet, or has stopped playing before it had one.
    fn has_proof(&self, state: &Match) -> bool {
        let round = &self.agreement.round;
        let has_stopped = round.resigned[Side::Opponent as usize] || self.aftermath.peer_checked;
        state.opponent_fleet.is_some() || round.their_commitment.is_none() && has_stopped
    }

    fn end(&mut self, ending: Ending, live: &mut LiveMatch) {
        live.emit(Event::Ended(ending));
        let winner = if ending.outcome() == Outcome::Won { Side::Player } else { Side::Opponent };
        self.agreement.score[winner as usize] = self.agreement.score[winner as usize].saturating_add(1);
        self.aftermath.ended_at = Some(live.now);
    }

    /// Sends whatever this wire has not carried yet.
    fn tell(&mut self, live: &mut LiveMatch) {
        let (is_decided, has_proof) = (self.agreement.decision(live.state()).is_some(), self.has_proof(live.state()));
        let Some(wire) = &mut self.wire else { return };
        let (state, round, told) = (live.state(), &self.agreement.round, &mut wire.told);
        let first_time = |due: bool, flag: &mut bool| due && !replace(flag, true);
        let mut lines = Vec::new();
        if first_time(state.ready, &mut told.commit) {
            lines.extend(self.agreement.commitment(state).map(|commitment| Note::Commit(commitment).to_bytes()));
        }
        if first_time(state.ready && round.their_commitment.is_some(), &mut told.toss) {
            lines.push(Note::Toss { coin: round.coin }.to_bytes());
        }
        for (by, message) in history::moves(state).skip(told.moves) {
            told.moves += 1;
            lines.extend((by == Side::Player).then(|| message.to_bytes()));
        }
        if first_time(round.resigned[Side::Player as usize], &mut told.resign) {
            lines.push(Note::Resign.to_bytes());
        }
        if first_time(is_decided && state.ready, &mut told.reveal) {
            lines.push(Note::Reveal { salt: round.salt, fleet: write_fleet(&state.fleet) }.to_bytes());
        }
        if first_time(is_decided && has_proof, &mut told.checked) {
            lines.push(Note::Checked.to_bytes());
        }
        if first_time(live.is_over(), &mut told.done) {
            lines.push(Note::Done.to_bytes());
        }
        if first_time(self.aftermath.rematch[Side::Player as usize], &mut told.rematch) {
            lines.push(Note::Rematch.to_bytes());
        }
        if !lines.is_empty() {
            live.push(Output::Send(wire.conn, lines.concat()));
        }
        self.chat.send(wire, live);
        wire.ping_when_due(live);
    }

    fn begin_rematch(&mut self, live: &mut LiveMatch) {
        let (setup, opponent) = (live.state().setup.clone(), live.state().opponent.clone());
        self.agreement.round = Round::new(self.agreement.round.number.saturating_add(1), &mut self.tokens);
        self.aftermath = Aftermath::default();
        if let Some(wire) = &mut self.wire {
            wire.told = Told::default();
        }
        live.begin(setup, &Figures::default());
        live.emit(Event::Met(opponent));
        self.keep(live);
    }
}

fn take_answer(target: Sector, answer: Answer, live: &mut LiveMatch) {
    let state = live.state();
    if state.pending(Side::Player) != Some(target) {
        live.warn_once(Notice::StrayAnswer);
    } else if state.chart(Side::Player).admits(target, answer) {
        live.emit(Event::Answered(Side::Player, answer));
    } else {
        accuse(false_answer(state.answers(Side::Player).count()), live);
    }
}

/// A lie about the player's shot with this index.
fn false_answer(index: usize) -> Cheat {
    Cheat::FalseAnswer { shot: u8::try_from(index + 1).unwrap_or(u8::MAX) }
}

fn accuse(cheat: Cheat, live: &mut LiveMatch) {
    live.emit(Event::Checked(Verdict::Cheated(cheat)));
}
