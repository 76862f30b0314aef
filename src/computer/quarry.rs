//! A ship still afloat, and how likely it is to lie in each place.

use std::borrow::Cow;

use super::berth::{Berth, Grid, spread};
use crate::battle::{Answer, Chart, Sector, Sectors, Ship};

/// Paper ships cannot be told apart, so one quarry stands for the hidden ones of a length, and
/// another for those that are found.
#[derive(Clone, Debug)]
pub struct Quarry {
    pub ship: Ship,
    /// Whether it has been hit.
    pub is_found: bool,
    /// How many ships it is expected to stand for. The weights of its berths add up to this.
    pub count: f64,
    /// Whether the weights allow for the habits of its owner.
    pub follows_habits: bool,
    pub berths: Vec<Berth>,
}

impl Quarry {
    /// Every berth that `ship` could have if no other ship were hidden, each with a weight of 1.
    pub fn alone(chart: &Chart, ship: Ship) -> Self {
        let berths = chart.candidates(ship).map(|placement| Berth::new(placement, chart.rules().apart)).collect();
        Self { ship, is_found: !chart.hits(ship).is_empty(), count: 1.0, follows_habits: false, berths }
    }

    /// The chance that it lies on each sector.
    pub fn presence(&self) -> Grid {
        spread(self.berths.iter().map(|berth| (berth, berth.weight)))
    }

    /// The answers that it may give to a shot at `target`, with their chances.
    pub fn hits_at(&self, chart: &Chart, target: Sector) -> Vec<(Answer, f64)> {
        let mut hits: Vec<(Answer, f64)> = Vec::new();
        for berth in self.berths.iter().filter(|berth| berth.sectors.contains(target)) {
            let answer = match self.ship {
                Ship::Paper(_) => Answer::Unnamed { sunk: (chart.struck() | target.into()).covers(berth.sectors) },
                named => Answer::Hit(named),
            };
            match hits.iter_mut().find(|(known, _)| *known == answer) {
                Some((_, chance)) => *chance += berth.weight,
                None => hits.push((answer, berth.weight)),
            }
        }
        hits
    }

    /// What it would be after shots at `sectors` had all missed it, unless it is found or they must find it.
    pub fn if_missed_by(&self, sectors: Sectors) -> Option<Cow<'_, Self>> {
        if self.is_found {
            return None;
        } else if sectors.is_empty() {
            return Some(Cow::Borrowed(self));
        }
        let mut missed = self.only(|berth| !berth.sectors.overlaps(sectors));
        (missed.total() > 0.0).then(|| {
            missed.normalise();
            Cow::Owned(missed)
        })
    }

    pub fn only(&self, keeps: impl Fn(&Berth) -> bool) -> Self {
        Self { berths: self.berths.iter().copied().filter(keeps).collect(), ..*self }
    }

    pub fn total(&self) -> f64 {
        self.berths.iter().map(|berth| berth.weight).sum()
    }

    pub fn weigh(&mut self, weight: f64) {
        for berth in &mut self.berths {
            berth.weight = weight;
        }
    }

    /// Makes the weights add up to the count. If they are all 0, they become equal.
    pub fn normalise(&mut self) {
        if self.total() == 0.0 {
            self.weigh(1.0);
        }
        let divisor = self.total() / self.count;
        for berth in &mut self.berths {
            berth.weight /= divisor;
        }
    }
}
