//! What the answers so far say about the hidden fleet: a heat map, or one fleet that fits.

use std::sync::Arc;

use rand::{Rng, seq::IndexedRandom};

use super::berth::Grid;
use super::odds;
use super::quarry::Quarry;
use crate::battle::{Chart, Fleet, Placement, Sector};

/// The chance of a hit in every sector, with every fleet that fits the answers equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(Arc<Grid>);

impl Chances {
    pub fn of(chart: &Chart) -> Self {
        Self::from_quarries(chart, &odds::thorough(chart))
    }

    pub(super) fn from_quarries(chart: &Chart, quarries: &[Quarry]) -> Self {
        let mut chances = [0.0; Sector::COUNT];
        for presence in quarries.iter().map(Quarry::presence) {
            for index in (!chart.fired()).iter().map(Sector::index) {
                chances[index] = (chances[index] + presence[index]).min(1.0);
            }
        }
        Self(Arc::new(chances))
    }

    /// From 0 to 1. It is 0 for a sector already fired at.
    pub fn at(&self, sector: Sector) -> f64 {
        self.0[sector.index()]
    }
}

/// The draws after which any fleet that fits will do. Only many unnamed hits at once take more.
const DRAWS: usize = 300_000;

/// A fleet that would have given these answers, if there is one. All such fleets are equally likely.
pub fn likely_fleet(chart: &Chart, rng: &mut impl Rng) -> Option<Fleet> {
    let some_fleet = chart.some_fleet()?;
    let rules = chart.rules();
    let choices: Vec<Vec<Placement>> = rules.ships().iter().map(|&ship| chart.candidates(ship).collect()).collect();
    for _ in 0..DRAWS {
        let drawn = Fleet::of(rules, choices.iter().filter_map(|choice| choice.choose(rng).copied()));
        if let Some(fleet) = drawn.ok().filter(|fleet| chart.struck().iter().all(|hit| fleet.at(hit).is_some())) {
            return Some(fleet);
        }
    }
    Some(some_fleet)
}
