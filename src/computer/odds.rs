//! The engine: how likely each ship is to lie in each place, with every legal fleet equally likely.
//!
//! A hit names its ship, so each ship has its own list of berths. All that ties the lists together
//! is that ships cannot overlap.

use super::berth::{Berth, Cover, Grid, spread};
use crate::battle::{Chart, Sectors, Ship};

/// The budget for a move. It covers any classic position: the blank one takes the most, 15,200.
pub const QUICK: usize = 16_000;
/// The budget for numbers that are shown.
pub const THOROUGH: usize = 250_000;
/// Rounds of belief propagation.
const ROUNDS: usize = 3;

/// A ship still afloat, and where it may lie. The weights of its berths add up to 1.
#[derive(Clone, Debug)]
pub struct Quarry {
    pub ship: Ship,
    pub berths: Vec<Berth>,
}

impl Quarry {
    /// The chance that it lies on each sector.
    pub fn presence(&self) -> Grid {
        spread(self.berths.iter().map(|berth| (berth, berth.weight)))
    }

    fn total(&self) -> f64 {
        self.berths.iter().map(|berth| berth.weight).sum()
    }

    fn weigh(&mut self, weight: f64) {
        self.berths.iter_mut().for_each(|berth| berth.weight = weight);
    }
}

/// The ships afloat, weighed exactly if counting would visit no more than `budget` berths.
///
/// Where no fleet fits the answers, each ship that fits by itself is taken alone.
pub fn quarries(chart: &Chart, budget: usize) -> Vec<Quarry> {
    let afloat = chart.rules().ships().iter().filter(|&&ship| !chart.is_sunk(ship));
    let mut quarries: Vec<Quarry> = afloat
        .map(|&ship| Quarry { ship, berths: chart.candidates(ship).map(Berth::new).collect() })
        .filter(|quarry| !quarry.berths.is_empty())
        .collect();
    quarries.sort_by_key(|quarry| quarry.berths.len());

    if let [outer @ .., one, other] = &quarries[..] {
        let visits = outer.iter().fold(one.berths.len() + other.berths.len(), |n, q| n.saturating_mul(q.berths.len()));
        if visits <= budget {
            quarries.iter_mut().for_each(|quarry| quarry.weigh(0.0));
            count(&mut quarries, Sectors::NONE);
        } else {
            propagate(&mut quarries);
        }
    }
    for quarry in &mut quarries {
        if quarry.total() == 0.0 {
            quarry.weigh(1.0);
        }
        let total = quarry.total();
        quarry.berths.iter_mut().for_each(|berth| berth.weight /= total);
    }
    quarries
}

/// Counts the ways for two or more ships to lie clear of `taken`, and adds to each berth those that use it.
fn count(quarries: &mut [Quarry], taken: Sectors) -> f64 {
    let is_free = |berth: &Berth| !berth.sectors.overlaps(taken);
    let mut fleets = 0.0;
    match quarries {
        [one, other] => {
            let cover = |quarry: &Quarry| Cover::of(quarry.berths.iter().filter(|b| is_free(b)).map(|b| (b, 1.0)));
            for (rival, quarry) in [cover(other), cover(one)].iter().zip([one, other]) {
                fleets = 0.0;
                for berth in quarry.berths.iter_mut().filter(|berth| is_free(berth)) {
                    let ways = rival.clear_of(berth);
                    berth.weight += ways;
                    fleets += ways;
                }
            }
        }
        [first, rest @ ..] => {
            for berth in first.berths.iter_mut().filter(|berth| is_free(berth)) {
                let ways = count(rest, taken | berth.sectors);
                berth.weight += ways;
                fleets += ways;
            }
        }
        [] => {}
    }
    fleets
}

/// Estimates the weights by belief propagation: each ship tells every other how likely it is to
/// leave each of that one's berths clear, judging by what the remaining ships told it.
fn propagate(quarries: &mut [Quarry]) {
    let ships = quarries.len();
    // `heard[ship][berth][speaker]`
    let mut heard: Vec<_> = quarries.iter().map(|quarry| vec![[1.0; Ship::PAPER.len()]; quarry.berths.len()]).collect();
    for speaker in (0..ships).cycle().take(ROUNDS * ships) {
        for listener in (0..ships).filter(|&listener| listener != speaker) {
            let beliefs = heard[speaker].iter().map(|&(mut news)| {
                news[listener] = 1.0;
                news.iter().product()
            });
            let cover = Cover::of(quarries[speaker].berths.iter().zip(beliefs));
            for (berth, news) in quarries[listener].berths.iter().zip(&mut heard[listener]) {
                news[speaker] = cover.clear_of(berth) / cover.total().max(f64::MIN_POSITIVE);
            }
        }
    }
    for (quarry, heard) in quarries.iter_mut().zip(heard) {
        quarry.berths.iter_mut().zip(heard).for_each(|(berth, news)| berth.weight = news.iter().product());
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::battle::{Fleet, Level, Ruleset, Sector};
    use crate::computer::{Chances, Gunner};

    /// How far the heat map is from the exact one, in its worst sector.
    fn error(chart: &Chart) -> f64 {
        let (estimate, exact) = (Chances::of(chart), Chances::from_quarries(chart, &quarries(chart, usize::MAX)));
        Sector::all().map(|sector| (estimate.at(sector) - exact.at(sector)).abs()).fold(0.0, f64::max)
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn grand_estimates_stay_close_to_the_exact_count() {
        let blank = Chart::blank(Ruleset::GRAND);
        let mut errors = Vec::new();
        for (seed, level) in (0..1000).zip(Level::ALL.into_iter().cycle()) {
            let fleet = Fleet::random(Ruleset::GRAND, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            let (mut chart, mut gunner) = (blank, Gunner::new(level, !seed));
            for _ in 0..10 + seed % 40 {
                let target = gunner.aim(&chart).unwrap();
                chart.mark(target, fleet.answer(target));
            }
            errors.push(error(&chart));
        }
        errors.sort_by(f64::total_cmp);
        let [median, p99, worst] = [50, 99, 100].map(|percent| errors[(errors.len() - 1) * percent / 100]);
        println!(
            "blank {:.5}; {} positions: median {median:.5}, p99 {p99:.5}, worst {worst:.5}",
            error(&blank),
            errors.len()
        );
        assert!(p99 < 0.02 && worst < 0.05);
    }
}
