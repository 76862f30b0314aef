//! Reads the fields of a row in SDL's format, such as `a:b0`, `dpup:h0.1`, `lefttrigger:+a2` or `lefty:a1~`.
//!
//! A row maps one model of gamepad. Each field is a control's name and its source: `b0` is button 0, `a2` is axis 2,
//! and `h0.1` is hat (D-pad) 0 in direction 1, where 1 is up, 2 right, 4 down and 8 left. A sign before an axis takes
//! only that half of it, and `~` inverts it.

use bevy::prelude::GamepadButton;
use evdev::{EventSummary, KeyCode};

use super::super::edges::Control;
use super::hardware::{Axis, Hardware};

/// SDL's names for the buttons that the game uses. Its face buttons are named for their places on an Xbox pad.
const BUTTONS: [(&str, GamepadButton); 16] = [
    ("a", GamepadButton::South),
    ("b", GamepadButton::East),
    ("x", GamepadButton::West),
    ("y", GamepadButton::North),
    ("leftshoulder", GamepadButton::LeftTrigger),
    ("rightshoulder", GamepadButton::RightTrigger),
    ("lefttrigger", GamepadButton::LeftTrigger2),
    ("righttrigger", GamepadButton::RightTrigger2),
    ("back", GamepadButton::Select),
    ("start", GamepadButton::Start),
    ("leftstick", GamepadButton::LeftThumb),
    ("rightstick", GamepadButton::RightThumb),
    ("dpup", GamepadButton::DPadUp),
    ("dpdown", GamepadButton::DPadDown),
    ("dpleft", GamepadButton::DPadLeft),
    ("dpright", GamepadButton::DPadRight),
];

/// The halves of the left stick's axes. In SDL, as in the kernel, up is negative.
const STICK_HALVES: [(&str, GamepadButton); 4] = [
    ("-leftx", GamepadButton::DPadLeft),
    ("+leftx", GamepadButton::DPadRight),
    ("-lefty", GamepadButton::DPadUp),
    ("+lefty", GamepadButton::DPadDown),
];

/// A row with this field names the face buttons by Nintendo's labels, which are Xbox's swapped in pairs.
const BY_LABELS: &str = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS";

/// What on the device moves one of the game's controls.
pub struct Binding {
    pub control: Control,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Button(KeyCode),
    /// A stretch of an axis, between the positions at which the control is at rest and fully pushed.
    Axis {
        axis: Axis,
        rest: f32,
        full: f32,
    },
}

impl Binding {
    /// How far this event leaves the control pushed, if it is about the control at all.
    pub fn push(&self, event: &EventSummary) -> Option<f32> {
        match (self.source, event) {
            (Source::Button(own), EventSummary::Key(_, code, value)) if own == *code => Some(f32::from(*value != 0)),
            (Source::Axis { axis, rest, full }, EventSummary::AbsoluteAxis(_, code, value)) if axis.code == *code => {
                Some((axis.position(*value) - rest) / (full - rest))
            }
            _ => None,
        }
    }
}

/// The bindings that a row's fields describe. A field that the game has no use for, or that names something the device
/// lacks, is left out.
pub fn bindings(fields: &str, hardware: &Hardware) -> Vec<Binding> {
    let is_by_labels = fields.contains(BY_LABELS);
    let mut bindings = Vec::new();
    for (name, source) in fields.split(',').filter_map(|field| field.split_once(':')) {
        let Some(source) = read_source(source.trim(), hardware) else { continue };
        let name = if is_by_labels { place_of_label(name.trim()) } else { name.trim() };
        for (button_name, button) in BUTTONS {
            if name == button_name {
                bindings.push(Binding { control: Control::Button(button), source });
            }
        }
        for (half_name, button) in STICK_HALVES {
            let (sign, axis_name) = half_name.split_at(1);
            let control = Control::Stick(button);
            if name == half_name {
                bindings.push(Binding { control, source });
            } else if name == axis_name
                && let Source::Axis { axis, rest: start, full: end } = source
            {
                let full = if sign == "-" { start } else { end };
                bindings.push(Binding { control, source: Source::Axis { axis, rest: start.midpoint(end), full } });
            }
        }
    }
    bindings
}

/// The Xbox name of the face button that is in the place of the one with this Nintendo label.
fn place_of_label(name: &str) -> &str {
    match name {
        "a" => "b",
        "b" => "a",
        "x" => "y",
        "y" => "x",
        other => other,
    }
}

fn read_source(text: &str, hardware: &Hardware) -> Option<Source> {
    if let Some(number) = text.strip_prefix('b') {
        return numbered(&hardware.buttons, number).copied().map(Source::Button);
    }
    if let Some((number, direction)) = text.strip_prefix('h').and_then(|rest| rest.split_once('.')) {
        let hat = numbered(&hardware.hats, number)?;
        let (axis, full) = match direction {
            "1" => (hat.down?, -1.0),
            "2" => (hat.across?, 1.0),
            "4" => (hat.down?, 1.0),
            "8" => (hat.across?, -1.0),
            _ => return None,
        };
        return Some(Source::Axis { axis, rest: 0.0, full });
    }
    let (half, number) = text.trim_end_matches('~').split_once('a')?;
    let axis = *numbered(&hardware.axes, number)?;
    let (start, end) = match half {
        "" => (-1.0, 1.0),
        "+" => (0.0, 1.0),
        "-" => (0.0, -1.0),
        _ => return None,
    };
    let is_inverted = text.ends_with('~');
    let (rest, full) = if is_inverted { (end, start) } else { (start, end) };
    Some(Source::Axis { axis, rest, full })
}

fn numbered<'a, T>(items: &'a [T], number: &str) -> Option<&'a T> {
    items.get(number.parse::<usize>().ok()?)
}
