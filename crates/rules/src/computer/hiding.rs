//! Where the computer puts its own fleet.

use rand::Rng;

use super::habits::Habits;
use crate::battle::{Direction, Fleet, FleetKind, Level, Ruleset, Strategy};

/// How many fleets the rival chooses its own from. More would hide it better, but always in the same places.
const FLEETS_COMPARED: usize = 30;

/// The fleet of this level. One that learns `habits` keeps out of the way of the player's usual first shots.
pub fn hide(level: Level, habits: &Habits, rules: Ruleset, rng: &mut impl Rng) -> Fleet {
    let mut safest = draw(level, rules, rng);
    if level.learns_habits() && habits.matches() > 0 {
        let openings = habits.openings();
        let exposure = |fleet: &Fleet| fleet.sectors().iter().map(|sector| openings.at(sector)).sum::<f64>();
        for _ in 1..FLEETS_COMPARED {
            let other = draw(level, rules, rng);
            if exposure(&other) < exposure(&safest) {
                safest = other;
            }
        }
    }
    safest
}

/// A random fleet. A classic match is mostly a search for the submarine, which takes up only one sector. So there
/// the levels that play by the odds keep ships from lying end to end, where shots along one would find the other.
fn draw(level: Level, rules: Ruleset, rng: &mut impl Rng) -> Fleet {
    let is_careful = level.strategy() == Strategy::Odds && rules.fleet == FleetKind::Classic;
    loop {
        let fleet = Fleet::random(rules, rng);
        if !is_careful || !has_ships_end_to_end(&fleet) {
            return fleet;
        }
    }
}

fn has_ships_end_to_end(fleet: &Fleet) -> bool {
    fleet.placements().any(|placement| {
        let other_ships = fleet.sectors() - placement.sectors();
        let shifted_left = placement.sectors().before(Direction::Horizontal);
        shifted_left.overlaps(other_ships)
    })
}
