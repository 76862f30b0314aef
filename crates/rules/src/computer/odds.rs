//! How likely each ship is to lie in each place, if every legal fleet is equally likely.
//!
//! Where a hit names its ship, each ship has its own list of *candidates*: the places where it may lie. All that ties
//! the lists together is that ships keep out of each other's way, and share the counts of scans, which `scanned`
//! deals with. The paper fleet is counted in `paper`.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::candidate::Occupancy;
use super::paper;
use super::scanned;
use super::ship_odds::ShipOdds;
use crate::battle::{Chart, FleetKind, Sectors, Ship};

/// How many candidates may be visited to make a move. A blank classic board takes 15,200, and no
/// other classic position takes more.
const QUICK_BUDGET: usize = 16_000;
/// How many may be visited for numbers that are shown.
const THOROUGH_BUDGET: usize = 250_000;
/// About how many candidates are visited to draw one paper fleet.
const VISITS_PER_DRAW: usize = 25;
/// And to draw one fleet that fits the scans.
const VISITS_PER_SCANNED_DRAW: usize = 50;
/// With scans, fleets are counted one by one. About this many take as long as one visit.
const FLEETS_PER_VISIT: usize = 8;
/// How many rounds of belief propagation [`estimate`] runs.
const ROUNDS: usize = 3;

/// The odds of the ships afloat, well enough to make a move.
pub fn quick(chart: &Chart, rng: &mut impl Rng) -> Vec<ShipOdds> {
    within_budget(chart, QUICK_BUDGET, rng)
}

/// The odds of the ships afloat, well enough to be shown. The same chart always gives the same odds.
pub fn thorough(chart: &Chart) -> Vec<ShipOdds> {
    within_budget(chart, THOROUGH_BUDGET, &mut Xoshiro256PlusPlus::seed_from_u64(0))
}

fn within_budget(chart: &Chart, budget: usize, rng: &mut impl Rng) -> Vec<ShipOdds> {
    match chart.rules().fleet {
        FleetKind::Paper => paper::odds(chart, budget / VISITS_PER_DRAW, rng),
        FleetKind::Classic | FleetKind::Grand => of_named_ships(chart, budget, rng),
    }
}

/// The odds are exact if counting would visit no more than `budget` candidates.
///
/// A forged match may have answers that no fleet fits. Each ship is then taken alone.
fn of_named_ships(chart: &Chart, budget: usize, rng: &mut impl Rng) -> Vec<ShipOdds> {
    let mut ships: Vec<ShipOdds> = chart.afloat().map(|ship| ShipOdds::alone(chart, ship)).collect();
    ships.retain(|ship| !ship.candidates.is_empty());
    // The last two are the cheapest to count, so the longest lists go there.
    ships.sort_by_key(|ship| ship.candidates.len());

    if !chart.scans().is_empty() {
        let fleets = ships.iter().map(|ship| ship.candidates.len()).fold(1, usize::saturating_mul);
        if fleets / FLEETS_PER_VISIT <= budget || chart.rules().fleet == FleetKind::Classic {
            scanned::count_fleets(&mut ships, chart.scans());
        } else {
            scanned::draw_fleets(&mut ships, chart.scans(), budget / VISITS_PER_SCANNED_DRAW, rng);
        }
    } else if let [others @ .., next_to_last, last] = &ships[..] {
        // Every combination of the other ships costs one pass over each of the last two lists.
        let mut visits = next_to_last.candidates.len() + last.candidates.len();
        for ship in others {
            visits = visits.saturating_mul(ship.candidates.len());
        }
        if visits <= budget {
            for ship in &mut ships {
                ship.set_weights(0.0);
            }
            count_fleets(&mut ships, Sectors::NONE);
        } else {
            estimate(&mut ships);
        }
    }
    for ship in &mut ships {
        ship.normalise();
    }
    ships
}

/// Counts the ways for two or more ships to lie clear of `blocked` and of each other. Each
/// candidate's weight grows by the number of ways that use it.
fn count_fleets(ships: &mut [ShipOdds], blocked: Sectors) -> f64 {
    match ships {
        [] => 0.0,
        [one, other] => {
            // Both calls count the same pairs. Each adds to the weights of its first ship.
            count_pairs(one, other, blocked);
            count_pairs(other, one, blocked)
        }
        [first, rest @ ..] => {
            let mut fleets = 0.0;
            for candidate in first.candidates.iter_mut().filter(|it| !it.sectors.overlaps(blocked)) {
                let ways = count_fleets(rest, blocked | candidate.blocked);
                candidate.weight += ways;
                fleets += ways;
            }
            fleets
        }
    }
}

/// Counts the ways for two ships to lie clear of `blocked` and of each other, and adds them to the weights of `ship`.
fn count_pairs(ship: &mut ShipOdds, other: &ShipOdds, blocked: Sectors) -> f64 {
    let mut occupancy = Occupancy::EMPTY;
    for candidate in other.candidates.iter().filter(|it| !it.sectors.overlaps(blocked)) {
        occupancy.add(candidate, 1.0);
    }
    let mut pairs = 0.0;
    for candidate in ship.candidates.iter_mut().filter(|it| !it.sectors.overlaps(blocked)) {
        let ways = occupancy.clear_of(candidate);
        candidate.weight += ways;
        pairs += ways;
    }
    pairs
}

/// What one candidate has been told by each ship: the chance that this ship leaves it clear.
type Messages = [f64; Ship::ALL.len()];

