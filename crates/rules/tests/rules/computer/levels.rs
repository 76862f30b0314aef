//! How the levels play, and how the arena measures them.

use std::collections::HashSet;

use bnv2_rules::battle::{Answer, Chart, Fleet, Level, Preset, Ruleset, Sector, Sectors, Ship};
use bnv2_rules::computer::{Arena, Chances, Gunner, Habits, Placing, hide, likely_fleet};
use proptest::prelude::*;
use test_support::matches::{horizontal_fleet, sector};
use test_support::rng;

use crate::support::{chart, forged_shots, seeded, shots_to_sink};

fn mean_shots(level: Level, rules: Ruleset, games: u64) -> f64 {
    Arena::new(level, rules, games, 7).run().shots.mean()
}

#[test]
fn each_level_needs_fewer_shots_than_the_one_below() {
    // The expected means are those of easy, normal and hard.
    for (rules, games, expected, margin) in
        [(Ruleset::CLASSIC, 500, [86.6, 67.2, 56.8], 3.0), (Ruleset::GRAND, 200, [95.4, 58.3, 43.4], 2.5)]
    {
        let means = [Level::EASY, Level::NORMAL, Level::HARD].map(|level| mean_shots(level, rules, games));
        assert!(means.iter().zip(expected).all(|(mean, expected)| (mean - expected).abs() < margin), "{means:?}");
    }
}

/// The figures are those of the first release that had these presets.
#[test]
fn a_seed_gives_the_same_matches_of_easy_hard_and_the_rival_in_every_release() {
    let shots = |level, against, placing, preset: Preset| {
        let arena = Arena { against: Some(against), placing, ..Arena::new(level, preset.rules(), 30, 1) };
        (30.0 * arena.run().shots.mean()).round()
    };
    let of_hard = Preset::ALL.map(|preset| shots(Level::HARD, Level::EASY, Placing::Random, preset));
    let of_rival = Preset::ALL.map(|preset| shots(Level::RIVAL, Level::HARD, Placing::Edges, preset));
    assert_eq!(of_hard, [1456.0, 1809.0, 1374.0, 1778.0, 1492.0]);
    assert_eq!(of_rival, [828.0, 553.0, 706.0, 833.0, 809.0]);
}

#[test]
fn ships_that_touch_do_not_confuse_the_hard_level() {
    let stack = horizontal_fleet(Ruleset::GRAND, &[(2, 3), (2, 4), (2, 5), (5, 5), (6, 4)]);
    let shots: usize = (0..20).map(|seed| shots_to_sink(&stack, Level::HARD, seed).len()).sum();
    assert!(shots < 20 * 52, "{shots} shots in 20 games");
}

#[test]
fn the_hard_level_never_fires_where_no_ship_can_be() {
    for (rules, origins) in
        [(Ruleset::CLASSIC, &[(0, 0), (8, 9), (4, 4)][..]), (Ruleset::GRAND, &[(0, 0), (6, 9), (0, 9), (7, 4), (8, 0)])]
    {
        for seed in 0..5 {
            let mut chart = Chart::blank(rules);
            for (target, answer) in shots_to_sink(&horizontal_fleet(rules, origins), Level::HARD, seed) {
                assert!(Chances::of(&chart).at(target) > 0.0);
                chart.mark(target, answer);
            }
        }
    }
}

#[test]
fn the_hard_level_takes_a_sure_hit_at_once() {
    let chart = chart(Ruleset::CLASSIC, &[(sector(0, 6), Answer::Hit(Ship::Cruiser))]);
    assert!((0..10).all(|seed| Gunner::new(Level::HARD, seed).aim(&chart) == Some(sector(1, 6))));
}

#[test]
fn the_hard_level_repeats_a_game_only_for_the_same_seed() {
    let fleet = horizontal_fleet(Ruleset::GRAND, &[(0, 0), (6, 9), (0, 9), (7, 4), (8, 0)]);
    let games: HashSet<_> = (0..30).map(|seed| shots_to_sink(&fleet, Level::HARD, seed)).collect();
    assert_eq!(games.len(), 30);
    assert!(games.contains(&shots_to_sink(&fleet, Level::HARD, 0)));
    let tried: Sectors = games.iter().flatten().map(|&(target, _)| target).collect();
    assert!(tried.len() >= 95, "it only ever fires at {} sectors", tried.len());
}

#[test]
fn only_the_hard_level_keeps_classic_ships_from_lying_end_to_end() {
    let lies_end_to_end = |fleet: &Fleet| {
        let next = |sector: Sector| sector.offset(1, 0).and_then(|next| fleet.at(next));
        fleet.sectors().iter().any(|sector| next(sector).is_some() && next(sector) != fleet.at(sector))
    };
    let fleets = |level| (0..300).map(move |seed| hide(level, &Habits::default(), Ruleset::CLASSIC, &mut rng(seed)));
    assert_eq!(fleets(Level::HARD).filter(lies_end_to_end).count(), 0);
    assert!(fleets(Level::NORMAL).filter(lies_end_to_end).count() > 5);
    assert!(fleets(Level::NORMAL).eq((0..300).map(|seed| Fleet::random(Ruleset::CLASSIC, &mut rng(seed)))));
}

#[test]
fn a_full_chart_leaves_nothing_to_aim_at() {
    let shots: Vec<_> = Sector::all().map(|sector| (sector, Answer::Water)).collect();
    for &level in Level::all() {
        assert_eq!(Gunner::new(level, 0).aim(&chart(Ruleset::GRAND, &shots)), None);
    }
}

#[test]
fn the_figures_of_two_games_follow_from_their_lengths() {
    let shots = Arena::new(Level::NORMAL, Ruleset::CLASSIC, 2, 1).run().shots;
    let short = shots.percentile(0) as f64;
    let long = shots.percentile(100) as f64;
    assert!(short < long);
    assert_eq!([shots.mean(), shots.median()], [(short + long) / 2.0; 2]);
    assert!((shots.std_dev() - (long - short) / 2.0_f64.sqrt()).abs() < 1e-9);
    assert!((shots.std_error() - (long - short) / 2.0).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_chart_at_all_gets_a_fresh_target_and_sound_odds((rules, shots) in forged_shots()) {
        let chart = chart(rules, &shots);
        for &level in Level::all() {
            let target = Gunner::new(level, 0).aim(&chart);
            prop_assert!(target.map_or(chart.open().is_empty(), |target| chart.open().contains(target)));
        }
        let chances = Chances::of(&chart);
        prop_assert!(Sector::all().all(|sector| (0.0..=1.0).contains(&chances.at(sector))));
        if let Some(fleet) = likely_fleet(&chart, &mut rng(0)) {
            let is_on_a_ship = |&sector: &Sector| fleet.at(sector).is_some();
            prop_assert_eq!(chart.fired().iter().filter(is_on_a_ship).collect::<Sectors>(), chart.struck());
            let names = |sector| chart.answer(sector).and_then(Answer::ship).filter(|ship| Ship::ALL.contains(ship));
            prop_assert!(chart.fired().iter().all(|sector| names(sector) == fleet.answer(sector).ship()));
        }
    }
}
