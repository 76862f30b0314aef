//! The rival's theories of how a player places ships, and how far the evidence bears each one out.
//!
//! A theory sorts the places for a ship into kinds, such as "along an edge", and expects each kind as often as
//! the player has used it. Before it learns from a fleet, it is scored on how well it predicted that fleet.
//! A player who places ships at random cannot be predicted, so no theory earns credit and the odds stay as they are.

use super::candidate::Candidate;
use super::ship_odds::ShipOdds;
use crate::battle::{Chart, Fleet, Placement, Ruleset, Sector, Ship};

/// Each new match multiplies the weight of all earlier ones by this, so that a change of habit is followed.
const FADING: f64 = 0.95;
/// The least weight of "the player has no habit" as a match begins, as a share of all the theories' weight.
const LEAST_NO_HABIT: f64 = 0.03;
/// The weight of "the player has no habit" before the first match, when each theory has a weight of 1.
const FIRST_NO_HABIT: f64 = 10.0;
/// Once it is this sure that the player has no habit, the rival plays just as the hard level does.
const SURE_OF_NO_HABIT: f64 = 0.9;

/// What a theory holds that the player cares about.
#[derive(Clone, Copy, Debug)]
enum Preference {
    /// How near the edge a ship lies.
    Edges,
    /// The ninth of the board that a ship lies in, and which way.
    Region,
    /// The exact sectors that a ship lies on.
    ExactPlace,
}

impl Preference {
    const ALL: [Self; 3] = [Self::Edges, Self::Region, Self::ExactPlace];
    /// A bound on the number of kinds: every [`Self::kind`] is below it.
    const KINDS: usize = Sector::COUNT * Sector::COUNT;

    /// A number that two places share if a player with this preference likes them equally.
    fn kind(self, place: &Candidate) -> usize {
        let start = place.origin;
        let end = place.end();
        match self {
            Self::Edges => {
                let is_along_an_edge = place.sectors.iter().all(|sector| distance_to_edge(sector) == 0);
                let nearest = distance_to_edge(start).min(distance_to_edge(end));
                usize::from(is_along_an_edge) + 2 * usize::from(nearest)
            }
            Self::Region => {
                let ninth = third_of_board(start.x(), end.x()) + 3 * third_of_board(start.y(), end.y());
                place.direction as usize + 2 * ninth
            }
            Self::ExactPlace => start.index() * Sector::COUNT + end.index(),
        }
    }

    /// A number of ships that is added both to those seen in a kind of place and to those expected there, so that
    /// one match proves little. Chance seldom picks one exact place, so for that theory one match may prove more.
    fn head_start(self) -> f64 {
        match self {
            Self::Edges | Self::Region => 1.0,
            Self::ExactPlace => 0.05,
        }
    }
}

/// Which third of the board, from 0 to 2, holds the middle of these two columns or rows.
fn third_of_board(from: u8, to: u8) -> usize {
    usize::from(from + to + 1) * 3 / usize::from(2 * Sector::SIDE)
}

/// How many sectors lie between this one and the nearest edge.
pub fn distance_to_edge(sector: Sector) -> u8 {
    let last = Sector::SIDE - 1;
    let across = sector.x().min(last - sector.x());
    let upwards = sector.y().min(last - sector.y());
    across.min(upwards)
}

#[derive(Clone, Debug)]
struct Theory {
    preference: Preference,
    /// For each kind of place, the ships seen there.
    seen: Vec<f64>,
    /// For each kind of place, the ships that chance would have put there.
    expected: Vec<f64>,
    /// The logarithm of how much likelier it made the fleets seen than chance does.
    credit: f64,
}

impl Theory {
    fn new(preference: Preference) -> Self {
        let no_ships = vec![0.0; Preference::KINDS];
        Self { preference, seen: no_ships.clone(), expected: no_ships, credit: 0.0 }
    }

