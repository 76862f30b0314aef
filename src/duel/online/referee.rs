//! Plays a round: takes the peer's lines, checks them, ends the match, and says what is owed.

use std::mem::replace;

use super::history::{self, Comparison};
use super::pact::Round;
use super::wire::Told;
use super::{Aftermath, Online};
use crate::Millis;
use crate::battle::{Answer, Cheat, Ending, Event, Match, Outcome, Sector, Side, Verdict};
use crate::duel::table::Table;
use crate::duel::{Fault, Notice, Output};
use crate::figure::Figures;
use crate::protocol::classic::Message;
use crate::protocol::online::{Commitment, Line, Note, Standing};
use crate::protocol::proof::{Token, read_fleet, write_fleet};

/// How long a peer that is still heard may take to reveal its fleet, and to say that it has ours.
const PROOF_LIMIT: Millis = 10_000;

impl Online {
    pub(super) fn take_line(&mut self, line: Line, table: &mut Table) {
        let Some(wire) = &mut self.wire else { return };
        let silence = table.now - replace(&mut wire.heard_at, table.now);
        if let Some(decided_at) = self.aftermath.decided_at {
            self.aftermath.proof_awaited += silence.min(table.now - decided_at);
        }
        let Line::Note(note) = line else {
            return match line {
                Line::Move(_) if table.is_over() => {}
                Line::Move(Message::Shot(target)) => self.take_shot(target, table),
                Line::Move(Message::Answer(target, answer)) => take_answer(target, answer, table),
                _ => table.warn_once(Notice::Rubbish),
            };
        };
        match note {
            Note::Ping { stamp } => wire.send(&Note::Pong { stamp }, table),
            Note::Pong { stamp } => wire.measure(table.now.saturating_sub(stamp)),
            Note::Chat { text } => self.chat.hear(&text, table),
            Note::Checked => self.aftermath.peer_checked = self.aftermath.decided_at.is_some(),
            Note::Done => self.aftermath.peer_done = true,
            Note::Rematch => self.aftermath.rematch[Side::Opponent as usize] = self.aftermath.decided_at.is_some(),
            Note::Bye { accusing } => self.take_farewell(if accusing { Fault::Accused } else { Fault::Left }, table),
            _ if table.is_over() => {}
            Note::Commit(commitment) => self.take_commitment(commitment, table),
            Note::Toss { coin } => self.take_coin(coin, table),
            Note::Reveal { salt, fleet } => self.take_fleet(salt, &fleet, table),
            Note::Resign if !replace(&mut self.pact.round.resigned[Side::Opponent as usize], true) => self.keep(table),
            _ => {}
        }
    }

    /// The peer will not be heard again. That is only a `fault` if the match is still open.
    pub(super) fn take_farewell(&mut self, fault: Fault, table: &mut Table) {
        self.wire = None;
        if table.has_begun() && self.pact.decision(table.state()).is_some() {
            self.aftermath.proof_awaited = PROOF_LIMIT;
            self.judge(table);
        }
        if table.is_over() { self.part(false, table) } else { table.fail(fault) }
    }

    /// Compares the peer's account of the match with ours, on a new wire.
    pub(super) fn reconcile(&mut self, theirs: &Standing, table: &mut Table) {
        let was_restarted = replace(&mut self.unconfirmed, false);
        if self.aftermath.rematch[Side::Player as usize] && theirs.round.checked_sub(1) == Some(self.pact.round.number)
        {
            self.begin_rematch(table);
        }
        let comparison = match self.pact.round.number.checked_sub(theirs.round) {
            Some(0) => history::compare(table.state(), &theirs.history),
            // It missed our yes to the rematch, and learns of it from our own account.
            Some(1) if theirs.round > 0 => history::compare(table.state(), ""),
            _ => Comparison::Conflicts,
        };
        match (comparison, &mut self.wire) {
            (Comparison::Shares(moves), Some(wire)) => wire.told.moves = moves,
            (Comparison::Ahead, _) if was_restarted => table.fail(Fault::Behind),
            _ if table.is_over() => self.part(true, table),
            _ => {
                accuse(Cheat::ChangedHistory, table);
                self.judge(table);
                self.part(true, table);
            }
        }
    }

    /// Does all that the match so far calls for.
    pub(super) fn referee(&mut self, table: &mut Table) {
        if self.closed || table.has_failed() || !table.has_begun() {
            return;
        }
        self.judge(table);
        let verdict = table.state().verdict;
        self.tell(table);
        if matches!(verdict, Verdict::Cheated(_) | Verdict::Withheld) {
            self.part(verdict != Verdict::Withheld, table);
        } else if table.is_over() && self.aftermath.rematch == [true; 2] {
            self.begin_rematch(table);
        }
    }

    fn take_shot(&self, target: Sector, table: &mut Table) {
        let state = table.state();
        let in_turn = self.pact.turn(state) == Some(Side::Opponent) && state.pending(Side::Player).is_none();
        if in_turn && state.sinking().is_none() {
            table.emit(Event::Fired(Side::Opponent, target));
        } else {
            table.warn_once(Notice::StrayShot);
        }
    }

    fn take_commitment(&mut self, theirs: Commitment, table: &mut Table) {
        let copies = |ours: Commitment| ours.fleet == theirs.fleet || ours.coin == theirs.coin;
        match self.pact.round.their_commitment {
            Some(earlier) if earlier == theirs => {}
            Some(_) => accuse(Cheat::ChangedHistory, table),
            None if self.pact.commitment(table.state()).is_some_and(copies) => accuse(Cheat::BrokenCommitment, table),
            None => {
                self.pact.round.their_commitment = Some(theirs);
                self.keep(table);
            }
        }
    }

