//! Gamepads on Windows and macOS, through gilrs.

use std::collections::HashMap;
use std::time::Instant;

use bevy::prelude::GamepadButton;
use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::edges::{Control, PadState};
use super::reporter::Reporter;
use crate::keys::KeyClock;
use crate::log::OrLog;

pub fn watch(reporter: Reporter) {
    // Force feedback has a thread of its own, which wakes every 50 ms even with no pad.
    let gilrs = GilrsBuilder::new().with_force_feedback(false).build();
    let Some(mut gilrs) = gilrs.or_log("look for gamepads") else { return };
    let mut pads = HashMap::new();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let pad = pads.entry(event.id).or_insert_with(|| PadState::new(event.id.into(), KeyClock::Frame));
        let now = Instant::now();
        if event.event == EventType::Disconnected {
            reporter.report(pad.release_all(now));
        }
        for (control, share) in pushes(event.event) {
            reporter.report(pad.push(control, share, now));
        }
    }
}

/// The controls that an event moves, and how far each is now pushed.
fn pushes(event: EventType) -> Vec<(Control, f32)> {
    let stick = |less, more, value: f32| vec![(Control::Stick(less), -value), (Control::Stick(more), value)];
    match event {
        EventType::ButtonChanged(which, value, _) => {
            Vec::from_iter(button(which).map(|button| (Control::Button(button), value)))
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            stick(GamepadButton::DPadLeft, GamepadButton::DPadRight, value)
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            stick(GamepadButton::DPadDown, GamepadButton::DPadUp, value)
        }
        _ => Vec::new(),
    }
}

/// Converts gilrs's button to Bevy's by name, since both libraries use the same names.
fn button(button: Button) -> Option<GamepadButton> {
    GamepadButton::all().into_iter().find(|each| format!("{each:?}") == format!("{button:?}"))
}
