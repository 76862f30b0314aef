//! The captains' habits in hiding a fleet: how they place it, and what that tells someone who knows the habit.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::ship_odds::ShipOdds;
use super::theories::distance_to_edge;
use crate::battle::{Fleet, HidingHabit, Placement, Ruleset, Sector, Sectors, Ship};

/// How much a place that breaks the habit counts for someone who knows it. It is not 0, since a ship may stray.
const STRAY_WEIGHT: f64 = 0.001;
const LAST: u8 = Sector::SIDE - 1;
/// The first row of the board's upper half.
const HALF: u8 = Sector::SIDE / 2;

impl HidingHabit {
    /// Whether a captain with this habit would put `ship` on these sectors.
    pub fn allows(self, ship: Ship, sectors: Sectors) -> bool {
        let mut each = sectors.iter();
        let Some(first) = sectors.iter().next() else { return false };
        match self {
            Self::Shore => each.all(|sector| distance_to_edge(sector) == 0),
            Self::Upright => {
                let is_vertical = sectors.iter().all(|sector| sector.x() == first.x());
                is_vertical && each.any(|sector| sector.y() >= HALF)
            }
            Self::EvenRows => each.all(|sector| sector.y().is_multiple_of(2)),
            Self::Diagonals => each.any(|sector| sector.x() == sector.y() || sector.x() + sector.y() == LAST),
            Self::Equator => each.any(|sector| sector.y() == HALF - 1 || sector.y() == HALF),
            Self::Depths => each.all(|sector| sector.y() < HALF),
            Self::Corners => each.any(|sector| is_near_an_end(sector.x()) && is_near_an_end(sector.y())),
            Self::Middle => each.all(|sector| distance_to_edge(sector) > 0),
            Self::Parade => each.all(|sector| usize::from((LAST - sector.y()) / 2) == ship.index()),
        }
    }

    /// A fleet of five named ships, of which `strays` break the habit. Every such fleet is equally likely.
    pub fn fleet(self, strays: usize, rules: Ruleset, rng: &mut impl Rng) -> Fleet {
        let straying: Vec<Ship> = rules.ships().sample(rng, strays).copied().collect();
        let choices_of = |&ship: &Ship| {
            let keeps_the_habit = !straying.contains(&ship);
            let mut placements = rules.placements(ship).to_vec();
            placements.retain(|placement| self.allows(ship, placement.sectors()) == keeps_the_habit);
            placements
        };
        let choices: Vec<Vec<Placement>> = rules.ships().iter().map(choices_of).collect();
        loop {
            let drawn = choices.iter().filter_map(|placements| placements.choose(rng).copied());
            if let Ok(fleet) = Fleet::of(rules, drawn) {
                return fleet;
            }
        }
    }

    /// Shifts the odds to the places that keep the habit.
    pub(super) fn reweigh(self, ships: &mut [ShipOdds]) {
        for odds in ships {
            for candidate in &mut odds.candidates {
                if !self.allows(odds.ship, candidate.sectors) {
                    candidate.weight *= STRAY_WEIGHT;
                }
            }
            odds.normalise();
        }
    }
}

/// Whether a column or a row is one of the first two or the last two.
fn is_near_an_end(line: u8) -> bool {
    line.min(LAST - line) <= 1
}
