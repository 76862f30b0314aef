//! Gamepads in a browser, through its Gamepad API.

use std::collections::HashMap;

use bevy::prelude::GamepadButton::{self, *};
use wasm_bindgen::prelude::*;

use super::edges::{Control, PadState};
use super::reporter::Reporter;
use crate::game::input::browser::instant_of;
use crate::keys::KeyClock;

/// The buttons in the order that a browser gives them.
const BUTTONS: [GamepadButton; 16] = [
    South,
    East,
    West,
    North,
    LeftTrigger,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
];
/// The directions of the left stick's two axes: below zero, and above it.
const AXES: [(GamepadButton, GamepadButton); 2] = [(DPadLeft, DPadRight), (DPadUp, DPadDown)];

#[wasm_bindgen(raw_module = "./gamepads.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchGamepads)]
    fn watch_gamepads(on_state: JsValue);
}

/// Has the page report each pad's state whenever it changes, and returns.
pub fn watch(reporter: Reporter) {
    let mut pads = HashMap::new();
    let on_state = move |index: usize, buttons: Vec<f32>, axes: Vec<f32>, time_stamp: f64| {
        let pad = pads.entry(index).or_insert_with(|| PadState::new(index, KeyClock::Browser));
        let at = instant_of(time_stamp);
        let is_unplugged = buttons.is_empty();
        if is_unplugged {
            reporter.report(pad.release_all(at));
        }
        for (button, share) in BUTTONS.into_iter().zip(buttons) {
            reporter.report(pad.push(Control::Button(button), share, at));
        }
        for ((below, above), position) in AXES.into_iter().zip(axes) {
            reporter.report(pad.push(Control::Stick(below), -position, at));
            reporter.report(pad.push(Control::Stick(above), position, at));
        }
    };
    watch_gamepads(Closure::<dyn FnMut(usize, Vec<f32>, Vec<f32>, f64)>::new(on_state).into_js_value());
}