    fn take_coin(&mut self, coin: Token, table: &mut Table) {
        let (role, round) = (self.pact.role.other(), &mut self.pact.round);
        let Some((secret, commitment)) = self.pact.secret.zip(round.their_commitment) else { return };
        if secret.coin_commitment(role, round.number, coin) != commitment.coin {
            accuse(Cheat::BrokenCommitment, table);
        } else if round.their_coin.replace(coin).is_none() {
            self.keep(table);
        }
    }

    fn take_fleet(&self, salt: Token, text: &str, table: &mut Table) {
        let (role, round) = (self.pact.role.other(), &self.pact.round);
        let Some((secret, commitment)) = self.pact.secret.zip(round.their_commitment) else { return };
        if secret.fleet_commitment(role, round.number, salt, text) != commitment.fleet {
            return accuse(Cheat::BrokenCommitment, table);
        }
        match read_fleet(table.state().setup.rules, text) {
            None => accuse(Cheat::IllegalFleet, table),
            Some(fleet) if table.state().opponent_fleet.is_none() => table.emit(Event::Revealed(fleet)),
            Some(_) => {}
        }
    }

    /// Answers the peer's shot, checks its answers, and ends the match when there is nothing to wait for.
    fn judge(&mut self, table: &mut Table) {
        if table.is_over() {
            return;
        }
        let state = table.state();
        let lie = state
            .opponent_fleet
            .as_ref()
            .and_then(|fleet| state.answers(Side::Player).position(|(target, answer)| fleet.answer(target) != answer));
        if let Some(index) = lie {
            accuse(false_answer(index), table);
        }
        if let Verdict::Cheated(_) = table.state().verdict {
            return self.end(Ending::Forfeit, table);
        }
        if let (Some(target), None) = (table.state().pending(Side::Opponent), self.pact.decision(table.state())) {
            table.answer(target);
        }
        let Some(ending) = self.pact.decision(table.state()) else { return };
        self.aftermath.decided_at.get_or_insert(table.now);
        if !(self.has_proof(table.state()) && self.aftermath.peer_checked) && self.aftermath.proof_awaited < PROOF_LIMIT
        {
            return;
        }
        if table.state().opponent_fleet.is_some() {
            table.emit(Event::Checked(Verdict::Honest));
        } else if self.pact.round.their_commitment.is_some() {
            table.emit(Event::Checked(Verdict::Withheld));
        }
        self.end(ending, table);
    }

    /// Whether the peer has revealed its fleet, or has stopped playing before it had one.
    fn has_proof(&self, state: &Match) -> bool {
        let round = &self.pact.round;
        let has_stopped = round.resigned[Side::Opponent as usize] || self.aftermath.peer_checked;
        state.opponent_fleet.is_some() || round.their_commitment.is_none() && has_stopped
    }

    fn end(&mut self, ending: Ending, table: &mut Table) {
        table.emit(Event::Ended(ending));
        let winner = if ending.outcome() == Outcome::Won { Side::Player } else { Side::Opponent };
        self.pact.score[winner as usize] = self.pact.score[winner as usize].saturating_add(1);
        self.aftermath.ended_at = Some(table.now);
    }

    /// Sends whatever this wire has not carried yet.
    fn tell(&mut self, table: &mut Table) {
        let (is_decided, has_proof) = (self.pact.decision(table.state()).is_some(), self.has_proof(table.state()));
        let Some(wire) = &mut self.wire else { return };
        let (state, round, told) = (table.state(), &self.pact.round, &mut wire.told);
        let first_time = |due: bool, flag: &mut bool| due && !replace(flag, true);
        let mut lines = Vec::new();
        if first_time(state.ready, &mut told.commit) {
            lines.extend(self.pact.commitment(state).map(|commitment| Note::Commit(commitment).to_bytes()));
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
        if first_time(table.is_over(), &mut told.done) {
            lines.push(Note::Done.to_bytes());
        }
        if first_time(self.aftermath.rematch[Side::Player as usize], &mut told.rematch) {
            lines.push(Note::Rematch.to_bytes());
        }
        if !lines.is_empty() {
            table.push(Output::Send(wire.conn, lines.concat()));
        }
        self.chat.send(wire, table);
        wire.ping_when_due(table);
    }

    fn begin_rematch(&mut self, table: &mut Table) {
        let (setup, opponent) = (table.state().setup.clone(), table.state().opponent.clone());
        self.pact.round = Round::new(self.pact.round.number.saturating_add(1), &mut self.mint);
        self.aftermath = Aftermath::default();
        if let Some(wire) = &mut self.wire {
            wire.told = Told::default();
        }
        table.begin(setup, &Figures::default());
        table.emit(Event::Met(opponent));
        self.keep(table);
    }
}

fn take_answer(target: Sector, answer: Answer, table: &mut Table) {
    let state = table.state();
    if state.pending(Side::Player) != Some(target) {
        table.warn_once(Notice::StrayAnswer);
    } else if state.chart(Side::Player).admits(target, answer) {
        table.emit(Event::Answered(Side::Player, answer));
    } else {
        accuse(false_answer(state.answers(Side::Player).count()), table);
    }
}

/// A lie about the player's shot with this index.
fn false_answer(index: usize) -> Cheat {
    Cheat::FalseAnswer { shot: u8::try_from(index + 1).unwrap_or(u8::MAX) }
}

fn accuse(cheat: Cheat, table: &mut Table) {
    table.emit(Event::Checked(Verdict::Cheated(cheat)));
}
