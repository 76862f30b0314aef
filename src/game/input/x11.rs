//! The X server's own times for key events, and its keyboard layout.
//!
//! A second connection listens for core key events on the game's window. Asking for XInput2 events
//! instead would take the keys away from winit.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy::winit::converters::convert_physical_key_code;
use crossbeam_channel::Sender;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::RawWindowHandle;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use super::Bindings;
use super::clock::{Stamp, Stamps};
use crate::game::Step;

/// After this many ms with no key down, the server's clock is lined up with ours afresh.
const LULL: u32 = 2000;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, connect.before(Step::Capture));
}

fn connect(
    window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>,
    mut stamps: ResMut<Stamps>,
    mut bindings: ResMut<Bindings>,
) -> Result {
    let id = match window.get_window_handle() {
        RawWindowHandle::Xlib(handle) => handle.window as u32,
        RawWindowHandle::Xcb(handle) => handle.window.get(),
        _ => return Ok(()),
    };
    // If anything fails, the frame stays the clock, and the recording says so.
    let connection = subscribe(id)?;
    read_layout(&connection, &mut bindings)?;
    let (sender, receiver) = crossbeam_channel::bounded(1024);
    std::thread::Builder::new().name("key times".into()).spawn(move || listen(&connection, &sender))?;
    stamps.source = Some(receiver);
    Ok(())
}

fn subscribe(window: u32) -> Result<RustConnection> {
    let (connection, _) = x11rb::connect(None)?;
    connection.xkb_use_extension(1, 0)?.reply()?;
    // Without this flag, a held key repeats as releases and presses.
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
    connection.xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?.reply()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?.check()?;
    Ok(connection)
}

fn read_layout(connection: &RustConnection, bindings: &mut Bindings) -> Result {
    let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
    let mapping = connection.get_keyboard_mapping(first, (last - first).saturating_add(1))?.reply()?;
    for (keycode, keysyms) in (first..=last).zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into())) {
        // Latin-1 keysyms are their own code points. Other letters are learned as they are typed.
        if let Ok(latin) = u8::try_from(keysyms[0]) {
            bindings.learn(physical(keycode), &char::from(latin).to_string());
        }
    }
    Ok(())
}

fn listen(connection: &RustConnection, stamps: &Sender<Stamp>) {
    let mut held: HashSet<u8> = HashSet::new();
    let mut last: Option<(u32, Instant)> = None;
    while let Ok(event) = connection.wait_for_event() {
        let idle = held.is_empty();
        let (key, down) = match event {
            Event::KeyPress(key) if held.insert(key.detail) => (key, true),
            Event::KeyRelease(key) => {
                held.remove(&key.detail);
                (key, false)
            }
            Event::FocusOut(_) => {
                held.clear();
                continue;
            }
            _ => continue,
        };
        let at = match last.map(|(time, at)| (key.time.wrapping_sub(time), at)) {
            // A gap of over an hour is a clock that went back, or an event that a program made up.
            Some((gap, at)) if gap < if idle { LULL } else { 3_600_000 } => at + Duration::from_millis(gap.into()),
            _ => Instant::now(),
        };
        last = Some((key.time, at));
        let _ = stamps.try_send(Stamp { code: physical(key.detail), down, at });
    }
}

/// X keycodes are Linux scancodes plus 8.
fn physical(keycode: u8) -> KeyCode {
    convert_physical_key_code(PhysicalKey::from_scancode(keycode.saturating_sub(8).into()))
}
