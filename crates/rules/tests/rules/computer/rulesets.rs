//! Whole matches under every ruleset.

use bnv2_rules::battle::{Action, Fleet, Level, Preset, Ruleset, Side, Weapon};
use bnv2_rules::computer::{Arena, Gunner, MatchReview, Tally};
use test_support::matches::SoloMatch;
use test_support::rng;

use crate::support::rulesets;

/// An arena of whole matches between two levels.
fn matches(level: Level, against: Level, rules: Ruleset, games: u64) -> Arena {
    Arena { against: Some(against), ..Arena::new(level, rules, games, 3) }
}

#[test]
fn every_level_plays_every_ruleset_to_its_end_with_actions_that_the_referee_allows() {
    for (seed, rules) in (0..).zip(rulesets()) {
        for levels in [[Level::EASY, Level::RIVAL], [Level::HARD, Level::NORMAL]] {
            let mut rng = rng(seed);
            let mut solo = SoloMatch::new(levels[1], Fleet::random(rules, &mut rng), Fleet::random(rules, &mut rng));
            solo.play_out(Gunner::new(levels[0], seed), Gunner::new(levels[1], seed));
            assert!(solo.state.ending.is_some(), "{}", rules.id());
            for side in Side::BOTH {
                let has_fired_a_weapon = solo.state.shots_by(side).any(|shot| shot.part_of.weapon().is_some());
                assert_eq!(has_fired_a_weapon, rules.weapons.is_some(), "{levels:?} in {}", rules.id());
            }
        }
    }
}

#[test]
fn each_level_beats_the_one_below_in_each_preset() {
    for preset in Preset::ALL {
        let games = if preset == Preset::Paper { 60 } else { 150 };
        let normal = Level::NORMAL;
        for (level, against) in [(Level::HARD, normal), (normal, Level::EASY)] {
            let wins = matches(level, against, preset.rules(), games).run().win_share();
            assert!(wins > 0.52, "{level:?} wins {wins} of {preset:?}");
        }
    }
}

#[test]
fn arcade_matches_are_short_and_every_weapon_has_its_use() {
    let tally = matches(Level::HARD, Level::HARD, Ruleset::ARCADE, 150).run();
    assert!(tally.turns.mean() <= 13.0, "{}", tally.turns.mean());
    let shares: Vec<f64> = Weapon::usual().iter().map(|&weapon| tally.weapon_share(weapon)).collect();
    assert!(shares.iter().all(|&share| share >= 0.15), "{shares:?}");
}

#[test]
fn weapons_beat_a_side_that_is_denied_them() {
    let arena = Arena { handicap: true, ..matches(Level::HARD, Level::HARD, Ruleset::ARCADE, 80) };
    let state = arena.play(0, &mut Tally::default());
    assert!(state.shots_by(Side::Opponent).all(|shot| matches!(shot.part_of, Action::Shot(_))));
    assert!(arena.run().win_share() >= 0.8);
}

#[test]
fn the_sides_of_an_arena_take_turns_at_starting() {
    let arena = matches(Level::EASY, Level::EASY, Ruleset::SALVO, 2);
    assert_eq!([0, 1].map(|game| arena.play(game, &mut Tally::default()).shots[0].by), Side::BOTH);
}

#[test]
fn the_review_of_each_preset_tells_hard_from_easy() {
    for preset in Preset::ALL {
        let state = matches(Level::HARD, Level::EASY, preset.rules(), 1).play(0, &mut Tally::default());
        let MatchReview { player: hard, opponent: easy, .. } = MatchReview::of(&state);
        assert!(hard.accuracy > 90.0, "{preset:?}");
        assert!(easy.accuracy < hard.accuracy - 15.0, "{preset:?}");
        assert_eq!(hard.shots.len() + easy.shots.len(), state.shots.len());
        assert!(hard.shots.iter().all(|shot| shot.advice.is_none()));
    }
}
