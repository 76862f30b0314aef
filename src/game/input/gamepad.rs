//! What a gamepad's buttons do. In a battle and in the dojo they stand for the game's ten keys, in the theatre they
//! control the replay, and elsewhere they work the menus.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::bindings::button_name;
use super::pad_devices::{Control, PadEdge};
use super::routing::Routing;
use super::{Bindings, Rebinding, egui_keys};
use crate::battle::{Side, Weapon, WeaponKind};
use crate::duel::Intent;
use crate::game::messages::{Back, KeyEdge, PlaybackControl, PlayerIntent, Stride};
use crate::game::{Profile, Stage};
use crate::keys::Key;
use crate::settings::{Device, Settings};

pub fn plugin(app: &mut App) {
    let before_egui =
        capture.after(InputSystems).after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_egui.run_if(on_message::<PadEdge>));
}

/// The controls that went down as one of the ten keys. Several may hold the same key.
#[derive(Default)]
struct Held(Vec<Hold>);

struct Hold {
    pad: usize,
    control: Control,
    key: Key,
}

impl Held {
    /// Notes that a control holds `key`. Returns whether the key goes down, which it does if nothing held it before.
    fn press(&mut self, edge: &PadEdge, key: Key) -> bool {
        let was_down = self.is_down(key);
        self.0.push(Hold { pad: edge.pad, control: edge.control, key });
        !was_down
    }

    /// The key that comes up, if this control was the last to hold one.
    fn release(&mut self, edge: &PadEdge) -> Option<Key> {
        let index = self.0.iter().position(|hold| hold.pad == edge.pad && hold.control == edge.control)?;
        let key = self.0.swap_remove(index).key;
        (!self.is_down(key)).then_some(key)
    }

    fn is_down(&self, key: Key) -> bool {
        self.0.iter().any(|hold| hold.key == key)
    }
}

fn capture(
    mut edges: MessageReader<PadEdge>,
    mut commands: Commands,
    mut egui: Single<&mut EguiInput>,
    window: Single<&Window>,
    mut routing: Routing,
    mut bindings: ResMut<Bindings>,
    mut rebinding: ResMut<Rebinding>,
    mut profile: ResMut<Profile>,
    mut held: Local<Held>,
) {
    for edge in edges.read() {
        let key_edge = |key| KeyEdge { key, down: edge.down, at: edge.at, clock: edge.clock, is_arrow: false };
        if !edge.down {
            if let Some(key) = held.release(edge) {
                commands.write_message(key_edge(key));
            }
            continue;
        }
        bindings.device = Device::Pad;
        if !window.focused {
            continue;
        }
        let button = edge.control.button();
        let screen_has_keys = !routing.is_covered() && !routing.is_on_a_widget();
        if screen_has_keys
            && routing.plays_keys()
            && let Some(key) = bindings.key_for_button(button)
        {
            if held.press(edge, key) {
                commands.write_message(key_edge(key));
            }
        } else if let Some(slot) = rebinding.slot() {
            if button == GamepadButton::Select || slot.device != Device::Pad {
                rebinding.cancel();
            } else if let Some(alert) = rebinding.offer(&button_name(button), &mut profile.settings) {
                commands.write_message(alert);
            }
        } else if button == GamepadButton::RightTrigger2 && screen_has_keys && routing.is_in_battle() {
            commands.write_message(PlayerIntent(next_weapon(&routing.stage, &profile.settings)));
        } else {
            navigate(button, screen_has_keys, &mut routing, &mut egui, &mut commands);
        }
    }
    commands.write_message(RequestRedraw);
}

/// What a button does when it is not played as a game key. `screen_has_keys` says that no dialog is open and no widget
/// has the focus.
fn navigate(
    button: GamepadButton,
    screen_has_keys: bool,
    routing: &mut Routing,
    egui: &mut EguiInput,
    commands: &mut Commands,
) {
    use GamepadButton::*;
    if screen_has_keys
        && routing.screen.is_theatre()
        && let Some(control) = theatre_button(button)
    {
        commands.write_message(control);
        return;
    }
    let (key, modifiers) = match button {
        East | Select if !routing.back_leaves_a_widget() => {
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
    egui_keys::tap(egui, key, modifiers);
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

/// Arms the next weapon that the meter can pay for, at the price that it has without its combo. After the last, it puts
/// that one away.
fn next_weapon(stage: &Stage, settings: &Settings) -> Intent {
    let meter = stage.state.meter(Side::Player);
    let armed = stage.view.armed.map(|armed| armed.weapon);
    let loadout = stage.state.loadout(Side::Player);
    // A guard would go up as soon as its turn came, so it is left to its own key.
    let mut later = loadout.after(armed).iter().copied().filter(|weapon| weapon.kind() != WeaponKind::Guard);
    let next = later.find(|weapon| weapon.price(settings.same_price) <= meter);
    let first = loadout.first().unwrap_or(&Weapon::usual()[0]);
    // Arming the one in hand puts it away, and arming one that costs too much tells the player its price.
    Intent::Arm(next.or(armed).unwrap_or(*first))
}
