//! Turns physical keys into edges of the ten. Only play counts: no shortcut, and nothing typed elsewhere.

use std::time::Instant;

use bevy::input::keyboard::{Key as Printed, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Bindings;
use super::clock::Stamps;
use super::focus::Focus;
use super::modifiers::Modifiers;
use crate::game::messages::KeyEdge;
use crate::game::{Clock, Step};
use crate::keys::{Key, KeyClock};
use crate::settings::Device;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (capture, learn_labels).in_set(Step::Capture));
}

#[derive(Default)]
struct Keyboard {
    /// The physical keys that are down as one of the ten. That one is down while any of its keys is.
    held: Vec<(KeyCode, Key)>,
    modifiers: Modifiers,
    /// The window has lost the focus.
    is_elsewhere: bool,
}

impl Keyboard {
    fn is_down(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, each)| each == key)
    }

    /// Lets go of the physical keys that `is_up` picks, and gives those of the ten that came up with them.
    fn release(&mut self, is_up: impl Fn(KeyCode) -> bool) -> Vec<Key> {
        let was_down = Key::ALL.map(|key| self.is_down(key));
        self.held.retain(|&(code, _)| !is_up(code));
        Key::ALL.into_iter().filter(|&key| was_down[key as usize] && !self.is_down(key)).collect()
    }
}

/// It reads messages and not `ButtonInput`, because a press and its release can arrive in one frame.
fn capture(
    mut events: MessageReader<WindowEvent>,
    mut edges: MessageWriter<KeyEdge>,
    mut stamps: ResMut<Stamps>,
    game_clock: Res<Clock>,
    mut focus: Focus,
    mut bindings: ResMut<Bindings>,
    mut keyboard: Local<Keyboard>,
) {
    let now = game_clock.now();
    let clock = stamps.clock();
    let up = |at: Instant| move |key: Key| KeyEdge { key, down: false, at, clock, is_arrow: false };
    for event in events.read() {
        keyboard.modifiers.follow(event);
        match *event {
            WindowEvent::KeyboardInput(KeyboardInput {
                key_code: code, ref logical_key, state, repeat: false, ..
            }) => {
                let at = stamps.claim(code, state.is_pressed(), now);
                if !state.is_pressed() {
                    edges.write_batch(keyboard.release(|held| comes_up_with(held, code)).into_iter().map(up(at)));
                    continue;
                }
                bindings.device = Device::Keyboard;
                let is_play = !keyboard.is_elsewhere && !keyboard.modifiers.any() && focus.plays_keys();
                let Some(key) = bindings.key_for(code).filter(|_| is_play && focus.take(logical_key)) else { continue };
                if !keyboard.is_down(key) {
                    edges.write(KeyEdge { key, down: true, at, clock, is_arrow: is_arrow(code, key, &bindings) });
                }
                keyboard.held.push((code, key));
            }
            WindowEvent::WindowFocused(ref change) => {
                keyboard.is_elsewhere = !change.focused;
                edges.write_batch(keyboard.release(|_| !change.focused).into_iter().map(up(now)));
            }
            _ => {}
        }
    }
}

/// With both Shift keys down, Windows tells of only one release.
fn comes_up_with(held: KeyCode, released: KeyCode) -> bool {
    let is_shift = |code: KeyCode| matches!(code, KeyCode::ShiftLeft | KeyCode::ShiftRight);
    held == released || (cfg!(windows) && is_shift(held) && is_shift(released))
}

/// An arrow that the player has made the first key of a direction is no longer the plain way to aim.
fn is_arrow(code: KeyCode, key: Key, bindings: &Bindings) -> bool {
    use KeyCode::*;
    matches!(code, ArrowUp | ArrowDown | ArrowLeft | ArrowRight) && key.is_direction() && !bindings.is_first(key, code)
}

/// Where the system does not tell its layout, each key's label is learnt as it is typed.
fn learn_labels(
    mut presses: MessageReader<KeyboardInput>,
    mut bindings: ResMut<Bindings>,
    stamps: Res<Stamps>,
    buttons: Res<ButtonInput<KeyCode>>,
    mut follows_dead_key: Local<bool>,
) {
    for press in presses.read().filter(|input| input.state.is_pressed() && stamps.clock() != KeyClock::X11) {
        let is_accented = std::mem::replace(&mut *follows_dead_key, matches!(press.logical_key, Printed::Dead(_)));
        if let (Printed::Character(text), false, 0..=1) = (&press.logical_key, is_accented, buttons.get_pressed().len())
            && let Ok(printed) = text.to_lowercase().parse::<char>()
            && bindings.printed.insert(press.key_code, printed).is_some_and(|before| before != printed)
        {
            // The layout has changed, so the other labels are stale too.
            bindings.printed.retain(|&code, _| code == press.key_code);
        }
    }
}
