//! Playing with fingers alone, in a window of a phone's size. Most touches here fall within one frame.

use std::time::{Duration, Instant};

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use bnv2::battle::{Level, Ruleset, Sector, Side};
use bnv2::duel::Phase;
use bnv2::game::messages::StartMatch;
use bnv2::game::network::Live;
use bnv2::game::{Layout, Overlay, Screen, Stage};
use bnv2::keys::Key;
use bnv2::session::Against;

use crate::fingers::{BETWEEN_TAPS, UPRIGHT};
use crate::rig::{Rig, sector, text};

const RIGHT: egui::Vec2 = egui::vec2(30.0, 0.0);
const DOWN: egui::Vec2 = egui::vec2(0.0, 30.0);

/// One stroke goes right, down and right, and a tap ends the combo.
pub fn swipe_a_hadouken(rig: &mut Rig) {
    let start = rig.on_deck();
    rig.stroke(&[start, start + RIGHT, start + RIGHT + DOWN, start + RIGHT + DOWN + RIGHT]);
    rig.tap_at(start);
}

fn phone(screen: Screen) -> Rig {
    let mut rig = Rig::new(screen);
    rig.resize(UPRIGHT.0, UPRIGHT.1);
    rig.use_a_finger();
    rig
}

/// A match whose fleet lies at random, and can still be moved.
fn placing(rules: Ruleset) -> Rig {
    let mut rig = phone(Screen::Menu);
    rig.send(StartMatch(Against::Computer { level: Level::EASY, rules }));
    rig.until_phase(Phase::is_placing);
    rig.tap_button("placing-random-short");
    rig.until_phase(|phase| phase == Phase::Confirming);
    rig
}

fn battle(rules: Ruleset) -> Rig {
    let mut rig = placing(rules);
    rig.tap_button("placing-start");
    rig.until_phase(|phase| phase == Phase::YourTurn);
    rig
}

fn phase(rig: &Rig) -> Phase {
    rig.get::<Live>().status.phase
}

fn cap_of(rig: &Rig, key: Key) -> Pos2 {
    let touchpad = &rig.get::<Layout>().touchpad;
    let is_on_cap = |point: &Pos2| touchpad.cap_at(*point) == Some(key);
    rig.words().iter().map(|words| words.area.center()).find(is_on_cap).unwrap()
}

#[test]
fn a_whole_match_is_played_by_touch_with_a_weapon_armed_by_swipes() {
    let mut rig = phone(Screen::Menu);
    rig.send(StartMatch(Against::Computer { level: Level::EASY, rules: Ruleset::ARCADE }));
    rig.until_phase(Phase::is_placing);
    for row in 0..Ruleset::ARCADE.ships().len() {
        rig.tap_sector(Side::Player, sector(1, 2 * row as u8));
        rig.until(|rig| rig.state().fleet.placements().count() > row);
    }
    rig.tap_button("placing-start");

    let hadouken = *rig.state().loadout(Side::Player).iter().find(|weapon| weapon.id() == "hadouken").unwrap();
    let mut has_swiped = false;
    loop {
        rig.until(|rig| phase(rig) == Phase::YourTurn || rig.state().ending.is_some());
        if rig.state().ending.is_some() {
            break;
        }
        if !has_swiped && rig.state().meter(Side::Player) >= hadouken.price(true) {
            swipe_a_hadouken(&mut rig);
            rig.until(|rig| rig.get::<Stage>().view.armed.is_some());
            has_swiped = true;
        }
        let fired = rig.state().shots_by(Side::Player).count();
        let target = rig.state().chart(Side::Player).open().iter().next().unwrap();
        rig.tap_sector(Side::Opponent, target);
        rig.until(|rig| rig.state().shots_by(Side::Player).count() > fired);
    }

    assert_eq!(rig.pressed(), "DSDJ");
    assert_eq!(rig.get::<Live>().keys.combos()[0].name, "Hadouken");
    assert!(rig.state().shots_by(Side::Player).any(|shot| shot.part_of.weapon().is_some()));
    rig.tap_button("result-watch");
    assert_eq!(rig.screen(), Screen::Theatre);
}

#[test]
fn upright_the_board_in_play_takes_the_whole_width() {
    let mut rig = placing(Ruleset::CLASSIC);
    assert_eq!(rig.get::<Layout>().boards.player.width(), 340.0);
    rig.tap_button("placing-start");
    rig.until_phase(|phase| phase == Phase::YourTurn);
    let layout = rig.get::<Layout>();
    assert_eq!(layout.boards.opponent.width(), 340.0);
    assert!(layout.boards.player.is_positive() && layout.deck.is_positive());
    rig.assert_sees(&text("touch-fire"));
}

#[test]
fn a_finger_is_shown_its_aim_and_cancels_by_lifting_off_the_board() {
    let mut rig = battle(Ruleset::CLASSIC);
    let at = rig.middle_of(Side::Opponent, sector(4, 1));
    rig.touch(TouchPhase::Started, at);
    let label = rig.words().iter().find(|words| words.text == "4,1").unwrap();
    assert!(label.area.bottom() < at.y - 30.0, "the finger would hide it");

    let on_deck = rig.on_deck();
    rig.touch(TouchPhase::Moved, on_deck);
    rig.assert_sees(&text("touch-cancel"));
    rig.touch(TouchPhase::Ended, on_deck);
    assert_eq!(rig.fired(), []);
    assert_eq!(rig.pressed(), "");
}

#[test]
fn a_touch_that_the_system_takes_over_fires_nothing() {
    let mut rig = battle(Ruleset::CLASSIC);
    let at = rig.middle_of(Side::Opponent, sector(4, 4));
    rig.touch(TouchPhase::Started, at);
    rig.touch(TouchPhase::Canceled, at);
    assert_eq!(rig.fired(), []);
}

