//! The keys that are none of the ten: Esc, F11, the weapons' and the theatre's, and a key being bound.
//!
//! The ten go by where they are on the keyboard. These go by what the system says that they mean.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as Printed, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use super::bindings::WEAPON_KEYS;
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
        let press = match event {
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() => input,
            // Whoever clicks something else no longer means to bind a key.
            WindowEvent::MouseButtonInput(MouseButtonInput { state: ButtonState::Pressed, .. })
            | WindowEvent::TouchInput(TouchInput { phase: TouchPhase::Started, .. }) => {
                rebinding.0 = None;
                continue;
            }
            _ => continue,
        };
        let key = &press.logical_key;
        if press.repeat && !matches!(key, Printed::ArrowLeft | Printed::ArrowRight) {
            continue;
        }
        if *key == Printed::Escape {
            if rebinding.0.take().is_none() && !focus.is_borrowed() {
                commands.write_message(Back);
            }
        } else if rebinding.0.is_some() {
            if let Some(alert) = rebinding.offer(&format!("{:?}", press.key_code), &mut profile.settings) {
                commands.write_message(alert);
            }
        } else if *key == Printed::F11 {
            profile.settings.full_screen = !profile.settings.full_screen;
        } else if modifiers.any() {
            continue;
        } else if let Some(control) = theatre_key(key, modifiers.is_shifted)
            && focus.screen.is_theatre()
            && focus.take(key)
        {
            commands.write_message(control);
        } else if let Some(weapon) = weapon_key(press)
            && bindings.key_for(press.key_code).is_none()
            && focus.is_in_battle()
            && focus.take(key)
        {
            commands.write_message(PlayerIntent(Intent::Arm(weapon)));
        }
    }
}

/// A digit arms a weapon. So does its key in the top row where that types a sign, as with SHIFT or in France.
fn weapon_key(press: &KeyboardInput) -> Option<Weapon> {
    let Printed::Character(text) = &press.logical_key else { return None };
    let index = match text.parse::<usize>() {
        Ok(digit) => digit.checked_sub(1)?,
        Err(_) => WEAPON_KEYS.iter().position(|&code| code == press.key_code)?,
    };
    Weapon::ALL.get(index).copied()
}

fn theatre_key(key: &Printed, shifted: bool) -> Option<PlaybackControl> {
    let stride = if shifted { Stride::Press } else { Stride::Shot };
    Some(match key {
        Printed::Space => PlaybackControl::PlayOrPause,
        Printed::ArrowLeft => PlaybackControl::StepBack(stride),
        Printed::ArrowRight => PlaybackControl::StepOn(stride),
        Printed::ArrowUp => PlaybackControl::Faster,
        Printed::ArrowDown => PlaybackControl::Slower,
        Printed::Home => PlaybackControl::Seek(0),
        Printed::End => PlaybackControl::Seek(crate::Millis::MAX),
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
