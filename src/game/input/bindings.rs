//! Which physical keys stand for the ten, and what is printed on them.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant};

use crate::game::messages::Alert;
use crate::game::{Profile, Step};
use crate::keys::Key;
use crate::settings::Settings;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(Startup, report_unknown_keys)
        .add_systems(Update, follow_settings.before(Step::Capture).run_if(resource_changed::<Profile>));
}

/// The key and slot that the next physical key is to be bound to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<(Key, usize)>);

#[derive(Resource)]
pub struct Bindings {
    codes: [Vec<KeyCode>; Key::ALL.len()],
    /// What the user's layout prints on each physical key, as far as that is known.
    printed: HashMap<KeyCode, String>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { codes: Key::ALL.map(usual), printed: default() }
    }
}

impl Bindings {
    pub fn key_for(&self, code: KeyCode) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.codes(key).contains(&code))
    }

    pub fn codes(&self, key: Key) -> &[KeyCode] {
        &self.codes[key as usize]
    }

    /// What to press for `key` on this keyboard.
    pub fn label(&self, key: Key) -> String {
        match self.codes(key).first() {
            Some(KeyCode::ShiftLeft | KeyCode::ShiftRight) => Key::Shift.to_string(),
            Some(&code) => self.code_label(code),
            None => "–".into(),
        }
    }

    pub fn labels(&self, keys: &[Key]) -> String {
        keys.iter().map(|&key| self.label(key)).collect::<Vec<String>>().join(" ")
    }

    pub fn code_label(&self, code: KeyCode) -> String {
        let name = format!("{code:?}");
        match code {
            KeyCode::ArrowUp => "↑".into(),
            KeyCode::ArrowDown => "↓".into(),
            KeyCode::ArrowLeft => "←".into(),
            KeyCode::ArrowRight => "→".into(),
            KeyCode::ShiftLeft => tr!("key-left-shift"),
            KeyCode::ShiftRight => tr!("key-right-shift"),
            _ if name.starts_with("Numpad") => name.replace("Numpad", "Num ").to_uppercase(),
            _ => self
                .printed
                .get(&code)
                .map_or(name.trim_start_matches("Key").trim_start_matches("Digit"), String::as_str)
                .to_uppercase(),
        }
    }

    pub(super) fn learn(&mut self, code: KeyCode, printed: &str) {
        if printed.chars().all(|c| !c.is_whitespace() && !c.is_control()) {
            self.printed.insert(code, printed.to_owned());
        }
    }

    /// Binds a physical key in the settings. If another of the ten had it, the two swap.
    pub(super) fn bind(&self, key: Key, slot: usize, code: KeyCode, settings: &mut Settings) {
        let replaced = self.codes(key).get(slot).copied();
        if matches!(code, KeyCode::Unidentified(_) | KeyCode::Tab) || replaced == Some(code) {
            return;
        }
        for each in Key::ALL {
            let swap = |&old: &KeyCode| {
                if old == code { replaced } else { Some(if Some(old) == replaced { code } else { old }) }
            };
            let mut codes: Vec<KeyCode> = self.codes(each).iter().filter_map(swap).collect();
            codes.extend((each == key && replaced.is_none()).then_some(code));
            if codes == usual(each) {
                settings.keys.remove(&each);
            } else {
                settings.keys.insert(each, codes.iter().map(|code| format!("{code:?}")).collect());
            }
        }
    }

    fn read(&mut self, settings: &Settings) {
        let chosen =
            |key: Key| Some(settings.keys.get(&key)?.iter().filter_map(|name| named(name)).collect::<Vec<KeyCode>>());
        let taken: Vec<KeyCode> = Key::ALL.into_iter().filter_map(chosen).flatten().collect();
        let left = |key: Key| usual(key).into_iter().filter(|code| !taken.contains(code)).collect();
        self.codes = Key::ALL.map(|key| chosen(key).unwrap_or_else(|| left(key)));
    }
}

fn usual(key: Key) -> Vec<KeyCode> {
    match key {
        Key::W => vec![KeyCode::KeyW, KeyCode::ArrowUp],
        Key::A => vec![KeyCode::KeyA, KeyCode::ArrowLeft],
        Key::S => vec![KeyCode::KeyS, KeyCode::ArrowDown],
        Key::D => vec![KeyCode::KeyD, KeyCode::ArrowRight],
        Key::J => vec![KeyCode::KeyJ],
        Key::K => vec![KeyCode::KeyK],
        Key::L => vec![KeyCode::KeyL],
        Key::Space => vec![KeyCode::Space],
        Key::Shift => vec![KeyCode::ShiftLeft, KeyCode::ShiftRight],
        Key::Enter => vec![KeyCode::Enter, KeyCode::NumpadEnter],
    }
}

/// The physical key with this W3C name.
fn named(name: &str) -> Option<KeyCode> {
    let known = <KeyCode as bevy::reflect::Typed>::type_info().as_enum().ok()?.contains_variant(name);
    known.then(|| KeyCode::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit)))?
}

fn follow_settings(profile: Res<Profile>, mut bindings: ResMut<Bindings>) {
    bindings.read(&profile.settings);
}

fn report_unknown_keys(profile: Res<Profile>, mut alerts: MessageWriter<Alert>) {
    let unknown = profile.settings.keys.values().flatten().filter(|name| named(name).is_none());
    alerts.write_batch(unknown.map(|name| Alert::Warning(tr!("settings-unknown-key", name = name))));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_that_is_taken_swaps_the_two() {
        let (mut bindings, mut settings) = (Bindings::default(), Settings::default());
        bindings.bind(Key::J, 0, KeyCode::KeyK, &mut settings);
        bindings.read(&settings);
        assert_eq!((bindings.key_for(KeyCode::KeyK), bindings.key_for(KeyCode::KeyJ)), (Some(Key::J), Some(Key::K)));
        bindings.bind(Key::J, 0, KeyCode::KeyJ, &mut settings);
        assert!(settings.keys.is_empty());
    }

    #[test]
    fn labels_follow_the_layout() {
        let mut bindings = Bindings::default();
        bindings.learn(KeyCode::KeyW, "z");
        assert_eq!(bindings.labels(&[Key::W, Key::S, Key::Space, Key::Shift]), "Z S SPACE SHIFT");
    }

    #[test]
    fn an_unknown_name_is_no_key() {
        assert_eq!([named("KeyF"), named("F"), named("Unidentified")], [Some(KeyCode::KeyF), None, None]);
    }
}
