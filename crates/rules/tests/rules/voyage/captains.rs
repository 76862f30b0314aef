//! What the captains can see, and the habits that they keep.

use std::collections::HashSet;

use bnv2_rules::battle::{Action, Captain, Fleet, Level, Sector};
use bnv2_rules::voyage::{Battle, CaptainGunner, HabitStudy, HabitTally, Rank, Sightings};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use test_support::matches::{SoloMatch, horizontal_fleet, sector};

/// The first sector that a captain fires at, once the player has missed at 8,8.
fn first_shot(captain: Captain, players_fleet: Fleet, seed: u64) -> Sector {
    let mut solo = SoloMatch::new(Level::EASY, players_fleet, in_the_rows_from(0));
    solo.fire(&[(8, 8)]);
    match CaptainGunner::new(captain.firing_habit(), 100, seed).act(&Sightings::of(&solo.state)) {
        Some(Action::Shot(target)) => target,
        other => panic!("{other:?} is no plain shot"),
    }
}

fn in_the_rows_from(lowest: u8) -> Fleet {
    horizontal_fleet(Battle::RULES, &[0, 1, 2, 3, 4].map(|row| (0, lowest + row)))
}

#[test]
fn no_two_captains_share_a_code_a_habit_or_their_own_weapon() {
    let different = |of: fn(Captain) -> String| Captain::all().iter().map(|&it| of(it)).collect::<HashSet<_>>().len();
    let counts = [
        different(|captain| captain.code().to_string()),
        different(|captain| format!("{:?}", captain.hiding_habit())),
        different(|captain| format!("{:?}", captain.firing_habit())),
        different(|captain| captain.own_weapon().id().to_owned()),
    ];
    assert_eq!(counts, [Captain::all().len(); 4]);
}

#[test]
fn a_captain_fires_the_same_wherever_the_players_fleet_lies() {
    for &captain in Captain::all() {
        for seed in 0..20 {
            assert_eq!(first_shot(captain, in_the_rows_from(0), seed), first_shot(captain, in_the_rows_from(5), seed));
        }
    }
}

#[test]
fn a_captain_searches_first_where_the_player_is_told_that_it_does() {
    let habits: [(&str, fn(Sector) -> bool); 7] = [
        ("barnacle", |at| [at.x(), at.y()].iter().any(|place| [0, 9].contains(place))),
        ("plumb", |at| at.x() == 0),
        ("purl", |at| at.y() == 9),
        ("saltire", |at| at.x() == at.y() || at.x() + at.y() == 9),
        ("echo", |at| at == sector(8, 8)),
        ("fathom", |at| at.y() == 0),
        ("maelstrom", |at| [at.x(), at.y()].iter().all(|place| [4, 5].contains(place))),
    ];
    for (id, is_in_character) in habits {
        let captain = Captain::named(id).unwrap();
        assert!((0..20).all(|seed| is_in_character(first_shot(captain, in_the_rows_from(0), seed))), "{id}");
    }
}

#[test]
fn every_ship_keeps_its_captains_habit_but_for_the_strays() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for habit in Captain::all().iter().map(|captain| captain.hiding_habit()) {
        for strays in [0, 1].repeat(10) {
            let fleet = habit.fleet(strays, Battle::RULES, &mut rng);
            let out_of_habit = fleet.placements().filter(|placed| !habit.allows(placed.ship(), placed.sectors()));
            assert_eq!((fleet.is_complete(), out_of_habit.count()), (true, strays), "{habit:?}");
        }
    }
}

#[test]
fn knowing_a_habit_saves_a_tenth_of_the_shots() {
    for &captain in Captain::all() {
        let mut tally = HabitTally::default();
        (0..25).for_each(|number| HabitStudy { captain, rank: Rank::FIRST, seed: 1 }.run(number, &mut tally));
        assert!(tally.share_saved() >= 0.1, "{} saves {}", captain.id(), tally.share_saved());
    }
}
