//! What the review teaches: a row for each decision, its cost in turns, a wasted meter, and who was ahead.

use bnv2_rules::battle::{Answer, Level, Match, Preset, Ruleset, Ship, Side};
use bnv2_rules::computer::{Arena, Better, Grade, Gunner, Lead, Review, Tally, WastedMeter};
use test_support::matches::{SoloMatch, events_of_shots, sector, weapon_at};
use test_support::weapons::hadouken;

#[test]
fn a_hadouken_is_one_decision_with_its_own_chance_and_counts_once() {
    let mut solo = SoloMatch::arcade_after_misses(6);
    solo.act(weapon_at(hadouken(), 0, 7));
    let review = Review::of(&solo.state);
    assert_eq!(review.decisions.len(), 7);
    assert_eq!(review.shots.len(), 16);
    let hadouken = &review.decisions[6];
    assert!(hadouken.shots.iter().all(|shot| hadouken.chance > 2.0 * shot.chance));
    let mean_merit = review.decisions.iter().map(|decision| decision.merit).sum::<f64>() / 7.0;
    assert!((review.accuracy - 100.0 * mean_merit).abs() < 1e-9);
}

#[test]
fn a_salvo_of_one_has_the_chance_that_the_heat_map_shows() {
    let mut salvos_of_one = 0;
    for game in 0..3 {
        let mut solo = SoloMatch::in_the_corner(Preset::Salvo.rules());
        solo.play_out(Gunner::new(Level::EASY, game), Gunner::new(Level::HARD, game));
        for decision in Review::of(&solo.state).decisions {
            if let [shot] = &decision.shots[..] {
                assert_eq!(decision.chance, shot.chances.at(shot.target));
                salvos_of_one += 1;
            }
        }
    }
    assert!(salvos_of_one > 0);
}

#[test]
fn a_shot_where_no_ship_fits_costs_a_whole_turn() {
    let shots = [sector(0, 1), sector(1, 0), sector(0, 0)].map(|sector| (sector, Answer::Water));
    let review = Review::of(&Match::after(&events_of_shots(Ruleset::GRAND, &shots)));
    let corner = &review.decisions[2];
    assert_eq!(corner.grade, Grade::Blunder);
    assert_eq!(corner.turns_lost, 1.0);
    assert_eq!(review.costliest(), Some(2));
}

#[test]
fn leaving_a_sure_hit_for_later_to_search_well_costs_little() {
    let shots = [(sector(0, 6), Answer::Hit(Ship::Cruiser)), (sector(4, 2), Answer::Water)];
    let search = &Review::of(&Match::after(&events_of_shots(Ruleset::CLASSIC, &shots))).decisions[1];
    assert_eq!(search.grade, Grade::Good);
    assert!(search.turns_lost < 0.2);
    assert!(matches!(search.better, Some(Better::Shot { sector: better, .. }) if better == sector(1, 6)));
}

#[test]
fn a_weapon_fired_off_the_board_can_cost_more_than_a_turn() {
    let mut solo = SoloMatch::arcade_after_misses(12);
    solo.act(weapon_at(hadouken(), 8, 9));
    let hadouken = Review::of(&solo.state).decisions.pop().unwrap();
    assert!(hadouken.turns_lost > 1.5, "{}", hadouken.turns_lost);
    assert_eq!(hadouken.grade, Grade::Blunder, "{}", hadouken.turns_lost);
    assert!(matches!(hadouken.better, Some(Better::Weapon(_))));
}

#[test]
fn the_turns_that_a_level_is_said_to_lose_are_near_those_that_it_needs_over_hard() {
    const GAMES: u64 = 12;
    for preset in [Preset::Grand, Preset::Arcade] {
        let turns_and_losses = |level| {
            let mut turns = 0.0;
            let mut lost = 0.0;
            for game in 0..GAMES {
                let state = Arena::new(level, preset.rules(), GAMES, 1).play(game, &mut Tally::default());
                turns += state.turns_of(Side::Player) as f64;
                lost += Review::of(&state).turns_lost();
            }
            (turns / GAMES as f64, lost / GAMES as f64)
        };
        let (hard_turns, hard_lost) = turns_and_losses(Level::HARD);
        assert!(hard_lost < 0.5, "{preset:?}: {hard_lost}");
        for level in [Level::EASY, Level::NORMAL] {
            let (turns, lost) = turns_and_losses(level);
            let extra = turns - hard_turns;
            println!("{preset:?} {level:?}: said to lose {lost:.1} turns, and needs {extra:.1} more");
            assert!((0.5 * extra..2.0 * extra).contains(&lost));
        }
    }
}

#[test]
fn a_full_meter_loses_points_and_costs_half_a_turn() {
    assert_eq!(Review::of(&SoloMatch::arcade_after_misses(13).state).wasted_meter, WastedMeter::default());
    let review = Review::of(&SoloMatch::arcade_after_misses(16).state);
    assert_eq!(review.wasted_meter, WastedMeter { overflowed: 3, unspent: 0 });
    let last = review.decisions.last().unwrap();
    assert!(matches!(last.better, Some(Better::SpendFullMeter(_))));
    assert!(last.turns_lost >= 0.5);
}

#[test]
fn a_meter_that_goes_down_with_the_fleet_is_wasted_and_the_winners_is_not() {
    let mut solo = SoloMatch::arcade_after_misses(5);
    solo.fire(&[(8, 8)]);
    let ships = solo.ships_of(Side::Player);
    solo.fire(&ships);
    assert_eq!(Side::BOTH.map(|side| WastedMeter::of(&solo.state, side).unspent), [5, 0]);
}

#[test]
fn the_lead_goes_to_whoever_is_nearer_to_sinking_the_fleet() {
    let mut solo = SoloMatch::arcade_after_misses(1);
    solo.fire(&[(0, 4), (1, 4), (9, 9)]);
    solo.fire(&[(0, 4), (1, 4), (0, 3), (1, 3), (2, 3), (9, 9)]);
    let leads = Lead::through(&solo.state);
    assert_eq!(leads.len(), 11);
    assert_eq!(leads[1].shots, 0.0);
    assert!(leads[4].shots > 2.0, "{leads:?}");
    assert!(leads[10].shots < -2.0, "{leads:?}");
}

#[test]
fn the_winner_is_ahead_at_the_end_in_every_preset() {
    for preset in Preset::ALL {
        let arena = Arena { against: Some(Level::NORMAL), ..Arena::new(Level::NORMAL, preset.rules(), 10, 2) };
        for game in 0..arena.games {
            let state = arena.play(game, &mut Tally::default());
            assert_eq!(Lead::through(&state).last().unwrap().shots > 0.0, state.is_sunk(Side::Opponent));
        }
    }
}
