//! A gamepad, from its raw events inward.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::prelude::GamepadButton::*;
use bevy::prelude::*;
use bnv2::battle::Side;
use bnv2::duel::Phase;
use bnv2::game::{Overlay, Screen, Stage};
use bnv2::keys::Key;

use crate::rig::Rig;

struct Pad(Entity);

impl Pad {
    fn plug_in(rig: &mut Rig) -> Self {
        let pad = Self(rig.app.world_mut().spawn_empty().id());
        pad.connect(rig, GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None });
        pad
    }

    fn connect(&self, rig: &mut Rig, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.0, connection);
        rig.app.world_mut().write_message(event.clone());
        rig.send(RawGamepadEvent::from(event));
    }

    fn set(&self, rig: &mut Rig, button: GamepadButton, value: f32) {
        rig.app
            .world_mut()
            .write_message(RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(self.0, button, value)));
    }

    fn push(&self, rig: &mut Rig, axis: GamepadAxis, value: f32) {
        rig.app.world_mut().write_message(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(self.0, axis, value)));
    }

    fn tap(&self, rig: &mut Rig, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.set(rig, button, 1.0);
            self.set(rig, button, 0.0);
            rig.settle();
        }
    }
}

#[test]
fn a_pad_alone_works_the_menus_and_fires_a_shot() {
    let mut rig = Rig::new(Screen::Menu);
    let pad = Pad::plug_in(&mut rig);
    pad.tap(&mut rig, &[DPadDown, South]);
    assert_eq!(rig.screen(), Screen::SoloSetup);
    pad.tap(&mut rig, &[East, South]);
    rig.until_phase(|phase| phase == Phase::Confirming);
    pad.tap(&mut rig, &[South]);
    rig.until_phase(|phase| phase == Phase::YourTurn);
    assert!(rig.sees("fire with A"));
    let target = rig.get::<Stage>().view.cursor.wrapping_offset(-1, 0);
    pad.tap(&mut rig, &[DPadLeft, South]);
    rig.until(|rig| rig.state().shots_by(Side::Player).any(|shot| shot.target == target));
    pad.tap(&mut rig, &[Start]);
    rig.until(|rig| **rig.get::<State<Overlay>>() == Overlay::Pause);
    pad.tap(&mut rig, &[East]);
    assert_eq!(**rig.get::<State<Overlay>>(), Overlay::None);
}

#[test]
fn a_quarter_circle_on_the_stick_is_a_hadouken_and_unplugging_lets_go() {
    let mut rig = Rig::new(Screen::Dojo);
    let pad = Pad::plug_in(&mut rig);
    pad.push(&mut rig, GamepadAxis::LeftStickY, -1.0);
    pad.push(&mut rig, GamepadAxis::LeftStickX, 0.7);
    rig.settle();
    std::thread::sleep(std::time::Duration::from_millis(2));
    pad.push(&mut rig, GamepadAxis::LeftStickY, -0.1);
    pad.set(&mut rig, South, 1.0);
    rig.settle();
    assert_eq!((&*rig.pressed(), &*rig.get::<Stage>().keys.combos()[0].name), ("SDJ", "Hadouken"));
    assert!(rig.sees("↘") && rig.get::<Stage>().is_down(Key::D));
    pad.connect(&mut rig, GamepadConnection::Disconnected);
    assert!(rig.get::<Stage>().keys.presses().iter().all(|press| press.held.is_some()));
}

#[test]
fn a_button_is_rebound_apart_from_the_keyboard() {
    let mut rig = Rig::new(Screen::Menu);
    let pad = Pad::plug_in(&mut rig);
    rig.click("settings");
    rig.click("settings-pad");
    rig.click_words("A");
    pad.tap(&mut rig, &[RightThumb, Select]);
    rig.click("dojo");
    pad.tap(&mut rig, &[South, RightThumb]);
    rig.tap(KeyCode::KeyJ);
    assert_eq!(rig.pressed(), "JJ");
}
