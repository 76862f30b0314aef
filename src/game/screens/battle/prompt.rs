//! The line that says what to do now.

use super::hunt;
use crate::battle::{Armed, Refusal, Side, Turns};
use crate::duel::{ComboNote, Link, Phase};
use crate::game::Stage;
use crate::game::input::Bindings;
use crate::game::network::Live;
use crate::game::stage::AFTERMATH;
use crate::game::widgets::hud::Prompt;
use crate::keys::Key;
use crate::sentences::weapons::free_action_report;
use crate::sentences::{Describe, weapon_name};
use crate::session::Against;
use crate::text::tr;

/// The prompt for this moment. Advice about a weapon replaces its usual hint, and a lost link or a refusal replaces
/// both.
pub fn now(live: &Live, stage: &Stage, bindings: &Bindings) -> Prompt {
    let (title, mut hint) = title_and_hint(live, stage, bindings);
    if bindings.is_touch()
        && let Some(for_finger) = hint_for_finger(live, stage)
    {
        hint = for_finger;
    }
    let mut prompt = Prompt::new(title, hint);
    if stage.state.ending.is_some() {
        return prompt;
    }
    prompt.clock = live.status.clock.map(|clock| clock.left(stage.now));
    if let Some(title) = hunt::title(stage) {
        prompt.title = title;
    }
    if let Some(hint) = about_weapons(live, stage, bindings).or_else(|| news(stage)) {
        prompt.hint = hint;
    }
    let trouble = match (live.status.link, &live.refusal) {
        (Link::Reconnecting, _) => Some(tr!("notice-link-lost")),
        (Link::Connecting, _) if live.accepted.is_some() && live.no_relay.is_some() => Some(tr!("prompt-no-relay")),
        (_, &Some(Refusal::AlreadyFired(sector))) => Some(tr!("refusal-already-fired", sector = stage.name(sector))),
        (_, &Some(Refusal::WaterBesideWreck(sector))) => Some(tr!("refusal-marked-water", sector = stage.name(sector))),
        (_, &Some(Refusal::ScannedWater(sector))) => Some(tr!("refusal-scanned-water", sector = stage.name(sector))),
        (_, refusal) => refusal.as_ref().map(Describe::describe),
    };
    if let Some(trouble) = trouble {
        prompt.hint = trouble;
        prompt.is_alarm = true;
    }
    prompt
}

/// What the player should know before firing: what their scan has found, a guard that is up, or how a hunt stands.
pub fn news(stage: &Stage) -> Option<String> {
    let latest = stage.free_actions().next_back().filter(|free| free.what.action_number == stage.state.action_count());
    match latest.map(|free| free.what) {
        Some(free) if free.by == Side::Player && free.count.is_some() => {
            Some(tr!("prompt-scanned", report = free_action_report(free)))
        }
        Some(free) if free.by == Side::Player => Some(tr!("prompt-guarded")),
        _ if stage.is_guarded(Side::Opponent) => Some(tr!("prompt-facing-guard")),
        _ => hunt::news(stage),
    }
}

/// What a player who uses a finger is told in place of a hint that names keys and clicks.
fn hint_for_finger(live: &Live, stage: &Stage) -> Option<String> {
    let rules = live.state.setup.rules;
    let is_in_the_air = stage.in_the_air().next().is_some();
    match live.status.phase {
        Phase::Placing(_) => Some(tr!("touch-place")),
        Phase::Confirming if rules.directions().len() > 1 => Some(tr!("touch-confirm-turning")),
        Phase::Confirming => Some(tr!("touch-confirm")),
        Phase::YourTurn if rules.turns != Turns::Salvo && (!is_in_the_air || live.state.hunt.is_some()) => {
            Some(tr!("touch-fire"))
        }
        _ => None,
    }
}

/// What to do with the weapon that is armed, or why a combo has just armed none.
fn about_weapons(live: &Live, stage: &Stage, bindings: &Bindings) -> Option<String> {
    let act = bindings.label(Key::J);
    let undo = bindings.label(Key::K);
    match (stage.view.armed, live.status.combo_note) {
        (Some(Armed { weapon, by_combo }), None) if !weapon.is_larger() && weapon.larger().is_some() => {
            let cost = weapon.larger()?.price(by_combo);
            Some(tr!("prompt-armed-small", weapon = weapon_name(weapon), cost = cost))
        }
        (Some(armed), note) if bindings.is_touch() => Some(armed_for_finger(armed, note)),
        // The combo's last key came late, so the weapon was armed without the combo's discount.
        (Some(armed), Some(ComboNote::Late(weapon))) => {
            let cost = armed.price();
            Some(tr!("prompt-armed-late", weapon = weapon_name(weapon), cost = cost, act = act, undo = undo))
        }
        (Some(armed), _) if armed.weapon.stops_at_a_hit() => {
            Some(tr!("prompt-armed-stopping", weapon = weapon_name(armed.weapon), act = act, undo = undo))
        }
        (Some(armed), _) => Some(tr!("prompt-armed", weapon = weapon_name(armed.weapon), act = act, undo = undo)),
        // The meter could not pay for the combo's weapon. That is said for a moment after the combo.
        (None, Some(ComboNote::Unpaid { weapon, cost })) if stage.fresh_combo(AFTERMATH).is_some() => {
            Some(tr!("prompt-unpaid", weapon = weapon_name(weapon), cost = cost))
        }
        (None, _) => None,
    }
}

