//! How a review is put into words.

use bnv2::battle::{Answer, Match, Ruleset, Sector};
use bnv2::computer::{Lead, MatchReview, Review};
use bnv2::sentences::Describe;
use bnv2::sentences::review::{choice, explanation, luck, luck_in_shots, result, wasted_meter};
use test_support::matches::{SoloMatch, events_of_shots, sector, weapon_at};
use test_support::weapons::{hadouken, tatsumaki};
use test_support::{assert_contains, assert_contains_in_order};

fn in_numbers(sector: Sector) -> String {
    sector.to_string()
}

#[test]
fn a_weapon_is_named_with_its_aim_and_has_one_result() {
    let mut solo = SoloMatch::arcade_after_misses(6);
    solo.act(weapon_at(hadouken(), 0, 7));
    let hadouken = &Review::of(&solo.state).decisions[6];
    assert_eq!(choice(hadouken, in_numbers), "Hadouken 0,7");
    assert_eq!(result(hadouken), "Water");
}

#[test]
fn a_shot_where_no_ship_fits_is_explained_with_its_cost() {
    let shots = [sector(0, 1), sector(1, 0), sector(0, 0)].map(|target| (target, Answer::Water));
    let review = Review::of(&Match::after(&events_of_shots(Ruleset::GRAND, &shots)));
    let words = explanation(&review.decisions[2], in_numbers).unwrap();
    assert_contains_in_order(&words, &["No ship could be there.", "1.0 turns."]);
}

#[test]
fn a_full_meter_is_told_of_with_the_points_that_it_lost() {
    let review = Review::of(&SoloMatch::arcade_after_misses(16).state);
    assert_contains(&wasted_meter(&review.wasted_meter)[0], "lost 3 points");
}

#[test]
fn a_lead_is_told_as_shots_ahead_or_behind() {
    let mut solo = SoloMatch::arcade_after_misses(1);
    solo.fire(&[(0, 4), (1, 4), (9, 9)]);
    solo.fire(&[(0, 4), (1, 4), (0, 3), (1, 3), (2, 3), (9, 9)]);
    let leads = Lead::through(&solo.state);
    assert_contains(&leads[4].describe(), "shots ahead");
    assert_contains(&leads[10].describe(), "shots behind");
}

#[test]
fn the_best_moment_names_its_weapon_and_its_hits() {
    let mut solo = SoloMatch::arcade_after_misses(4);
    solo.fire(&[(0, 4)]);
    solo.act(weapon_at(tatsumaki(), 1, 1));
    assert_eq!(MatchReview::of(&solo.state).moment.unwrap().describe(), "5 hits with one Tatsumaki");
}

#[test]
fn luck_is_told_in_whole_shots() {
    let words = |shots| luck(&Review { luck: shots, ..Review::of(&Match::default()) });
    assert_eq!(words(8.7), "Luck saved you about 9 shots");
    assert_eq!(words(-1.2), "Luck cost you about 1 shot");
    assert_eq!(words(-0.4), "Luck neither helped nor hurt you");
    assert_eq!([8.7, -1.2, -0.4].map(luck_in_shots), ["saved 9 shots", "cost 1 shot", "0 shots"]);
}
