//! Puzzles in the window: by mouse, keys and finger, from the library and from a match's result.

use std::fs;

use bevy::prelude::*;
use bnv2::battle::{Action, Ending, Event, Preset, Ruleset, Side};
use bnv2::duel::{Intent, Phase};
use bnv2::game::messages::PlayerIntent;
use bnv2::game::network::Live;
use bnv2::game::puzzles::{Study, TryMistakes};
use bnv2::game::{Screen, Stage};
use test_support::matches::{SoloMatch, one_mistake, recording_of};
use test_support::weapons::hadouken;

use crate::fingers::{BETWEEN_TAPS, UPRIGHT};
use crate::library::put_in_library;
use crate::rig::{Rig, sector, text};

/// The screen of the puzzles, with this match in the library.
fn puzzles_of(solo: &SoloMatch) -> Rig {
    let mut rig = Rig::new(Screen::Menu);
    put_in_library(&rig, &[("match.replay", &recording_of(solo))]);
    rig.app.insert_resource(NextState::Pending(Screen::Puzzles));
    rig.until_seen(&text("puzzles-start"));
    rig
}

/// A finished arcade match in which the player let the meter fill.
pub fn hoarded_meter() -> SoloMatch {
    let mut solo = SoloMatch::arcade_after_misses(16);
    solo.apply(Event::Ended(Ending::Resigned(Side::Player)));
    solo
}

fn read_and_click(rig: &mut Rig, button: &str) {
    rig.until_seen(&text(button));
    rig.pass(BETWEEN_TAPS);
    rig.click(button);
}

/// Gives up on puzzles until the one in hand needs a weapon.
fn reach_a_weapon(rig: &mut Rig) {
    while rig.get::<Study>().sitting().current().puzzle.solution().unwrap().weapon().is_none() {
        read_and_click(rig, "puzzle-give-up");
        read_and_click(rig, "puzzle-next");
    }
    rig.pass(BETWEEN_TAPS);
}

fn new_choice(rig: &Rig) -> Option<Action> {
    Some(rig.get::<Study>().comparison()?.new_choice.clone()?.action)
}

