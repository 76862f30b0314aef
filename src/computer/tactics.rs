//! What a shot is worth to the hard level.
//!
//! A game lasts until the last ship is found, so the likeliest hit is not always the best shot. It
//! pays to sweep the board in a pattern, and to finish off ships with shots that sweep as well.
//! The constants were tuned over simulated games.

use super::berth::{Grid, peak, spread};
use super::odds::Quarry;
use crate::battle::{Chart, Sector, Sectors};

/// How much a chance of hitting a ship already found multiplies a shot's worth.
const CHASE: f64 = 2.3;
/// The same for the best shot at a hidden ship of two sectors.
const SEARCH: f64 = 1.15;
/// Longer ships count for less by this power of their length: they tend to turn up on the way.
const SEARCH_FALLOFF: f64 = 1.3;
/// The bonus for keeping to the pattern of a ship of two sectors.
const PATTERN: f64 = 1.9;
/// The power of its length by which a longer ship's bonus is less.
const PATTERN_FALLOFF: f64 = 3.7;
/// How much less a berth counts when it lies in open water, where later shots will cross it cheaply.
const OPEN_WATER: f64 = 1.3;
/// Shots worth this share of the best one are picked at random, so that no two games go alike.
const NEARLY_BEST: f64 = 0.97;
/// Short of 1 by no more than rounding.
const CERTAIN: f64 = 1.0 - 1e-9;

/// The worth of a shot at each sector, from 0 to 1 for the best.
pub struct Worth(Grid);

impl Worth {
    pub fn of(chart: &Chart, quarries: &[Quarry]) -> Self {
        let (mut chase, mut search) = ([0.0; Sector::COUNT], [0.0; Sector::COUNT]);
        for quarry in quarries {
            let length = chart.rules().length(quarry.ship);
            if !chart.hits(quarry.ship).is_empty() {
                chase.iter_mut().zip(quarry.presence()).for_each(|(sum, chance)| *sum += chance);
            } else if length > 1 {
                let sweep = sweep(quarry, length, chart.rules().directions().len());
                let scale = SEARCH * shortness(length).powf(SEARCH_FALLOFF) / peak(&sweep);
                search.iter_mut().zip(sweep).for_each(|(sum, worth)| *sum += scale * worth);
            }
        }
        chart.fired().iter().for_each(|sector| chase[sector.index()] = 0.0);

        // A sure hit has to be fired some time, and the sooner it is, the more it tells.
        let mut worth = chase;
        if peak(&chase) < CERTAIN {
            worth = std::array::from_fn(|index| (1.0 + CHASE * chase[index]) * (1.0 + search[index]) - 1.0);
        }
        let best = peak(&worth);
        Self(worth.map(|worth| worth / best))
    }

    pub fn at(&self, sector: Sector) -> f64 {
        self.0[sector.index()]
    }

    /// The sectors to pick from. There are none when only a ship of one sector is left: it is as
    /// likely in one place as in another.
    pub fn favourites(&self) -> Sectors {
        Sector::all().filter(|&sector| self.at(sector) >= NEARLY_BEST).collect()
    }
}

fn shortness(length: u8) -> f64 {
    2.0 / f64::from(length)
}

/// How much a shot at each sector does towards finding a hidden ship.
fn sweep(quarry: &Quarry, length: u8, directions: usize) -> Grid {
    let presence = quarry.presence();
    // What `presence` adds up to along a berth that nothing hems in.
    let in_the_open = f64::from(length).powi(2) * directions as f64 / quarry.berths.len() as f64;
    let mut sweep = spread(quarry.berths.iter().map(|berth| {
        let openness = berth.indices().map(|index| presence[index]).sum::<f64>() / in_the_open;
        (berth, berth.weight / (1.0 + OPEN_WATER * openness))
    }));
    let bonus = 1.0 + PATTERN * shortness(length).powf(PATTERN_FALLOFF);
    best_pattern(&presence, length).iter().for_each(|sector| sweep[sector.index()] *= bonus);
    sweep
}

/// Every `length`th diagonal makes a pattern that crosses each berth exactly once. The best is the
/// one that gathers the ship's chances into the fewest sectors, or all those that tie.
fn best_pattern(presence: &Grid, length: u8) -> Sectors {
    let mut patterns = vec![(Sectors::NONE, 0.0); 2 * usize::from(length)];
    for (sector, chance) in Sector::all().zip(presence) {
        let (falling, rising) = (sector.x() + sector.y(), sector.x() + sector.y() * (length - 1));
        for pattern in [falling % length, length + rising % length] {
            let (sectors, focus) = &mut patterns[usize::from(pattern)];
            *sectors |= sector.into();
            *focus += chance * chance;
        }
    }
    let best = patterns.iter().fold(0.0, |best, &(_, focus)| f64::max(best, focus));
    patterns
        .iter()
        .filter(|(_, focus)| *focus >= best * CERTAIN)
        .fold(Sectors::NONE, |all, &(sectors, _)| all | sectors)
}
