//! One pad: the kernel's events go in, and presses and releases come out.

use std::time::{Duration, Instant, SystemTime};

use evdev::InputEvent;

use super::super::edges::{PadEdge, PadState};
use super::hardware::Hardware;
use super::mapping::{self, Binding};
use super::{guess, table};
use crate::keys::KeyClock;

/// An event that seems older than this was stamped before someone set the clock.
const OLDEST_EVENT: Duration = Duration::from_secs(2);

pub struct Pad {
    bindings: Vec<Binding>,
    state: PadState,
}

impl Pad {
    /// `None` if the device is no gamepad. `own_rows` are the player's additions to SDL's table of gamepad mappings.
    pub fn new(number: usize, hardware: &Hardware, own_rows: &str) -> Option<Self> {
        // A pad's touchpad and motion sensors are devices of their own, with the same GUID and no pad's buttons.
        let guessed = guess::fields(hardware)?;
        let fields = table::find(hardware, own_rows).unwrap_or(&guessed);
        // `KeyClock::X11` stands for any time that the system supplied, which here is the kernel's.
        Some(Self { bindings: mapping::bindings(fields, hardware), state: PadState::new(number, KeyClock::X11) })
    }

    /// The presses and releases that one of the kernel's events makes.
    pub fn take(&mut self, event: InputEvent, at: Instant) -> Vec<PadEdge> {
        let event = event.destructure();
        let mut edges = Vec::new();
        for binding in &self.bindings {
            if let Some(share) = binding.push(&event) {
                edges.extend(self.state.push(binding.control, share, at));
            }
        }
        // A D-pad can go from left to right in one event. Releases come first, so that both are never down at once.
        edges.sort_by_key(|edge| edge.down);
        edges
    }

    pub fn unplug(&mut self, at: Instant) -> Vec<PadEdge> {
        self.state.release_all(at)
    }
}

