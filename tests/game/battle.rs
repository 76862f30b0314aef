//! Placing ships and firing with the mouse and the keys, and the ways into and out of a match.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bnv2::battle::{Direction, Outcome, Ruleset, Ship, Side};
use bnv2::duel::Phase;
use bnv2::game::board::{Mark, Marker};
use bnv2::game::messages::StartMatch;
use bnv2::game::network::Live;
use bnv2::game::{Screen, Stage};
use bnv2::keys::{ComboBook, Key};
use bnv2::replay_files;
use bnv2::session::Against;
use test_support::Socket;

use crate::rig::{Rig, sector, text};

/// The markers of the player's shots.
fn markers(rig: &mut Rig) -> Vec<Marker> {
    let world = rig.app.world_mut();
    world
        .query_filtered::<&Marker, With<Sprite>>()
        .iter(world)
        .filter(|marker| marker.shooter == Side::Player)
        .copied()
        .collect()
}

pub fn resign(rig: &mut Rig) {
    rig.tap(Escape);
    rig.click("pause-resign");
    rig.click("pause-resign-sure");
    rig.until_seen(&text("result-watch"));
}

#[test]
fn a_click_fires_and_leaves_a_marker_at_any_window_size() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.start_battle();
    for (width, height, target) in [(800.0, 600.0, sector(0, 9)), (3840.0, 2160.0, sector(9, 0))] {
        rig.resize(width, height);
        rig.until_phase(|phase| phase == Phase::YourTurn);
        rig.click_sector(Side::Opponent, target, MouseButton::Left);
        rig.until(|rig| markers(rig).iter().any(|marker| marker.sector == target && marker.mark != Mark::Pencil));
    }
    rig.until_phase(|phase| phase == Phase::YourTurn);
    rig.click_sector(Side::Opponent, sector(0, 9), MouseButton::Left);
    rig.until_seen("You already fired at 0,9");
    assert_eq!(markers(&mut rig).len(), 2);
}

#[test]
fn a_ship_is_turned_placed_and_refused_with_the_mouse() {
    let mut rig = Rig::solo(Ruleset::GRAND);
    rig.click_sector(Side::Player, sector(2, 2), MouseButton::Right);
    rig.click_sector(Side::Player, sector(2, 2), MouseButton::Left);
    rig.until_phase(|phase| phase == Phase::Placing(Ship::Battleship));
    let carrier = rig.state().fleet.get(Ship::Carrier).unwrap();
    assert_eq!(carrier.origin(), sector(2, 2));
    assert_eq!(carrier.direction(), Direction::Vertical);
    rig.click_sector(Side::Player, sector(2, 4), MouseButton::Left);
    rig.until_seen("overlaps");
    assert_eq!(rig.state().fleet.get(Ship::Carrier), Some(carrier));
}

#[test]
fn a_ship_is_moved_by_the_part_that_was_clicked_or_dragged() {
    let mut rig = Rig::solo(Ruleset::GRAND);
    for y in 0..5 {
        rig.click_sector(Side::Player, sector(0, y), MouseButton::Left);
    }
    rig.until_phase(|phase| phase == Phase::Confirming);
    let lies_from =
        |rig: &Rig, origin| rig.state().fleet.get(Ship::Carrier).is_some_and(|carrier| carrier.origin() == origin);

    rig.click_sector(Side::Player, sector(2, 0), MouseButton::Left);
    rig.until_phase(|phase| phase == Phase::Placing(Ship::Carrier));
    assert_eq!(rig.get::<Stage>().view.cursor, sector(0, 0));
    rig.click_sector(Side::Player, sector(7, 6), MouseButton::Right);
    rig.until(|rig| rig.get::<Stage>().view.cursor == sector(7, 4));
    rig.click_sector(Side::Player, sector(7, 6), MouseButton::Left);
    rig.until(|rig| lies_from(rig, sector(7, 4)));

    let [from, to] = [sector(7, 8), sector(9, 5)].map(|sector| rig.middle_of(Side::Player, sector));
    rig.drag(from, to, MouseButton::Left);
    rig.until(|rig| lies_from(rig, sector(9, 1)));
}

