//! A gamepad, from its presses and releases inward. The tests of `pad_devices` go from the kernel's events to those.

use std::time::{Duration, Instant};

use bevy::prelude::GamepadButton::*;
use bevy::prelude::*;
use bnv2::battle::{Ruleset, Side, Weapon};
use bnv2::duel::Phase;
use bnv2::game::input::{Control, PadEdge};
use bnv2::game::{Clock, Overlay, Screen, Stage};
use bnv2::keys::{Key, KeyClock};
use test_support::weapons::hadouken;

use crate::rig::Rig;

fn send_edge(rig: &mut Rig, control: Control, down: bool, at: Instant) {
    rig.app.world_mut().write_message(PadEdge { pad: 0, control, down, at, clock: KeyClock::X11 });
}

fn tap(rig: &mut Rig, buttons: &[GamepadButton]) {
    for &button in buttons {
        let now = rig.get::<Clock>().now();
        send_edge(rig, Control::Button(button), true, now);
        send_edge(rig, Control::Button(button), false, now);
        rig.settle();
    }
}

#[test]
fn a_pad_alone_works_the_menus_and_fires_a_shot() {
    let mut rig = Rig::new(Screen::Menu);
    tap(&mut rig, &[DPadDown, South]);
    assert_eq!(rig.screen(), Screen::SoloSetup);
    tap(&mut rig, &[East, South]);
    rig.until_phase(|phase| phase == Phase::Confirming);
    tap(&mut rig, &[South]);
    rig.until_phase(|phase| phase == Phase::YourTurn);
    rig.assert_sees("fire with A");
    let target = rig.get::<Stage>().view.cursor.wrapping_offset(-1, 0);
    tap(&mut rig, &[DPadLeft, South]);
    rig.until(|rig| rig.state().shots_by(Side::Player).any(|shot| shot.target == target));
    tap(&mut rig, &[Start]);
    rig.until(|rig| **rig.get::<State<Overlay>>() == Overlay::Pause);
    tap(&mut rig, &[East]);
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::None);
}

#[test]
fn a_quarter_circle_on_the_stick_is_a_hadouken_with_the_pads_own_times() {
    let mut rig = Rig::new(Screen::Dojo);
    let start = rig.get::<Clock>().now();
    rig.pass(Duration::from_millis(200));
    // All of it reaches one frame.
    for (control, down, after) in [
        (Control::Stick(DPadDown), true, 0),
        (Control::Stick(DPadRight), true, 40),
        (Control::Stick(DPadDown), false, 90),
        (Control::Button(South), true, 120),
        (Control::Button(South), false, 185),
    ] {
        send_edge(&mut rig, control, down, start + Duration::from_millis(after));
    }
    rig.settle();
    let stage = rig.get::<Stage>();
    assert_eq!(rig.pressed(), "SDJ");
    assert_eq!(stage.keys.combos()[0].name, "Hadouken");
    rig.assert_sees("↘");
    assert!(stage.is_down(Key::D));
    let holds: Vec<_> = stage.keys.presses().iter().map(|press| press.held).collect();
    assert_eq!(holds, [Some(90), None, Some(65)]);
}

#[test]
fn the_right_trigger_goes_through_the_weapons_that_a_button_can_pay_for() {
    let mut rig = Rig::solo(Ruleset::ARCADE);
    rig.start_battle();
    let armed = |rig: &Rig| rig.get::<Stage>().view.armed.map(|armed| armed.weapon);
    let mut met_a_price_that_only_a_combo_can_pay = false;
    while rig.state().meter(Side::Player) <= hadouken().cost() {
        let meter = rig.state().meter(Side::Player);
        let affordable: Vec<_> = Weapon::usual().iter().copied().filter(|it| it.cost() <= meter).collect();
        if !affordable.is_empty() {
            met_a_price_that_only_a_combo_can_pay |= Weapon::usual().iter().any(|it| it.price(true) == meter);
            for expected in affordable.into_iter().map(Some).chain([None]) {
                tap(&mut rig, &[RightTrigger2]);
                rig.until(|rig| armed(rig) == expected);
            }
        }
        let shots = rig.state().shots.len();
        tap(&mut rig, &[North, South]);
        rig.until(|rig| rig.state().shots.len() > shots);
        rig.until_phase(|phase| phase == Phase::YourTurn);
    }
    assert!(met_a_price_that_only_a_combo_can_pay);
}

#[test]
fn a_button_is_rebound_apart_from_the_keyboard() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("settings");
    rig.click("settings-pad");
    rig.click_words("A");
    tap(&mut rig, &[RightThumb, Select]);
    rig.click("more");
    rig.click("dojo");
    tap(&mut rig, &[South, RightThumb]);
    rig.tap(KeyCode::KeyJ);
    assert_eq!(rig.pressed(), "JJ");
}
