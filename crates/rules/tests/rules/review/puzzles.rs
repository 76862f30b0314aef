//! The puzzles that a match's mistakes make.

use bnv2_rules::Timed;
use bnv2_rules::battle::{Action, Event, Fleet, Level, Preset, Sector, Side};
use bnv2_rules::computer::{Grade, Gunner, Puzzle, Review};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use test_support::matches::{SoloMatch, hit_in_the_middle, one_mistake, sector, weapon_at};
use test_support::weapons::hadouken;

fn puzzles_of(solo: &SoloMatch) -> Vec<Puzzle> {
    Puzzle::of_match(&solo.events, &Review::of(&solo.state)).collect()
}

/// The only puzzle of a match.
#[track_caller]
fn puzzle_of(solo: &SoloMatch) -> Puzzle {
    let mut puzzles = puzzles_of(solo);
    assert_eq!(puzzles.len(), 1);
    puzzles.remove(0)
}

#[test]
fn under_every_preset_the_puzzles_are_costly_decisions_that_can_be_solved() {
    for rules in Preset::ALL.map(Preset::rules) {
        let fleet = |seed| Fleet::random(rules, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut solo = SoloMatch::new(Level::EASY, fleet(1), fleet(2));
        solo.play_out(Gunner::new(Level::EASY, 1), Gunner::new(Level::NORMAL, 2));
        let review = Review::of(&solo.state);
        let puzzles = puzzles_of(&solo);
        assert!((1..=3).contains(&puzzles.len()), "{rules:?}");

        let mut costs = Vec::new();
        for puzzle in &puzzles {
            let repeated = puzzle.compare(Some(puzzle.mistake()));
            assert!(!repeated.is_solved());
            let reviewed = review.decisions.iter().find(|decision| decision.action == *puzzle.mistake()).unwrap();
            assert_eq!((repeated.old_choice.grade, repeated.old_choice.better), (reviewed.grade, reviewed.better));
            assert!(puzzle.compare(puzzle.solution().as_ref()).is_solved());
            costs.push(repeated.old_choice.turns_lost);
        }
        assert!(costs.is_sorted_by(|one, next| one >= next), "{costs:?}");
        assert_eq!(costs[0], review.decisions[review.costliest().unwrap()].turns_lost);
    }
}

#[test]
fn overlooking_one_hit_for_several_turns_makes_one_puzzle() {
    let mut solo = hit_in_the_middle();
    solo.fire(&[(9, 9), (9, 1), (0, 9), (9, 2), (9, 0), (9, 3)]);
    assert!(Review::of(&solo.state).decisions[1..].iter().all(|decision| decision.grade >= Grade::Wasteful));
    assert!(puzzle_of(&solo).compare(Some(&Action::Shot(sector(5, 4)))).is_solved());
}

#[test]
fn a_choice_that_is_only_good_solves_nothing() {
    let puzzle = puzzle_of(&one_mistake());
    let comparison = puzzle.compare(Some(&Action::Shot(sector(6, 6))));
    assert_eq!(comparison.new_choice.as_ref().unwrap().grade, Grade::Good);
    assert!(!comparison.is_solved());
}

#[test]
fn a_puzzle_holds_neither_chat_nor_anything_that_came_after_the_mistake() {
    let mut solo = hit_in_the_middle();
    solo.apply(Event::Said(Side::Opponent, "a secret".into()));
    solo.fire(&[(9, 9), (9, 1)]);
    let puzzle = puzzle_of(&solo);
    assert_eq!(puzzle.events().last().unwrap().what, Event::Fired(Side::Player, sector(9, 9)));
    assert!(puzzle.position().chat.is_empty());
    assert_eq!(puzzle.position().shots.len(), 2);
}

#[test]
fn where_a_weapon_was_left_unfired_no_plain_shot_solves_the_puzzle() {
    let puzzle = &puzzles_of(&SoloMatch::arcade_after_misses(16))[0];
    assert!(puzzle.solution().unwrap().weapon().is_some());
    assert!(Sector::all().all(|target| !puzzle.compare(Some(&Action::Shot(target))).is_solved()));
}

#[test]
fn giving_up_or_an_illegal_choice_solves_nothing() {
    let puzzle = puzzle_of(&one_mistake());
    for choice in [None, Some(Action::Shot(sector(4, 4))), Some(weapon_at(hadouken(), 0, 4))] {
        let comparison = puzzle.compare(choice.as_ref());
        assert_eq!(comparison.new_choice, None);
        assert!(!comparison.is_solved());
    }
}

#[test]
fn events_that_do_not_end_with_a_legal_action_of_the_player_are_no_puzzle() {
    let solo = hit_in_the_middle();
    let ending_with = |what| Puzzle::new([&solo.events[..], &[Timed { at: 0, what }]].concat());
    assert!(ending_with(Event::Fired(Side::Player, sector(5, 5))).is_some());
    assert!(ending_with(Event::Fired(Side::Player, sector(4, 4))).is_none());
    assert!(ending_with(Event::Fired(Side::Opponent, sector(5, 5))).is_none());
    assert!(ending_with(Event::Ready).is_none());
    assert!(Puzzle::new(Vec::new()).is_none());
}
