//! What a shot is worth to the hard level.
//!
//! A game lasts until the last ship is found, so the likeliest hit is not always the best shot. It
//! pays to sweep the board in a pattern, and to finish off ships with shots that sweep as well.
//! The constants were tuned over simulated games.

use super::berth::{Grid, add, peak, spread};
use super::quarry::Quarry;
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
    /// `chosen` are the other sectors of the same salvo, whose answers are not known yet.
    pub fn of(chart: &Chart, quarries: &[Quarry], chosen: Sectors) -> Self {
        let (mut chase, mut search) = ([0.0; Sector::COUNT], [0.0; Sector::COUNT]);
        for quarry in quarries {
            let length = chart.rules().length(quarry.ship);
            match quarry.if_missed_by(chosen) {
                None => add(&mut chase, &quarry.presence(), 1.0),
                // A ship of one sector is as likely in one place as in another, unless its owner has habits.
                Some(hidden) if length == 1 && !hidden.follows_habits => {}
                Some(hidden) => {
                    let sweep = sweep(&hidden, length, chart.rules().directions().len());
                    add(&mut search, &sweep, SEARCH * urgency(length) * hidden.count / peak(&sweep));
                }
            }
        }
        for sector in (chart.fired() | chosen).iter() {
            chase[sector.index()] = 0.0;
        }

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

    /// The sectors to pick from. There are none when only ships of one sector are left.
    pub fn favourites(&self) -> Sectors {
        Sector::all().filter(|&sector| self.at(sector) >= NEARLY_BEST).collect()
    }
}

/// How much finding a hidden ship of this length counts, beside one of two sectors.
pub fn urgency(length: u8) -> f64 {
    shortness(length).powf(SEARCH_FALLOFF)
}

fn shortness(length: u8) -> f64 {
    2.0 / f64::from(length)
}

/// How much a shot at each sector does towards finding a hidden ship.
fn sweep(quarry: &Quarry, length: u8, directions: usize) -> Grid {
    let presence = quarry.presence();
    if length == 1 {
        return presence;
    }
    // What `presence` adds up to along a berth that nothing hems in.
    let in_the_open = f64::from(length).powi(2) * directions as f64 * quarry.count / quarry.berths.len() as f64;
    let mut sweep = spread(quarry.berths.iter().map(|berth| {
        let openness = berth.indices().map(|index| presence[index]).sum::<f64>() / in_the_open;
        (berth, berth.weight / (1.0 + OPEN_WATER * openness))
    }));
    let bonus = 1.0 + PATTERN * shortness(length).powf(PATTERN_FALLOFF);
    for sector in best_pattern(&presence, length).iter() {
        sweep[sector.index()] *= bonus;
    }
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
