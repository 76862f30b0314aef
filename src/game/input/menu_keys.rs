//! The game's ten keys also work the menus and the dialogs: W, A, S and D move, J chooses, and K or L goes back.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::modifiers::Modifiers;
use super::routing::Routing;
use super::{Bindings, Rebinding, egui_keys};
use crate::game::messages::{Back, PlaybackControl, Stride};
use crate::keys::Key;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, navigate.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn navigate(
    mut events: MessageReader<WindowEvent>,
    mut commands: Commands,
    mut egui: Single<&mut EguiInput>,
    mut routing: Routing,
    bindings: Res<Bindings>,
    rebinding: Res<Rebinding>,
    mut modifiers: Local<Modifiers>,
) {
    let mut has_clicked = false;
    for event in events.read() {
        modifiers.follow(event);
        // A click may be about to give the keyboard to a text field, which egui has not been told yet.
        has_clicked |= matches!(event, WindowEvent::MouseButtonInput(_));
        let WindowEvent::KeyboardInput(KeyboardInput { key_code, logical_key, state, repeat, .. }) = event else {
            continue;
        };
        let Some(key) = bindings.key_for(*key_code) else { continue };
        let is_press = state.is_pressed() && (!repeat || key.is_direction());
        let is_taken =
            has_clicked || modifiers.make_a_shortcut() || rebinding.is_waiting() || already_works_menus(logical_key);
        if !is_press || is_taken || !routing.is_in_a_menu() {
            continue;
        }
        if matches!(key, Key::K | Key::L) {
            commands.write_message(Back);
        } else if routing.screen.is_theatre() && !routing.is_covered() && !routing.is_on_a_widget() {
            if let Some(control) = in_the_theatre(key) {
                commands.write_message(control);
            }
        } else if let Some(key) = in_a_menu(key) {
            egui_keys::tap(&mut egui, key, egui::Modifiers::NONE);
        }
    }
}

/// Whether this key has a meaning in menus already, so that translating it would make it act twice.
fn already_works_menus(key: &LogicalKey) -> bool {
    use LogicalKey::*;
    matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter | Space | Tab | Escape)
}

fn in_a_menu(key: Key) -> Option<egui::Key> {
    match key {
        Key::W => Some(egui::Key::ArrowUp),
        Key::A => Some(egui::Key::ArrowLeft),
        Key::S => Some(egui::Key::ArrowDown),
        Key::D => Some(egui::Key::ArrowRight),
        Key::J | Key::Space | Key::Enter => Some(egui::Key::Enter),
        Key::K | Key::L | Key::Shift => None,
    }
}

fn in_the_theatre(key: Key) -> Option<PlaybackControl> {
    match key {
        Key::W => Some(PlaybackControl::Faster),
        Key::A => Some(PlaybackControl::StepBack(Stride::Shot)),
        Key::S => Some(PlaybackControl::Slower),
        Key::D => Some(PlaybackControl::StepOn(Stride::Shot)),
        Key::J | Key::Space | Key::Enter => Some(PlaybackControl::PlayOrPause),
        Key::K | Key::L | Key::Shift => None,
    }
}
