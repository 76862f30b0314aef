//! The computer's odds and levels, the review, and the two commands that show them.

mod commands;
mod levels;
mod odds;
mod review;

use bnv2::Timed;
use bnv2::battle::{Answer, Chart, Direction, Event, Fleet, Level, Placement, Ruleset, Sector, Setup, Ship, Side};
use bnv2::computer::Gunner;
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn at(x: u8, y: u8) -> Sector {
    Sector::new(x, y).unwrap()
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A fleet that lies level from these origins, largest ship first.
fn level_fleet(rules: Ruleset, origins: &[(u8, u8)]) -> Fleet {
    let place = |(&ship, &(x, y))| Placement::new(rules, ship, at(x, y), Direction::Horizontal).unwrap();
    Fleet::of(rules, rules.ships().iter().zip(origins).map(place)).unwrap()
}

fn chart(rules: Ruleset, shots: &[(Sector, Answer)]) -> Chart {
    let mut chart = Chart::blank(rules);
    shots.iter().for_each(|&(target, answer)| chart.mark(target, answer));
    chart
}

/// The shots with which a level sinks `fleet`.
fn play(fleet: &Fleet, level: Level, seed: u64) -> Vec<(Sector, Answer)> {
    let (mut chart, mut gunner, mut shots) = (Chart::blank(fleet.rules()), Gunner::new(level, seed), Vec::new());
    while !chart.all_sunk() {
        let target = gunner.aim(&chart).unwrap();
        assert!(!chart.fired().contains(target), "{level:?} fired twice at {target}");
        chart.mark(target, fleet.answer(target));
        shots.push((target, fleet.answer(target)));
    }
    shots
}

/// A match in which the player fires these shots.
fn events(rules: Ruleset, shots: &[(Sector, Answer)]) -> Vec<Timed<Event>> {
    let shot = |&(target, answer)| [Event::Fired(Side::Player, target), Event::Answered(Side::Player, answer)];
    let began = Event::Began(Setup { rules, ..Setup::default() });
    std::iter::once(began).chain(shots.iter().flat_map(shot)).map(|what| Timed { at: 0, what }).collect()
}

/// Any shots with any answers: most repeat a sector, and most fit no fleet.
fn forged_shots() -> impl Strategy<Value = (Ruleset, Vec<(Sector, Answer)>)> {
    let ship = prop::option::weighted(0.1, prop::sample::select(&Ship::ALL[..]));
    let shot = (0..10_u8, 0..10_u8, ship).prop_map(|(x, y, ship)| (at(x, y), ship.map_or(Answer::Water, Answer::Hit)));
    (prop::sample::select(&Ruleset::ORIGINAL[..]), prop::collection::vec(shot, 0..150))
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
