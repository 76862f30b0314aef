//! The rules that a match is played by.

use std::fmt;

use super::{Direction, Ship};
use crate::text::tr;

/// Which ships make a fleet, and how they may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FleetKind {
    #[default]
    Classic,
    Grand,
}

impl FleetKind {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Grand];

    /// Its name on the command line, on the wire and in JSON.
    pub fn id(self) -> &'static str {
        ["classic", "grand"][self as usize]
    }
}

impl fmt::Display for FleetKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Classic => tr!("rules-classic"),
            Self::Grand => tr!("rules-grand"),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ruleset {
    pub fleet: FleetKind,
}

impl Ruleset {
    pub const CLASSIC: Self = Self { fleet: FleetKind::Classic };
    pub const GRAND: Self = Self { fleet: FleetKind::Grand };
    pub const PRESETS: [Self; 2] = [Self::CLASSIC, Self::GRAND];

    /// The ruleset of this name on the wire.
    pub fn named(id: &str) -> Option<Self> {
        Self::PRESETS.into_iter().find(|rules| rules.fleet.id() == id)
    }

    /// The ships, largest first.
    pub fn ships(self) -> &'static [Ship] {
        match self.fleet {
            FleetKind::Classic => &[Ship::Carrier, Ship::Cruiser, Ship::Submarine],
            FleetKind::Grand => &Ship::ALL,
        }
    }

    /// The sectors that `ship` takes up: none if it is not in this fleet.
    pub fn length(self, ship: Ship) -> u8 {
        match self.fleet {
            FleetKind::Classic => [3, 0, 2, 1, 0][ship as usize],
            FleetKind::Grand => [5, 4, 3, 3, 2][ship as usize],
        }
    }

    pub fn directions(self) -> &'static [Direction] {
        match self.fleet {
            FleetKind::Classic => &[Direction::Horizontal],
            FleetKind::Grand => &[Direction::Horizontal, Direction::Vertical],
        }
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.fleet.fmt(f)
    }
}
