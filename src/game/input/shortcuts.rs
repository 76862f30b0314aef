//! Keys other than the game's ten: Esc, F11, those that arm weapons or control a replay, and a key being bound.
//!
//! The ten game keys are known by their place on the keyboard. These are known by their meaning in the user's layout.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::bindings::WEAPON_KEYS;
use super::modifiers::Modifiers;
use super::routing::Routing;
use super::{Bindings, Rebinding};
use crate::battle::{Loadout, Side, Weapon};
use crate::duel::Intent;
use crate::game::messages::{Back, PlaybackControl, PlayerIntent, Stride};
use crate::game::{Profile, Step};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, shortcuts.in_set(Step::Capture));
}

fn shortcuts(
    mut events: MessageReader<WindowEvent>,
    mut commands: Commands,
    mut routing: Routing,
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
                rebinding.cancel();
                continue;
            }
            _ => continue,
        };
        let key = &press.logical_key;
        if press.repeat && !matches!(key, LogicalKey::ArrowLeft | LogicalKey::ArrowRight) {
            continue;
        }
        if *key == LogicalKey::Escape {
            if rebinding.is_waiting() {
                rebinding.cancel();
            } else if !routing.back_leaves_a_widget() {
                commands.write_message(Back);
            }
        } else if rebinding.is_waiting() {
            if let Some(alert) = rebinding.offer(&format!("{:?}", press.key_code), &mut profile.settings) {
                commands.write_message(alert);
            }
        } else if *key == LogicalKey::F11 {
            profile.settings.full_screen = !profile.settings.full_screen;
        } else if modifiers.make_a_shortcut() {
            continue;
        } else if let Some(control) = theatre_key(key, modifiers.is_shifted)
            && routing.screen.is_theatre()
            && routing.take_key(key)
        {
            commands.write_message(control);
        } else if let Some(weapon) = weapon_key(press, routing.stage.state.loadout(Side::Player))
            && bindings.key_for(press.key_code).is_none()
            && routing.is_in_battle()
            && routing.take_key(key)
        {
            commands.write_message(PlayerIntent(Intent::Arm(weapon)));
        }
    }
}

/// A digit arms a weapon. So does that digit's key in the top row when it types a sign, as it does with SHIFT, or on a
/// French keyboard.
/// Where the rules have no weapons it asks for a usual one, so that the refusal can say so.
fn weapon_key(press: &KeyboardInput, carried: &Loadout) -> Option<Weapon> {
    let LogicalKey::Character(text) = &press.logical_key else { return None };
    let index = match text.parse::<usize>() {
        Ok(digit) => digit.checked_sub(1)?,
        Err(_) => WEAPON_KEYS.iter().position(|&code| code == press.key_code)?,
    };
    let weapons = if carried.is_empty() { Weapon::usual() } else { carried };
    weapons.get(index).copied()
}

fn theatre_key(key: &LogicalKey, shifted: bool) -> Option<PlaybackControl> {
    let stride = if shifted { Stride::Press } else { Stride::Shot };
    Some(match key {
        LogicalKey::Space => PlaybackControl::PlayOrPause,
        LogicalKey::ArrowLeft => PlaybackControl::StepBack(stride),
        LogicalKey::ArrowRight => PlaybackControl::StepOn(stride),
        LogicalKey::ArrowUp => PlaybackControl::Faster,
        LogicalKey::ArrowDown => PlaybackControl::Slower,
        LogicalKey::Home => PlaybackControl::Seek(0),
        LogicalKey::End => PlaybackControl::Seek(crate::Millis::MAX),
        _ => return None,
    })
}
