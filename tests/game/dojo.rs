//! The dojo and the generator of key files.

use bevy::prelude::KeyCode::*;
use bnv2::combo_file;
use bnv2::game::{Screen, Stage};
use bnv2::keys::{ComboBook, spell};
use bnv2::replay::Format;
use bnv2::replay_files;
use bnv2::settings::Settings;
use test_support::weapons::tatsumaki;

use crate::rig::{Rig, text};

#[test]
fn a_take_is_recorded_played_back_and_saved_in_another_format() {
    let mut rig = Rig::new(Screen::Dojo);
    rig.tap(KeyL);
    rig.click("take-start");
    rig.taps(&[KeyD, KeyS, KeyD, KeyJ]);
    rig.click_words("SHIFT");
    rig.click("take-play");
    assert_eq!(rig.screen(), Screen::KeyTheatre);
    assert_eq!(rig.pressed(), "DSDJ<SHIFT>");
    rig.assert_sees(&bnv2::storage::name_of(&rig.recordings()[0]));
    rig.until(|rig| rig.screen() == Screen::Dojo);

    rig.click("save-as");
    rig.click_words("packed");
    rig.assert_sees(&text("loss-holds"));
    rig.click("save");
    let saved = replay_files::open(&rig.folders.recordings().join("take.replay"), &ComboBook::built_in()).unwrap();
    assert_eq!(saved.format, Format::Packed);
    assert_eq!(saved.replay.keys.presses().len(), 5);
}

#[test]
fn play_back_plays_the_keys_on_screen_and_not_an_older_take() {
    let mut rig = Rig::new(Screen::Dojo);
    rig.click("take-start");
    rig.taps(&[KeyW, KeyW]);
    rig.click("take-stop");
    rig.taps(&[KeyK, KeyL]);
    assert_eq!(rig.pressed(), "KL");
    rig.click("take-play");
    assert_eq!(rig.screen(), Screen::KeyTheatre);
    assert_eq!(rig.pressed(), "KL");
}

#[test]
fn a_combo_is_learned_by_performing_it_named_without_pressing_anything_and_deleted() {
    let mut rig = Rig::new(Screen::Dojo);
    rig.click("learn");
    rig.click("combo-for-show");
    rig.taps(&[KeyA, KeyA, KeyK]);
    rig.tap(Enter);
    rig.write("Tornado");
    rig.tap(Enter);
    assert_eq!(rig.pressed(), "AAK<ENTER>");
    assert!(
        combo_file::load(&rig.folders).0.iter().any(|combo| combo.name == "Tornado" && spell(&combo.keys) == "AAK")
    );
    rig.taps(&[KeyA, KeyA, KeyK]);
    assert_eq!(rig.get::<Stage>().keys.combos()[0].name, "Tornado");

    rig.assert_sees("A A K");
    rig.assert_sees("Arms the Shoryuken");
    rig.click("trials");
    rig.click_words("Arms the Shoryuken");
    assert_eq!(combo_file::load(&rig.folders).0.own()[0].weapon, Some(tatsumaki()));
    rig.click("delete");
    rig.tap(Enter);
    rig.click("delete");
    rig.click("delete-combo-yes");
    rig.assert_sees("Hadouken");
    rig.assert_does_not_see("Tornado");
    assert_eq!(combo_file::load(&rig.folders).0, ComboBook::built_in());
    rig.tap(Escape);
    rig.taps(&[KeyA, KeyA, KeyK]);
    assert_eq!(rig.get::<Stage>().keys.combos().len(), 1);
}

#[test]
fn a_trial_is_shown_first_and_then_says_why_an_attempt_failed() {
    let mut rig = Rig::new(Screen::Dojo);
    rig.click("trials");
    rig.click_words("Hadouken");
    assert_eq!(rig.screen(), Screen::KeyTheatre);
    rig.until(|rig| rig.screen() == Screen::Dojo);
    rig.taps(&[KeyD, KeyS]);
    rig.pass(std::time::Duration::from_millis(300));
    rig.tap(KeyD);
    rig.assert_sees("S to D took 300");
    rig.assert_sees("the limit is 250");
    rig.taps(&[KeyD, KeyS, KeyD, KeyJ]);
    rig.assert_sees("on time");
    rig.assert_sees(" ms");
    rig.assert_sees("Rank ");
    rig.until(|rig| Settings::load(&rig.folders).0.trials.len() == 1);
    rig.click("trial-next");
    rig.until(|rig| rig.screen() == Screen::Dojo);
    rig.assert_sees("Trial: Quarter circle");
    rig.assert_does_not_see(&text("trial-next"));
    assert_eq!(rig.pressed(), "");
}

#[test]
fn the_generator_shows_the_bytes_that_it_saves_and_replaces_no_file_unasked() {
    let mut rig = Rig::new(Screen::KeyFileForm);
    rig.click("clear");
    rig.assert_sees(&text("create-no-keys"));
    rig.click_words("Hadouken");
    rig.write("x");
    rig.assert_sees("44 53 44 4A");
    rig.assert_sees("was skipped: x");
    rig.click("save-as");
    let path = rig.folders.recordings().join("sequence.replay");
    std::fs::create_dir_all(rig.folders.recordings()).unwrap();
    std::fs::write(&path, "precious").unwrap();
    rig.tap(Enter);
    assert_eq!(std::fs::read(&path).unwrap(), b"precious");
    rig.click("save-replace");
    assert_eq!(std::fs::read(&path).unwrap(), b"KEYS\x01\0\0\0\0\0\0\x04\0\0\x07\xD0DSDJ\x25");
}
