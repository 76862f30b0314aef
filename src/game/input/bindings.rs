//! Which physical keys and buttons stand for the game's ten keys, and what is printed on them.
//!
//! The ten keys are those that the game is played with, the variants of `keys::Key`: W, A, S, D, J, K, L, Space, Enter
//! and Shift. "The ten" means those.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::reflect::Typed;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant};

use crate::battle::{Loadout, Weapon};
use crate::game::messages::Alert;
use crate::game::{Profile, Step};
use crate::keys::{Combo, Key};
use crate::sentences;
use crate::settings::{Device, Settings};
use crate::text::tr;

/// What the name of a gamepad's button starts with in the settings.
const PAD: &str = "Pad";
/// The keys that arm the weapons, unless they are bound to one of the ten.
pub(super) const WEAPON_KEYS: [KeyCode; Loadout::LIMIT] = [
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
    KeyCode::Digit7,
    KeyCode::Digit8,
    KeyCode::Digit9,
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(PreStartup, forget_unknown_names)
        .add_systems(Update, follow_settings.before(Step::Capture).run_if(resource_changed::<Profile>));
}

/// A place where a physical key or button is bound. Each of the ten keys has two on each device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub device: Device,
    pub key: Key,
    /// 0 for the key's first binding, and 1 for its second.
    pub index: usize,
}

/// The slot that is waiting for a press to be bound in it, if one is.
#[derive(Resource, Default)]
pub struct Rebinding(Option<Slot>);

impl Rebinding {
    pub fn begin(&mut self, slot: Slot) {
        self.0 = Some(slot);
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn slot(&self) -> Option<Slot> {
        self.0
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// Binds the key or button of this name, if a slot of its device is waiting. A refusal leaves the slot waiting. It
    /// returns what to tell the player: why it was refused, or which action has lost that key.
    pub(super) fn offer(&mut self, name: &str, settings: &mut Settings) -> Option<Alert> {
        let Slot { device, key, index } = self.0?;
        if device != Device::of(name) {
            return None;
        }
        let owner = Key::ALL.into_iter().find(|&other| other != key && settings.bound(other, device).contains(&name));
        if let Err(error) = settings.bind(key, index, name) {
            return Some(Alert::Warning(error.to_string()));
        }
        self.0 = None;
        owner.map(|owner| Alert::Info(tr!("bind-taken", action = purpose(owner))))
    }
}

/// What a key does in a battle, and where that differs, in the dojo.
pub fn purpose(key: Key) -> String {
    match key {
        Key::J => tr!("purpose-fire"),
        Key::K => tr!("purpose-turn"),
        Key::L => tr!("purpose-pencil"),
        Key::Space => tr!("purpose-next"),
        _ => sentences::keys::meaning(key),
    }
}

#[derive(Resource)]
pub struct Bindings {
    /// For each of the ten, the physical keys that stand for it, and the buttons.
    codes: [Vec<KeyCode>; Key::ALL.len()],
    buttons: [Vec<GamepadButton>; Key::ALL.len()],
    /// What the user's layout prints on each physical key, as far as that is known.
    pub(super) printed: HashMap<KeyCode, char>,
    /// The device that was used last. Prompts name its keys or buttons.
    pub(super) device: Device,
    /// Whether a finger has been used since that device. Prompts then name swipes and the caps on the deck.
    pub(super) is_touch: bool,
}

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Self {
            codes: default(),
            buttons: default(),
            printed: default(),
            device: Device::Keyboard,
            is_touch: false,
        };
        bindings.read(&Settings::default());
        bindings
    }
}

