//! Makes up a mapping for a pad that SDL's table of gamepads lacks, from the kernel's codes for its buttons and axes.
//!
//! The result is in the format of a row of that table: `a:b0` maps A to button 0, `leftx:a0` the left stick to axis 0,
//! and `dpup:h0.1` the D-pad's up to a direction of hat 0. A *hat* is a D-pad that is reported as two axes.

use evdev::{AbsoluteAxisCode, KeyCode};

use super::hardware::Hardware;

/// USB vendor ids. These makers' drivers report the top button as `BTN_NORTH` and the left one as `BTN_WEST`. Other
/// drivers, such as `xpad`, report the left one as `BTN_X` and the top one as `BTN_Y`, after an Xbox pad's letters. The
/// kernel defines `BTN_X` as `BTN_NORTH` and `BTN_Y` as `BTN_WEST`, so for those the two are swapped.
const SONY_AND_NINTENDO: [u16; 2] = [0x054C, 0x057E];

/// Arcade sticks and cheap pads only number their buttons, most often as a PlayStation pad does.
const NUMBERED_BUTTONS: &str = "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,\
                                back:b8,start:b9,leftstick:b10,rightstick:b11";
const STICK: &str = "leftx:a0,lefty:a1";
const HAT: &str = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";

/// The fields of the row, or `None` if the device is no gamepad.
pub fn fields(hardware: &Hardware) -> Option<String> {
    // The generic driver hands out codes in order, so they say nothing of what a button is. The exception is a pad made
    // for Android, whose order matches the codes' meanings. It is known by having the last code, `BTN_THUMBR`.
    if hardware.is_generic() && !hardware.has(KeyCode::BTN_THUMBR) {
        return Some([NUMBERED_BUTTONS, STICK, HAT].join(","));
    }
    hardware.has(KeyCode::BTN_SOUTH).then(|| named_fields(hardware))
}

/// The fields for a pad whose codes mean what their names say.
fn named_fields(hardware: &Hardware) -> String {
    let button = |code| hardware.buttons.iter().position(|&own| own == code).map(|number| format!("b{number}"));
    let axis = |code| hardware.axes.iter().position(|own| own.code == code).map(|number| format!("a{number}"));
    // A trigger may be both a button and an axis, and only one of them must count. A pedal axis (brake or gas) is
    // preferred, and then a button. The Z axes come last, because on a pad with either of those they are the right
    // stick.
    let trigger = |pedal, key, z| axis(pedal).or_else(|| button(key)).or_else(|| axis(z));
    let (left, top) = if SONY_AND_NINTENDO.contains(&hardware.id.vendor()) {
        (KeyCode::BTN_WEST, KeyCode::BTN_NORTH)
    } else {
        (KeyCode::BTN_NORTH, KeyCode::BTN_WEST)
    };
    let mut sources = vec![
        ("a", button(KeyCode::BTN_SOUTH)),
        ("b", button(KeyCode::BTN_EAST)),
        ("x", button(left)),
        ("y", button(top)),
        ("leftshoulder", button(KeyCode::BTN_TL)),
        ("rightshoulder", button(KeyCode::BTN_TR)),
        ("lefttrigger", trigger(AbsoluteAxisCode::ABS_BRAKE, KeyCode::BTN_TL2, AbsoluteAxisCode::ABS_Z)),
        ("righttrigger", trigger(AbsoluteAxisCode::ABS_GAS, KeyCode::BTN_TR2, AbsoluteAxisCode::ABS_RZ)),
        ("back", button(KeyCode::BTN_SELECT)),
        ("start", button(KeyCode::BTN_START)),
        ("leftstick", button(KeyCode::BTN_THUMBL)),
        ("rightstick", button(KeyCode::BTN_THUMBR)),
        ("leftx", axis(AbsoluteAxisCode::ABS_X)),
        ("lefty", axis(AbsoluteAxisCode::ABS_Y)),
    ];
    let mut fields = Vec::new();
    if hardware.hats.is_empty() {
        sources.extend([
            ("dpup", button(KeyCode::BTN_DPAD_UP)),
            ("dpright", button(KeyCode::BTN_DPAD_RIGHT)),
            ("dpdown", button(KeyCode::BTN_DPAD_DOWN)),
            ("dpleft", button(KeyCode::BTN_DPAD_LEFT)),
        ]);
    } else {
        fields.push(HAT.to_owned());
    }
    for (name, source) in sources {
        if let Some(source) = source {
            fields.push(format!("{name}:{source}"));
        }
    }
    fields.join(",")
}
