//! The settings that bear on a match.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Whether keys make combos.
    pub combos: bool,
    /// Whether a weapon that is armed by its button costs only as much as when it is armed by its combo.
    pub same_price: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { combos: true, same_price: false }
    }
}
