//! What a plain shot is worth to the hard level.
//!
//! A match lasts until the last ship is found, so the likeliest hit is not always the best shot. It
//! pays to search the board in a pattern, and to chase a ship that was hit with shots that search
//! as well. The constants were tuned over simulated matches.

use super::grid::{Grid, ZEROS, add_scaled, peak};
use super::ship_odds::ShipOdds;
use crate::battle::{Chart, Sector, Sectors};

// The *chase* is the sinking of ships that have been hit. The *search* is the finding of those that have not.
// A shot's worth is (1 + its value for the chase) × (1 + its value for the search) − 1.

/// The value for the chase of a shot that is sure to hit a ship already found.
const CHASE: f64 = 2.3;
/// The value for the search of the best shot at a hidden ship of two sectors.
const SEARCH: f64 = 1.15;
/// A ship counts (2 / length) to this power. Long ones count for less, since a search for short ones finds them too.
const SEARCH_FALLOFF: f64 = 1.3;
/// The bonus for a shot on the best [`Pattern`] for a ship of two sectors.
const PATTERN: f64 = 1.9;
/// The power of its length by which a longer ship's bonus is less.
const PATTERN_FALLOFF: f64 = 3.7;
/// How much less a place for a ship counts when it lies far from earlier shots, where later ones will cross it anyway.
const OPEN_WATER: f64 = 1.3;
/// Shots worth this share of the best one are picked at random, so that no two matches go alike.
const NEARLY_BEST: f64 = 0.97;
/// Short of 1 by no more than rounding.
const ALMOST_ONE: f64 = 1.0 - 1e-9;

/// The worth of a shot at each sector, from 0 to 1 for the best.
pub struct ShotWorth(Grid);

impl ShotWorth {
    /// `chosen` are the other sectors of the same salvo, whose answers are not known yet.
    pub fn of(chart: &Chart, ships: &[ShipOdds], chosen: Sectors) -> Self {
        let rules = chart.rules();
        let mut chase = ZEROS;
        let mut search = ZEROS;
        for odds in ships {
            let Some(hidden) = odds.if_hidden_after(chosen) else {
                add_scaled(&mut chase, &odds.presence(), 1.0);
                continue;
            };
            // A ship of one sector is as likely in one place as in another, unless its owner has habits or a scan
            // may have counted it.
            let length = rules.length(odds.ship);
            if length > 1 || hidden.follows_habits || !chart.scans().is_empty() {
                let value = search_value(&hidden, length, rules.directions().len());
                add_scaled(&mut search, &value, SEARCH * urgency(length) * hidden.count / peak(&value));
            }
        }
        for sector in (chart.fired() | chosen).iter() {
            chase[sector.index()] = 0.0;
        }

        // A sure hit has to be fired some time, and the sooner it is, the more it tells.
        let has_sure_hit = peak(&chase) >= ALMOST_ONE;
        let combined = |index: usize| (1.0 + CHASE * chase[index]) * (1.0 + search[index]) - 1.0;
        let worth = if has_sure_hit { chase } else { std::array::from_fn(combined) };
        let best = peak(&worth);
        if best > 0.0 { Self(worth.map(|worth| worth / best)) } else { Self(ZEROS) }
    }

    /// The worth of each shot for the search alone. It is the way to play against a guard: a hit would end the turn, so
    /// a likely one is better saved for later.
    pub fn of_search(chart: &Chart, ships: &[ShipOdds]) -> Self {
        let hidden: Vec<ShipOdds> = ships.iter().filter(|odds| !odds.is_found).cloned().collect();
        Self::of(chart, &hidden, Sectors::NONE)
    }

    pub fn at(&self, sector: Sector) -> f64 {
        self.0[sector.index()]
    }

    /// The sectors to pick from. There are none when only ships of one sector are left, and nothing hints at where.
    pub fn favourites(&self) -> Sectors {
        Sector::all().filter(|&sector| self.at(sector) >= NEARLY_BEST).collect()
    }
}

/// How much finding a hidden ship of this length counts, if one of two sectors counts 1.
pub fn urgency(length: u8) -> f64 {
    // The standard library's powers may differ between systems in their last bit, and so would the par of a hunt.
    libm::pow(shortness(length), SEARCH_FALLOFF)
}

/// It is 1 for a ship of two sectors, and less for a longer one.
fn shortness(length: u8) -> f64 {
    2.0 / f64::from(length)
}

/// How much a shot at each sector does towards finding a hidden ship.
fn search_value(odds: &ShipOdds, length: u8, directions: usize) -> Grid {
    let presence = odds.presence();
    if length == 1 {
        return presence;
    }
    // What `presence` adds up to along a place that has nothing but open water around it. `odds.count` is how many
    // ships these odds stand for.
    let in_the_open = f64::from(length * length) * directions as f64 * odds.count / odds.candidates.len() as f64;
    let mut value = ZEROS;
    for candidate in &odds.candidates {
        let openness = candidate.indices().map(|index| presence[index]).sum::<f64>() / in_the_open;
        candidate.add_to(&mut value, candidate.weight / (1.0 + OPEN_WATER * openness));
    }
    let bonus = 1.0 + PATTERN * libm::pow(shortness(length), PATTERN_FALLOFF);
    for sector in best_pattern(&presence, length).iter() {
        value[sector.index()] *= bonus;
    }
    value
}

/// Every `length`th diagonal of the board. It crosses each place of a ship of that length exactly once.
#[derive(Clone, Copy, Default)]
struct Pattern {
    sectors: Sectors,
    /// The sum of the squares of the ship's chances there. It is greater where they gather in fewer sectors.
    concentration: f64,
}

/// The sectors of the pattern with the greatest concentration, or of all those that tie.
fn best_pattern(presence: &Grid, length: u8) -> Sectors {
    // There are `length` patterns of falling diagonals, and then as many of rising ones.
    let mut patterns = vec![Pattern::default(); 2 * usize::from(length)];
    for (sector, chance) in Sector::all().zip(presence) {
        let falling = (sector.x() + sector.y()) % length;
        let rising = (sector.x() + sector.y() * (length - 1)) % length;
        for index in [falling, length + rising] {
            let pattern = &mut patterns[usize::from(index)];
            pattern.sectors |= sector.into();
            pattern.concentration += chance * chance;
        }
    }
    let greatest = patterns.iter().map(|pattern| pattern.concentration).fold(0.0, f64::max);
    let mut best = Sectors::NONE;
    for pattern in patterns {
        if pattern.concentration >= greatest * ALMOST_ONE {
            best |= pattern.sectors;
        }
    }
    best
}
