//! The rival's theories of how a player places ships, and how far the evidence bears each one out.
//!
//! A theory sorts berths into kinds, and expects each kind as often as the player has used it. It
//! earns credit by foreseeing each fleet before it is learnt, so chance alone earns none.

use super::berth::Berth;
use super::quarry::Quarry;
use crate::battle::{Chart, Fleet, Placement, Ruleset, Sector, Ship};

/// What a match counts for beside the one after it, so that a change of habit is followed.
const FADING: f64 = 0.95;
/// The least belief, as a match begins, that this time the player has dropped every habit.
const LEAST_DOUBT: f64 = 0.03;
/// The belief in no habit at all before the first match, beside 1 for each theory.
const FIRST_DOUBT: f64 = 10.0;
/// From this belief in no habit on, the rival plays just as the hard level does.
const CONVINCED: f64 = 0.9;

/// What a theory holds that the player cares about.
#[derive(Clone, Copy, Debug)]
enum Concern {
    /// How near the edge each end of a ship lies.
    Edges,
    /// The ninth of the board that a ship lies in, and which way.
    Region,
    /// The very sectors.
    Spot,
}

impl Concern {
    const ALL: [Self; 3] = [Self::Edges, Self::Region, Self::Spot];
    /// More than any [`Self::kind`].
    const KINDS: usize = Sector::COUNT * Sector::COUNT;

    fn kind(self, berth: &Berth) -> usize {
        let (one, other) = (berth.origin, berth.end());
        let third = |from: u8, to: u8| usize::from(from + to + 1) * 3 / usize::from(2 * Sector::SIDE);
        let (one_depth, other_depth) = (usize::from(depth(one)), usize::from(depth(other)));
        match self {
            Self::Edges => {
                let is_along_an_edge = berth.sectors.iter().all(|sector| depth(sector) == 0);
                usize::from(is_along_an_edge) + 2 * one_depth.min(other_depth)
            }
            Self::Region => berth.direction as usize + 2 * (third(one.x(), other.x()) + 3 * third(one.y(), other.y())),
            Self::Spot => one.index() * Sector::COUNT + other.index(),
        }
    }

    /// The ships that each kind starts out with, as seen and as expected. A spot is rarely expected.
    fn head_start(self) -> f64 {
        match self {
            Self::Edges | Self::Region => 1.0,
            Self::Spot => 0.05,
        }
    }
}

/// How many sectors lie between this one and the nearest edge.
pub fn depth(sector: Sector) -> u8 {
    let last = Sector::SIDE - 1;
    sector.x().min(sector.y()).min(last - sector.x()).min(last - sector.y())
}

#[derive(Clone, Debug)]
struct Theory {
    concern: Concern,
    /// For each kind of berth, the ships seen in it, and those that chance would have put there.
    seen: Vec<f64>,
    expected: Vec<f64>,
    /// The logarithm of how much likelier it made the fleets seen than chance does.
    credit: f64,
}

impl Theory {
    fn new(concern: Concern) -> Self {
        Self { concern, seen: vec![0.0; Concern::KINDS], expected: vec![0.0; Concern::KINDS], credit: 0.0 }
    }

    fn learn(&mut self, fleet: &Fleet) {
        let rules = fleet.rules();
        let foreseen: f64 = fleet.placements().map(|it| self.lift(rules, it.ship(), [it].into_iter()).ln()).sum();
        self.credit = FADING * self.credit + foreseen;
        for ships in self.seen.iter_mut().chain(&mut self.expected) {
            *ships *= FADING;
        }
        for placement in fleet.placements() {
            self.seen[self.concern.kind(&Berth::new(placement, false))] += 1.0;
            let all = rules.placements(placement.ship());
            for &other in all {
                self.expected[self.concern.kind(&Berth::new(other, false))] += 1.0 / all.len() as f64;
            }
        }
    }

    fn liking(&self, berth: &Berth) -> f64 {
        let (kind, head_start) = (self.concern.kind(berth), self.concern.head_start());
        (self.seen[kind] + head_start) / (self.expected[kind] + head_start)
    }

    fn mean_liking(&self, placements: impl Iterator<Item = Placement>) -> Option<f64> {
        let (mut sum, mut count) = (0.0, 0.0);
        for placement in placements {
            sum += self.liking(&Berth::new(placement, false));
            count += 1.0;
        }
        (count > 0.0).then(|| sum / count)
    }

    /// The liking that is no liking: that for a berth of `ship` picked by chance.
    fn indifference(&self, rules: Ruleset, ship: Ship) -> f64 {
        self.mean_liking(rules.placements(ship).iter().copied()).unwrap_or(1.0)
    }

    /// How much likelier than chance it makes it that `ship` has one of these placements.
    fn lift(&self, rules: Ruleset, ship: Ship, placements: impl Iterator<Item = Placement>) -> f64 {
        self.mean_liking(placements).map_or(1.0, |liking| liking / self.indifference(rules, ship))
    }
}

#[derive(Clone, Debug)]
pub struct Theories([Theory; Concern::ALL.len()]);

impl Theories {
    /// `fleets` come oldest first.
    pub fn from_fleets<'a>(fleets: impl Iterator<Item = &'a Fleet>) -> Self {
        let mut theories = Concern::ALL.map(Theory::new);
        for fleet in fleets {
            for theory in &mut theories {
                theory.learn(fleet);
            }
        }
        Self(theories)
    }

    /// Shifts the weights of `quarries` towards the player's habits, as far as this match bears them out.
    pub fn reweigh(&self, chart: &Chart, quarries: &mut [Quarry]) {
        let (doubt, beliefs) = self.beliefs(chart);
        if doubt >= CONVINCED {
            return;
        }
        for quarry in quarries {
            let mut factors = vec![doubt; quarry.berths.len()];
            for (theory, belief) in self.0.iter().zip(beliefs) {
                let usual = theory.mean_liking(chart.candidates(quarry.ship)).unwrap_or(1.0);
                for (factor, berth) in factors.iter_mut().zip(&quarry.berths) {
                    *factor += belief * theory.liking(berth) / usual;
                }
            }
            for (berth, factor) in quarry.berths.iter_mut().zip(factors) {
                berth.weight *= factor;
            }
            quarry.follows_habits = true;
            quarry.normalise();
        }
    }

    /// The belief in no habit, and in each theory. They add up to 1.
    fn beliefs(&self, chart: &Chart) -> (f64, [f64; Concern::ALL.len()]) {
        let rules = chart.rules();
        let mut beliefs = self.0.each_ref().map(|theory| theory.credit.exp());
        let doubt = FIRST_DOUBT.max(LEAST_DOUBT * beliefs.iter().sum::<f64>());
        for (theory, belief) in self.0.iter().zip(&mut beliefs) {
            for &ship in rules.ships() {
                *belief *= theory.lift(rules, ship, chart.candidates(ship));
            }
        }
        let total = doubt + beliefs.iter().sum::<f64>();
        (doubt / total, beliefs.map(|belief| belief / total))
    }
}
