//! Gamepads on Linux, read straight from `/dev/input`, which needs no system library.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::{GamepadAxis, GamepadButton};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode as Code};

use super::change::{Change, Reporter};
use crate::log::OrLog;

/// How soon a pad that is plugged in is found.
const SEARCH: Duration = Duration::from_secs(1);
/// The driver of this maker's pads swaps the codes of the top and left buttons.
const MICROSOFT: u16 = 0x045E;

pub fn watch(reporter: Reporter) {
    // A device is tried again when its inode changes, as it does when the user is given access.
    let mut tried: HashMap<PathBuf, (i64, i64)> = HashMap::new();
    let mut readers: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
    let mut count = 0;
    while let Ok(entries) = std::fs::read_dir("/dev/input") {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in entries.flatten().filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event")) {
            let (path, changed) = (entry.path(), entry.metadata().map_or((0, 0), |it| (it.ctime(), it.ctime_nsec())));
            if readers.contains_key(&path) || tried.insert(path.clone(), changed) == Some(changed) {
                continue;
            }
            if let Some(device) = Device::open(&path).ok().filter(is_gamepad) {
                count += 1;
                let reporter = reporter.clone();
                let reader = thread::Builder::new().name("gamepad".into()).spawn(move || read(device, count, reporter));
                readers.extend(reader.or_log("read a gamepad").map(|reader| (path, reader)));
            }
        }
        thread::sleep(SEARCH);
    }
}

fn is_gamepad(device: &Device) -> bool {
    device.supported_keys().is_some_and(|keys| keys.contains(Code::BTN_SOUTH) || keys.contains(Code::BTN_TRIGGER))
}

/// Reports the pad's events until it is unplugged.
fn read(mut device: Device, pad: usize, mut reporter: Reporter) {
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges: HashMap<Axis, (i32, i32)> = axes.map(|(axis, it)| (axis, (it.minimum(), it.maximum()))).collect();
    let is_swapped = device.input_id().vendor() == MICROSOFT;
    // Where the right stick has no axes of its own, it has those of the triggers.
    let has_triggers = ranges.contains_key(&Axis::ABS_RX);
    reporter.report(pad, Change::Plugged(device.name().unwrap_or_default().to_owned()));
    while let Ok(events) = device.fetch_events() {
        for event in events {
            let changes = match event.destructure() {
                EventSummary::Key(_, code, value) => {
                    Vec::from_iter(button(code, is_swapped).map(|it| Change::Button(it, value.min(1) as f32)))
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_Z | Axis::ABS_RZ, _) if !has_triggers => continue,
                EventSummary::AbsoluteAxis(_, axis, value) => {
                    moved(axis, value, ranges.get(&axis).copied().unwrap_or((-1, 1)))
                }
                _ => continue,
            };
            for change in changes {
                reporter.report(pad, change);
            }
        }
    }
    reporter.report(pad, Change::Unplugged);
}

fn button(code: Code, is_swapped: bool) -> Option<GamepadButton> {
    Some(match code {
        Code::BTN_SOUTH => GamepadButton::South,
        Code::BTN_EAST => GamepadButton::East,
        Code::BTN_NORTH | Code::BTN_WEST if (code == Code::BTN_NORTH) == is_swapped => GamepadButton::West,
        Code::BTN_NORTH | Code::BTN_WEST => GamepadButton::North,
        Code::BTN_TL => GamepadButton::LeftTrigger,
        Code::BTN_TR => GamepadButton::RightTrigger,
        Code::BTN_TL2 => GamepadButton::LeftTrigger2,
        Code::BTN_TR2 => GamepadButton::RightTrigger2,
        Code::BTN_SELECT => GamepadButton::Select,
        Code::BTN_START => GamepadButton::Start,
        Code::BTN_THUMBL => GamepadButton::LeftThumb,
        Code::BTN_THUMBR => GamepadButton::RightThumb,
        Code::BTN_DPAD_UP => GamepadButton::DPadUp,
        Code::BTN_DPAD_DOWN => GamepadButton::DPadDown,
        Code::BTN_DPAD_LEFT => GamepadButton::DPadLeft,
        Code::BTN_DPAD_RIGHT => GamepadButton::DPadRight,
        _ => return numbered_button(code),
    })
}

/// Arcade sticks and cheap pads only number their buttons, most often in this order.
fn numbered_button(code: Code) -> Option<GamepadButton> {
    use GamepadButton::*;
    let order = [West, South, East, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, Select, Start];
    order.get(usize::from(code.code().checked_sub(Code::BTN_TRIGGER.code())?)).copied()
}

/// What it means that an axis with this range has this value. Most pads give their cross as two axes.
fn moved(axis: Axis, value: i32, (least, most): (i32, i32)) -> Vec<Change> {
    let share = (value as f32 - least as f32) / (most as f32 - least as f32).max(1.0);
    let cross = |low: GamepadButton, high: GamepadButton| {
        vec![Change::Button(low, f32::from(value < 0)), Change::Button(high, f32::from(value > 0))]
    };
    match axis {
        Axis::ABS_X => vec![Change::Axis(GamepadAxis::LeftStickX, 2.0 * share - 1.0)],
        Axis::ABS_Y => vec![Change::Axis(GamepadAxis::LeftStickY, 1.0 - 2.0 * share)],
        Axis::ABS_Z => vec![Change::Button(GamepadButton::LeftTrigger2, share)],
        Axis::ABS_RZ => vec![Change::Button(GamepadButton::RightTrigger2, share)],
        Axis::ABS_HAT0X => cross(GamepadButton::DPadLeft, GamepadButton::DPadRight),
        Axis::ABS_HAT0Y => cross(GamepadButton::DPadUp, GamepadButton::DPadDown),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kernels_codes_become_bevys_buttons_and_sticks() {
        assert_eq!(
            [false, true].map(|swapped| button(Code::BTN_NORTH, swapped)),
            [GamepadButton::North, GamepadButton::West].map(Some)
        );
        assert_eq!([Code::BTN_THUMB, Code::KEY_A].map(|code| button(code, false)), [Some(GamepadButton::South), None]);
        assert_eq!(moved(Axis::ABS_Y, 0, (0, 255)), [Change::Axis(GamepadAxis::LeftStickY, 1.0)]);
        let up = [Change::Button(GamepadButton::DPadUp, 1.0), Change::Button(GamepadButton::DPadDown, 0.0)];
        assert_eq!(moved(Axis::ABS_HAT0Y, -1, (-1, 1)), up);
    }
}
