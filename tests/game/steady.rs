//! A control keeps the focus, and a press reaches it, though something has appeared above it in the meantime.

use bevy::prelude::*;
use bevy_egui::egui::Id;
use bnv2::battle::Ruleset;
use bnv2::game::{Background, Overlay, Screen};

use crate::controls::Drawn;
use crate::rig::{FRAMES_TO_SETTLE, Rig, text};

#[track_caller]
fn id_of(rig: &Rig, text_id: &str) -> Id {
    let name = text(text_id);
    rig.get::<Drawn>().controls.iter().find(|control| control.name == name).expect(text_id).id
}

/// Goes to a screen, and puts the focus on a button before the screen has read anything from the disk.
fn focus_while_the_disk_is_slow(rig: &mut Rig, screen: Screen, button: &str) {
    let (_release, stuck) = crossbeam_channel::unbounded::<()>();
    rig.get::<Background>().queue_infallible(move || stuck.recv(), |_, _| {});
    rig.app.insert_resource(NextState::Pending(screen));
    rig.app.insert_resource(NextState::Pending(Overlay::None));
    for _ in 0..FRAMES_TO_SETTLE {
        rig.app.update();
    }
    let id = id_of(rig, button);
    rig.context().memory_mut(|memory| memory.request_focus(id));
    rig.app.update();
}

#[test]
fn the_menu_keeps_its_focus_when_it_finds_a_match_to_continue() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.start_battle();
    rig.tap(KeyCode::KeyJ);
    rig.until(|rig| !rig.state().shots.is_empty());
    focus_while_the_disk_is_slow(&mut rig, Screen::Menu, "settings");
    rig.assert_does_not_see(&text("menu-continue"));

    rig.until_seen(&text("menu-continue"));
    rig.tap(KeyCode::Enter);
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::Settings);
}

#[test]
fn back_starts_no_match_when_the_search_for_puzzles_has_just_ended() {
    let mut rig = Rig::new(Screen::MoreMenu);
    focus_while_the_disk_is_slow(&mut rig, Screen::Puzzles, "back");
    rig.assert_does_not_see(&text("puzzles-play"));

    rig.until_seen(&text("puzzles-play"));
    rig.tap(KeyCode::Enter);
    assert_eq!(rig.screen(), Screen::MoreMenu);
}

#[test]
fn the_menu_button_of_a_match_stays_the_same_control_when_a_card_before_it_goes() {
    let mut rig = Rig::solo(Ruleset::ARCADE);
    let while_placing = id_of(&rig, "menu");
    rig.start_battle();
    assert_eq!(id_of(&rig, "menu"), while_placing);
}
