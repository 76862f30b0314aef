//! The line that says what to do now.

use crate::duel::{Link, Phase};
use crate::game::Stage;
use crate::game::input::Bindings;
use crate::game::network::Live;
use crate::game::widgets::panels::Heading;
use crate::keys::Key;
use crate::session::Against;
use crate::text::tr;

pub fn heading(live: &Live, stage: &Stage, bindings: &Bindings) -> Heading {
    let mut heading = Heading::new("Batalla Naval", words(live, stage, bindings));
    heading.recording = live.recording.is_some() && live.status.phase != Phase::Over;
    let trouble = match live.status.link {
        _ if stage.state.ending.is_some() => None,
        Link::Reconnecting => Some(tr!("notice-link-lost")),
        _ => live.refusal.as_ref().map(ToString::to_string),
    };
    if let Some(trouble) = trouble {
        (heading.hint, heading.alarm) = (trouble, true);
    }
    heading
}

fn words(live: &Live, stage: &Stage, bindings: &Bindings) -> (String, String) {
    if let Some(ending) = stage.ending() {
        return (ending.what.outcome().to_string(), ending.what.to_string());
    }
    let (moves, act) = (bindings.labels(&[Key::W, Key::A, Key::S, Key::D]), bindings.label(Key::J));
    match live.status.phase {
        Phase::Joining => (tr!("console-joining"), awaited(live)),
        Phase::Placing(ship) => (
            tr!("prompt-place", ship = ship.to_string().to_lowercase()),
            tr!("prompt-place-hint", moves = moves, act = act),
        ),
        Phase::Confirming => (tr!("prompt-confirm"), tr!("prompt-confirm-hint", act = act)),
        Phase::AwaitingOpponent => (tr!("console-awaiting"), awaited(live)),
        Phase::YourTurn => (tr!("prompt-fire"), tr!("prompt-fire-hint", moves = moves, act = act)),
        Phase::AwaitingAnswer | Phase::Over => (tr!("prompt-fired"), tr!("prompt-fired-hint")),
        Phase::TheirTurn => (tr!("prompt-their-turn"), tr!("prompt-their-turn-hint")),
        Phase::Settling => (tr!("prompt-settling"), tr!("prompt-settling-hint")),
    }
}

fn awaited(live: &Live) -> String {
    match (&live.plan.against, live.status.link) {
        (_, Link::Up { .. } | Link::Quiet) => tr!("prompt-they-place"),
        (Against::Classic { local_port, host, remote_port, .. }, _) => {
            tr!("prompt-dialling-peer", port = local_port, host = host, remote = remote_port)
        }
        (Against::Join { address, .. }, _) => tr!("prompt-dialling", address = address),
        (Against::Host { .. }, _) => tr!("prompt-invite"),
        _ => tr!("prompt-rejoining"),
    }
}
