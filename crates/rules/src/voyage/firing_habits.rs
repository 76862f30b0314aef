//! The captains' habits in firing: which sectors each one searches first.

use super::Sightings;
use crate::battle::{FiringHabit, Sector, Sectors};

const LAST: u8 = Sector::SIDE - 1;

impl FiringHabit {
    /// Those of `sectors` that a captain with this habit would search before the others.
    pub fn first_among(self, sectors: Sectors, seen: &Sightings) -> Sectors {
        let least = sectors.iter().map(|sector| self.delay(sector, seen)).min();
        sectors.iter().filter(|&sector| Some(self.delay(sector, seen)) == least).collect()
    }

    /// How long a captain with this habit puts `sector` off. It searches those with the least delay first.
    pub fn delay(self, sector: Sector, seen: &Sightings) -> u8 {
        let (x, y) = (sector.x(), sector.y());
        let from_edge = x.min(LAST - x).min(y).min(LAST - y);
        match self {
            Self::Inwards => from_edge,
            Self::Outwards => LAST - from_edge,
            Self::Rightwards => x,
            Self::Downwards => LAST - y,
            Self::Upwards => y,
            Self::Diagonals => x.abs_diff(y).min((x + y).abs_diff(LAST)),
            Self::Echo => steps_to_nearest(sector, seen.players_last_shot.into_iter()),
            Self::Wrecks => steps_to_nearest(sector, seen.knowledge.chart.wrecks().iter()),
            Self::Creeping => steps_to_nearest(sector, seen.own_last_shot.into_iter()),
        }
    }
}

/// The steps, straight or diagonal, from `sector` to the nearest of `others`. It is 0 if there are none.
fn steps_to_nearest(sector: Sector, others: impl Iterator<Item = Sector>) -> u8 {
    let steps_to = |other: Sector| sector.x().abs_diff(other.x()).max(sector.y().abs_diff(other.y()));
    others.map(steps_to).min().unwrap_or(0)
}
