//! What the review says of weapons, and of a match as a whole.

use bnv2_rules::battle::{Action, Ruleset, Side};
use bnv2_rules::computer::{Feat, Grade, Margin, MatchReview, Review};
use test_support::matches::{SoloMatch, sector, weapon_at};
use test_support::weapons::tatsumaki;

#[test]
fn a_weapon_is_advised_only_once_the_meter_can_pay_for_it() {
    let solo = SoloMatch::arcade_after_misses(10);
    let review = Review::of(&solo.state);
    assert!(review.shots[..3].iter().all(|shot| shot.advice.is_none()));
    assert!(review.shots[9].advice.is_some());
    for (graded, shot) in review.shots.iter().zip(solo.state.shots_by(Side::Player)) {
        if let Some(advice) = graded.advice {
            assert!(advice.weapon.cost() <= shot.meter_before);
            assert!(advice.chance > graded.chance);
            assert!(graded.grade != Grade::Best);
        }
    }
}

#[test]
fn a_sure_hit_that_keeps_the_turn_is_best_even_on_a_full_meter() {
    let mut solo = SoloMatch::arcade_after_misses(10);
    solo.fire(&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
    for shot in &Review::of(&solo.state).shots[12..] {
        assert_eq!(shot.advice, None);
        assert_eq!(shot.grade, Grade::Best);
    }
}

#[test]
fn the_shots_of_a_weapon_share_the_grade_of_its_aim() {
    let grades = |x, y| {
        let mut solo = SoloMatch::arcade_after_misses(4);
        solo.act(weapon_at(tatsumaki(), x, y));
        Review::of(&solo.state).shots[4..].iter().map(|shot| shot.grade).collect::<Vec<_>>()
    };
    let centre = grades(4, 5);
    let corner = grades(0, 9);
    assert_eq!(centre, vec![centre[0]; 5]);
    assert_eq!(corner, vec![corner[0]; 3]);
    assert!(centre[0] <= Grade::Good, "{centre:?} {corner:?}");
    assert!(corner[0] >= Grade::Wasteful, "{centre:?} {corner:?}");
}

#[test]
fn a_salvo_is_judged_by_what_was_known_before_any_of_it_was_answered() {
    let mut solo = SoloMatch::in_the_corner(Ruleset::SALVO);
    solo.act(Action::Salvo([(1, 4), (4, 5), (5, 4), (6, 7), (7, 2)].map(|(x, y)| sector(x, y)).into()));
    let review = Review::of(&solo.state);
    assert!(review.shots[0].answer.is_hit());
    assert!(review.shots.iter().all(|shot| shot.chances == review.shots[0].chances));
}

#[test]
fn the_worst_shot_is_the_one_of_least_merit() {
    let mut solo = SoloMatch::in_the_corner(Ruleset::ARCADE);
    solo.fire(&[(0, 0), (9, 9)]);
    let review = Review::of(&solo.state);
    assert_eq!(review.worst_shot(), Some(1));
    assert_eq!(review.costliest(), Some(1));
    assert_eq!(review.hits(), 1);
    assert_eq!(Review::by(&solo.state, Side::Opponent).worst_shot(), None);
}

#[test]
fn the_best_moment_is_the_weapon_that_hit_most() {
    let mut solo = SoloMatch::arcade_after_misses(4);
    assert_eq!(MatchReview::of(&solo.state).moment, None);
    solo.fire(&[(0, 4)]);
    solo.act(weapon_at(tatsumaki(), 1, 1));
    let moment = MatchReview::of(&solo.state).moment.unwrap();
    assert_eq!(moment.feat, Feat::Weapon { weapon: tatsumaki(), hits: 5 });
    assert_eq!(moment.from, 10_000);
    assert_eq!(moment.to, 10_000);
}

#[test]
fn a_narrow_win_is_told_by_its_margin_and_its_last_blow() {
    let mut solo = SoloMatch::in_the_corner(Ruleset::ARCADE);
    let ships = solo.ships_of(Side::Player);
    solo.fire(&[&[(9, 9)], &ships[1..], &[(9, 9)]].concat());
    assert_eq!(Margin::of(&solo.state), None);
    solo.fire(&ships);

    let review = MatchReview::of(&solo.state);
    assert_eq!(review.margin, Some(Margin { winner: Side::Player, left: 1, of: 17 }));
    assert_eq!(review.moment.map(|moment| (moment.feat, moment.target)), Some((Feat::LastBlow, sector(1, 4))));
    assert_eq!(Side::BOTH.map(|side| (review.side(side).shots.len(), review.side(side).hits())), [(18, 17), (17, 16)]);
}
