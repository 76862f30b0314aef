//! How a player comes to an action: arming a weapon, choosing a salvo, and firing.

use bnv2_rules::battle::{Action, Armed, Event, Refusal, Sector, Side, Turns};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::Phase;
use super::live::LiveMatch;

/// What a click or J does at `target`.
pub fn fire(target: Sector, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    let (state, view) = (live.state(), *live.view());
    if state.setup.rules.turns != Turns::Salvo || !state.ready {
        return act(view.armed.map_or(Action::Shot(target), |armed| armed.aimed_at(target)), phase, live);
    }
    state.check_open(Side::Player, target)?;
    if phase != Phase::YourTurn {
        return Err(Refusal::OutOfTurn);
    }
    let (is_new, size) = (!view.chosen.contains(target), state.salvo_size(Side::Player));
    live.aim(target);
    if is_new && view.chosen.len() + 1 >= size {
        return act(Action::Salvo(view.chosen.iter().chain([target]).collect()), phase, live);
    }
    live.emit(Event::Chosen(target, is_new));
    Ok(())
}

pub fn act(action: Action, phase: Phase, live: &mut LiveMatch) -> Result<(), Refusal> {
    live.state().check(Side::Player, &action)?;
    if phase != Phase::YourTurn {
        return Err(Refusal::OutOfTurn);
    }
    if let Action::Shot(aim) | Action::Weapon { aim, .. } = action {
        live.aim(aim);
    }
    live.emit(action.by(Side::Player));
    Ok(())
}

pub fn arm(armed: Armed, live: &mut LiveMatch) -> Result<(), Refusal> {
    live.state().check_meter(Side::Player, armed)?;
    if live.view().armed != Some(armed) {
        live.emit(Event::Armed(Some(armed)));
    }
    Ok(())
}

/// What a weapon's button does.
pub fn toggle(armed: Armed, live: &mut LiveMatch) -> Result<(), Refusal> {
    if live.view().armed.is_some_and(|held| held.kind == armed.kind) {
        undo(live);
        return Ok(());
    }
    arm(armed, live)?;
    discharge(live);
    Ok(())
}

/// Puts back all that is held ready for the next action.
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
    let (state, chosen) = (live.state(), live.view().chosen);
    let missing = state.salvo_size(Side::Player).saturating_sub(chosen.len());
    let drawn = (state.chart(Side::Player).open() - chosen).iter().sample(rng, missing);
    match drawn[..] {
        [target] if state.setup.rules.turns != Turns::Salvo => Action::Shot(target),
        _ => Action::Salvo(chosen.iter().chain(drawn).collect()),
    }
}

fn discharge(live: &mut LiveMatch) {
    if live.state().charge.is_some() {
        live.emit(Event::Discharged);
    }
}