#[test]
fn the_heat_map_is_hidden_until_a_click_answers_and_then_shows_either_choice() {
    let mut rig = puzzles_of(&one_mistake());
    rig.assert_sees("1 puzzle is ready.");
    rig.click("puzzles-start");
    rig.pass(BETWEEN_TAPS);
    rig.assert_sees("Puzzle 1 of 1");
    let texts_before = rig.texts().len();

    rig.click_sector(Side::Opponent, sector(4, 4), MouseButton::Left);
    rig.assert_sees("already");
    rig.click_sector(Side::Opponent, sector(5, 4), MouseButton::Left);
    rig.assert_sees(&text("puzzle-solved"));
    assert!(rig.texts().len() > texts_before + 90, "each open sector has its chance");
    rig.assert_sees("In the match you chose 9,9 (Wasteful). Sector ");

    rig.click_sector(Side::Opponent, sector(5, 5), MouseButton::Left);
    assert_eq!(new_choice(&rig), Some(Action::Shot(sector(5, 4))));
    rig.click("puzzle-show-then");
    let graded = rig.get::<Stage>().graded.clone().unwrap();
    assert_eq!((graded.chosen, graded.better), (sector(9, 9).into(), graded.best.into()));

    read_and_click(&mut rig, "puzzle-finish");
    rig.until_seen(&text("puzzles-none-left"));
    rig.assert_sees("You solved 1 of 1.");
    rig.tap(KeyCode::Escape);
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn the_keys_alone_miss_a_puzzle_which_then_waits_for_tomorrow() {
    let mut rig = puzzles_of(&one_mistake());
    rig.tap(KeyCode::KeyJ);
    rig.tap(KeyCode::KeyJ);
    assert!(rig.get::<Study>().is_choosing(), "a double press that starts a sitting fires nothing");
    rig.pass(BETWEEN_TAPS);
    rig.taps(&[KeyCode::KeyW, KeyCode::KeyW, KeyCode::KeyW, KeyCode::KeyW, KeyCode::ArrowRight, KeyCode::KeyJ]);
    assert_eq!(new_choice(&rig), Some(Action::Shot(sector(5, 9))));
    rig.tap(KeyCode::KeyJ);
    rig.assert_sees(&text("puzzle-returns"));
    rig.pass(BETWEEN_TAPS);
    rig.tap(KeyCode::KeyJ);
    rig.until_seen("1 that you missed comes back tomorrow.");
    rig.assert_does_not_see(&text("puzzles-more"));
}

#[test]
fn a_combo_arms_its_weapon_and_fires_no_plain_shot() {
    let mut rig = puzzles_of(&hoarded_meter());
    rig.click("puzzles-start");
    reach_a_weapon(&mut rig);
    rig.taps(&[KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyJ]);
    assert!(rig.get::<Study>().is_choosing());
    assert_eq!(rig.get::<Stage>().view.armed.unwrap().weapon.id(), hadouken().id());
    rig.tap(KeyCode::KeyK);
    assert_eq!(rig.get::<Stage>().view.armed, None);
}

#[test]
fn a_finger_arms_a_weapon_and_solves_a_puzzle_on_a_phone() {
    let mut rig = puzzles_of(&hoarded_meter());
    rig.click("puzzles-start");
    reach_a_weapon(&mut rig);
    rig.resize(UPRIGHT.0, UPRIGHT.1);
    rig.use_a_finger();
    let (weapon, aim) = rig.get::<Study>().sitting().current().puzzle.solution().unwrap().weapon().unwrap();
    rig.tap_words(&weapon.to_string());
    if weapon.is_larger() {
        rig.tap_words(&weapon.to_string());
    }
    rig.pass(BETWEEN_TAPS);
    rig.tap_sector(Side::Opponent, aim);
    rig.assert_sees(&text("puzzle-solved"));
}

#[test]
fn a_salvo_is_answered_by_its_last_sector() {
    let mut solo = SoloMatch::in_the_corner(Preset::Salvo.rules());
    let corners = [(0, 9), (9, 9), (9, 0), (1, 9), (8, 9)];
    solo.act(Action::Salvo(corners.map(|(x, y)| sector(x, y)).into()));
    let mut rig = Rig::new(Screen::Menu);
    rig.send(TryMistakes(solo.events));
    rig.until_seen("Choose 5 more sectors");
    rig.pass(BETWEEN_TAPS);
    for (x, y) in [(4, 4), (0, 0), (0, 0), (5, 5), (3, 6), (6, 3)] {
        rig.click_sector(Side::Opponent, sector(x, y), MouseButton::Left);
    }
    assert!(rig.get::<Study>().is_choosing());
    rig.click_sector(Side::Opponent, sector(3, 3), MouseButton::Left);
    let Some(Action::Salvo(targets)) = new_choice(&rig) else { panic!() };
    assert!(targets.len() == 5 && !targets.contains(&sector(0, 0)));
}

#[test]
fn a_result_leads_to_its_mistakes_and_back_and_the_match_is_left_as_it_was() {
    let mut rig = Rig::solo(Ruleset::GRAND);
    rig.start_battle();
    rig.send(PlayerIntent(Intent::Fire(sector(0, 0))));
    rig.until(|rig| rig.state().shots.len() == 2);
    rig.until_phase(|phase| phase == Phase::YourTurn);
    rig.send(PlayerIntent(Intent::Resign));
    rig.click("puzzles-of-match");
    rig.until_seen("Puzzle 1 of 1");
    let before = rig.get::<Live>().replay();

    rig.pass(BETWEEN_TAPS);
    rig.taps(&[KeyCode::KeyS, KeyCode::KeyJ]);
    rig.until_seen("In the match you chose 0,0");
    read_and_click(&mut rig, "puzzle-finish");
    rig.until_seen(&text("puzzles-none-left"));
    rig.click("back");
    rig.until_seen(&text("result-again"));
    assert_eq!(rig.get::<Live>().replay(), before);
}

#[test]
fn with_no_match_the_screen_offers_one() {
    let mut rig = Rig::new(Screen::Puzzles);
    rig.until_seen(&text("puzzles-none-yet"));
    rig.click("puzzles-play");
    rig.until(|rig| rig.screen() == Screen::Battle);
}

#[test]
fn a_book_of_a_later_version_is_named_and_a_match_still_gives_its_puzzles() {
    let mut rig = Rig::new(Screen::Menu);
    let file = rig.folders.data.join("puzzles.json");
    fs::create_dir_all(&rig.folders.data).unwrap();
    fs::write(&file, "{\"version\":2}").unwrap();
    rig.send(TryMistakes(one_mistake().events));
    read_and_click(&mut rig, "puzzle-give-up");
    rig.assert_sees("In the match you chose 9,9");
    read_and_click(&mut rig, "puzzle-finish");
    rig.until_seen("puzzles.json");
    assert_eq!(fs::read_to_string(file).unwrap(), "{\"version\":2}");
}
