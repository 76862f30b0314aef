//! Measures what it is worth to know where a captain hides, in plain shots at a fleet that never fires back.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Battle, Rank};
use crate::battle::{Captain, Chart, Fleet, Level};
use crate::computer::Gunner;

/// A series of trials against one captain. Each one depends only on the seed and its number.
#[derive(Clone, Copy, Debug)]
pub struct HabitStudy {
    pub captain: Captain,
    pub rank: Rank,
    pub seed: u64,
}

/// The totals of some trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HabitTally {
    pub trials: u64,
    /// The shots that `hard` needed for the captain's fleet, not knowing how it was hidden.
    pub shots_unaware: u64,
    /// The shots that it needed for the same fleet, knowing that.
    pub shots_knowing: u64,
}

impl HabitStudy {
    /// Plays the trial of this number.
    pub fn run(&self, number: u64, tally: &mut HabitTally) {
        let series: u64 = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(series.wrapping_add(number));
        let habit = self.captain.hiding_habit();
        let captains_fleet = habit.fleet(self.rank.ships_out_of_habit(), Battle::RULES, &mut rng);
        let gunner = Gunner::new(Level::HARD, rng.random());
        tally.merge(&HabitTally {
            trials: 1,
            shots_unaware: shots_to_sink(&captains_fleet, gunner.clone()),
            shots_knowing: shots_to_sink(&captains_fleet, gunner.expecting(habit)),
        });
    }
}

fn shots_to_sink(fleet: &Fleet, mut gunner: Gunner) -> u64 {
    let mut chart = Chart::blank(fleet.rules());
    while !chart.all_sunk()
        && let Some(target) = gunner.aim(&chart)
    {
        chart.mark(target, fleet.answer(target));
    }
    chart.fired().len() as u64
}

impl HabitTally {
    /// The share of its shots that the player saves by knowing how the captain hides.
    pub fn share_saved(&self) -> f64 {
        1.0 - self.shots_knowing as f64 / self.shots_unaware.max(1) as f64
    }

    pub fn merge(&mut self, other: &Self) {
        self.trials += other.trials;
        self.shots_unaware += other.shots_unaware;
        self.shots_knowing += other.shots_knowing;
    }
}
