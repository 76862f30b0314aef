//! Grades, accuracy and luck.

use bnv2_rules::battle::{Answer, Chart, Event, Fleet, Level, Match, Ruleset, Sector, Ship, Side};
use bnv2_rules::computer::{Chances, Grade, Review};
use proptest::prelude::*;
use test_support::matches::{events_of_shots, horizontal_fleet, sector};
use test_support::rng;

use crate::support::{forged_shots, seeded, shots_to_sink};

fn review(rules: Ruleset, shots: &[(Sector, Answer)]) -> Review {
    Review::of(&Match::after(&events_of_shots(rules, shots)))
}

/// The reviews of so many games in which a level sinks a random fleet.
fn reviews(rules: Ruleset, level: Level, games: u64) -> Vec<Review> {
    (0..games).map(|seed| review(rules, &shots_to_sink(&Fleet::random(rules, &mut rng(seed)), level, !seed))).collect()
}

#[test]
fn each_shot_is_judged_by_what_was_known_before_it() {
    let carrier = Answer::Hit(Ship::Carrier);
    let shots = [
        (sector(4, 4), Answer::Water),
        (sector(0, 0), carrier),
        (sector(9, 9), Answer::Water),
        (sector(1, 0), carrier),
    ];
    let review = review(Ruleset::GRAND, &shots);
    let [opening, corner, stray, chase] = &review.shots[..] else { panic!("{review:?}") };

    assert_eq!(opening.chances, Chances::of(&Chart::blank(Ruleset::GRAND)));
    assert_eq!(
        [opening, corner, stray, chase].map(|shot| shot.grade),
        [Grade::Best, Grade::Wasteful, Grade::Wasteful, Grade::Good]
    );
    assert!((stray.best.x() == 0 || stray.best.y() == 0));
    assert!(stray.best_chance > 0.5);
    assert!(stray.chance < 0.1);
    assert!((review.accuracy - 25.0 * (opening.merit + corner.merit + stray.merit + chase.merit)).abs() < 1e-9);
}

#[test]
fn a_grade_does_not_depend_on_the_answer_but_luck_does() {
    let [miss, hit] =
        [Answer::Water, Answer::Hit(Ship::Submarine)].map(|answer| review(Ruleset::CLASSIC, &[(sector(0, 0), answer)]));
    assert_eq!(miss.accuracy, hit.accuracy);
    assert!(miss.luck < 0.0, "{} and {}", miss.luck, hit.luck);
    assert!(hit.luck > 15.0, "{} and {}", miss.luck, hit.luck);
}

#[test]
fn the_luck_of_a_shot_averages_zero_over_every_fleet() {
    const CLASSIC_FLEETS: i32 = 655_500;
    let target = sector(0, 0);
    let rules = Ruleset::CLASSIC;
    // The one placement of each ship that covers a corner leaves this many ways to place the other two.
    let fleets_with = [(Ship::Carrier, 87 * 95), (Ship::Cruiser, 78 * 95), (Ship::Submarine, 6_900 - 87 - 78)];
    let hits: i32 = fleets_with.iter().map(|(_, fleets)| fleets).sum();
    let answers = fleets_with.map(|(ship, fleets)| (Answer::Hit(ship), fleets));
    let luck =
        |(answer, fleets)| review(rules, &[(target, answer)]).luck * f64::from(fleets) / f64::from(CLASSIC_FLEETS);
    let mean: f64 = answers.into_iter().chain([(Answer::Water, CLASSIC_FLEETS - hits)]).map(luck).sum();
    assert!(mean.abs() < 1e-9, "{mean}");
}

#[test]
fn luck_explains_why_equally_good_games_differ_in_length() {
    for (rules, usual) in [(Ruleset::CLASSIC, 56.8), (Ruleset::GRAND, 43.4)] {
        for review in reviews(rules, Level::HARD, 15) {
            let without_luck = review.shots.len() as f64 + review.luck;
            assert!((without_luck - usual).abs() < 10.0, "{} shots, luck {}", review.shots.len(), review.luck);
        }
    }
}

#[test]
fn better_play_is_more_accurate_and_the_hard_level_is_faultless() {
    for rules in Ruleset::ORIGINAL {
        let [easy, normal, hard] = [Level::EASY, Level::NORMAL, Level::HARD].map(|level| reviews(rules, level, 10));
        let mean = |reviews: &[Review]| reviews.iter().map(|review| review.accuracy).sum::<f64>() / 10.0;
        let means = [mean(&easy), mean(&normal), mean(&hard)];
        assert!(means[0] + 5.0 < means[1], "{means:?}");
        assert!(means[1] + 5.0 < means[2], "{means:?}");
        assert!(hard.iter().flat_map(|review| &review.shots).all(|shot| shot.grade == Grade::Best));
    }
}

#[test]
fn a_game_without_a_miss_is_put_down_to_luck() {
    let fleet = horizontal_fleet(Ruleset::CLASSIC, &[(0, 0), (8, 9), (4, 4)]);
    let sectors = fleet.placements().flat_map(|placement| placement.sectors().iter());
    let review = review(Ruleset::CLASSIC, &sectors.map(|sector| (sector, fleet.answer(sector))).collect::<Vec<_>>());
    assert!((45.0..60.0).contains(&review.luck), "{}", review.luck);
}

#[test]
fn only_the_players_answered_shots_are_reviewed() {
    let mut state = Match::default();
    for what in [
        Event::Fired(Side::Opponent, sector(1, 1)),
        Event::Answered(Side::Opponent, Answer::Water),
        Event::Fired(Side::Player, sector(2, 2)),
    ] {
        state.apply(&bnv2_rules::Timed { at: 0, what });
    }
    let review = Review::of(&state);
    assert_eq!(review.accuracy, 0.0);
    assert_eq!(review.luck, 0.0);
    assert_eq!(review.shots.len(), 0);
    assert_eq!(review.decisions.len(), 0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_forged_match_gets_numbers_in_range((rules, shots) in forged_shots()) {
        let review = review(rules, &shots);
        prop_assert_eq!(review.shots.len(), shots.len());
        prop_assert!((0.0..=100.0).contains(&review.accuracy) && review.luck.is_finite());
        prop_assert!(review.decisions.iter().all(|decision| (0.0..=1.0).contains(&decision.turns_lost)));
        for shot in review.shots {
            prop_assert!((0.0..=1.0).contains(&shot.merit) && shot.chance <= shot.best_chance);
        }
    }
}
