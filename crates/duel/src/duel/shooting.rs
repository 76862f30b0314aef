//! How a player comes to an action: arming a weapon, choosing a salvo, and firing.

use bnv2_rules::battle::{Action, Armed, Event, Refusal, Sector, Side, Turns, WeaponKind};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::Phase;
use super::live::LiveMatch;

/// What a click, or the J key, does at `target`.
pub fn fire(target: Sector, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    let state = live.state();
    let is_fleet_final = state.ready;
    if is_fleet_final && state.setup.rules.turns == Turns::Salvo {
        return choose_for_salvo(target, phase, live);
    }
    let action = match live.view().armed {
        Some(armed) => armed.aimed_at(target),
        None => Action::Shot(target),
    };
    act(action, phase, live)
}

/// Adds `target` to the salvo, or takes it out if it is in. The sector that completes the salvo fires it.
fn choose_for_salvo(target: Sector, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    live.state().check_open(Side::Player, target)?;
    if phase != Phase::YourTurn {
        return Err(Refusal::OutOfTurn);
    }
    let chosen = live.view().chosen;
    let is_new = !chosen.contains(target);
    live.aim(target);
    if is_new && chosen.len() + 1 >= live.state().salvo_size(Side::Player) {
        let targets = chosen.iter().chain([target]).collect();
        return act(Action::Salvo(targets), phase, live);
    }
    live.emit(Event::Chosen(target, is_new));
    Ok(())
}

/// Takes the player's turn with `action`, if the referee allows it.
pub fn act(action: Action, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    live.state().check(Side::Player, &action)?;
    if phase != Phase::YourTurn {
        return Err(Refusal::OutOfTurn);
    }
    match action {
        Action::Weapon { weapon, .. } if weapon.kind() == WeaponKind::Guard => {}
        Action::Shot(aim) | Action::Weapon { aim, .. } => live.aim(aim),
        Action::Salvo(_) => {}
    }
    live.emit(action.by(Side::Player));
    Ok(())
}

/// Arms a weapon for the next action, if the meter can pay for it. A guard needs no aim, so it goes up at once.
pub fn arm(armed: Armed, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    live.state().check_meter(Side::Player, armed)?;
    if armed.weapon.kind() == WeaponKind::Guard {
        return act(armed.aimed_at(live.view().cursor), phase, live);
    }
    if live.view().armed != Some(armed) {
        live.emit(Event::Armed(Some(armed)));
    }
    Ok(())
}

/// What a weapon's button does. The first press arms the weapon. The next gives it its larger shape, if it has one
/// that the meter can pay for, and otherwise puts it away.
pub fn toggle(armed: Armed, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    if live.view().armed.is_some_and(|held| held.weapon.id() == armed.weapon.id()) {
        if enlarge(live) != Ok(true) {
            undo(live);
        }
        return Ok(());
    }
    arm(armed, phase, live)?;
    discharge(live);
    Ok(())
}

/// Gives the armed weapon its larger shape, and says whether there was one to give.
pub fn enlarge(live: &mut LiveMatch) -> Result<bool, Refusal> {
    let Some(armed) = live.view().armed else { return Ok(false) };
    let Some(larger) = armed.weapon.larger().filter(|&larger| larger != armed.weapon) else { return Ok(false) };
    let enlarged = Armed { weapon: larger, ..armed };
    live.state().check_meter(Side::Player, enlarged)?;
    live.emit(Event::Armed(Some(enlarged)));
    Ok(true)
}

/// Drops all that is ready for the next action: the armed weapon, the sectors of a salvo, and any combo's charge.
pub fn undo(live: &mut LiveMatch) {
    let view = *live.view();
    discharge(live);
    if view.armed.is_some() {
        live.emit(Event::Armed(None));
    }
    for sector in view.chosen.iter() {
        live.emit(Event::Chosen(sector, false));
    }
}

/// A plain shot at a random sector, or the salvo so far with random sectors for the rest.
pub fn at_random(live: &LiveMatch, rng: &mut impl Rng) -> Action {
    let state = live.state();
    let chosen = live.view().chosen;
    let missing = state.salvo_size(Side::Player).saturating_sub(chosen.len());
    let candidates = state.chart(Side::Player).open() - chosen;
    let drawn = candidates.iter().sample(rng, missing);
    match drawn[..] {
        [target] if state.setup.rules.turns != Turns::Salvo => Action::Shot(target),
        _ => Action::Salvo(chosen.iter().chain(drawn).collect()),
    }
}

/// Takes away the *charge*: the special way of drawing the next shot, which a combo gave it.
fn discharge(live: &mut LiveMatch) {
    if live.state().charge.is_some() {
        live.emit(Event::Discharged);
    }
}
