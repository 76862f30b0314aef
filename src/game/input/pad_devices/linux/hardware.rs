//! What the kernel says of a device, and the numbers that SDL gives its buttons, axes and hats.
//!
//! SDL's table of gamepad mappings refers to them by those numbers. A *hat* is a D-pad that is reported as two axes.

use evdev::{AbsInfo, AbsoluteAxisCode, Device, InputId, KeyCode};

/// The horizontal and vertical axes of each hat that the kernel can report.
const HAT_AXES: [[AbsoluteAxisCode; 2]; 4] = [
    [AbsoluteAxisCode::ABS_HAT0X, AbsoluteAxisCode::ABS_HAT0Y],
    [AbsoluteAxisCode::ABS_HAT1X, AbsoluteAxisCode::ABS_HAT1Y],
    [AbsoluteAxisCode::ABS_HAT2X, AbsoluteAxisCode::ABS_HAT2Y],
    [AbsoluteAxisCode::ABS_HAT3X, AbsoluteAxisCode::ABS_HAT3Y],
];

pub struct Hardware {
    pub id: InputId,
    pub name: String,
    /// In SDL's order, so that a button's index is its number.
    pub buttons: Vec<KeyCode>,
    /// In SDL's order too, without the axes that make up hats.
    pub axes: Vec<Axis>,
    pub hats: Vec<Hat>,
}

#[derive(Clone, Copy)]
pub struct Axis {
    pub code: AbsoluteAxisCode,
    pub least: i32,
    pub most: i32,
}

/// A D-pad: its horizontal axis, and its vertical one.
pub struct Hat {
    pub across: Option<Axis>,
    pub down: Option<Axis>,
}

impl Hardware {
    pub fn of(device: &Device) -> Self {
        let buttons = device.supported_keys().into_iter().flatten().collect();
        let axes = device.get_absinfo().into_iter().flatten().collect();
        Self::new(device.input_id(), device.name().unwrap_or_default(), buttons, axes)
    }

    pub fn new(id: InputId, name: &str, mut buttons: Vec<KeyCode>, mut axes: Vec<(AbsoluteAxisCode, AbsInfo)>) -> Self {
        // Keys of a keyboard, which some pads send too, are numbered after the joystick's buttons.
        buttons.sort_by_key(|&button| (button < KeyCode::BTN_TRIGGER, button));
        axes.sort_by_key(|(code, _)| code.0);
        let mut hats = Vec::new();
        for pair in HAT_AXES {
            let parts: Vec<_> = axes.iter().filter(|(code, _)| pair.contains(code)).collect();
            if parts.is_empty() || !parts.iter().all(|(_, info)| is_digital(info)) {
                continue;
            }
            let part = |wanted| parts.iter().find(|(code, _)| *code == wanted).map(|part| Axis::new(part));
            hats.push(Hat { across: part(pair[0]), down: part(pair[1]) });
            axes.retain(|(code, _)| !pair.contains(code));
        }
        Self { id, name: name.to_owned(), buttons, axes: axes.iter().map(Axis::new).collect(), hats }
    }

    /// Whether it seems to be run by the kernel's generic driver, which hands codes out in order and not by meaning.
    /// A driver that knows its pad seldom gives any button one of these two codes.
    pub fn is_generic(&self) -> bool {
        self.has(KeyCode::BTN_TRIGGER) || self.has(KeyCode::BTN_C)
    }

    pub fn has(&self, button: KeyCode) -> bool {
        self.buttons.contains(&button)
    }
}

impl Axis {
    fn new((code, info): &(AbsoluteAxisCode, AbsInfo)) -> Self {
        Self { code: *code, least: info.minimum(), most: info.maximum() }
    }

    /// Where `value` lies, from -1 at the least to 1 at the most.
    pub fn position(self, value: i32) -> f32 {
        let range = (self.most as f32 - self.least as f32).max(1.0);
        2.0 * (value as f32 - self.least as f32) / range - 1.0
    }
}

/// Whether an axis seems to be a switch: it has only three values, or none of the settings that smooth an analogue one.
fn is_digital(info: &AbsInfo) -> bool {
    let has_three_values = info.minimum() == -1 && info.maximum() == 1;
    has_three_values || [info.fuzz(), info.flat(), info.resolution()] == [0; 3]
}
