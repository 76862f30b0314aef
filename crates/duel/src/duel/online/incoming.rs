//! Checks the peer's moves against the rules, and its fleet against its commitment.
//!
//! The *commitment* is a hash of its fleet and a secret *salt*, which the peer sends before the first shot. It reveals
//! both at the end of the round.

use bnv2_rules::battle::{Action, Answer, Cheat, Event, Match, Ruleset, Sector, Side, Turn, Turns, Verdict};

use crate::duel::live::LiveMatch;
use crate::duel::{Agreement, Notice};
use crate::protocol::proof::{Token, read_fleet};

/// Why a move of the peer's is not taken.
pub enum Objection {
    /// The move is ignored, with this warning.
    Stray(Notice),
    Cheat(Cheat),
}

pub fn check_shot(target: Sector, state: &Match) -> Result<Event, Objection> {
    let fired = Event::Fired(Side::Opponent, target);
    // `ORIGINAL` is classic and grand, which every release can play. Under those, a repeated shot spends the turn, and
    // a shot out of turn is only ignored.
    let is_lenient = Ruleset::ORIGINAL.contains(&state.setup.rules);
    match state.turn() {
        Turn::Fire(Side::Opponent, due) if due == target => Ok(fired),
        Turn::Act(Side::Opponent) if is_lenient => Ok(fired),
        _ if is_lenient => Err(Objection::Stray(Notice::StrayShot)),
        _ if state.check(Side::Opponent, &Action::Shot(target)).is_ok() => Ok(fired),
        _ => Err(Objection::Cheat(Cheat::IllegalAction)),
    }
}

/// Checks a weapon or a salvo, which the peer announces ahead of its shots.
pub fn check_action(action: Action, state: &Match) -> Result<Event, Objection> {
    let action = action.with_weapon_from(state.loadout(Side::Opponent));
    let is_of_these_rules = action.weapon().is_some() || state.setup.rules.turns == Turns::Salvo;
    if is_of_these_rules && state.check(Side::Opponent, &action).is_ok() {
        Ok(action.by(Side::Opponent))
    } else {
        Err(Objection::Cheat(Cheat::IllegalAction))
    }
}

/// An answer must be about our last shot, and some legal fleet must be able to give it after the earlier ones.
pub fn check_answer(target: Sector, answer: Answer, state: &Match) -> Result<Event, Objection> {
    if state.pending(Side::Player) != Some(target) {
        Err(Objection::Stray(Notice::StrayAnswer))
    } else if state.chart(Side::Player).admits(target, answer) {
        Ok(Event::Answered(Side::Player, answer))
    } else {
        Err(Objection::Cheat(false_answer(state.answers(Side::Player).count())))
    }
}

/// Takes the fleet that the peer reveals. It is accepted even after the round has ended, if the verdict was that the
/// peer withheld it.
pub fn take_fleet(salt: Token, text: &str, agreement: &Agreement, live: &mut LiveMatch) {
    let round = &agreement.round;
    let (Some(secret), Some(commitment)) = (agreement.secret, round.their_commitment) else { return };
    if live.is_over() && live.state().verdict != Verdict::Withheld {
        return;
    }
    if secret.fleet_commitment(agreement.role.other(), round.number, salt, text) != commitment.fleet {
        accuse(Cheat::BrokenCommitment, live);
        return;
    }
    match read_fleet(live.state().setup.rules, text) {
        None => accuse(Cheat::IllegalFleet, live),
        Some(fleet) if live.state().opponent_fleet.is_none() => live.emit(Event::Revealed(fleet.into())),
        Some(_) => {}
    }
}

/// A lie about the player's shot with this index, counted from 0.
pub fn false_answer(index: usize) -> Cheat {
    Cheat::FalseAnswer { shot: u8::try_from(index + 1).unwrap_or(u8::MAX) }
}

/// Gives the verdict that the peer has cheated.
pub fn accuse(cheat: Cheat, live: &mut LiveMatch) {
    live.emit(Event::Checked(Verdict::Cheated(cheat)));
}