#[test]
fn swipes_and_taps_on_the_deck_neither_move_the_aim_nor_fire() {
    let mut rig = battle(Ruleset::CLASSIC);
    let aimed = rig.middle_of(Side::Opponent, sector(7, 7));
    rig.touch_with(1, TouchPhase::Started, aimed);
    swipe_a_hadouken(&mut rig);
    rig.until(|rig| rig.pressed() == "DSDJ");
    assert_eq!(rig.get::<Stage>().view.cursor, sector(7, 7));
    assert_eq!(rig.fired(), []);
    rig.touch_with(1, TouchPhase::Ended, aimed);
    rig.settle();
    assert_eq!(rig.fired(), [sector(7, 7)]);
}

#[test]
fn the_pencil_marks_sectors_until_it_is_put_down() {
    let mut rig = battle(Ruleset::ARCADE);
    rig.tap_button("pencil");
    rig.tap_sector(Side::Opponent, sector(2, 5));
    rig.until(|rig| rig.get::<Stage>().view.pencilled.contains(sector(2, 5)));
    rig.tap_button("pencil");
    rig.tap_sector(Side::Opponent, sector(3, 5));
    assert_eq!(rig.fired(), [sector(3, 5)]);
}

#[test]
fn a_ship_is_turned_by_a_tap_moved_by_a_drag_and_put_back_by_a_drag_off_the_board() {
    let mut rig = placing(Ruleset::ARCADE);
    let ship = Ruleset::ARCADE.ships()[0];
    let placement = |rig: &Rig| rig.state().fleet.get(ship);
    let first = placement(&rig).unwrap();
    rig.tap_sector(Side::Player, first.origin());
    rig.until(|rig| placement(rig).is_some_and(|now| now.direction() != first.direction()));

    let turned = placement(&rig).unwrap();
    let mut others = rig.state().fleet.clone();
    others.lift(ship);
    let fits = |sector: &Sector| *sector != turned.origin() && others.fit(ship, *sector, turned.direction()).is_ok();
    let free = Sector::all().find(fits).unwrap();
    rig.stroke(&[rig.middle_of(Side::Player, turned.origin()), rig.middle_of(Side::Player, free)]);
    rig.until(|rig| placement(rig).is_some_and(|now| now.origin() == free));

    let moved = placement(&rig);
    rig.touch(TouchPhase::Started, rig.middle_of(Side::Player, free));
    rig.until(|rig| placement(rig).is_none());
    rig.touch(TouchPhase::Ended, Pos2::ZERO);
    rig.until(|rig| placement(rig) == moved);
}

#[test]
fn a_held_swipe_a_held_tap_and_a_held_cap_are_recorded_with_their_holds() {
    let mut rig = phone(Screen::Dojo);
    let start = rig.on_deck();
    let holds = [(start, start - RIGHT, 700), (start, start, 400), (cap_of(&rig, Key::L), cap_of(&rig, Key::L), 90)];
    for (from, to, millis) in holds {
        rig.touch(TouchPhase::Started, from);
        rig.touch(TouchPhase::Moved, to);
        rig.pass(Duration::from_millis(millis));
        rig.touch(TouchPhase::Ended, to);
    }
    let recorded: Vec<_> = rig.get::<Stage>().keys.presses().iter().map(|press| (press.key, press.held)).collect();
    assert_eq!(recorded, [(Key::A, Some(700)), (Key::J, Some(400)), (Key::L, Some(90))]);
}

#[test]
fn a_curved_swipe_and_a_second_thumb_make_the_quarter_circle() {
    let mut rig = phone(Screen::Dojo);
    let start = rig.on_deck();
    rig.touch(TouchPhase::Started, start);
    rig.touch(TouchPhase::Moved, start + DOWN);
    rig.touch(TouchPhase::Moved, start + DOWN + RIGHT);
    rig.touch_with(1, TouchPhase::Started, cap_of(&rig, Key::J));
    rig.settle();
    assert_eq!(rig.pressed(), "SDJ");
    assert_eq!(rig.get::<Stage>().keys.combos()[0].name, "Hadouken");
}

#[test]
fn a_finger_that_rests_on_a_button_has_it_explained_and_does_not_press_it() {
    let mut rig = battle(Ruleset::ARCADE);
    // egui times a finger by the system's clock, and explains nothing straight after a tap.
    let rest = |rig: &mut Rig| {
        let began = Instant::now();
        rig.until(|_| began.elapsed() > BETWEEN_TAPS);
    };
    rest(&mut rig);
    rig.assert_does_not_see(&text("menu"));
    let at = rig.control(&text("menu")).unwrap().area.center();
    rig.touch(TouchPhase::Started, at);
    rig.until_seen(&text("menu"));
    rest(&mut rig);
    rig.touch(TouchPhase::Ended, at);
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::None);
}

#[test]
fn a_key_with_a_long_name_is_written_out_in_a_phones_row_of_presses() {
    let mut rig = Rig::new(Screen::Dojo);
    rig.resize(640.0, 360.0);
    let spaces = |rig: &Rig| rig.words().iter().filter(|words| words.text == "SPACE" && !words.elided).count();
    let before = spaces(&rig);
    rig.tap(KeyCode::Space);
    assert_eq!(spaces(&rig), before + 1);
}

#[test]
fn a_long_dialog_is_scrolled_by_swipes() {
    let mut rig = battle(Ruleset::CLASSIC);
    rig.tap_button("menu");
    rig.tap_button("settings");
    let last = text("settings-usual-keys");
    assert!(!rig.control(&last).unwrap().shown.is_positive());
    assert!(rig.scroll_to(&last).shown.is_positive());
}
