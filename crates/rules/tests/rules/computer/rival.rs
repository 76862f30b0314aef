//! What the rival makes of a player's habits.

use bnv2_rules::battle::{Chart, Fleet, Level, Ruleset, Sector, Sectors};
use bnv2_rules::computer::{Arena, Gunner, Habits, Lesson, Placing, hide};
use test_support::rng;

fn mean_shots(level: Level, rules: Ruleset, placing: Placing, games: u64) -> f64 {
    Arena { placing, ..Arena::new(level, rules, games, 5) }.run().shots.mean()
}

/// What is learned from these fleets, and from no opening shots.
fn habits(fleets: impl Iterator<Item = Fleet>) -> Habits {
    fleets.map(|fleet| Lesson { fleet, opening: Sectors::NONE }).collect()
}

/// The shots with which a level that knows these habits sinks `fleet`.
fn shots(level: Level, habits: &Habits, fleet: &Fleet, seed: u64) -> Vec<Sector> {
    let mut gunner = Gunner::new(level, seed).knowing(habits);
    let mut chart = Chart::blank(fleet.rules());
    let mut shots = Vec::new();
    while !chart.all_sunk() {
        let target = gunner.aim(&chart).unwrap();
        chart.mark(target, fleet.answer_after(chart.fired(), target));
        shots.push(target);
    }
    shots
}

#[test]
fn a_player_who_hugs_the_edges_is_sunk_a_quarter_sooner() {
    for rules in [Ruleset::CLASSIC, Ruleset::ARCADE, Ruleset::PAPER] {
        let [hard, rival] = [Level::HARD, Level::RIVAL].map(|level| mean_shots(level, rules, Placing::Edges, 15));
        assert!(rival < 0.75 * hard, "{rival} beside {hard} in {}", rules.id());
    }
}

#[test]
fn random_fleets_teach_it_nothing_false() {
    let [hard, rival] =
        [Level::HARD, Level::RIVAL].map(|level| mean_shots(level, Ruleset::GRAND, Placing::Random, 200));
    assert!((rival - hard).abs() < 2.0, "{rival} beside {hard}");
}

#[test]
fn a_fleet_that_never_moves_is_sunk_with_hardly_a_miss() {
    let fleet = Fleet::random(Ruleset::GRAND, &mut rng(1));
    let habits = habits(std::iter::repeat_n(fleet.clone(), 5));
    assert!(shots(Level::RIVAL, &habits, &fleet, 0).len() <= 22);
}

#[test]
fn a_habit_that_is_dropped_costs_it_only_a_few_shots() {
    let mut rng = rng(2);
    let habits = habits((0..20).map(|_| Placing::Edges.fleet(Ruleset::GRAND, &mut rng)));
    let game = |seed| shots(Level::RIVAL, &habits, &Fleet::random(Ruleset::GRAND, &mut rng), seed).len();
    let mean = (0..40).map(game).sum::<usize>() / 40;
    assert!(mean < 54, "{mean}");
}

#[test]
fn the_other_levels_learn_nothing_and_a_rival_that_knows_nothing_is_hard() {
    let fleet = Placing::Edges.fleet(Ruleset::GRAND, &mut rng(3));
    let blank = Habits::default();
    let habits = habits(std::iter::repeat_n(fleet.clone(), 5));
    for level in [Level::EASY, Level::NORMAL, Level::HARD] {
        assert_eq!(shots(level, &habits, &fleet, 4), shots(level, &blank, &fleet, 4));
    }
    assert_eq!(shots(Level::RIVAL, &blank, &fleet, 4), shots(Level::HARD, &blank, &fleet, 4));
    let fleet = |level, habits| hide(level, habits, Ruleset::CLASSIC, &mut rng(5));
    assert_eq!(fleet(Level::RIVAL, &blank), fleet(Level::HARD, &habits));
}

#[test]
fn it_hides_away_from_where_the_player_fires_first() {
    let opening: Sectors = Sector::all().filter(|sector| sector.x() < 3 && sector.y() < 5).collect();
    let habits: Habits = [Lesson { fleet: Fleet::random(Ruleset::GRAND, &mut rng(6)), opening }].into_iter().collect();
    for seed in 0..20 {
        let fleet = hide(Level::RIVAL, &habits, Ruleset::GRAND, &mut rng(seed));
        assert!(fleet.is_complete());
        assert!(opening.iter().all(|sector| fleet.at(sector).is_none()));
    }
}

#[test]
fn it_remembers_only_the_latest_matches() {
    let fleets: Vec<Fleet> = (0..50).map(|seed| Fleet::random(Ruleset::CLASSIC, &mut rng(seed))).collect();
    assert_eq!(habits(fleets.iter().cloned()), habits(fleets[50 - Habits::KEPT..].iter().cloned()));
}