/// Estimates the weights by belief propagation. Each ship tells every other how likely it is to
/// leave each of that one's candidates clear, judging by what the remaining ships have told it.
fn estimate(ships: &mut [ShipOdds]) {
    let no_messages: Messages = [1.0; _];
    // By ship, and then by candidate.
    let mut inboxes: Vec<Vec<Messages>> = ships.iter().map(|ship| vec![no_messages; ship.candidates.len()]).collect();
    for _ in 0..ROUNDS {
        for sender in 0..ships.len() {
            for receiver in (0..ships.len()).filter(|&receiver| receiver != sender) {
                let occupancy = occupancy_ignoring(&ships[sender], &inboxes[sender], receiver);
                let total = occupancy.total().max(f64::MIN_POSITIVE);
                for (candidate, messages) in ships[receiver].candidates.iter().zip(&mut inboxes[receiver]) {
                    messages[sender] = occupancy.clear_of(candidate) / total;
                }
            }
        }
    }
    for (ship, inbox) in ships.iter_mut().zip(inboxes) {
        for (candidate, messages) in ship.candidates.iter_mut().zip(inbox) {
            candidate.weight = messages.iter().product();
        }
    }
}

/// Where `ship` lies, going by the messages of every ship but the `ignored` one, which is about to be told.
/// If a ship heard its own message back, that evidence would count twice.
fn occupancy_ignoring(ship: &ShipOdds, inbox: &[Messages], ignored: usize) -> Occupancy {
    let mut occupancy = Occupancy::EMPTY;
    for (candidate, messages) in ship.candidates.iter().zip(inbox) {
        let mut messages = *messages;
        messages[ignored] = 1.0;
        occupancy.add(candidate, messages.iter().product());
    }
    occupancy
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::battle::{Fleet, Level, Ruleset, Scan, Sector, Weapon};
    use crate::computer::{Chances, Gunner};

    /// How far a heat map of `chart` is, in its worst sector, from one that had this budget.
    fn distance(estimate: &Chances, chart: &Chart, budget: usize) -> f64 {
        let better = within_budget(chart, budget, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let better = Chances::from_odds(chart, &better);
        Sector::all().map(|sector| (estimate.at(sector) - better.at(sector)).abs()).fold(0.0, f64::max)
    }

    /// Prints the errors of positions from games of all three levels, and returns the worst.
    fn worst_error(rules: Ruleset, budget: usize, positions: u64) -> f64 {
        let mut errors = Vec::new();
        for (seed, level) in (0..positions).zip([Level::EASY, Level::NORMAL, Level::HARD].into_iter().cycle()) {
            let fleet = Fleet::random(rules, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            let mut chart = Chart::blank(rules);
            let mut gunner = Gunner::new(level, !seed);
            for _ in 0..10 + seed % 40 {
                let Some(target) = gunner.aim(&chart) else { break };
                chart.mark(target, fleet.answer_after(chart.fired(), target));
            }
            errors.push(distance(&Chances::of(&chart), &chart, budget));
        }
        errors.sort_by(f64::total_cmp);
        let median = errors[errors.len() / 2];
        let worst = errors[errors.len() - 1];
        println!("{}: median {median:.4}, worst {worst:.4}", rules.id());
        worst
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn grand_estimates_stay_close_to_the_exact_count() {
        assert!(worst_error(Ruleset::GRAND, usize::MAX, 1000) < 0.05);
    }

    #[test]
    fn grand_estimates_with_scans_stay_close_to_the_exact_count() {
        let weapons = [Weapon::named("sonar").unwrap(), Weapon::named("lookout").unwrap()];
        let mut errors = Vec::new();
        for seed in 0..60 {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let fleet = Fleet::random(Ruleset::GRAND, rng);
            let mut chart = Chart::blank(Ruleset::GRAND);
            for target in Sector::all().sample(rng, 20) {
                chart.mark(target, fleet.answer(target));
            }
            for (aim, &weapon) in
                Sector::all().sample(rng, 1 + seed as usize % 5).into_iter().zip(weapons.iter().cycle())
            {
                let area = chart.reach(weapon, aim);
                chart.add_scan(Scan { area, count: fleet.count_in(area) });
            }
            // So few fleets may be left that they would be counted, so they are drawn here in any case.
            let mut ships: Vec<ShipOdds> = chart.afloat().map(|ship| ShipOdds::alone(&chart, ship)).collect();
            scanned::draw_fleets(&mut ships, chart.scans(), THOROUGH_BUDGET / VISITS_PER_SCANNED_DRAW, rng);
            ships.iter_mut().for_each(ShipOdds::normalise);
            errors.push(distance(&Chances::from_odds(&chart, &ships), &chart, usize::MAX));
        }
        errors.sort_by(f64::total_cmp);
        let worst = errors[errors.len() - 1];
        println!("median {:.4}, worst {worst:.4}", errors[errors.len() / 2]);
        assert!(worst < 0.03, "{worst}");
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn estimates_for_ships_apart_stay_close_to_the_exact_count() {
        assert!(worst_error(Ruleset { apart: true, ..Ruleset::GRAND }, usize::MAX, 120) < 0.1);
    }

    #[test]
    #[ignore = "slow: it measures the error that the manual states"]
    fn paper_estimates_stay_close_to_those_of_many_more_draws() {
        assert!(worst_error(Ruleset::PAPER, 50 * THOROUGH_BUDGET, 120) < 0.1);
    }
}
