//! Gamepads on Windows and macOS, through gilrs.

use bevy::prelude::{GamepadAxis, GamepadButton};
use gilrs::{Axis, Button, EventType, Gilrs};

use super::change::{Change, Reporter};
use crate::log::OrLog;

pub fn watch(mut reporter: Reporter) {
    let Some(mut gilrs) = Gilrs::new().or_log("look for gamepads") else { return };
    for (id, pad) in gilrs.gamepads() {
        reporter.report(id.into(), Change::Plugged(pad.name().to_owned()));
    }
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let change = match event.event {
            EventType::Connected => Some(Change::Plugged(gilrs.gamepad(event.id).name().to_owned())),
            EventType::Disconnected => Some(Change::Unplugged),
            EventType::ButtonChanged(which, value, _) => button(which).map(|button| Change::Button(button, value)),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => Some(Change::Axis(GamepadAxis::LeftStickX, value)),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => Some(Change::Axis(GamepadAxis::LeftStickY, value)),
            _ => None,
        };
        if let Some(change) = change {
            reporter.report(event.id.into(), change);
        }
    }
}

/// Both libraries have the same names for the buttons.
fn button(button: Button) -> Option<GamepadButton> {
    GamepadButton::all().into_iter().find(|each| format!("{each:?}") == format!("{button:?}"))
}
