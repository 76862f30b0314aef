//! Plays a round: takes the peer's lines, and does all that the match then calls for.

use std::mem::replace;

use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Answer, Cheat, Event, Ruleset, Sector, Side, Turn, Turns, Verdict};

use super::proof::{accuse, false_answer};
use super::state::Online;
use crate::duel::live::LiveMatch;
use crate::duel::{Fault, Notice};
use crate::protocol::classic::Message;
use crate::protocol::online::{Line, Note};
use crate::protocol::proof::Token;

/// An honest peer sends one seal after its greeting, and one ahead of each move.
const MOST_IDLE_SEALS: u8 = 2;

impl Online {
    pub(super) fn take_line(&mut self, line: Line, live: &mut LiveMatch) {
        let Some(wire) = &mut self.wire else { return };
        self.aftermath.hear_after(replace(&mut wire.heard_at, live.now), live.now);
        match line {
            Line::Note(note) => self.take_note(note, live),
            Line::Move(_) if live.is_over() => {}
            Line::Move(Message::Shot(target)) => self.take_move(shot(target, live), live),
            Line::Move(Message::Answer(target, answer)) => self.take_move(checked_answer(target, answer, live), live),
            _ => live.warn_once(Notice::Rubbish),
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
        self.check_answers(live);
        match live.state().turn() {
            _ if self.agreement.decision(live.state()).is_some() => {}
            Turn::Answer(Side::Opponent, target) => _ = live.answer(target),
            Turn::Fire(Side::Player, target) => live.emit(Event::Fired(Side::Player, target)),
            _ => {}
        }
        self.end_when_due(live);
        self.tell(live);
        match live.state().verdict {
            Verdict::Cheated(_) => self.part(true, live),
            Verdict::Withheld if self.aftermath.has_lingered(live.now) => self.part(false, live),
            Verdict::Withheld => {}
            _ if live.is_over() && self.aftermath.rematch == [true; 2] => self.begin_rematch(live),
            _ => {}
        }
    }

    fn take_note(&mut self, note: Note, live: &mut LiveMatch) {
        let Some(wire) = &mut self.wire else { return };
        match note {
            Note::Ping { stamp } => wire.send(&Note::Pong { stamp }, live),
            Note::Pong { stamp } => {
                wire.measure(live.now.saturating_sub(stamp));
                self.take_receipt(stamp);
            }
            Note::Chat { text, chat_id } => self.chat.hear(&text, chat_id, live),
            Note::Checked => self.aftermath.peer_checked = self.aftermath.decided_at.is_some(),
            Note::Done => self.aftermath.peer_done = true,
            Note::Rematch => self.aftermath.rematch[Side::Opponent as usize] = self.aftermath.decided_at.is_some(),
            Note::Bye { accusing } => self.take_farewell(if accusing { Fault::Accused } else { Fault::Left }, live),
            Note::Away => {
                let conn = wire.conn;
                self.take_absence(conn, live);
            }
            Note::Behind => live.warn_once(Notice::OpponentBehind),
            Note::Reveal { salt, fleet } => self.take_fleet(salt, &fleet, live),
            _ if live.is_over() => {}
            Note::Commit(commitment) => self.take_commitment(commitment, live),
            Note::Toss { coin } => self.take_coin(coin, live),
            Note::Seal { tag } => self.take_seal(tag, live),
            Note::Weapon { name, aim, combo } => {
                self.take_move(declared(Action::Weapon { kind: name, aim: aim.0, by_combo: combo }, live), live)
            }
            Note::Salvo { sectors } => {
                self.take_move(declared(Action::Salvo(sectors.iter().map(|place| place.0).collect()), live), live)
            }
            Note::Resign if !replace(&mut self.agreement.round.resigned[Side::Opponent as usize], true) => {
                self.keep(live)
            }
            _ => {}
        }
    }

    /// The peer has answered the ping of this `stamp`, so it has taken in all that was sent before that time.
    fn take_receipt(&mut self, stamp: Millis) {
        self.chat.confirm(stamp);
        self.unanswered_rematch.take_if(|began_at| *began_at < stamp);
        if self.aftermath.decided_at.is_some_and(|decided_at| decided_at < stamp) {
            self.aftermath.peer_knows = true;
        }
    }

    fn take_move(&mut self, checked: Result<Event, Objection>, live: &mut LiveMatch) {
        match checked {
            Ok(event) => {
                if let Some(wire) = &mut self.wire {
                    wire.idle_seals = 0;
                }
                live.emit(event);
            }
            Err(Objection::Stray(notice)) => live.warn_once(notice),
            Err(Objection::Cheat(cheat)) => accuse(cheat, live),
        }
    }

    fn take_seal(&mut self, tag: Token, live: &mut LiveMatch) {
        let Some(wire) = self.wire.as_mut().filter(|wire| wire.idle_seals < MOST_IDLE_SEALS) else { return };
        wire.idle_seals += 1;
        if !live.state().seals.contains(&tag.to_bytes()) {
            live.emit(Event::Sealed(tag.to_bytes()));
        }
    }
}

/// Why a move of the peer's is not taken.
enum Objection {
    Stray(Notice),
    Cheat(Cheat),
}

fn shot(target: Sector, live: &LiveMatch) -> Result<Event, Objection> {
    let (state, fired) = (live.state(), Event::Fired(Side::Opponent, target));
    // Under these rules the protocol has always let a repeated shot spend the turn, and ignored a stray one.
    let is_lenient = Ruleset::ORIGINAL.contains(&state.setup.rules);
    match state.turn() {
        Turn::Fire(Side::Opponent, due) if due == target => Ok(fired),
        Turn::Act(Side::Opponent) if is_lenient => Ok(fired),
        _ if is_lenient => Err(Objection::Stray(Notice::StrayShot)),
        _ if state.check(Side::Opponent, &Action::Shot(target)).is_ok() => Ok(fired),
        _ => Err(Objection::Cheat(Cheat::IllegalAction)),
    }
}

fn declared(action: Action, live: &LiveMatch) -> Result<Event, Objection> {
    let state = live.state();
    let action = action.with_weapon_from(state.loadout(Side::Opponent));
    let is_of_these_rules = action.weapon().is_some() || state.setup.rules.turns == Turns::Salvo;
    if is_of_these_rules && state.check(Side::Opponent, &action).is_ok() {
        Ok(action.by(Side::Opponent))
    } else {
        Err(Objection::Cheat(Cheat::IllegalAction))
    }
}

fn checked_answer(target: Sector, answer: Answer, live: &LiveMatch) -> Result<Event, Objection> {
    let state = live.state();
    if state.pending(Side::Player) != Some(target) {
        Err(Objection::Stray(Notice::StrayAnswer))
    } else if state.chart(Side::Player).admits(target, answer) {
        Ok(Event::Answered(Side::Player, answer))
    } else {
        Err(Objection::Cheat(false_answer(state.answers(Side::Player).count())))
    }
}
