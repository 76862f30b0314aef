//! The settings that bear on a match.

use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Whether keys make combos.
    pub combos: bool,
    /// Whether a weapon has the price of its combo however it is armed.
    pub same_price: bool,
}

impl Preferences {
    pub fn of(settings: &Settings) -> Self {
        Self { combos: settings.combos_in_battle, same_price: settings.same_price }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}
