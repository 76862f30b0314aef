//! A gamepad: the ten keys where they are played, the theatre's controls, and elsewhere the menus.

use std::time::Instant;

use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::bindings::button_name;
use super::focus::Focus;
use super::{Bindings, Rebinding};
use crate::battle::Weapon;
use crate::duel::Intent;
use crate::game::Profile;
use crate::game::messages::{Back, KeyEdge, PlaybackControl, PlayerIntent, Stride};
use crate::keys::{Key, KeyClock};
use crate::settings::Device;

/// How far a stick must be pushed to press a direction, and how far it must come back to let go.
const STICK: (f32, f32) = (0.5, 0.35);

pub fn plugin(app: &mut App) {
    let before_egui =
        capture.after(InputSystems).after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_egui.run_if(on_message::<GamepadEvent>));
}

/// One thing on one pad that can be pressed. A stick's four ways stand for the direction buttons.
#[derive(Clone, Copy, PartialEq)]
struct Control {
    pad: Entity,
    button: GamepadButton,
    is_stick: bool,
}

/// The controls that are down, each with the one of the ten that it went down as.
#[derive(Default)]
struct Held(Vec<(Control, Option<Key>)>);

impl Held {
    fn has(&self, control: Control) -> bool {
        self.0.iter().any(|&(each, _)| each == control)
    }

    fn is_down(&self, key: Key) -> bool {
        self.0.iter().any(|&(_, each)| each == Some(key))
    }

    /// The controls that this event presses or lets go of.
    fn changes(&self, event: &GamepadEvent) -> Vec<(Control, bool)> {
        let states = match *event {
            GamepadEvent::Button(ref it) => {
                vec![(Control { pad: it.entity, button: it.button, is_stick: false }, it.state.is_pressed())]
            }
            GamepadEvent::Axis(ref it) => {
                let ways = match it.axis {
                    GamepadAxis::LeftStickX => {
                        [(GamepadButton::DPadLeft, -it.value), (GamepadButton::DPadRight, it.value)]
                    }
                    GamepadAxis::LeftStickY => {
                        [(GamepadButton::DPadDown, -it.value), (GamepadButton::DPadUp, it.value)]
                    }
                    _ => return Vec::new(),
                };
                Vec::from(ways.map(|(button, push)| {
                    let control = Control { pad: it.entity, button, is_stick: true };
                    (control, push > if self.has(control) { STICK.1 } else { STICK.0 })
                }))
            }
            GamepadEvent::Connection(ref it) => self
                .0
                .iter()
                .filter(|(control, _)| control.pad == it.gamepad)
                .map(|&(control, _)| (control, false))
                .collect(),
        };
        states.into_iter().filter(|&(control, down)| self.has(control) != down).collect()
    }
}

fn capture(
    mut events: MessageReader<GamepadEvent>,
    mut commands: Commands,
    mut egui: Single<&mut EguiInput>,
    window: Single<&Window>,
    mut focus: Focus,
    mut bindings: ResMut<Bindings>,
    mut rebinding: ResMut<Rebinding>,
    mut profile: ResMut<Profile>,
    mut held: Local<Held>,
) {
    let edge =
        |key: Key, down: bool| KeyEdge { key, down, at: Instant::now(), clock: KeyClock::Frame, is_arrow: false };
    for event in events.read() {
        for (control @ Control { button, .. }, down) in held.changes(event) {
            if !down {
                let released = held.0.extract_if(.., |(each, _)| *each == control).find_map(|(_, key)| key);
                if let Some(key) = released.filter(|&key| !held.is_down(key)) {
                    commands.write_message(edge(key, false));
                }
                continue;
            }
            let is_free = window.focused && !focus.is_covered() && !focus.is_on_a_widget();
            let key = bindings.key_for_button(button).filter(|_| is_free && focus.plays_keys());
            if let Some(key) = key.filter(|&key| !held.is_down(key)) {
                commands.write_message(edge(key, true));
            }
            held.0.push((control, key));
            bindings.device = Device::Pad;
            if key.is_some() || !window.focused {
                continue;
            }
            if let Some((device, ..)) = rebinding.0 {
                if button == GamepadButton::Select || device != Device::Pad {
                    rebinding.0 = None;
                } else if let Some(alert) = rebinding.offer(&button_name(button), &mut profile.settings) {
                    commands.write_message(alert);
                }
            } else {
                navigate(button, is_free, &mut focus, &mut egui, &mut commands);
            }
        }
    }
    commands.write_message(RequestRedraw);
}

/// What a button does when it is none of the ten. `is_free` says that no widget or dialog has the keys.
fn navigate(button: GamepadButton, is_free: bool, focus: &mut Focus, egui: &mut EguiInput, commands: &mut Commands) {
    use GamepadButton::*;
    if let Some(control) = theatre_button(button).filter(|_| is_free && focus.screen.is_theatre()) {
        commands.write_message(control);
        return;
    }
    if button == RightTrigger2 && is_free && focus.is_in_battle() {
        commands.write_message(PlayerIntent(next_weapon(focus)));
        return;
    }
    let (key, modifiers) = match button {
        East | Select if !focus.is_borrowed() => {
            commands.write_message(Back);
            return;
        }
        East | Select => (egui::Key::Escape, egui::Modifiers::NONE),
        South | Start => (egui::Key::Enter, egui::Modifiers::NONE),
        DPadUp => (egui::Key::ArrowUp, egui::Modifiers::NONE),
        DPadDown => (egui::Key::ArrowDown, egui::Modifiers::NONE),
        DPadLeft => (egui::Key::ArrowLeft, egui::Modifiers::NONE),
        DPadRight => (egui::Key::ArrowRight, egui::Modifiers::NONE),
        LeftTrigger => (egui::Key::Tab, egui::Modifiers::SHIFT),
        RightTrigger | LeftTrigger2 => (egui::Key::Tab, egui::Modifiers::NONE),
        _ => return,
    };
    for pressed in [true, false] {
        egui.events.push(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }
}

fn theatre_button(button: GamepadButton) -> Option<PlaybackControl> {
    Some(match button {
        GamepadButton::South | GamepadButton::Start => PlaybackControl::PlayOrPause,
        GamepadButton::DPadLeft => PlaybackControl::StepBack(Stride::Shot),
        GamepadButton::DPadRight => PlaybackControl::StepOn(Stride::Shot),
        GamepadButton::DPadUp => PlaybackControl::Faster,
        GamepadButton::DPadDown => PlaybackControl::Slower,
        _ => return None,
    })
}

/// Arms the next weapon that the meter may pay for, or after the last, none.
fn next_weapon(focus: &Focus) -> Intent {
    let (state, armed) = (&focus.stage.state, focus.stage.view.armed.map(|armed| armed.kind));
    let is_affordable = |weapon: &Weapon| {
        state
            .setup
            .rules
            .weapons
            .is_some_and(|costs| costs.of(*weapon, true) <= state.meter(crate::battle::Side::Player))
    };
    let next = Weapon::ALL.into_iter().filter(is_affordable).find(|&weapon| Some(weapon) > armed);
    Intent::Arm(next.or(armed).unwrap_or(Weapon::ALL[0]))
}
