//! The X server's own times for key events, and its keyboard layout.
//!
//! A second connection listens for core key events on the game's window. Asking for XInput2 events
//! instead would take the keys away from winit.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy::winit::converters::convert_physical_key_code;
use crossbeam_channel::{Receiver, Sender};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::RawWindowHandle;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::Bindings;
use super::stamps::{Stamp, Stamps};
use crate::game::Step;
use crate::game::idle::Waker;
use crate::log::OrLog;

/// A key's time is worked out from that of the key before, by the server's clock. After a gap of this many ms with no
/// key down, it is read from our own clock instead, so that the two do not drift apart.
const LULL: u32 = 2000;
/// The same while a key is down. So long a gap is a clock that went back, or an event that a program made up.
const LONGEST_HOLD: u32 = 3_600_000;
/// How many key times can be queued for the next frame.
const BACKLOG: usize = 1024;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (connect, follow_layout).before(Step::Capture));
}

type Labels = HashMap<KeyCode, char>;

/// The keyboard's layout, each time that it changes.
#[derive(Resource)]
struct Layouts(Receiver<Labels>);

fn connect(
    window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>,
    mut stamps: ResMut<Stamps>,
    mut commands: Commands,
    waker: Res<Waker>,
) -> Result {
    let id = match window.get_window_handle() {
        RawWindowHandle::Xlib(handle) => handle.window as u32,
        RawWindowHandle::Xcb(handle) => handle.window.get(),
        _ => return Ok(()),
    };
    // If anything fails, keys keep the time of the frame that saw them, and the recording notes that.
    let connection = subscribe(id)?;
    let (layout_sender, layouts) = crossbeam_channel::unbounded();
    let (stamp_sender, receiver) = crossbeam_channel::bounded(BACKLOG);
    let waker = waker.clone();
    std::thread::Builder::new()
        .name("key times".into())
        .spawn(move || listen(&connection, &stamp_sender, &layout_sender, &waker))?;
    commands.insert_resource(Layouts(layouts));
    stamps.source = Some(receiver);
    Ok(())
}

fn subscribe(window: u32) -> Result<RustConnection> {
    let (connection, _) = x11rb::connect(None)?;
    connection.xkb_use_extension(1, 0)?.reply()?;
    // Without this flag, a held key repeats as releases and presses.
    let flag = PerClientFlag::DETECTABLE_AUTO_REPEAT;
    let none = xkb::BoolCtrl::default();
    connection.xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?.reply()?;

    // A layout changes when the user switches to another group of the same keyboard, or when the keyboard is remapped.
    let group = xkb::SelectEventsAuxStateNotify {
        affect_state: xkb::StatePart::GROUP_STATE,
        state_details: xkb::StatePart::GROUP_STATE,
    };
    let remapped = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY;
    let symbols = xkb::MapPart::KEY_SYMS;
    let details = xkb::SelectEventsAux::new().state_notify(group);
    connection
        .xkb_select_events(xkb::ID::USE_CORE_KBD.into(), default(), remapped, symbols, symbols, &details)?
        .check()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?.check()?;
    Ok(connection)
}

/// What each physical key prints, in the layout that is in use.
fn read_layout(connection: &RustConnection) -> Result<Labels> {
    let keyboard = xkb::ID::USE_CORE_KBD.into();
    let group = usize::from(u8::from(connection.xkb_get_state(keyboard)?.reply()?.group));
    let request = xkb::GetMapRequest { device_spec: keyboard, full: xkb::MapPart::KEY_SYMS, ..default() };
    let reply = connection.send_trait_request_with_reply(request)?.reply()?;
    let mut labels = Labels::new();
    for (keycode, key) in (reply.first_key_sym..=u8::MAX).zip(reply.map.syms_rtrn.unwrap_or_default()) {
        let first_of_group = (group * usize::from(key.width)).checked_rem(key.syms.len());
        let printed = first_of_group.and_then(|index| Keysym::new(key.syms[index]).key_char());
        labels.extend(printed.map(|printed| (physical(keycode), printed)));
    }
    Ok(labels)
}

fn follow_layout(layouts: If<Res<Layouts>>, mut bindings: ResMut<Bindings>) {
    if let Some(labels) = layouts.0.0.try_iter().last() {
        bindings.printed = labels;
    }
}

fn listen(connection: &RustConnection, stamps: &Sender<Stamp>, layouts: &Sender<Labels>, waker: &Waker) {
    let send_layout = || {
        if let Some(labels) = read_layout(connection).or_log("read the keyboard's layout")
            && layouts.send(labels).is_ok()
        {
            waker.wake();
        }
    };
    send_layout();
    let mut held: HashSet<u8> = HashSet::new();
    // The server's time of the last key, and the instant on our clock that it was given.
    let mut last: Option<(u32, Instant)> = None;
    while let Ok(event) = connection.wait_for_event() {
        let longest_gap = if held.is_empty() { LULL } else { LONGEST_HOLD };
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
            Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) | Event::XkbStateNotify(_) => {
                send_layout();
                continue;
            }
            _ => continue,
        };
        let mut at = Instant::now();
        if let Some((last_time, last_at)) = last {
            let gap = key.time.wrapping_sub(last_time);
            if gap < longest_gap {
                at = last_at + Duration::from_millis(gap.into());
            }
        }
        last = Some((key.time, at));
        // If the queue is full, the stamp is dropped and the key gets the time of its frame.
        _ = stamps.try_send(Stamp { code: physical(key.detail), down, at });
    }
}

/// X keycodes are Linux scancodes plus 8.
fn physical(keycode: u8) -> KeyCode {
    convert_physical_key_code(PhysicalKey::from_scancode(keycode.saturating_sub(8).into()))
}