impl Bindings {
    pub fn key_for(&self, code: KeyCode) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.codes[key as usize].contains(&code))
    }

    pub fn key_for_button(&self, button: GamepadButton) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.buttons[key as usize].contains(&button))
    }

    /// Whether `code` is the first of the physical keys that are bound to `key`.
    pub(super) fn is_first(&self, key: Key, code: KeyCode) -> bool {
        self.codes[key as usize].first() == Some(&code)
    }

    pub fn is_touch(&self) -> bool {
        self.is_touch
    }

    /// What to press for `key`.
    pub fn label(&self, key: Key) -> String {
        if self.is_touch {
            return touch_label(key).into();
        }
        match (self.device, self.codes[key as usize].first()) {
            (Device::Keyboard, Some(KeyCode::ShiftLeft | KeyCode::ShiftRight)) => Key::Shift.to_string(),
            (device, _) => self.slot_label(Slot { device, key, index: 0 }).unwrap_or_default(),
        }
    }

    /// What to press to arm this weapon of `loadout`. `None` if the player has bound that key or button to one of the ten.
    pub fn weapon_label(&self, weapon: Weapon, loadout: &Loadout) -> Option<String> {
        match self.device {
            Device::Keyboard => {
                let index = loadout.place_of(weapon)?;
                self.key_for(WEAPON_KEYS[index]).is_none().then(|| (index + 1).to_string())
            }
            Device::Pad => {
                let trigger = GamepadButton::RightTrigger2;
                self.key_for_button(trigger).is_none().then(|| button_label(trigger))
            }
        }
    }

    pub fn labels(&self, keys: &[Key]) -> String {
        keys.iter().map(|&key| self.label(key)).collect::<Vec<String>>().join(" ")
    }

    /// The labels of a combo's keys, which say if the first is to be held.
    pub fn combo_label(&self, combo: &Combo) -> String {
        match combo.keys[..] {
            [first] if combo.first_key_is_held => tr!("combo-hold", key = self.label(first)),
            [first, ref rest @ ..] if combo.first_key_is_held => {
                tr!("combo-hold-then", key = self.label(first), rest = self.labels(rest))
            }
            _ => self.labels(&combo.keys),
        }
    }

    pub fn slot_label(&self, Slot { device, key, index }: Slot) -> Option<String> {
        match device {
            Device::Keyboard => self.codes[key as usize].get(index).map(|&code| self.code_label(code)),
            Device::Pad => self.buttons[key as usize].get(index).map(|&button| button_label(button)),
        }
    }

    fn code_label(&self, code: KeyCode) -> String {
        let name = format!("{code:?}");
        let printed = self.printed.get(&code).filter(|sign| !sign.is_whitespace() && !sign.is_control());
        match (code, printed) {
            (KeyCode::ArrowUp, _) => "↑".into(),
            (KeyCode::ArrowDown, _) => "↓".into(),
            (KeyCode::ArrowLeft, _) => "←".into(),
            (KeyCode::ArrowRight, _) => "→".into(),
            (KeyCode::ShiftLeft, _) => tr!("key-left-shift"),
            (KeyCode::ShiftRight, _) => tr!("key-right-shift"),
            _ if name.starts_with("Numpad") => name.replace("Numpad", "Num ").to_uppercase(),
            (_, Some(printed)) => printed.to_uppercase().collect(),
            (_, None) => name.trim_start_matches("Key").trim_start_matches("Digit").to_uppercase(),
        }
    }

    fn read(&mut self, settings: &Settings) {
        self.codes =
            Key::ALL.map(|key| settings.bound(key, Device::Keyboard).into_iter().filter_map(variant).collect());
        self.buttons = Key::ALL.map(|key| settings.bound(key, Device::Pad).into_iter().filter_map(button).collect());
    }
}

/// The way to swipe for a direction, and what is on the cap of any other key.
fn touch_label(key: Key) -> &'static str {
    match key {
        Key::W => "↑",
        Key::A => "←",
        Key::S => "↓",
        Key::D => "→",
        _ => key.name(),
    }
}

/// What the button is called on an Xbox pad, whose labels most others copy.
fn button_label(button: GamepadButton) -> String {
    String::from(match button {
        GamepadButton::DPadUp => "↑",
        GamepadButton::DPadDown => "↓",
        GamepadButton::DPadLeft => "←",
        GamepadButton::DPadRight => "→",
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        other => return format!("{other:?}").to_uppercase(),
    })
}

/// What the settings call a gamepad's button.
pub(super) fn button_name(button: GamepadButton) -> String {
    format!("{PAD}{button:?}")
}

fn button(name: &str) -> Option<GamepadButton> {
    variant(name.strip_prefix(PAD)?)
}

/// The variant of an enum that has this name and no fields.
pub(super) fn variant<T: Typed + FromReflect>(name: &str) -> Option<T> {
    let is_known = T::type_info().as_enum().ok()?.contains_variant(name);
    // Bevy panics on a name that is no variant.
    if is_known { T::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit)) } else { None }
}

fn follow_settings(profile: Res<Profile>, mut bindings: ResMut<Bindings>) {
    bindings.read(&profile.settings);
}

/// Drops the bindings in the settings that name no key or button, with a warning for each.
fn forget_unknown_names(mut profile: ResMut<Profile>) {
    let is_known = |name: &str| variant::<KeyCode>(name).is_some() || button(name).is_some();
    let unknown = profile.settings.forget_unknown_bindings(is_known);
    profile.warnings.extend(unknown.iter().map(ToString::to_string));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_follow_the_layout_and_the_device() {
        let mut bindings = Bindings::default();
        bindings.printed.insert(KeyCode::KeyW, 'z');
        assert_eq!(bindings.labels(&[Key::W, Key::S, Key::Space, Key::Shift]), "Z S SPACE SHIFT");
        bindings.device = Device::Pad;
        assert_eq!(bindings.labels(&[Key::W, Key::J]), "↑ A");
    }

    #[test]
    fn taking_the_key_of_another_action_names_that_action() {
        let offer = |name| {
            Rebinding(Some(Slot { device: Device::Keyboard, key: Key::K, index: 0 }))
                .offer(name, &mut Settings::default())
        };
        assert!(matches!(offer("KeyJ"), Some(Alert::Info(text)) if text.contains(&purpose(Key::J))));
        assert!(offer("KeyK").is_none() && offer("KeyP").is_none());
    }

    #[test]
    fn an_unknown_name_is_no_key() {
        assert_eq!(["KeyF", "F", "Unidentified"].map(variant), [Some(KeyCode::KeyF), None, None]);
        assert_eq!(["PadSouth", "South", "PadOther"].map(button), [Some(GamepadButton::South), None, None]);
    }
}
