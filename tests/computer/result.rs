//! What the review says of weapons, and of a match as a whole.

use bnv2::battle::{Action, Level, Ruleset, Side, Weapon};
use bnv2::computer::{Feat, Grade, Margin, MatchReview, Review};
use bnv2::sentences::Describe;

use crate::{Table, at, level_fleet};

/// Both fleets lie in the rows from 0 up, from the left edge.
fn table(rules: Ruleset) -> Table {
    let fleet = level_fleet(rules, &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]);
    Table::new(Level::Easy, fleet.clone(), fleet)
}

/// Arcade, once each side has missed this often in the rightmost column.
fn after_misses(turns: u8) -> Table {
    let mut table = table(Ruleset::ARCADE);
    for y in 0..turns {
        table.fire(&[(9, y), (9, y)]);
    }
    table
}

fn weapon(kind: Weapon, x: u8, y: u8) -> Action {
    Action::Weapon { kind, aim: at(x, y), by_combo: false }
}

#[test]
fn a_weapon_is_advised_only_once_the_meter_can_pay_for_it() {
    let table = after_misses(10);
    let review = Review::of(&table.state);
    assert!(review.shots[..3].iter().all(|shot| shot.advice.is_none()));
    assert!(review.shots[9].advice.is_some());
    for (graded, shot) in review.shots.iter().zip(table.state.shots_by(Side::Player)) {
        if let Some(advice) = graded.advice {
            assert!(weapon(advice.weapon, 0, 0).cost(Ruleset::ARCADE) <= shot.meter);
            assert!(advice.chance > graded.chance && graded.grade != Grade::Best);
        }
    }
}

#[test]
fn a_sure_hit_that_keeps_the_turn_is_best_even_on_a_full_meter() {
    let mut table = after_misses(10);
    table.fire(&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
    for shot in &Review::of(&table.state).shots[12..] {
        assert_eq!((shot.advice, shot.grade), (None, Grade::Best));
    }
}

#[test]
fn the_shots_of_a_weapon_share_the_grade_of_its_aim() {
    let grades = |x, y| {
        let mut table = after_misses(4);
        table.act(weapon(Weapon::Tatsumaki, x, y));
        Review::of(&table.state).shots[4..].iter().map(|shot| shot.grade).collect::<Vec<_>>()
    };
    let (centre, corner) = (grades(4, 5), grades(0, 9));
    assert_eq!((&centre, &corner), (&vec![centre[0]; 5], &vec![corner[0]; 3]));
    assert!(centre[0] <= Grade::Good && corner[0] >= Grade::Wasteful, "{centre:?} {corner:?}");
}

#[test]
fn a_salvo_is_judged_by_what_was_known_before_any_of_it_was_answered() {
    let mut table = table(Ruleset::SALVO);
    table.act(Action::Salvo([(1, 4), (4, 5), (5, 4), (6, 7), (7, 2)].map(|(x, y)| at(x, y)).into()));
    let review = Review::of(&table.state);
    assert!(review.shots[0].answer.is_hit());
    assert!(review.shots.iter().all(|shot| shot.chances == review.shots[0].chances));
}

#[test]
fn the_worst_shot_is_the_one_of_least_merit() {
    let mut table = table(Ruleset::ARCADE);
    table.fire(&[(0, 0), (9, 9)]);
    let review = Review::of(&table.state);
    assert_eq!((review.worst_shot(), review.costliest(), review.hits()), (Some(1), Some(1), 1));
    assert_eq!(Review::by(&table.state, Side::Opponent).worst_shot(), None);
}

#[test]
fn the_best_moment_is_the_weapon_that_hit_most() {
    let mut table = after_misses(4);
    assert_eq!(MatchReview::of(&table.state).moment, None);
    table.fire(&[(0, 4)]);
    table.act(weapon(Weapon::Tatsumaki, 1, 1));
    let moment = MatchReview::of(&table.state).moment.unwrap();
    assert_eq!(
        (moment.feat, moment.from, moment.to),
        (Feat::Weapon { kind: Weapon::Tatsumaki, hits: 5 }, 10_000, 10_000)
    );
    assert_eq!(moment.describe(), "5 hits with one Tatsumaki");
}

#[test]
fn a_narrow_win_is_told_by_its_margin_and_its_last_blow() {
    let mut table = table(Ruleset::ARCADE);
    let ships: Vec<(u8, u8)> = table.fleets[0].sectors().iter().map(|sector| (sector.x(), sector.y())).collect();
    table.fire(&[&[(9, 9)], &ships[1..], &[(9, 9)]].concat());
    assert_eq!(Margin::of(&table.state), None);
    table.fire(&ships);

    let review = MatchReview::of(&table.state);
    assert_eq!(review.margin, Some(Margin { winner: Side::Player, left: 1, of: 17 }));
    assert_eq!(review.moment.map(|moment| (moment.feat, moment.target)), Some((Feat::LastBlow, at(1, 4))));
    assert_eq!(Side::BOTH.map(|side| (review.side(side).shots.len(), review.side(side).hits())), [(18, 17), (17, 16)]);
}
