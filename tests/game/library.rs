//! The library of recordings, and the record.

use std::fs;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bnv2::game::Screen;

use crate::rig::{Rig, text};

pub fn put_in_library(rig: &Rig, files: &[(&str, &[u8])]) {
    fs::create_dir_all(rig.folders.recordings()).unwrap();
    for (name, bytes) in files.iter() {
        fs::write(rig.folders.recordings().join(name), bytes).unwrap();
    }
}

/// Puts these files in the library, and opens it.
pub fn open_library_with(rig: &mut Rig, files: &[(&str, &[u8])]) {
    put_in_library(rig, files);
    rig.click("more");
    rig.click("library");
    rig.until_seen(&text("rename"));
}

pub const MATCH: &[u8] = include_bytes!("../../assets/samples/match.replay");

#[test]
fn a_bad_file_shows_as_bad_and_spoils_nothing_else() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("bad.replay", b"PK\x03\x04"), ("good.replay", MATCH)]);
    rig.assert_sees(&text("library-bad"));
    rig.click_words("bad");
    rig.until_seen("does not begin with");
    rig.tap(KeyCode::Escape);
    rig.click_words("good");
    assert_eq!(rig.screen(), Screen::Theatre);
    rig.tap(KeyCode::Escape);
    assert_eq!(rig.screen(), Screen::Library);
}

#[test]
fn a_file_is_renamed_and_is_deleted_only_after_a_yes() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("old.replay", MATCH)]);
    rig.click("rename");
    rig.write(" friend");
    rig.tap(KeyCode::Enter);
    assert_eq!(rig.recordings(), [rig.folders.recordings().join("old friend.replay")]);
    rig.click("delete");
    rig.tap(KeyCode::Enter);
    rig.assert_sees("old friend");
    assert_eq!(rig.recordings().len(), 1);
    rig.click("delete");
    rig.click("delete-yes");
    rig.assert_sees(&text("library-empty"));
    assert!(rig.recordings().is_empty());
}

#[test]
fn a_name_that_the_game_chose_is_replaced_whole_and_is_never_asked_about() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("2026-05-04-101112-solo.replay", MATCH)]);
    rig.click("delete");
    rig.assert_does_not_see("101112");
    rig.click("delete-no");
    rig.click("rename");
    rig.write("First win");
    rig.tap(KeyCode::Enter);
    rig.until(|rig| rig.recordings() == [rig.folders.recordings().join("First win.replay")]);
}

#[test]
fn the_order_outlasts_a_visit_to_the_theatre() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("ab.replay", MATCH), ("cd.replay", MATCH), ("ef.replay", MATCH)]);
    let names =
        |rig: &Rig| rig.texts().into_iter().filter(|text| ["ab", "cd", "ef"].contains(text)).collect::<String>();
    rig.click("column-name");
    assert_eq!(names(&rig), "abcdef");
    rig.click_words(&(text("column-name") + "↓"));
    rig.click_words("cd");
    rig.tap(KeyCode::Escape);
    rig.until_seen(&text("rename"));
    assert_eq!(names(&rig), "efcdab");
    rig.assert_sees(&(text("column-name") + "↑"));
}

#[test]
fn a_file_that_is_dropped_on_the_window_plays() {
    let mut rig = Rig::new(Screen::Menu);
    rig.send(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: "tests/samples/plain.replay".into(),
    });
    assert_eq!(rig.screen(), Screen::KeyTheatre);
}

#[test]
fn the_sample_combos_hold_both_built_in_ones() {
    let mut rig = Rig::new(Screen::Library);
    rig.click("sample-combo");
    let names: Vec<_> = rig.get::<bnv2::game::Stage>().keys.combos().iter().map(|combo| &*combo.name).collect();
    assert!(names.contains(&"Hadouken"));
    assert!(names.contains(&"Shoryuken"));
}

#[test]
fn the_picker_opens_a_file_by_the_keyboard() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("only.replay", MATCH)]);
    rig.click("library-open");
    rig.click("library");
    rig.until_seen("only.replay");
    rig.tap(KeyCode::ArrowDown);
    rig.tap(KeyCode::Enter);
    rig.until(|rig| rig.screen() == Screen::Theatre);
}

#[test]
fn the_record_opens_the_best_match_and_lets_the_rival_forget() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("one.replay", MATCH)]);
    rig.tap(KeyCode::Escape);
    rig.click("record-title");
    rig.click("record-memory");
    rig.until_seen("Where you put your ships");
    rig.click("record-forget");
    rig.click("record-forget-yes");
    assert_eq!(bnv2::career::rival::habits(&rig.folders, &mut Vec::new()).unwrap().matches(), 0);
    rig.click_words("Classic");
    rig.click("record-watch-best");
    assert_eq!(rig.screen(), Screen::Theatre);
}

#[test]
fn a_match_stays_in_the_record_when_its_recording_is_deleted() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("one.replay", MATCH)]);
    rig.click("delete");
    rig.click("delete-yes");
    rig.tap(KeyCode::Escape);
    rig.click("record-title");
    rig.click("outcome-won");
    rig.assert_sees("1 – 0");
    rig.assert_sees(&text("record-no-recording"));
    let record = bnv2::career::Record::read(&rig.folders, &mut Vec::new()).unwrap();
    assert_eq!(record.standings()[0].trend().len(), 1);
}

#[test]
fn the_record_lists_friends_by_name_with_the_rules_of_each_match() {
    let mut rig = Rig::new(Screen::Menu);
    fs::create_dir_all(&rig.folders.data).unwrap();
    fs::copy("tests/samples/record-1.json", rig.folders.data.join("record.json")).unwrap();
    rig.click("more");
    rig.click("record-title");
    rig.click("record-behind");
    rig.assert_sees("Beto");
    rig.assert_sees("20 s · 9 turns");
    rig.assert_does_not_see("14 turns");
}

#[test]
fn an_empty_record_and_an_empty_library_offer_a_match() {
    for (screen, promise) in [(Screen::Record, "record-welcome"), (Screen::Library, "library-empty")] {
        let mut rig = Rig::new(screen);
        rig.until_seen(&text(promise));
        rig.click("menu-play");
        rig.until(|rig| rig.screen() == Screen::Battle);
    }
}

#[test]
fn a_message_calls_a_file_by_its_name() {
    let mut rig = Rig::new(Screen::Menu);
    open_library_with(&mut rig, &[("bad.replay", b"no")]);
    let folder = rig.folders.data.to_str().unwrap().to_owned();
    rig.click_words("bad");
    rig.until_seen("bad.replay");
    rig.assert_does_not_see(&folder);
    rig.tap(KeyCode::Escape);
    rig.tap(KeyCode::Escape);
    fs::write(rig.folders.data.join("record.json"), "no").unwrap();
    rig.click("record-title");
    rig.until_seen("record.json was damaged");
    rig.assert_does_not_see(&folder);
}
