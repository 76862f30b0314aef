//! A hunt in words: what it is, how the race stands, and what the ghost does with its turn.

use crate::battle::{Event, FULL_METER, Match, Side, Turn};
use crate::hunt::{self, Ghost, Move};
use crate::sentences::battle::opponent_title;
use crate::sentences::hunt::{explain_hunt, ghosts_moves};
use crate::text::tr;

/// The rules of a hunt, with a line for each part.
pub fn rules(state: &Match) -> String {
    if state.setup.mode.is_hiding() {
        return tr!("hunt-hide-about");
    }
    format!("{}\n{}", explain_hunt().join("\n"), tr!("console-weapon-shapes"))
}

/// The line of a hunt's own for an event that `state` has just taken in, if it has one.
pub fn tell(event: &Event, state: &Match) -> Option<String> {
    match event {
        Event::Hunted(setup) => {
            let race = tr!("hunt-console-race", par = setup.par, ghost = opponent_title(state));
            Some(format!("{}. {race}", hunt::title(state)))
        }
        Event::Answered(..) if has_turn_just_ended(state) => {
            let ghost = Ghost::raced_in(state)?;
            let number = state.turns_of(Side::Player);
            let moves = ghost.turns().nth(number - 1)?;
            let line = format!("{}: {}.", opponent_title(state), ghosts_moves(moves));
            Some(if number == ghost.turn_count() { format!("{line} {}", tr!("hunt-ghost-finished")) } else { line })
        }
        _ => None,
    }
}

/// The number of the turn, the meter, and the sectors that each side has yet to hit.
pub fn standing(state: &Match) -> Option<String> {
    let par = state.hunt.as_ref()?.par;
    let ghost = Ghost::raced_in(state)?;
    let is_mid_turn = !state.shots.is_empty() && !has_turn_just_ended(state);
    let turns_ended = state.turns_of(Side::Player) - usize::from(is_mid_turn);
    let ghosts_hits = ghost.turns().take(turns_ended).flatten().flat_map(Move::hits).count();
    let whole_fleet = state.setup.rules.fleet_size();
    Some(tr!(
        "hunt-console-standing",
        turn = turns_ended + 1,
        par = par,
        meter = state.meter(Side::Player),
        full = FULL_METER,
        yours = whole_fleet.saturating_sub(state.chart(Side::Player).struck().len()),
        theirs = whole_fleet.saturating_sub(ghosts_hits),
    ))
}

/// Whether the latest action is answered in full, and hit nothing.
fn has_turn_just_ended(state: &Match) -> bool {
    let Some(last) = state.shots.last() else { return false };
    let mut last_action = state.shots.iter().filter(|shot| shot.action_number == last.action_number);
    let has_hit = last_action.any(|shot| shot.answer.is_some_and(|answer| answer.what.is_hit()));
    !has_hit && state.turn() == Turn::Act(Side::Player)
}