fn armed_for_finger(armed: Armed, note: Option<ComboNote>) -> String {
    let weapon = weapon_name(armed.weapon);
    match note {
        Some(ComboNote::Late(_)) => tr!("touch-armed-late", weapon = weapon, cost = armed.price()),
        _ if armed.weapon.stops_at_a_hit() => tr!("touch-armed-stopping", weapon = weapon),
        _ => tr!("touch-armed", weapon = weapon),
    }
}

fn title_and_hint(live: &Live, stage: &Stage, bindings: &Bindings) -> (String, String) {
    if let Some(ending) = stage.ending() {
        return (ending.what.outcome().describe(), ending.what.describe());
    }
    let moves = bindings.labels(&[Key::W, Key::A, Key::S, Key::D]);
    let act = bindings.label(Key::J);
    // While a shot is in the air the prompt lags behind the match, since whose turn comes next would give its answer away.
    let phase = match stage.in_the_air().next_back().map(|shot| shot.by) {
        // A hunter never has to wait.
        _ if live.state.hunt.is_some() => Phase::YourTurn,
        Some(Side::Player) => Phase::AwaitingAnswer,
        Some(Side::Opponent) => Phase::TheirTurn,
        None => live.status.phase,
    };
    match phase {
        Phase::Joining => (tr!("console-joining"), awaited(live)),
        Phase::Placing(ship) => (
            tr!("prompt-place", ship = ship.describe().to_lowercase()),
            tr!("prompt-place-hint", moves = moves, act = act),
        ),
        Phase::Confirming => (tr!("prompt-confirm"), tr!("prompt-confirm-hint", act = act)),
        Phase::AwaitingOpponent => (tr!("console-awaiting"), awaited(live)),
        Phase::YourTurn if live.state.setup.rules.turns == Turns::Salvo => {
            let left = live.state.salvo_size(Side::Player).saturating_sub(stage.view.chosen.len());
            (tr!("prompt-fire"), tr!("prompt-salvo-hint", left = left))
        }
        Phase::YourTurn if stage.state.shots.last().is_some_and(|shot| shot.by == Side::Player) => {
            (tr!("prompt-again"), tr!("prompt-fire-hint", moves = moves, act = act))
        }
        Phase::YourTurn => (tr!("prompt-fire"), tr!("prompt-fire-hint", moves = moves, act = act)),
        Phase::AwaitingAnswer | Phase::Over => (tr!("prompt-fired"), tr!("prompt-their-turn-hint")),
        Phase::TheirTurn if !live.state.opponent.is_empty() => {
            (tr!("prompt-named-turn", name = live.state.opponent.as_str()), tr!("prompt-their-turn-hint"))
        }
        Phase::TheirTurn => (tr!("prompt-their-turn"), tr!("prompt-their-turn-hint")),
        Phase::Settling => (tr!("prompt-settling"), tr!("prompt-settling-hint")),
    }
}

/// What the match is waiting for before it can begin.
fn awaited(live: &Live) -> String {
    match (&live.plan.against, live.status.link) {
        (_, Link::Up { .. } | Link::Quiet) => tr!("prompt-they-place"),
        (Against::Classic { local_port, host, remote_port, .. }, _) => {
            tr!("prompt-dialling-peer", port = local_port, host = host, remote = remote_port)
        }
        (Against::Join { address, .. }, _) => tr!("prompt-dialling", address = address),
        (_, Link::Connecting) if live.invitation.is_some() && live.plan.site.is_some() => tr!("prompt-invite-link"),
        (Against::Accept { .. }, Link::Connecting) => tr!("prompt-finding"),
        (_, Link::Connecting) if live.invitation.is_some() => tr!("prompt-invite-code"),
        (Against::Host { .. }, _) => tr!("prompt-invite"),
        _ => tr!("prompt-rejoining"),
    }
}