#[test]
fn a_combo_is_announced_charges_a_shot_and_can_be_saved_from_the_result() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.start_battle();
    rig.click("combos");
    rig.assert_sees("Shoryuken");
    rig.assert_sees("W D D J");
    rig.taps(&[KeyD, KeyS, KeyD, KeyJ]);
    rig.until_seen("HADOUKEN");
    rig.until(|rig| rig.state().shots.iter().any(|shot| shot.charge.as_deref() == Some("Hadouken")));
    resign(&mut rig);
    rig.click("combos");
    rig.click("save-as");
    rig.tap(Enter);
    let path = rig.folders.recordings().join("hadouken.replay");
    rig.until_seen("Saved in hadouken.replay");
    let saved = replay_files::open(&path, &ComboBook::built_in()).unwrap().replay;
    assert_eq!(
        saved.keys.presses().iter().map(|press| press.key).collect::<Vec<_>>(),
        [Key::D, Key::S, Key::D, Key::J]
    );
}

#[test]
fn the_result_leads_to_the_replay_and_to_another_match() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.start_battle();
    resign(&mut rig);
    rig.click("result-saved");
    rig.assert_sees(rig.recordings()[0].to_str().unwrap());
    assert!(rig.get::<Stage>().shown_opponent_fleet.is_some());
    rig.click("result-watch");
    assert_eq!(rig.screen(), Screen::Theatre);
    rig.tap(Escape);
    assert_eq!(rig.screen(), Screen::Battle);
    assert_eq!(rig.state().outcome(), Outcome::Lost);
    rig.click("result-again");
    rig.until_phase(Phase::is_placing);
    rig.until(|rig| rig.recordings().len() == 2);
    assert_eq!(rig.get::<Live>().plan.starter, Side::Opponent);
}

#[test]
fn a_match_that_was_left_can_be_continued_from_the_menu() {
    let mut rig = Rig::solo(Ruleset::GRAND);
    rig.start_battle();
    rig.click_sector(Side::Opponent, sector(1, 1), MouseButton::Left);
    rig.until(|rig| !markers(rig).is_empty());
    let fleet = rig.state().fleet.clone();
    rig.tap(Escape);
    rig.click("pause-leave");
    assert!(!rig.app.world().contains_resource::<Live>());
    rig.click("menu-continue");
    rig.until_phase(|phase| phase == Phase::YourTurn);
    assert_eq!(rig.state().fleet, fleet);
    assert_eq!(rig.recordings().len(), 1);
    assert_eq!(markers(&mut rig)[0].sector, sector(1, 1));
}

#[test]
fn a_double_click_on_resign_gives_nothing_up() {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.start_battle();
    rig.tap(Escape);
    let button = rig.words().iter().find(|words| words.text == text("pause-resign")).unwrap().area;
    // This end of the button is where "yes" comes up.
    let place = button.center() - bevy_egui::egui::vec2(90.0, 0.0);
    rig.click_at(place, MouseButton::Left);
    rig.click_at(place, MouseButton::Left);
    let question = ["pause-resign-title", "pause-resign-final", "pause-resign-sure", "pause-resign-no"].map(text);
    assert_eq!(rig.texts(), question);
    rig.click("pause-resign-no");
    assert_eq!(rig.fired(), []);
    assert_eq!(rig.state().ending, None);
}

#[test]
fn a_busy_port_is_named_and_the_form_stays() {
    let (_listener, port) = Socket::listen();
    let mut rig = Rig::new(Screen::HostSetup);
    rig.send(StartMatch(Against::Host { port, password: None, rules: Ruleset::CLASSIC }));
    rig.assert_sees(&format!("Port {port} is busy"));
    rig.tap(Enter);
    rig.assert_sees(&text("host-code-about"));
}

#[test]
fn the_keyboard_alone_gets_from_the_menu_into_a_battle() {
    let mut rig = Rig::new(Screen::Menu);
    rig.tap(Enter);
    rig.until_phase(|phase| phase == Phase::Confirming);
    rig.tap(KeyJ);
    rig.until_phase(|phase| phase == Phase::YourTurn);
    let target = rig.get::<Stage>().view.cursor.wrapping_offset(-1, 1);
    rig.taps(&[ArrowUp, KeyA, KeyJ]);
    rig.until(|rig| markers(rig).iter().any(|marker| marker.sector == target));
}
