//! The settings dialog, and the way back from each screen.

use bevy::prelude::KeyCode::*;
use bnv2::game::{Profile, Screen, Stage};
use bnv2::keys::Key;
use bnv2::settings::Settings;
use bnv2::text::Language;

use crate::rig::{Rig, text};

#[test]
fn a_setting_applies_at_once_and_is_saved() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click("settings-calm");
    assert!(rig.get::<Stage>().reduced_motion);
    rig.click("settings-name-hint");
    rig.write("Ana");
    rig.click_words("Español");
    rig.assert_sees("Ajustes");
    rig.until(|rig| Settings::load(&rig.folders).0.language == Language::named("es"));
    let saved = Settings::load(&rig.folders).0;
    assert_eq!(saved.name, "Ana");
    assert!(saved.reduced_motion);
}

#[test]
fn a_rebound_key_is_shown_by_its_own_label_and_recorded_as_the_logical_one() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click_words("J");
    rig.assert_sees(&text("settings-press"));
    rig.tap(KeyF);
    rig.tap(Escape);
    rig.click("more");
    rig.click("dojo");
    rig.assert_sees("D S D F");
    rig.taps(&[KeyJ, KeyF]);
    assert_eq!(rig.get::<Stage>().keys.presses().iter().map(|press| press.key).collect::<Vec<_>>(), [Key::J]);
}

#[test]
fn escape_always_goes_back() {
    let mut rig = Rig::new(Screen::Menu);
    let first_page = ["menu-solo", "menu-voyage", "menu-invite-friend", "menu-join", "settings"];
    let second_page = ["hunts", "dojo", "library", "record-title", "help", "students"];
    for (screen, ids) in [(Screen::Menu, &first_page[..]), (Screen::MoreMenu, &second_page)] {
        for id in ids {
            rig.click(id);
            assert!(!rig.sees(&text("menu-tagline")), "{id}");
            rig.tap(Escape);
            assert!(rig.screen() == screen && rig.sees(&text("menu-tagline")), "{id}");
        }
        if screen == Screen::Menu {
            rig.click("more");
        }
    }
    rig.tap(Escape);
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn a_reserved_key_is_refused_and_the_dialog_waits_for_another() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click_words("J");
    rig.tap(F11);
    let settings = &rig.get::<Profile>().settings;
    assert!(settings.keys.is_empty());
    assert!(!settings.full_screen);
    rig.assert_sees("F11");
    rig.assert_sees(&text("settings-press"));
}
