//! Which physical keys and gamepad buttons stand for the ten keys. Each of the ten always has one of each.

use std::fmt;

use super::{Settings, SettingsError};
use crate::keys::Key;
use crate::text::{tidy, tr};

/// The keys and buttons that belong to the menus or to the system.
const RESERVED: [&str; 10] =
    ["Escape", "Tab", "F1", "F11", "Meta", "CapsLock", "NumLock", "PrintScreen", "PadMode", "PadSelect"];
/// Likewise any whose name begins with one of these, such as `ControlLeft`.
const RESERVED_PREFIXES: [&str; 5] = ["Control", "Alt", "Super", "Fn", "Unidentified"];
/// The most characters of a name that a message quotes.
const QUOTE_LIMIT: usize = 30;

/// For each of the game's ten keys, the names of the physical keys or buttons that are bound to it on one device.
type Table<'a> = [Vec<&'a str>; Key::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Its keys have their W3C names, such as `KeyJ`.
    Keyboard,
    /// The names of its buttons begin with `Pad`.
    Pad,
}

impl Device {
    pub fn of(name: &str) -> Self {
        if name.starts_with("Pad") { Self::Pad } else { Self::Keyboard }
    }

    /// The default bindings of `key` on this device.
    fn usual(self, key: Key) -> &'static [&'static str] {
        let [keyboard, pad]: [&[&str]; 2] = match key {
            Key::W => [&["KeyW", "ArrowUp"], &["PadDPadUp"]],
            Key::A => [&["KeyA", "ArrowLeft"], &["PadDPadLeft"]],
            Key::S => [&["KeyS", "ArrowDown"], &["PadDPadDown"]],
            Key::D => [&["KeyD", "ArrowRight"], &["PadDPadRight"]],
            Key::J => [&["KeyJ"], &["PadSouth"]],
            Key::K => [&["KeyK"], &["PadWest"]],
            Key::L => [&["KeyL"], &["PadEast"]],
            Key::Space => [&["Space"], &["PadNorth"]],
            Key::Shift => [&["ShiftLeft", "ShiftRight"], &["PadRightTrigger", "PadLeftTrigger"]],
            Key::Enter => [&["Enter", "NumpadEnter"], &["PadStart"]],
        };
        if self == Self::Pad { pad } else { keyboard }
    }
}

/// Why the key or button of this name is not bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BindError {
    /// It belongs to the menus or to the system.
    Reserved(String),
    /// It is all that another of the ten keys has, and that key would be left with nothing.
    OnlyOne(String),
}

impl Settings {
    /// What stands for `key` on `device`. It is never empty, and nothing in it stands for another key too.
    pub fn bound(&self, key: Key, device: Device) -> Vec<&str> {
        std::mem::take(&mut self.table(device)[key as usize])
    }

    /// Binds the physical key or button `name` to `key`. `slot` is an index into what [`bound`](Self::bound) gives. The
    /// binding there is replaced, and goes to any other key that had `name`. A slot past the end adds a binding.
    pub fn bind(&mut self, key: Key, slot: usize, name: &str) -> Result<(), BindError> {
        if is_reserved(name) {
            return Err(BindError::Reserved(name.into()));
        }
        let device = Device::of(name);
        let mut table = self.table(device);
        if let Some(&replaced) = table[key as usize].get(slot) {
            if let Some(taken) = table.iter_mut().flatten().find(|bound| **bound == name) {
                *taken = replaced;
            }
            table[key as usize][slot] = name;
        } else {
            for names in &mut table {
                names.retain(|&bound| bound != name);
            }
            table[key as usize].push(name);
        }
        if table.iter().any(Vec::is_empty) {
            return Err(BindError::OnlyOne(name.into()));
        }
        // Only what differs from the usual bindings is stored.
        let table = table.map(|names| Vec::from_iter(names.into_iter().map(String::from)));
        self.reset_bindings(device);
        for (key, names) in Key::ALL.into_iter().zip(table) {
            if names != device.usual(key) {
                self.keys.entry(key).or_default().extend(names);
            }
        }
        Ok(())
    }

    /// Goes back to the usual keys or buttons of one device.
    pub fn reset_bindings(&mut self, device: Device) {
        self.retain_bindings(|name| Device::of(name) != device);
    }

    /// Drops the bindings that name no key that can be bound, with a warning for each.
    pub fn forget_unknown_bindings(&mut self, is_known: impl Fn(&str) -> bool) -> Vec<SettingsError> {
        let is_usable = |name: &str| is_known(name) && !is_reserved(name);
        let unknown = self.keys.values().flatten().filter(|name| !is_usable(name));
        let warnings = unknown.cloned().map(SettingsError::UnknownKey).collect();
        self.retain_bindings(is_usable);
        warnings
    }

    fn retain_bindings(&mut self, is_kept: impl Fn(&str) -> bool) {
        for names in self.keys.values_mut() {
            names.retain(|name| is_kept(name));
        }
        self.keys.retain(|_, names| !names.is_empty());
    }

    /// The bindings in effect. The user's choices come first. A key with none gets whichever of its usual names
    /// are free, or failing that a spare one.
    fn table(&self, device: Device) -> Table<'_> {
        let mut table = Table::default();
        for (&key, names) in &self.keys {
            for name in names {
                if Device::of(name) == device && !is_reserved(name) && is_free(name, &table) {
                    table[key as usize].push(name);
                }
            }
        }
        for key in Key::ALL {
            if table[key as usize].is_empty() {
                table[key as usize] = device.usual(key).iter().copied().filter(|name| is_free(name, &table)).collect();
            }
        }
        for key in Key::ALL {
            if table[key as usize].is_empty() {
                let spare = take_spare(device, &mut table);
                table[key as usize].extend(spare);
            }
        }
        table
    }
}

fn is_reserved(name: &str) -> bool {
    RESERVED.contains(&name) || RESERVED_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

fn is_free(name: &str, table: &Table) -> bool {
    !table.iter().any(|names| names.contains(&name))
}

/// Any usual name that is free. If there is none, some key must have two names, and gives one up.
fn take_spare<'a>(device: Device, table: &mut Table<'a>) -> Option<&'a str> {
    let mut usual_names = Key::ALL.into_iter().flat_map(|key| device.usual(key));
    if let Some(free) = usual_names.find(|name| is_free(name, table)) {
        return Some(free);
    }
    let longest_list = table.iter_mut().max_by_key(|names| names.len())?;
    longest_list.pop()
}

impl fmt::Display for BindError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Reserved(name) | Self::OnlyOne(name)) = self;
        let name =
            tidy(name.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Pad"), QUOTE_LIMIT);
        f.write_str(&match self {
            Self::Reserved(_) => tr!("bind-reserved", name = name),
            Self::OnlyOne(_) => tr!("bind-only-one", name = name),
        })
    }
}

impl std::error::Error for BindError {}
