//! Binding keys and buttons.

use std::collections::BTreeSet;

use bnv2::keys::Key;
use bnv2::settings::Device::{Keyboard, Pad};
use bnv2::settings::{BindError, Settings};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

/// Keys and buttons to bind, of which `F11` is reserved.
const NAMES: [&str; 12] =
    ["KeyW", "ArrowUp", "KeyJ", "KeyK", "KeyL", "Space", "KeyF", "F11", "PadSouth", "PadEast", "PadStart", "PadZ"];

#[test]
fn a_key_that_is_taken_is_swapped() {
    let mut settings = Settings::default();
    settings.bind(Key::J, 0, "KeyK").unwrap();
    assert_eq!([settings.bound(Key::J, Keyboard), settings.bound(Key::K, Keyboard)], [["KeyK"], ["KeyJ"]]);
    settings.bind(Key::J, 0, "KeyJ").unwrap();
    assert!(settings.keys.is_empty());
}

#[test]
fn an_empty_slot_takes_a_spare_key_but_never_an_only_one() {
    let mut settings = Settings::default();
    assert_eq!(settings.bind(Key::K, 1, "KeyJ"), Err(BindError::OnlyOne("KeyJ".into())));
    assert_eq!(settings, Settings::default());
    settings.bind(Key::K, 1, "ArrowUp").unwrap();
    assert_eq!(settings.bound(Key::K, Keyboard), ["KeyK", "ArrowUp"]);
    assert_eq!(settings.bound(Key::W, Keyboard), ["KeyW"]);
}

#[test]
fn reserved_keys_are_refused() {
    for name in ["F11", "Escape", "Tab", "ControlLeft", "AltRight", "SuperLeft", "Unidentified(Xkb(7))", "PadMode"] {
        assert_eq!(Settings::default().bind(Key::J, 0, name), Err(BindError::Reserved(name.into())));
    }
}

#[test]
fn the_pad_and_the_keyboard_are_bound_apart() {
    let mut settings = Settings::default();
    settings.bind(Key::J, 0, "PadZ").unwrap();
    assert_eq!(settings.bound(Key::J, Keyboard), ["KeyJ"]);
    settings.bind(Key::J, 0, "KeyF").unwrap();
    settings.reset_bindings(Keyboard);
    assert_eq!([settings.bound(Key::J, Keyboard), settings.bound(Key::J, Pad)], [["KeyJ"], ["PadZ"]]);
}

#[test]
fn an_unknown_name_is_reported_and_leaves_the_usual_key() {
    let mut settings = Settings::default();
    settings.keys.insert(Key::J, vec!["Fire".into(), "F11".into()]);
    assert_eq!(settings.forget_unknown_bindings(|name| name != "Fire").len(), 2);
    assert_eq!(settings.bound(Key::J, Keyboard), ["KeyJ"]);
}

#[test]
fn a_file_that_gives_every_key_to_one_action_leaves_none_without() {
    let mut settings = Settings::default();
    let all = Key::ALL.map(|key| settings.bound(key, Keyboard)).concat();
    settings.keys = [(Key::J, all.into_iter().map(String::from).collect())].into();
    assert!(Key::ALL.iter().all(|&key| !settings.bound(key, Keyboard).is_empty()));
}

proptest! {
    #[test]
    fn every_action_keeps_keys_of_its_own_whatever_is_written_or_bound(
        written in btree_map(select(&Key::ALL[..]), vec(select(&NAMES[..]).prop_map(String::from), 0..4), 0..6),
        binds in vec((select(&Key::ALL[..]), 0..2_usize, select(&NAMES[..])), 0..12),
    ) {
        let mut settings = Settings::default();
        settings.keys = written;
        for (key, slot, name) in binds {
            let is_bound = settings.bind(key, slot, name).is_ok();
            let names = [settings.bound(key, Keyboard), settings.bound(key, Pad)].concat();
            if is_bound {
                prop_assert!(names.contains(&name));
            }
        }
        let mut seen = BTreeSet::from(["F11"]);
        for key in Key::ALL {
            for names in [settings.bound(key, Keyboard), settings.bound(key, Pad)] {
                prop_assert!(!names.is_empty() && names.into_iter().all(|name| seen.insert(name)));
            }
        }
    }
}
