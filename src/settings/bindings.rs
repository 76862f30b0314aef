//! Which physical keys and gamepad buttons stand for the ten keys. Each of the ten always has one of each.

use std::fmt;

use super::{Settings, SettingsError};
use crate::keys::Key;
use crate::text::{tidy, tr};

/// These belong to the menus or to the system.
const RESERVED: [&str; 10] =
    ["Escape", "Tab", "F1", "F11", "Meta", "CapsLock", "NumLock", "PrintScreen", "PadMode", "PadSelect"];
const RESERVED_BEGINNINGS: [&str; 5] = ["Control", "Alt", "Super", "Fn", "Unidentified"];

/// The names that are bound to each of the ten on one device.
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
    Reserved(String),
    /// Another of the ten has nothing else, and would get nothing in exchange.
    OnlyOne(String),
}

impl Settings {
    /// What stands for `key` on `device`. It is never empty, and nothing in it stands for another key too.
    pub fn bound(&self, key: Key, device: Device) -> Vec<&str> {
        std::mem::take(&mut self.table(device)[key as usize])
    }

    /// Puts `name` in one of the slots of `key`. Whatever had it gets what was in that slot.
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

    /// The chosen names come first. A key that has none gets its usual ones, or failing that a spare one.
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
    RESERVED.contains(&name) || RESERVED_BEGINNINGS.iter().any(|beginning| name.starts_with(beginning))
}

fn is_free(name: &str, table: &Table) -> bool {
    !table.iter().any(|names| names.contains(&name))
}

/// A usual name that nothing has. If all are taken while a key has none, some other key has two.
fn take_spare<'a>(device: Device, table: &mut Table<'a>) -> Option<&'a str> {
    let free = Key::ALL.into_iter().flat_map(|key| device.usual(key)).find(|name| is_free(name, table));
    free.copied().or_else(|| table.iter_mut().max_by_key(|names| names.len())?.pop())
}

impl fmt::Display for BindError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Reserved(name) | Self::OnlyOne(name)) = self;
        let name = tidy(name.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Pad"), 30);
        f.write_str(&match self {
            Self::Reserved(_) => tr!("bind-reserved", name = name),
            Self::OnlyOne(_) => tr!("bind-only-one", name = name),
        })
    }
}

impl std::error::Error for BindError {}
