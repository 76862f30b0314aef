//! A ship still afloat, and how likely it is to lie in each place.

use std::borrow::Cow;

use super::candidate::Candidate;
use super::grid::{Grid, ZEROS};
use crate::battle::{Answer, Chart, Sector, Sectors, Ship};

/// Where one ship may lie.
///
/// Paper ships of one length cannot be told apart. So for each length, one `ShipOdds` stands for all the ships
/// that are hidden, and another for all that have been hit.
#[derive(Clone, Debug)]
pub struct ShipOdds {
    pub ship: Ship,
    /// Whether it has been hit.
    pub is_found: bool,
    /// How many ships it is expected to stand for. The weights of its candidates add up to this.
    pub count: f64,
    /// Whether the rival has shifted the weights towards the places where the player tends to put ships.
    pub follows_habits: bool,
    /// The places where it may lie, each with a weight for how likely that is.
    pub candidates: Vec<Candidate>,
}

impl ShipOdds {
    /// Every place that `ship` could have if no other ship were hidden, each with a weight of 1.
    pub fn alone(chart: &Chart, ship: Ship) -> Self {
        let apart = chart.rules().apart;
        Self {
            ship,
            is_found: !chart.hits(ship).is_empty(),
            count: 1.0,
            follows_habits: false,
            candidates: chart.candidates(ship).map(|placement| Candidate::new(placement, apart)).collect(),
        }
    }

    /// The chance that it lies on each sector.
    pub fn presence(&self) -> Grid {
        let mut presence = ZEROS;
        for candidate in &self.candidates {
            candidate.add_to(&mut presence, candidate.weight);
        }
        presence
    }

    /// The answers that it may give to a shot at `target`, with their chances.
    pub fn answers_at(&self, chart: &Chart, target: Sector) -> Vec<(Answer, f64)> {
        let struck_after = chart.struck() | target.into();
        let mut answers: Vec<(Answer, f64)> = Vec::new();
        for candidate in self.candidates.iter().filter(|candidate| candidate.sectors.contains(target)) {
            let answer = match self.ship {
                Ship::Paper(_) => Answer::Unnamed { sunk: struck_after.covers(candidate.sectors) },
                named => Answer::Hit(named),
            };
            match answers.iter_mut().find(|(listed, _)| *listed == answer) {
                Some((_, chance)) => *chance += candidate.weight,
                None => answers.push((answer, candidate.weight)),
            }
        }
        answers
    }

    /// Its odds if it is still hidden after shots at `sectors`. There are none if it cannot be.
    pub fn if_hidden_after(&self, sectors: Sectors) -> Option<Cow<'_, Self>> {
        if self.is_found {
            return None;
        }
        if sectors.is_empty() {
            return Some(Cow::Borrowed(self));
        }
        let mut missed = self.keeping(|candidate| !candidate.sectors.overlaps(sectors));
        if missed.total_weight() > 0.0 {
            missed.normalise();
            return Some(Cow::Owned(missed));
        }
        None
    }

    /// A copy with only some of the candidates.
    pub fn keeping(&self, is_kept: impl Fn(&Candidate) -> bool) -> Self {
        Self { candidates: self.candidates.iter().copied().filter(is_kept).collect(), ..*self }
    }

    pub fn total_weight(&self) -> f64 {
        self.candidates.iter().map(|candidate| candidate.weight).sum()
    }

    pub fn set_weights(&mut self, weight: f64) {
        for candidate in &mut self.candidates {
            candidate.weight = weight;
        }
    }

    /// Makes the weights add up to the count. If they are all 0, they become equal.
    pub fn normalise(&mut self) {
        if self.total_weight() == 0.0 {
            self.set_weights(1.0);
        }
        let divisor = self.total_weight() / self.count;
        for candidate in &mut self.candidates {
            candidate.weight /= divisor;
        }
    }
}
