//! The words for keys, combos, durations and the dojo's trials.

use super::Describe;
use super::weapon_effect;
use crate::battle::Weapon;
use crate::keys::{
    COMBO_KEYS_LIMIT, COMBO_NAME_LIMIT, COMBO_WINDOW, ComboFault, DURATION_LIMIT, DurationError, Exercise, Key,
    LONG_HOLD, OWN_COMBOS_LIMIT, Slip,
};
use crate::text::{tidy, tr};

impl Describe for ComboFault {
    fn describe(&self) -> String {
        match self {
            Self::Syntax(detail) => tr!("combos-syntax", detail = detail),
            Self::NotUtf8 => tr!("combos-not-utf8"),
            Self::UnknownField(field) => tr!("combos-unknown-field", field = field),
            Self::Missing(field) => tr!("combos-missing", field = *field),
            Self::NotText(field) => tr!("combos-not-text", field = field),
            Self::NotAWeapon(name) => {
                let weapons: Vec<&str> = Weapon::all().iter().map(Weapon::id).collect();
                tr!("combos-not-a-weapon", name = name, weapons = weapons.join(", "))
            }
            Self::UsesBroken(name) => tr!("combos-uses-broken", name = tidy(name, COMBO_NAME_LIMIT)),
            Self::BadName => tr!("combos-bad-name", limit = COMBO_NAME_LIMIT),
            Self::NameIsKeys(name) => tr!("combos-name-is-keys", name = name),
            Self::NameTaken(name) => tr!("combos-name-taken", name = name),
            Self::NotAKey(character) => tr!("combos-not-a-key", character = character.escape_debug().to_string()),
            Self::DoubtfulSpace => tr!("combos-doubtful-space"),
            Self::Length => tr!("combos-length", limit = COMBO_KEYS_LIMIT),
            Self::KeysTaken(name) => tr!("combos-keys-taken", name = name),
            Self::Interrupts { inner, outer } => tr!("combos-interrupts", inner = inner, outer = outer),
            Self::TooMany => tr!("combos-too-many", limit = OWN_COMBOS_LIMIT),
        }
    }
}

impl Describe for DurationError {
    fn describe(&self) -> String {
        match self {
            Self::NotATime(typed) => tr!("duration-not-a-time", typed = typed),
            Self::Ambiguous(typed) => tr!("duration-ambiguous", typed = typed),
            Self::TooFine(typed) => tr!("duration-too-fine", typed = typed),
            Self::OutOfRange { typed, least } => {
                tr!("duration-out-of-range", typed = typed, least = least, most = DURATION_LIMIT)
            }
        }
    }
}

/// Why the player's attempt at a combo failed.
impl Describe for Slip {
    fn describe(&self) -> String {
        match *self {
            Self::WrongKey { wanted, pressed } => {
                tr!("slip-wrong-key", wanted = wanted.name(), pressed = pressed.name())
            }
            Self::LetGo { held, until } => tr!("slip-let-go", held = held.name(), until = until.name()),
            Self::TooShort { key, held } => tr!("slip-too-short", key = key.name(), held = held, least = LONG_HOLD),
            Self::TooSlow { from, to, took } => {
                tr!("slip-too-slow", from = from.name(), to = to.name(), took = took, limit = COMBO_WINDOW)
            }
        }
    }
}

/// The move that a key stands for: "Up", "Punch".
pub fn meaning(key: Key) -> String {
    match key {
        Key::W => tr!("key-up"),
        Key::A => tr!("key-left"),
        Key::S => tr!("key-down"),
        Key::D => tr!("key-right"),
        Key::J => tr!("key-punch"),
        Key::K => tr!("key-kick"),
        Key::L => tr!("key-block"),
        Key::Space => tr!("key-jump"),
        Key::Shift => tr!("key-run"),
        Key::Enter => tr!("key-pause"),
    }
}

/// The name of an exercise of the dojo.
pub fn exercise_title(exercise: &Exercise) -> String {
    if exercise.is_quarter_circle() { tr!("exercise-quarter-circle") } else { super::weapons::combo_name(&exercise.id) }
}

/// What the exercise's combo is good for.
pub fn exercise_purpose(exercise: &Exercise) -> String {
    if exercise.is_quarter_circle() {
        return tr!("exercise-quarter-circle-about");
    }
    match exercise.combo.weapon {
        Some(weapon) => weapon_effect(weapon),
        None => tr!("exercise-own"),
    }
}
