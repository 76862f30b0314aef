//! What a guard is worth: the chance that it blocks a hit, and the turns that a block saves.

use super::grid::peak;
use super::knowledge::OtherSide;
use super::ship_odds::ShipOdds;
use crate::battle::{Chart, Turns};

/// About how often a shot in search of a new ship hits.
const SEARCH_HIT: f64 = 0.15;
/// About how often a weapon in search of a new ship hits.
const WEAPON_HIT: f64 = 0.55;
/// The turns that a blocked hit saves: the shot that would have followed it, and the point of meter that it withholds.
const BLOCK: f64 = 1.5;

/// The turns that a guard can be expected to save against this side's next turn.
pub fn guard_worth(other_side: &OtherSide) -> f64 {
    if other_side.chart.rules().turns != Turns::Again {
        return 0.0;
    }
    let has_a_weapon = other_side.loadout.iter().any(|weapon| weapon.fires() && weapon.cost() <= other_side.meter);
    let in_a_search = if has_a_weapon { WEAPON_HIT } else { SEARCH_HIT };
    BLOCK * likeliest_follow_up(&other_side.chart).max(in_a_search)
}

/// The best chance of a hit on a ship that has been hit already, with each ship taken alone.
pub fn likeliest_follow_up(chart: &Chart) -> f64 {
    let mut best: f64 = 0.0;
    for ship in chart.afloat().filter(|&ship| !chart.hits(ship).is_empty()) {
        let mut odds = ShipOdds::alone(chart, ship);
        odds.normalise();
        let mut presence = odds.presence();
        for hit in chart.hits(ship).iter() {
            presence[hit.index()] = 0.0;
        }
        best = best.max(peak(&presence));
    }
    best
}