    fn learn(&mut self, fleet: &Fleet) {
        let rules = fleet.rules();
        let mut earned = 0.0;
        for placement in fleet.placements() {
            earned += self.times_likelier(rules, placement.ship(), std::iter::once(placement)).ln();
        }
        self.credit = FADING * self.credit + earned;

        for ships in self.seen.iter_mut().chain(&mut self.expected) {
            *ships *= FADING;
        }
        for placement in fleet.placements() {
            self.seen[self.preference.kind(&Candidate::new(placement, false))] += 1.0;
            let possible = rules.placements(placement.ship());
            for &other in possible {
                self.expected[self.preference.kind(&Candidate::new(other, false))] += 1.0 / possible.len() as f64;
            }
        }
    }

    /// How many times more often than chance the player has used this kind of place.
    fn liking(&self, place: &Candidate) -> f64 {
        let kind = self.preference.kind(place);
        let head_start = self.preference.head_start();
        (self.seen[kind] + head_start) / (self.expected[kind] + head_start)
    }

    fn mean_liking(&self, placements: impl Iterator<Item = Placement>) -> Option<f64> {
        let mut sum = 0.0;
        let mut count = 0.0;
        for placement in placements {
            sum += self.liking(&Candidate::new(placement, false));
            count += 1.0;
        }
        (count > 0.0).then(|| sum / count)
    }

    /// The probability that `ship` has one of these placements by this theory, divided by that of random placing.
    fn times_likelier(&self, rules: Ruleset, ship: Ship, placements: impl Iterator<Item = Placement>) -> f64 {
        let Some(liking) = self.mean_liking(placements) else { return 1.0 };
        let liking_for_any = self.mean_liking(rules.placements(ship).iter().copied()).unwrap_or(1.0);
        liking / liking_for_any
    }
}

/// One theory for each [`Preference`].
#[derive(Clone, Debug)]
pub struct Theories([Theory; Preference::ALL.len()]);

/// How far the rival believes each explanation of a fleet. They add up to 1.
struct Beliefs {
    no_habit: f64,
    theories: [f64; Preference::ALL.len()],
}

impl Theories {
    /// `fleets` come oldest first.
    pub fn from_fleets<'a>(fleets: impl Iterator<Item = &'a Fleet>) -> Self {
        let mut theories = Preference::ALL.map(Theory::new);
        for fleet in fleets {
            for theory in &mut theories {
                theory.learn(fleet);
            }
        }
        Self(theories)
    }

    /// Shifts the odds towards the player's habits, as far as this match bears them out.
    pub fn reweigh(&self, chart: &Chart, ships: &mut [ShipOdds]) {
        let beliefs = self.beliefs(chart);
        if beliefs.no_habit >= SURE_OF_NO_HABIT {
            return;
        }
        for odds in ships {
            let mut factors = vec![beliefs.no_habit; odds.candidates.len()];
            for (theory, belief) in self.0.iter().zip(beliefs.theories) {
                let usual_liking = theory.mean_liking(chart.candidates(odds.ship)).unwrap_or(1.0);
                for (factor, candidate) in factors.iter_mut().zip(&odds.candidates) {
                    *factor += belief * theory.liking(candidate) / usual_liking;
                }
            }
            for (candidate, factor) in odds.candidates.iter_mut().zip(factors) {
                candidate.weight *= factor;
            }
            odds.follows_habits = true;
            odds.normalise();
        }
    }

    /// It starts from the credit of earlier matches, and weighs that by the answers of this one.
    fn beliefs(&self, chart: &Chart) -> Beliefs {
        let rules = chart.rules();
        let mut theories = self.0.each_ref().map(|theory| theory.credit.exp());
        let no_habit = FIRST_NO_HABIT.max(LEAST_NO_HABIT * theories.iter().sum::<f64>());
        for (theory, belief) in self.0.iter().zip(&mut theories) {
            for &ship in rules.ships() {
                *belief *= theory.times_likelier(rules, ship, chart.candidates(ship));
            }
        }
        let total = no_habit + theories.iter().sum::<f64>();
        Beliefs { no_habit: no_habit / total, theories: theories.map(|belief| belief / total) }
    }
}
