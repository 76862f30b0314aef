//! The engine: how likely each ship is to lie in each place, with every legal fleet equally likely.
//!
//! Where a hit names its ship, each ship has its own list of berths. All that ties the lists together
//! is that ships keep out of each other's way. The paper fleet has an engine of its own.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::berth::{Berth, Cover};
use super::paper;
use super::quarry::Quarry;
use crate::battle::{Chart, FleetKind, Sectors, Ship};

/// The berths that a move may visit. That covers any classic position: the blank one takes the most, 15,200.
const QUICK: usize = 16_000;
/// The same for numbers that are shown.
const THOROUGH: usize = 250_000;
/// About how many berths it takes to draw one paper fleet.
const VISITS_PER_DRAW: usize = 25;
/// Rounds of belief propagation.
const ROUNDS: usize = 3;

/// The ships afloat, weighed well enough to make a move.
pub fn quick(chart: &Chart, rng: &mut impl Rng) -> Vec<Quarry> {
    quarries(chart, QUICK, rng)
}

/// The ships afloat, weighed well enough to be shown. The same chart always gives the same weights.
pub fn thorough(chart: &Chart) -> Vec<Quarry> {
    quarries(chart, THOROUGH, &mut Xoshiro256PlusPlus::seed_from_u64(0))
}

fn quarries(chart: &Chart, budget: usize, rng: &mut impl Rng) -> Vec<Quarry> {
    match chart.rules().fleet {
        FleetKind::Paper => paper::quarries(chart, budget / VISITS_PER_DRAW, rng),
        FleetKind::Classic | FleetKind::Grand => named_quarries(chart, budget),
    }
}

/// The weights are exact if counting would visit no more than `budget` berths.
///
/// Where no fleet fits the answers, each ship that fits by itself is taken alone.
fn named_quarries(chart: &Chart, budget: usize) -> Vec<Quarry> {
    let mut quarries: Vec<Quarry> = chart.afloat().map(|ship| Quarry::alone(chart, ship)).collect();
    quarries.retain(|quarry| !quarry.berths.is_empty());
    quarries.sort_by_key(|quarry| quarry.berths.len());

    if let [outer @ .., one, other] = &quarries[..] {
        let visits = outer.iter().fold(one.berths.len() + other.berths.len(), |n, q| n.saturating_mul(q.berths.len()));
        if visits <= budget {
            for quarry in &mut quarries {
                quarry.weigh(0.0);
            }
            count(&mut quarries, Sectors::NONE);
        } else {
            propagate(&mut quarries);
        }
    }
    for quarry in &mut quarries {
        quarry.normalise();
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
            for (cover, quarry) in [cover(other), cover(one)].iter().zip([one, other]) {
                fleets = 0.0;
                for berth in quarry.berths.iter_mut().filter(|berth| is_free(berth)) {
                    let ways = cover.clear_of(berth);
                    berth.weight += ways;
                    fleets += ways;
                }
            }
        }
        [first, rest @ ..] => {
            for berth in first.berths.iter_mut().filter(|berth| is_free(berth)) {
                let ways = count(rest, taken | berth.claim);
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
    let mut heard: Vec<_> = quarries.iter().map(|quarry| vec![[1.0; Ship::ALL.len()]; quarry.berths.len()]).collect();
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
        for (berth, news) in quarry.berths.iter_mut().zip(heard) {
            berth.weight = news.iter().product();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{Fleet, Level, Ruleset, Sector};
    use crate::computer::{Chances, Gunner};

    /// How far the heat map is, in its worst sector, from one that had this budget.
    fn error(chart: &Chart, budget: usize) -> f64 {
        let better = quarries(chart, budget, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let (estimate, better) = (Chances::of(chart), Chances::from_quarries(chart, &better));
        Sector::all().map(|sector| (estimate.at(sector) - better.at(sector)).abs()).fold(0.0, f64::max)
    }

    /// Prints the errors of positions from games of all three levels, and returns the worst.
    fn worst_error(rules: Ruleset, budget: usize, positions: u64) -> f64 {
        let mut errors = Vec::new();
        for (seed, level) in (0..positions).zip([Level::Easy, Level::Normal, Level::Hard].into_iter().cycle()) {
            let fleet = Fleet::random(rules, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            let (mut chart, mut gunner) = (Chart::blank(rules), Gunner::new(level, !seed));
            for _ in 0..10 + seed % 40 {
                let Some(target) = gunner.aim(&chart) else { break };
                chart.mark(target, fleet.answer_after(chart.fired(), target));
            }
            errors.push(error(&chart, budget));
        }
        errors.sort_by(f64::total_cmp);
        let [median, worst] = [errors[errors.len() / 2], errors[errors.len() - 1]];
        println!("{}: median {median:.4}, worst {worst:.4}", rules.id());
        worst
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn grand_estimates_stay_close_to_the_exact_count() {
        assert!(worst_error(Ruleset::GRAND, usize::MAX, 1000) < 0.05);
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn estimates_for_ships_apart_stay_close_to_the_exact_count() {
        assert!(worst_error(Ruleset { apart: true, ..Ruleset::GRAND }, usize::MAX, 120) < 0.1);
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn paper_estimates_stay_close_to_those_of_many_more_draws() {
        assert!(worst_error(Ruleset::PAPER, 50 * THOROUGH, 120) < 0.1);
    }
}
