//! The keys that are none of the ten: Esc, F11, the weapons' and the theatre's, and a key being bound.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use super::focus::Focus;
use super::modifiers::Modifiers;
use super::{Bindings, Rebinding};
use crate::battle::Weapon;
use crate::duel::Intent;
use crate::game::messages::{Back, PlaybackControl, PlayerIntent, Stride};
use crate::game::{Profile, Step};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        withhold_from_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Update, shortcuts.in_set(Step::Capture));
}

fn shortcuts(
    mut events: MessageReader<WindowEvent>,
    mut commands: Commands,
    mut focus: Focus,
    mut profile: ResMut<Profile>,
    mut rebinding: ResMut<Rebinding>,
    bindings: Res<Bindings>,
    mut modifiers: Local<Modifiers>,
) {
    for event in events.read() {
        modifiers.follow(event);
        let &WindowEvent::KeyboardInput(KeyboardInput { key_code: code, state, repeat, .. }) = event else { continue };
        if !state.is_pressed() || (repeat && !matches!(code, KeyCode::ArrowLeft | KeyCode::ArrowRight)) {
            continue;
        }
        if code == KeyCode::Escape {
            if rebinding.0.take().is_none() && !focus.is_borrowed() {
                commands.write_message(Back);
            }
        } else if rebinding.0.is_some() {
            if let Some(alert) = rebinding.offer(&format!("{code:?}"), &mut profile.settings) {
                commands.write_message(alert);
            }
        } else if code == KeyCode::F11 {
            profile.settings.full_screen ^= true;
        } else if modifiers.any() {
            continue;
        } else if let Some(control) =
            theatre_key(code, modifiers.is_shifted).filter(|_| focus.screen.is_theatre() && focus.take(code))
        {
            commands.write_message(control);
        } else if let Some(weapon) = weapon_key(code).filter(|_| bindings.key_for(code).is_none())
            && focus.is_in_battle()
            && focus.take(code)
        {
            commands.write_message(PlayerIntent(Intent::Arm(weapon)));
        }
    }
}

fn weapon_key(code: KeyCode) -> Option<Weapon> {
    let index = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3].iter().position(|&digit| digit == code)?;
    Some(Weapon::ALL[index])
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