/// When an event happened, by the stamp that the kernel gave it from the wall clock.
pub fn instant_of(stamp: SystemTime) -> Instant {
    let now = Instant::now();
    match stamp.elapsed() {
        Ok(age) if age < OLDEST_EVENT => now.checked_sub(age).unwrap_or(now),
        _ => now,
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::GamepadButton::{self, *};
    use evdev::{AbsInfo, AbsoluteAxisCode as Abs, BusType, EventType, InputId, KeyCode};

    use super::super::super::edges::Control;
    use super::*;

    /// A vendor and a product that no table has.
    const UNKNOWN: [u16; 3] = [0xFEED, 0xBEEF, 1];
    /// The codes that `xpad`, the kernel's driver for Xbox pads, reports.
    const XPAD_BUTTONS: [u16; 11] = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E];
    const TWO_STICKS_AND_TRIGGERS: [Abs; 6] =
        [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_Z, Abs::ABS_RX, Abs::ABS_RY, Abs::ABS_RZ];
    const TWO_STICKS: [Abs; 4] = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_Z, Abs::ABS_RZ];
    const MOST: i32 = 255;

    /// A device with a hat (a D-pad), and these other axes from 0 to [`MOST`].
    fn device(bus: BusType, [vendor, product, version]: [u16; 3], buttons: &[u16], axes: &[Abs]) -> Hardware {
        let hat = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y].map(|code| (code, AbsInfo::new(0, -1, 1, 0, 0, 0)));
        let axes = axes.iter().map(|&code| (code, AbsInfo::new(0, 0, MOST, 0, 15, 0))).chain(hat).collect();
        let buttons = buttons.iter().copied().map(KeyCode::new).collect();
        Hardware::new(InputId::new(bus, vendor, product, version), "A pad", buttons, axes)
    }

    fn plug_in(bus: BusType, id: [u16; 3], buttons: &[u16], axes: &[Abs]) -> Pad {
        Pad::new(0, &device(bus, id, buttons, axes), "").unwrap()
    }

    /// The codes that the kernel's generic driver gives to so many buttons.
    fn in_order(first: KeyCode, count: u16) -> Vec<u16> {
        (0..count).map(|number| first.code() + number).collect()
    }

    fn tap(code: u16) -> [InputEvent; 2] {
        [1, 0].map(|value| InputEvent::new(EventType::KEY.0, code, value))
    }

    fn axis(code: Abs, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, code.0, value)
    }

    fn pressed(pad: &mut Pad, events: impl IntoIterator<Item = InputEvent>) -> Vec<GamepadButton> {
        let edges = events.into_iter().flat_map(|event| pad.take(event, Instant::now()));
        edges.filter(|edge| edge.down).map(|edge| edge.control.button()).collect()
    }

    #[test]
    fn x_is_the_left_button_on_every_makers_xpad() {
        let microsoft = [0x045E, 0x028E, 0x0114];
        let logitech_f310 = [0x046D, 0xC21D, 0x4014];
        let eightbitdo = [0x2DC8, 0x3106, 0x0114];
        let steam_virtual = [0x28DE, 0x11FF, 0x0001];
        for id in [microsoft, logitech_f310, eightbitdo, steam_virtual, UNKNOWN] {
            let mut pad = plug_in(BusType::BUS_USB, id, &XPAD_BUTTONS, &TWO_STICKS_AND_TRIGGERS);
            let x_y_and_a = [0x133, 0x134, 0x130].into_iter().flat_map(tap);
            assert_eq!(pressed(&mut pad, x_y_and_a), [West, North, South], "{id:04X?}");
            let moves =
                [axis(Abs::ABS_RZ, MOST), axis(Abs::ABS_HAT0Y, -1), axis(Abs::ABS_Y, MOST), axis(Abs::ABS_RX, 0)];
            assert_eq!(pressed(&mut pad, moves), [RightTrigger2, DPadUp, DPadDown], "{id:04X?}");
        }
    }

    #[test]
    fn one_pull_of_a_dualsenses_trigger_presses_once() {
        let buttons = [XPAD_BUTTONS.as_slice(), &[KeyCode::BTN_TL2.code(), KeyCode::BTN_TR2.code()]].concat();
        // For the DualSense Edge over Bluetooth, the table has only a row for the generic driver, which must not be
        // used.
        let dualsense = (BusType::BUS_USB, [0x054C, 0x0CE6, 0x8111]);
        let edge = (BusType::BUS_BLUETOOTH, [0x054C, 0x0DF2, 0x8100]);
        for (bus, id) in [dualsense, edge] {
            let mut pad = plug_in(bus, id, &buttons, &TWO_STICKS_AND_TRIGGERS);
            let [down, up] = tap(KeyCode::BTN_TR2.code());
            let [light, full, none] = [20, MOST, 0].map(|value| axis(Abs::ABS_RZ, value));
            assert_eq!(pressed(&mut pad, [down, light, full, light, none, up]), [RightTrigger2]);
            assert_eq!(pressed(&mut pad, tap(KeyCode::BTN_WEST.code())), [West]);
        }
    }

    #[test]
    fn an_arcade_sticks_numbered_buttons_are_in_their_places() {
        let hori_real_arcade_pro = [0x0F0D, 0x006B, 0x0111];
        let qanba_obsidian = [0x2C22, 0x2302, 0x0111];
        for id in [hori_real_arcade_pro, qanba_obsidian, UNKNOWN] {
            let buttons = in_order(KeyCode::BTN_SOUTH, 13);
            let mut pad = plug_in(BusType::BUS_USB, id, &buttons, &TWO_STICKS);
            let taps = buttons.into_iter().take(10).flat_map(tap);
            let places =
                [West, South, East, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, Select, Start];
            assert_eq!(pressed(&mut pad, taps), places, "{id:04X?}");
        }
    }

    #[test]
    fn an_xbox_pad_over_bluetooth_has_triggers() {
        let axes = [TWO_STICKS.as_slice(), &[Abs::ABS_GAS, Abs::ABS_BRAKE]].concat();
        for id in [[0x045E, 0x0B13, 0x0509], UNKNOWN] {
            let mut pad = plug_in(BusType::BUS_BLUETOOTH, id, &in_order(KeyCode::BTN_SOUTH, 15), &axes);
            let moves = [Abs::ABS_GAS, Abs::ABS_RZ, Abs::ABS_BRAKE].map(|code| axis(code, MOST));
            assert_eq!(pressed(&mut pad, moves), [RightTrigger2, LeftTrigger2], "{id:04X?}");
            assert_eq!(pressed(&mut pad, tap(0x133)), [West], "{id:04X?}");
        }
    }

    #[test]
    fn the_players_own_row_comes_first_and_may_use_halves_and_inverted_axes() {
        let row = "030000005e0400008e02000014010000,Mine,a:b1,lefty:a1~,-leftx:b0,+leftx:h0.2,dpleft:-a0,\
                   righttrigger:+a3,start:b99,back:nonsense,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,";
        let hardware = device(BusType::BUS_USB, [0x045E, 0x028E, 0x0114], &XPAD_BUTTONS, &TWO_STICKS_AND_TRIGGERS);
        let mut pad = Pad::new(0, &hardware, row).unwrap();
        for (event, expected) in [
            (tap(0x131)[0], Some(Control::Button(East))),
            (tap(0x130)[0], Some(Control::Stick(DPadLeft))),
            (axis(Abs::ABS_HAT0X, 1), Some(Control::Stick(DPadRight))),
            (axis(Abs::ABS_Y, 0), Some(Control::Stick(DPadDown))),
            (axis(Abs::ABS_X, 0), Some(Control::Button(DPadLeft))),
            (axis(Abs::ABS_RX, 200), None),
            (axis(Abs::ABS_RX, MOST), Some(Control::Button(RightTrigger2))),
        ] {
            assert_eq!(pad.take(event, Instant::now()).first().map(|edge| edge.control), expected, "{event:?}");
        }
    }

    #[test]
    fn a_pads_touchpad_is_no_pad() {
        let buttons = [KeyCode::BTN_LEFT, KeyCode::BTN_TOUCH].map(KeyCode::code);
        let touchpad = device(BusType::BUS_USB, [0x054C, 0x0CE6, 0x8111], &buttons, &[Abs::ABS_X, Abs::ABS_Y]);
        assert!(Pad::new(0, &touchpad, "").is_none());
    }

    #[test]
    fn an_event_is_as_old_as_its_stamp_unless_the_clock_was_set() {
        let age = Duration::from_millis(300);
        assert!(instant_of(SystemTime::now() - age).elapsed() >= age);
        let before = Instant::now();
        assert!(instant_of(SystemTime::UNIX_EPOCH) >= before);
    }
}
