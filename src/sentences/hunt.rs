//! The words for hunts, their ghosts and their codes.

use std::cmp::Ordering;

use super::{Describe, weapon_name};
use crate::battle::{HUNT_METER_GAIN, HuntRole, Ruleset};
use crate::text::tr;
use bnv2_duel::hunt::{CodeError, Move, PASTE_LIMIT};

/// What to call the other side of a hunt. `name` is that of the friend, and may be empty.
pub fn ghost_title(role: HuntRole, name: &str) -> String {
    match role {
        HuntRole::RacingComputer => tr!("hunt-ghost-of-computer"),
        HuntRole::RacingFriend if name.is_empty() => tr!("hunt-ghost-of-friend"),
        HuntRole::RacingFriend => tr!("hunt-ghost-of", name = name),
        HuntRole::Hiding => tr!("hunt-a-friend"),
    }
}

/// "12 turns, 2 under par".
pub fn score(turns: usize, par: u8) -> String {
    let difference = turns.abs_diff(par.into());
    match turns.cmp(&par.into()) {
        Ordering::Less => tr!("hunt-under-par", turns = turns, difference = difference, par = par),
        Ordering::Equal => tr!("hunt-at-par", turns = turns),
        Ordering::Greater => tr!("hunt-over-par", turns = turns, difference = difference, par = par),
    }
}

/// What some moves of a ghost did, without where: "Tatsumaki · 2 hits · 1 sunk".
pub fn ghosts_moves(moves: &[Move]) -> String {
    let weapons = moves.iter().filter_map(|made| made.action.weapon());
    let mut parts: Vec<String> = weapons.map(|(weapon, _)| weapon_name(weapon)).collect();
    let hits = moves.iter().flat_map(Move::hits).count();
    parts.push(if hits == 0 { tr!("answer-water") } else { tr!("turn-hits", count = hits) });
    let sunk: usize = moves.iter().map(|made| made.ships_sunk).sum();
    if sunk > 0 {
        parts.push(tr!("turn-sunk", count = sunk));
    }
    parts.join(" · ")
}

/// A sentence for each part of the rules of a hunt.
pub fn explain_hunt() -> Vec<String> {
    let loadout = Ruleset::hunt().standard_loadout();
    let prices: Vec<String> = loadout.iter().map(|weapon| format!("{weapon} {}", weapon.cost())).collect();
    vec![
        tr!("hunt-explain-goal"),
        tr!("hunt-explain-turns"),
        tr!("hunt-explain-meter", gain = HUNT_METER_GAIN, prices = prices.join(", ")),
    ]
}

impl Describe for CodeError {
    fn describe(&self) -> String {
        match self {
            Self::TooLong => tr!("hunt-code-too-long", limit = PASTE_LIMIT),
            Self::Missing => tr!("hunt-code-missing"),
            Self::TooNew => tr!("hunt-code-too-new"),
            Self::CutShort => tr!("hunt-code-cut-short"),
            Self::Damaged => tr!("hunt-code-damaged"),
        }
    }
}
