//! What the answers so far say about the hidden fleet: a heat map, or one fleet that fits.

use std::sync::Arc;

use rand::{Rng, seq::IndexedRandom};

use super::grid::{Grid, ZEROS};
use super::odds;
use super::ship_odds::ShipOdds;
use crate::battle::{Chart, Fleet, Placement, Sector};

/// The chance of a hit in every sector, with every fleet that fits the answers equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(Arc<Grid>);

impl Chances {
    /// It uses the slower and more exact odds, which are good enough to be shown.
    pub fn of(chart: &Chart) -> Self {
        Self::from_odds(chart, &odds::thorough(chart))
    }

    pub(super) fn from_odds(chart: &Chart, ships: &[ShipOdds]) -> Self {
        let untried = !chart.fired();
        let mut chances = ZEROS;
        for ship in ships {
            let presence = ship.presence();
            for index in untried.iter().map(Sector::index) {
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

/// After this many random fleets have failed to fit, any fleet that fits will do.
/// That only happens after many scans, or with the paper fleet when many of its ships are hit and not sunk.
const MOST_DRAWS: usize = 300_000;

/// A fleet that would have given these answers, if there is one. All such fleets are equally likely.
pub fn likely_fleet(chart: &Chart, rng: &mut impl Rng) -> Option<Fleet> {
    let any_fleet = chart.some_fleet()?;
    let rules = chart.rules();
    let choices: Vec<Vec<Placement>> = rules.ships().iter().map(|&ship| chart.candidates(ship).collect()).collect();
    for _ in 0..MOST_DRAWS {
        let drawn = choices.iter().filter_map(|placements| placements.choose(rng).copied());
        if let Ok(fleet) = Fleet::of(rules, drawn)
            && fleet.sectors().covers(chart.struck())
            && chart.fits_scans(fleet.sectors())
        {
            return Some(fleet);
        }
    }
    Some(any_fleet)
}
