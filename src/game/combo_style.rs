//! How a combo or a weapon looks and sounds.

use bevy_egui::egui::Color32;

use crate::battle::{Shot, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComboStyle {
    /// A rising flame. This and the next two are named after the standard weapons that have them.
    Shoryuken,
    /// A whirlwind.
    Tatsumaki,
    /// A fireball.
    Hadouken,
    /// Any of the user's own combos.
    Own,
}

impl ComboStyle {
    /// The style of the combo with this name.
    pub fn of(combo: &str) -> Self {
        Weapon::named(combo).map_or(Self::Own, Self::from)
    }

    /// The style of the weapon that fired a shot, or else of the combo that was performed before it (its `charge`). A
    /// plain shot has none.
    pub fn of_shot(shot: &Shot) -> Option<Self> {
        match shot.part_of.weapon() {
            Some((weapon, _)) => Some(weapon.into()),
            None => shot.charge.as_deref().map(Self::of),
        }
    }

    /// None is as strong a blue or red as the markers of misses and hits, so that it is not taken for one.
    pub fn colour(self) -> Color32 {
        match self {
            Self::Shoryuken => Color32::from_rgb(0xFF, 0xA2, 0x3F),
            Self::Tatsumaki => Color32::from_rgb(0xC6, 0x8C, 0xFF),
            Self::Hadouken => Color32::from_rgb(0x8F, 0xE6, 0xFF),
            Self::Own => Color32::from_rgb(0xFF, 0xA8, 0xD8),
        }
    }
}

impl From<Weapon> for ComboStyle {
    fn from(weapon: Weapon) -> Self {
        match weapon.look() {
            "rising-flame" => Self::Shoryuken,
            "whirlwind" => Self::Tatsumaki,
            "fireball" => Self::Hadouken,
            // A recording from a later release may name a look that this one does not have.
            _ => Self::Own,
        }
    }
}
