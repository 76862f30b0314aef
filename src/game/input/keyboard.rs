//! Decides who gets each key: the ten keys, the theatre, or egui.

use std::time::Instant;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key as Printed, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use super::clock::Stamps;
use super::{Bindings, Rebinding};
use crate::game::messages::{Back, KeyEdge, PlaybackControl, Stride};
use crate::game::{Overlay, Profile, Screen, Stage, Step};
use crate::keys::Key;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        withhold_from_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Update, (capture, shortcuts).chain().in_set(Step::Capture));
}

/// Who is listening to the keyboard.
#[derive(SystemParam)]
struct Focus<'w, 's> {
    screen: Res<'w, State<Screen>>,
    overlay: Res<'w, State<Overlay>>,
    stage: Res<'w, Stage>,
    egui: Single<'w, 's, &'static mut EguiContext>,
}

impl Focus<'_, '_> {
    /// Whether `code` is free for the screen's own use. A button that was reached with Tab keeps the
    /// keys that work it, and any other key takes the keyboard back.
    fn take(&mut self, code: KeyCode) -> bool {
        use KeyCode::*;
        let egui = self.egui.get_mut();
        let for_buttons = matches!(
            code,
            Space | Enter | NumpadEnter | ArrowUp | ArrowDown | ArrowLeft | ArrowRight | ShiftLeft | ShiftRight
        );
        if **self.overlay != Overlay::None
            || egui.text_edit_focused()
            || (for_buttons && egui.egui_wants_keyboard_input())
        {
            return false;
        }
        egui.memory_mut(|memory| memory.stop_text_input());
        true
    }

    fn plays_keys(&self) -> bool {
        **self.screen == Screen::Dojo || (**self.screen == Screen::Battle && self.stage.state.ending.is_none())
    }
}

/// Turns physical keys into edges of the ten. It reads messages and not `ButtonInput`, because a
/// press and its release can arrive in one frame.
fn capture(
    mut events: MessageReader<WindowEvent>,
    mut edges: MessageWriter<KeyEdge>,
    mut stamps: ResMut<Stamps>,
    mut focus: Focus,
    bindings: Res<Bindings>,
    mut held: Local<Vec<(KeyCode, Key)>>,
) {
    let (now, clock) = (Instant::now(), stamps.clock());
    // Two physical keys may stand for one of the ten, which is down while either is.
    let is_down = |held: &[(KeyCode, Key)], key: Key| held.iter().any(|&(_, each)| each == key);
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { key_code: code, state, repeat: false, .. }) => {
                let down = state.is_pressed();
                let at = stamps.claim(*code, down, now);
                let key = match held.iter().position(|(each, _)| each == code) {
                    Some(index) if !down => Some(held.remove(index).1),
                    None if down => bindings.key_for(*code).filter(|_| focus.plays_keys() && focus.take(*code)),
                    _ => None,
                };
                if let Some(key) = key {
                    if !is_down(&held, key) {
                        edges.write(KeyEdge { key, down, at, clock });
                    }
                    held.extend(down.then_some((*code, key)));
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => {
                let released = Key::ALL.into_iter().filter(|&key| is_down(&held, key));
                edges.write_batch(released.map(|key| KeyEdge { key, down: false, at: now, clock }));
                held.clear();
            }
            _ => {}
        }
    }
}

fn shortcuts(
    mut presses: MessageReader<KeyboardInput>,
    mut back: MessageWriter<Back>,
    mut controls: MessageWriter<PlaybackControl>,
    mut focus: Focus,
    mut profile: ResMut<Profile>,
    mut bindings: ResMut<Bindings>,
    mut rebinding: ResMut<Rebinding>,
    buttons: Res<ButtonInput<KeyCode>>,
) {
    let shifted = buttons.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for press in presses.read().filter(|input| input.state.is_pressed()) {
        let code = press.key_code;
        if let (Printed::Character(printed), 0..=1) = (&press.logical_key, buttons.get_pressed().len()) {
            bindings.learn(code, printed);
        }
        if press.repeat && !matches!(code, KeyCode::ArrowLeft | KeyCode::ArrowRight) {
            continue;
        }
        if let Some((key, slot)) = rebinding.0.take() {
            if code != KeyCode::Escape {
                bindings.bind(key, slot, code, &mut profile.settings);
            }
        } else if code == KeyCode::Escape {
            // Over a screen with keys of its own, Esc first hands the keyboard back to it.
            let has_own_keys = (focus.plays_keys() || focus.screen.is_theatre()) && **focus.overlay == Overlay::None;
            if !(has_own_keys && focus.egui.get_mut().egui_wants_keyboard_input()) {
                back.write(Back);
            }
        } else if code == KeyCode::F11 {
            profile.settings.full_screen ^= true;
        } else if let Some(control) = theatre_key(code, shifted)
            && focus.screen.is_theatre()
            && focus.take(code)
        {
            controls.write(control);
        }
    }
}

fn theatre_key(code: KeyCode, shifted: bool) -> Option<PlaybackControl> {
    let stride = if shifted { Stride::Press } else { Stride::Shot };
    Some(match code {
        KeyCode::Space => PlaybackControl::PlayOrPause,
        KeyCode::ArrowLeft => PlaybackControl::StepBack(stride),
        KeyCode::ArrowRight => PlaybackControl::StepOn(stride),
        KeyCode::ArrowUp => PlaybackControl::Faster,
        KeyCode::ArrowDown => PlaybackControl::Slower,
        KeyCode::Home => PlaybackControl::Seek(0),
        KeyCode::End => PlaybackControl::Seek(crate::Millis::MAX),
        _ => return None,
    })
}

/// Keeps from egui the key that is being bound, and the repeats of a held Enter or Space, which
/// would click whatever button their first press brought up.
fn withhold_from_egui(mut egui: Single<(&mut EguiInput, &mut EguiContext)>, rebinding: Res<Rebinding>) {
    let held = egui.1.get_mut().input(|input| input.keys_down.clone());
    let released: Vec<egui::Key> = egui
        .0
        .events
        .iter()
        .filter_map(|event| match event {
            egui::Event::Key { key, pressed: false, .. } => Some(*key),
            _ => None,
        })
        .collect();
    egui.0.events.retain(|event| match event {
        egui::Event::Key { key, pressed: true, .. } => {
            let repeats =
                matches!(key, egui::Key::Enter | egui::Key::Space) && held.contains(key) && !released.contains(key);
            rebinding.0.is_none() && !repeats
        }
        _ => true,
    });
}
