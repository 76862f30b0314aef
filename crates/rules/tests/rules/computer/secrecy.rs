//! The computer cannot see a fleet.

use bnv2_rules::battle::{Action, Fleet, Level, Match, Preset, Ruleset, Side, Turn};
use bnv2_rules::computer::{Gunner, Knowledge, likely_fleet};
use test_support::matches::SoloMatch;
use test_support::rng;

/// Plays `choose` as the opponent for a whole match. Before each of its actions, it moves the
/// player's ships to other places that fit every answer so far, and asks again. It gives the
/// number of times that the two choices differed.
fn choices_that_follow_the_fleet(rules: Ruleset, choose: impl Fn(&Match) -> Action) -> usize {
    let mut rng = rng(1);
    let computers_fleet = Fleet::random(rules, &mut rng);
    let mut solo = SoloMatch::new(Level::HARD, Fleet::random(rules, &mut rng), computers_fleet.clone());
    let mut player = Gunner::new(Level::EASY, 2);
    let mut actions: Vec<Action> = Vec::new();
    let mut fleets_moved = 0;
    let mut differences = 0;
    while let Turn::Act(side) = solo.state.turn() {
        let action = match side {
            Side::Player => player.act(&Knowledge::of(&solo.state, side)).unwrap(),
            Side::Opponent => choose(&solo.state),
        };
        if side == Side::Opponent {
            let moved = likely_fleet(solo.state.chart(side), &mut rng).unwrap();
            let mut twin = SoloMatch::new(Level::HARD, moved, computers_fleet.clone());
            for earlier in &actions {
                twin.act(earlier.clone());
            }
            assert_eq!(twin.state.shots, solo.state.shots);
            fleets_moved += usize::from(twin.state.fleet != solo.state.fleet);
            differences += usize::from(choose(&twin.state) != action);
        }
        solo.act(action.clone());
        actions.push(action);
    }
    assert!(fleets_moved > 0);
    differences
}

#[test]
fn no_level_acts_otherwise_when_the_hidden_ships_are_moved() {
    for preset in Preset::ALL {
        for &level in Level::all() {
            let choose = |state: &Match| {
                let mut gunner = Gunner::new(level, state.action_count().into());
                gunner.act(&Knowledge::of(state, Side::Opponent)).unwrap()
            };
            assert_eq!(choices_that_follow_the_fleet(preset.rules(), choose), 0, "{level:?} in {preset:?}");
        }
    }
}

#[test]
fn a_computer_that_peeks_now_and_then_is_caught() {
    let peek = |state: &Match| {
        let chart = state.chart(Side::Opponent);
        let unhit = state.fleet.sectors() - chart.fired();
        let is_peeking = chart.fired().len() % 10 == 9;
        let target = if is_peeking { unhit.iter().next() } else { Gunner::new(Level::HARD, 0).aim(chart) };
        Action::Shot(target.unwrap())
    };
    assert!(choices_that_follow_the_fleet(Ruleset::GRAND, peek) > 0);
}
