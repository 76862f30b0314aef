//! Turns physical keys into presses and releases of the game's ten keys, the variants of [`Key`]. Shortcuts are left
//! out, as is what is typed into a field. An *edge* is a press or a release.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use web_time::Instant;

use super::Bindings;
use super::modifiers::Modifiers;
use super::routing::Routing;
use super::stamps::Stamps;
use crate::game::messages::KeyEdge;
use crate::game::{Clock, Step};
use crate::keys::{Key, KeyClock};
use crate::settings::Device;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (capture, learn_labels).in_set(Step::Capture));
}

#[derive(Default)]
struct Keyboard {
    /// The physical keys that are down, each with the one of the ten that it stands for. Two may stand for the same.
    held: Vec<(KeyCode, Key)>,
    modifiers: Modifiers,
    /// The window has lost the focus.
    is_unfocused: bool,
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

/// Writes a [`KeyEdge`] for each press and release. It reads messages and not `ButtonInput`, because a press and its
/// release can arrive in one frame.
fn capture(
    mut events: MessageReader<WindowEvent>,
    mut edges: MessageWriter<KeyEdge>,
    mut stamps: ResMut<Stamps>,
    game_clock: Res<Clock>,
    mut routing: Routing,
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
                    let released = keyboard.release(|held| comes_up_with(held, code));
                    edges.write_batch(released.into_iter().map(up(at)));
                    continue;
                }
                bindings.device = Device::Keyboard;
                let is_for_game =
                    !keyboard.is_unfocused && !keyboard.modifiers.make_a_shortcut() && routing.plays_keys();
                let Some(key) = bindings.key_for(code) else { continue };
                if !is_for_game || !routing.take_key(logical_key) {
                    continue;
                }
                if !keyboard.is_down(key) {
                    edges.write(KeyEdge { key, down: true, at, clock, is_arrow: is_arrow(code, key, &bindings) });
                }
                keyboard.held.push((code, key));
            }
            WindowEvent::WindowFocused(ref change) => {
                keyboard.is_unfocused = !change.focused;
                if keyboard.is_unfocused {
                    // The releases would go to another window.
                    edges.write_batch(keyboard.release(|_| true).into_iter().map(up(now)));
                }
            }
            _ => {}
        }
    }
}

/// Whether releasing one key also releases the `held` one. With both Shift keys down, Windows reports only one release.
fn comes_up_with(held: KeyCode, released: KeyCode) -> bool {
    let is_shift = |code: KeyCode| matches!(code, KeyCode::ShiftLeft | KeyCode::ShiftRight);
    held == released || (cfg!(windows) && is_shift(held) && is_shift(released))
}

/// Whether this is an arrow that only aims, and makes no combo. One that is bound as a direction's first key does both.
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
    // The X server supplies the whole layout, along with its times.
    if stamps.clock() == KeyClock::X11 {
        return;
    }
    for press in presses.read().filter(|input| input.state.is_pressed()) {
        // An accent or a modifier changes what a key types, and that is not what is printed on it.
        let is_altered = *follows_dead_key || buttons.get_pressed().len() > 1;
        *follows_dead_key = matches!(press.logical_key, LogicalKey::Dead(_));
        if is_altered {
            continue;
        }
        let LogicalKey::Character(text) = &press.logical_key else { continue };
        let Ok(printed) = text.to_lowercase().parse::<char>() else { continue };
        let before = bindings.printed.insert(press.key_code, printed);
        if before.is_some_and(|before| before != printed) {
            // The layout has changed, so the other labels are stale too.
            bindings.printed.retain(|&code, _| code == press.key_code);
        }
    }
}
