//! Where the computer fires, at each level.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::odds::{QUICK, quarries};
use super::tactics::Worth;
use crate::battle::{Action, Answer, Chart, Fleet, Level, Match, Ruleset, Sector, Sectors, Side, Turns};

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

    pub fn fleet(&mut self, rules: Ruleset) -> Fleet {
        Fleet::random(rules, &mut self.rng)
    }

    /// What `side` does with its turn, from its own chart and meter alone.
    pub fn act(&mut self, state: &Match, side: Side) -> Option<Action> {
        let mut chart = *state.chart(side);
        if state.setup.rules.turns != Turns::Salvo {
            return self.aim(&chart).map(Action::Shot);
        }
        let mut targets = Vec::new();
        for _ in 0..state.salvo_size(side) {
            let target = self.aim(&chart)?;
            chart.mark(target, Answer::Water);
            targets.push(target);
        }
        Some(Action::Salvo(targets))
    }

    /// A sector not yet fired at, unless there is none.
    pub fn aim(&mut self, chart: &Chart) -> Option<Sector> {
        let open = chart.open();
        let wanted = open
            & match self.level {
                Level::Easy => open,
                Level::Normal => beside_hits(chart),
                Level::Hard | Level::Rival => Worth::of(chart, &quarries(chart, QUICK)).favourites(),
            };
        if wanted.is_empty() { open } else { wanted }.iter().choose(&mut self.rng)
    }
}

/// The sectors next to a hit, in the directions that ships may lie.
fn beside_hits(chart: &Chart) -> Sectors {
    let hits = chart.struck().iter();
    let steps = chart.rules().directions().iter().map(|direction| direction.step());
    hits.flat_map(|hit| steps.clone().flat_map(move |(dx, dy)| [hit.offset(dx, dy), hit.offset(-dx, -dy)]))
        .flatten()
        .collect()
}
