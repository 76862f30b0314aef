//! Where the computer fires, at each level.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::odds::{QUICK, quarries};
use super::tactics::Worth;
use crate::battle::{Chart, Level, Sector, Sectors, Ship};

/// The computer's aim. It remembers nothing, so it can take over any position.
#[derive(Clone, Debug)]
pub struct Gunner {
    level: Level,
    rng: Xoshiro256PlusPlus,
}

impl Gunner {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A sector not yet fired at, unless there is none.
    pub fn aim(&mut self, chart: &Chart) -> Option<Sector> {
        let open = !chart.fired();
        let wanted = open
            & match self.level {
                Level::Easy => open,
                Level::Normal => beside_hits(chart),
                Level::Hard => Worth::of(chart, &quarries(chart, QUICK)).favourites(),
            };
        if wanted.is_empty() { open } else { wanted }.iter().choose(&mut self.rng)
    }
}

/// The sectors next to a hit, in the directions that ships may lie.
fn beside_hits(chart: &Chart) -> Sectors {
    let hits = Ship::ALL.into_iter().flat_map(|ship| chart.hits(ship).iter());
    let steps = chart.rules().directions().iter().map(|direction| direction.step());
    hits.flat_map(|hit| steps.clone().flat_map(move |(dx, dy)| [hit.offset(dx, dy), hit.offset(-dx, -dy)]))
        .flatten()
        .collect()
}
