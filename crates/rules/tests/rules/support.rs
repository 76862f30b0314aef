//! Charts, shots and rulesets that several tests need.

use bnv2_rules::battle::{Answer, Chart, Costs, Fleet, FleetKind, Level, Ruleset, Sector, Ship, Turns};
use bnv2_rules::computer::Gunner;
use proptest::prelude::*;
use test_support::matches::sector;

/// What a side knows after these shots.
pub fn chart(rules: Ruleset, shots: &[(Sector, Answer)]) -> Chart {
    let mut chart = Chart::blank(rules);
    for &(target, answer) in shots {
        chart.mark(target, answer);
    }
    chart
}

/// The shots with which a level sinks `fleet`.
pub fn shots_to_sink(fleet: &Fleet, level: Level, seed: u64) -> Vec<(Sector, Answer)> {
    let mut chart = Chart::blank(fleet.rules());
    let mut gunner = Gunner::new(level, seed);
    let mut shots = Vec::new();
    while !chart.all_sunk() {
        let target = gunner.aim(&chart).unwrap();
        assert!(!chart.fired().contains(target), "{level:?} fired twice at {target}");
        let answer = fleet.answer_after(chart.fired(), target);
        chart.mark(target, answer);
        shots.push((target, answer));
    }
    shots
}

/// Any shots with any answers: most repeat a sector, and most fit no fleet.
pub fn forged_shots() -> impl Strategy<Value = (Ruleset, Vec<(Sector, Answer)>)> {
    let unnamed = [true, false].map(|sunk| Answer::Unnamed { sunk });
    let hits: Vec<Answer> = Ship::ALL.into_iter().map(Answer::Hit).chain(unnamed).collect();
    let hit = prop::option::weighted(0.1, prop::sample::select(hits));
    let shot = (0..10_u8, 0..10_u8, hit).prop_map(|(x, y, hit)| (sector(x, y), hit.unwrap_or(Answer::Water)));
    (prop::sample::select(rulesets()), prop::collection::vec(shot, 0..150))
}

/// Every mix of parts that makes a ruleset.
pub fn rulesets() -> Vec<Ruleset> {
    let mut rulesets = Vec::new();
    for fleet in FleetKind::ALL {
        for turns in Turns::ALL {
            for apart in [false, true] {
                for weapons in [None, Some(Costs::CURRENT)] {
                    rulesets.extend(Ruleset { fleet, turns, apart, weapons, clock: None }.checked());
                }
            }
        }
    }
    rulesets
}

/// Makes a property test try the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
