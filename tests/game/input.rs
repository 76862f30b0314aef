//! Input that was meant for something else, and the ways of giving it that are not a plain click or tap.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key as Printed;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use bnv2::battle::{Ruleset, Side};
use bnv2::game::{Overlay, Profile, Screen, Stage};

use crate::rig::{Rig, sector, text};

fn battle() -> Rig {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.start_battle();
    rig
}

fn letter(text: &str) -> Printed {
    Printed::Character(text.into())
}

#[test]
fn the_click_that_brings_the_focus_back_fires_nothing() {
    let mut rig = battle();
    rig.input(WindowFocused { window: rig.window, focused: false });
    rig.settle();
    rig.input(WindowFocused { window: rig.window, focused: true });
    rig.click_sector(Side::Opponent, sector(1, 1), MouseButton::Left);
    assert_eq!(rig.fired(), []);
    rig.pass(Duration::from_millis(250));
    rig.click_sector(Side::Opponent, sector(2, 2), MouseButton::Left);
    assert_eq!(rig.fired(), [sector(2, 2)]);
}

#[test]
fn the_second_half_of_a_double_click_on_a_dialog_fires_nothing() {
    let mut rig = battle();
    rig.tap(Escape);
    let button = rig.words().iter().find(|words| words.text == text("pause-resume")).unwrap().area.center();
    rig.click_at(button, MouseButton::Left);
    rig.click_at(button, MouseButton::Left);
    assert_eq!(rig.fired(), []);
    rig.pass(Duration::from_millis(750));
    rig.click_at(button, MouseButton::Left);
    assert_eq!(rig.fired().len(), 1);
}

#[test]
fn a_shortcut_is_no_press_and_neither_is_a_key_that_arrives_without_the_focus() {
    let mut rig = Rig::new(Screen::Dojo);
    for (code, modifier) in [(ControlLeft, Printed::Control), (AltLeft, Printed::Alt), (CapsLock, Printed::Control)] {
        rig.edge(code, modifier.clone(), Pressed);
        rig.key(KeyS, letter("s"));
        rig.edge(code, modifier, Released);
    }
    rig.edge(KeyD, letter("d"), Pressed);
    rig.input(WindowFocused { window: rig.window, focused: false });
    rig.edge(KeyD, letter("d"), Pressed);
    rig.settle();
    assert_eq!(rig.pressed(), "D");
    assert!(rig.get::<Stage>().keys.presses()[0].held.is_some());
}

#[test]
fn a_ctrl_a_within_one_frame_selects_and_types_nothing() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click("settings-name-hint");
    rig.write("Eva");
    rig.edge(ControlLeft, Printed::Control, Pressed);
    rig.key(KeyA, letter("a"));
    rig.edge(ControlLeft, Printed::Control, Released);
    rig.settle();
    rig.write("Luz");
    assert_eq!(rig.get::<Profile>().settings.name, "Luz");
}

#[test]
fn a_dead_key_relabels_no_cap_and_a_new_layout_does() {
    let mut rig = Rig::new(Screen::Dojo);
    rig.key(Quote, Printed::Dead(Some('´')));
    rig.key(KeyA, letter("á"));
    rig.settle();
    rig.assert_does_not_see("Á");
    rig.key(KeyW, letter("z"));
    rig.settle();
    rig.assert_sees("Z D D J");
}

#[test]
fn a_held_direction_repeats_and_is_one_press() {
    let mut rig = battle();
    let start = rig.get::<Stage>().view.cursor;
    let presses = rig.pressed();
    rig.edge(KeyD, letter("d"), Pressed);
    rig.until(|rig| (rig.get::<Stage>().view.cursor.x() + 10 - start.x()) % 10 >= 3);
    assert_eq!(rig.pressed(), presses + "D");
}

#[test]
fn a_finger_aims_while_it_is_down_and_fires_where_it_lifts() {
    let mut rig = battle();
    let touch = |rig: &mut Rig, phase, x| {
        let at = rig.middle_of(Side::Opponent, sector(x, 3));
        rig.input(TouchInput { phase, position: vec2(at.x, at.y), window: rig.window, force: None, id: 7 });
        rig.settle();
    };
    touch(&mut rig, TouchPhase::Started, 1);
    touch(&mut rig, TouchPhase::Moved, 2);
    rig.until(|rig| rig.get::<Stage>().view.cursor == sector(2, 3));
    assert_eq!(rig.fired(), []);
    touch(&mut rig, TouchPhase::Ended, 2);
    assert_eq!(rig.fired(), [sector(2, 3)]);
}

#[test]
fn the_key_that_means_escape_opens_the_menu_wherever_it_is() {
    let mut rig = battle();
    rig.key(Escape, Printed::CapsLock);
    rig.settle();
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::None);
    rig.key(CapsLock, Printed::Escape);
    rig.settle();
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::Pause);
}

#[test]
fn typing_a_name_after_clicking_a_binding_binds_nothing() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    let mut wanted = rig.get::<Profile>().settings.clone();
    wanted.name = "evak".into();
    rig.click_words("J");
    rig.assert_sees(&text("settings-press"));
    rig.click("settings-name-hint");
    for (code, typed) in [(KeyE, "e"), (KeyV, "v"), (KeyA, "a"), (KeyK, "k")] {
        rig.key(code, letter(typed));
    }
    rig.settle();
    assert_eq!(rig.get::<Profile>().settings, wanted);
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::Settings);
}

#[test]
fn the_ten_keys_move_choose_and_go_back_in_the_menus() {
    let mut rig = Rig::new(Screen::Menu);
    for (key, screen) in [(KeyS, Screen::Menu), (KeyJ, Screen::SoloSetup), (KeyK, Screen::Menu), (KeyJ, Screen::Battle)]
    {
        rig.tap(key);
        rig.settle();
        assert_eq!(rig.screen(), screen, "after {key:?}");
    }
    assert_eq!(rig.pressed(), "", "a key that chose a button is no press in the match");
}
