//! Scans, guards and larger shapes, as the referee and the review see them.

use bnv2_rules::battle::{Action, Event, FULL_METER, Refusal, Scan, Side, Turn};
use bnv2_rules::computer::{Grade, Review};
use test_support::matches::{SoloMatch, sector, weapon_at};
use test_support::weapons::{tatsumaki, weapon};

/// Both fleets lie against the left edge of the five lowest rows, and both meters hold 10.
fn armed_match() -> SoloMatch {
    let mut solo = SoloMatch::arcade_after_misses(10);
    for side in Side::BOTH {
        solo.equip(side, &["sonar", "smokescreen", "tatsumaki", "depthcharge"]);
    }
    solo
}

fn guard() -> Action {
    weapon_at(weapon("smokescreen"), 0, 0)
}

#[test]
fn a_scan_counts_untouched_ship_sectors_does_no_damage_and_keeps_the_turn() {
    let mut solo = armed_match();
    solo.fire(&[(0, 0)]);
    let before = solo.state.clone();
    solo.act(weapon_at(weapon("sonar"), 0, 0));

    assert_eq!(solo.state.free_actions[0].count, Some(3));
    assert_eq!(solo.state.shots, before.shots);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Player));
    assert_eq!(solo.state.meter(Side::Player), before.meter(Side::Player) - weapon("sonar").cost());
    assert_eq!(solo.state.meter(Side::Opponent), before.meter(Side::Opponent));

    solo.fire(&[(1, 1)]);
    assert_eq!(solo.state.shots.last().unwrap().turn, before.shots.last().unwrap().turn);
    let area = [sector(1, 0), sector(0, 1)].into_iter().collect();
    assert_eq!(solo.state.chart(Side::Player).scans(), [Scan { area, count: 2 }]);
}

#[test]
fn the_rest_of_an_area_is_water_once_its_count_is_found() {
    let mut solo = armed_match();
    // Of this square, only 1,4 holds a ship.
    solo.act(weapon_at(weapon("sonar"), 2, 5));
    assert!(solo.state.chart(Side::Player).cleared().is_empty());
    solo.fire(&[(1, 4)]);

    assert_eq!(solo.state.chart(Side::Player).cleared().len(), 8);
    let refusal = |action| solo.state.check(Side::Player, &action).unwrap_err();
    assert_eq!(refusal(Action::Shot(sector(2, 5))), Refusal::ScannedWater(sector(2, 5)));
    assert_eq!(refusal(weapon_at(weapon("sonar"), 2, 5)), Refusal::NothingInReach(weapon("sonar")));
}

#[test]
fn a_guard_ends_the_turn_of_a_hit_and_withholds_its_point() {
    let mut solo = armed_match();
    solo.act(guard());
    assert_eq!(solo.state.check(Side::Player, &guard()), Err(Refusal::AlreadyGuarded));
    solo.fire(&[(7, 7)]);
    let meter = solo.state.meter(Side::Opponent);
    solo.fire(&[(0, 0)]);

    assert!(solo.state.shots.last().unwrap().was_blocked());
    assert_eq!(solo.state.turn(), Turn::Act(Side::Player));
    assert_eq!(solo.state.meter(Side::Opponent), meter);
    assert!(!solo.state.is_guarded(Side::Player));
}

#[test]
fn a_guard_stops_a_weapon_at_its_first_hit() {
    let mut solo = armed_match();
    solo.act(guard());
    solo.fire(&[(7, 7)]);
    let before = solo.state.shots.len();
    solo.act(weapon_at(tatsumaki(), 4, 1));

    let targets: Vec<_> = solo.state.shots[before..].iter().map(|shot| shot.target).collect();
    assert_eq!(targets, [sector(4, 1), sector(5, 1), sector(4, 2), sector(3, 1)]);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Player));
}

#[test]
fn a_guard_lasts_only_until_its_sides_next_turn() {
    let mut solo = armed_match();
    solo.act(guard());
    solo.fire(&[(0, 0), (7, 7)]);
    assert!(solo.state.is_guarded(Side::Player));
    solo.fire(&[(7, 7), (6, 6), (0, 0)]);
    assert_eq!(solo.state.turn(), Turn::Act(Side::Opponent));
}

#[test]
fn a_larger_shape_covers_more_and_costs_more() {
    let mut solo = armed_match();
    let larger = weapon("depthcharge").larger().unwrap();
    let before = solo.state.shots.len();
    solo.act(weapon_at(larger, 1, 1));

    assert_eq!(solo.state.shots.len() - before, 9);
    assert_eq!(solo.state.meter(Side::Player), 10 - larger.cost());
    assert!(larger.cost() > larger.at_usual_size().cost());
}

#[test]
fn a_changed_cost_stays_payable_and_never_makes_a_scan_free() {
    let sonar = weapon("sonar");
    assert_eq!(sonar.with_cost(0).price(true), 1);
    assert_eq!(sonar.with_cost(sonar.cost() - 1).larger().unwrap().cost(), sonar.larger().unwrap().cost() - 1);
    assert_eq!(sonar.with_cost(u8::MAX).larger().unwrap().cost(), FULL_METER);
}

#[test]
fn the_review_judges_a_shot_by_the_scans_before_it_and_grades_each_scan() {
    let mut solo = armed_match();
    solo.act(weapon_at(weapon("sonar"), 9, 9));
    // Every sector of this corner holds a ship.
    solo.act(weapon_at(weapon("sonar"), 0, 0));
    solo.fire(&[(1, 1)]);

    let review = Review::of(&solo.state);
    assert!(review.shots.last().unwrap().chance > 0.99);
    assert_eq!(review.shots.last().unwrap().grade, Grade::Best);
    // The first covered two sectors at the edge of the board.
    let first = review.free_decisions[0];
    assert!(first.grade != Grade::Best && first.better_aim.is_some(), "{first:?}");
}

#[test]
fn a_count_that_no_fleet_could_give_is_still_reviewed() {
    for count in [10, 17, u8::MAX] {
        let mut solo = armed_match();
        solo.apply(weapon_at(weapon("sonar"), 5, 5).by(Side::Player));
        solo.apply(Event::Counted(Side::Player, count));
        solo.fire(&[(5, 5)]);

        assert_eq!(solo.state.chart(Side::Player).some_fleet(), None);
        let review = Review::of(&solo.state);
        assert!(review.accuracy.is_finite() && review.luck.is_finite());
    }
}
