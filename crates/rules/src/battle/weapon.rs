//! The weapons, what they fire at, and what they cost.

use std::fmt;

use super::Sector;

/// The most that a meter holds.
pub const FULL_METER: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Shoryuken,
    Tatsumaki,
    Hadouken,
}

impl Weapon {
    /// Cheapest first.
    pub const ALL: [Self; 3] = [Self::Shoryuken, Self::Tatsumaki, Self::Hadouken];

    /// Its name in the console, on the wire and in JSON.
    pub fn id(self) -> &'static str {
        ["shoryuken", "tatsumaki", "hadouken"][self as usize]
    }

    /// The weapon of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|weapon| weapon.id().eq_ignore_ascii_case(name))
    }

    /// The sectors that it covers on an untouched board, in the order that it fires at them.
    pub fn shape(self, aim: Sector) -> impl Iterator<Item = Sector> + Clone {
        let steps: &[(i8, i8)] = match self {
            Self::Shoryuken => &[(0, 0), (1, 1), (2, 2)],
            Self::Tatsumaki => &[(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)],
            Self::Hadouken => &[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0), (9, 0)],
        };
        steps.iter().filter_map(move |&(dx, dy)| aim.offset(dx, dy))
    }

    /// Whether its first hit is its last shot.
    pub fn stops_at_a_hit(self) -> bool {
        self == Self::Hadouken
    }
}

/// Its name in every language, which is also that of its combo.
impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["Shoryuken", "Tatsumaki", "Hadouken"][*self as usize])
    }
}

/// What each [`Weapon`] takes from the meter. A match carries its own, so tuning changes no old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Costs(pub [u8; Weapon::ALL.len()]);

impl Costs {
    /// Those of a new match.
    pub const CURRENT: Self = Self([3, 4, 6]);

    pub fn of(self, weapon: Weapon, by_combo: bool) -> u8 {
        self.0[weapon as usize].saturating_sub(by_combo.into())
    }
}
