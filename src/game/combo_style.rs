//! How a combo or a weapon looks and sounds.

use bevy_egui::egui::Color32;

use crate::battle::{Shot, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum ComboStyle {
    /// A rising flame. This and the next two are named after the standard weapons that have them.
    Shoryuken,
    /// A whirlwind.
    Tatsumaki,
    /// A fireball.
    Hadouken,
    /// Heavy shells.
    Cannon,
    /// Something that runs through the water, and leaves foam behind.
    Wake,
    /// A high lob that throws up columns of water.
    Plume,
    /// A wave of light.
    Scan,
    Smoke,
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
            Self::Cannon => Color32::from_rgb(0xFF, 0xD9, 0x7A),
            Self::Wake => Color32::from_rgb(0x7F, 0xF0, 0xDC),
            Self::Plume => Color32::from_rgb(0xB9, 0xC4, 0xFF),
            Self::Scan => Color32::from_rgb(0xC3, 0xF2, 0x6B),
            Self::Smoke => Color32::from_rgb(0xD5, 0xD9, 0xDE),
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
            "cannon" => Self::Cannon,
            "wake" => Self::Wake,
            "plume" => Self::Plume,
            "ping" => Self::Scan,
            "smoke" => Self::Smoke,
            // A recording from a later release may name a look that this one does not have.
            _ => Self::Own,
        }
    }
}
