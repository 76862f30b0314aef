use bevy::prelude::KeyCode::*;
use bnv2::game::{Screen, Stage};
use bnv2::keys::Key;
use bnv2::settings::Settings;
use bnv2::text::Language;

use crate::rig::{Rig, text};

#[test]
fn a_setting_applies_at_once_and_is_saved() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click("settings-calm");
    assert!(rig.get::<Stage>().calm);
    rig.click("settings-name-hint");
    rig.write("Ana");
    rig.click_words("Español");
    assert!(rig.sees("Ajustes"));
    rig.until(|rig| Settings::load(&rig.folders).unwrap().language == Some(Language::Es));
    let saved = Settings::load(&rig.folders).unwrap();
    assert_eq!((&*saved.name, saved.reduced_motion), ("Ana", true));
}

#[test]
fn a_rebound_key_is_shown_by_its_own_label_and_recorded_as_the_logical_one() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click_words("J");
    assert!(rig.sees(&text("settings-press")));
    rig.tap(KeyF);
    rig.tap(Escape);
    rig.click("dojo");
    assert!(rig.sees("Hadouken: D S D F"));
    rig.taps(&[KeyJ, KeyF]);
    assert_eq!(rig.get::<Stage>().keys.presses().iter().map(|press| press.key).collect::<Vec<_>>(), [Key::J]);
}

#[test]
fn escape_always_goes_back() {
    let mut rig = Rig::new(Screen::Menu);
    for id in
        ["menu-solo", "menu-host", "menu-join", "menu-classic", "library", "dojo", "generator", "help", "settings"]
    {
        rig.click(id);
        assert!(!rig.sees(&text("menu-tagline")), "{id}");
        rig.tap(Escape);
        assert!(rig.sees(&text("menu-tagline")), "{id}");
    }
}
