//! The kinds of ship, and the fleets that they make up.

use std::fmt;
use std::sync::LazyLock;

use super::{Direction, Placement, Sector};
use crate::text::tr;

/// A kind of ship. Its length depends on the [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ship {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

impl Ship {
    pub const ALL: [Self; 5] = [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];

    /// Its name in messages between peers, and in JSON.
    pub fn wire_name(self) -> &'static str {
        match self {
            Self::Carrier => "Porta-avion",
            Self::Battleship => "Acorazado",
            Self::Cruiser => "Crucero",
            Self::Submarine => "Submarino",
            Self::Destroyer => "Destructor",
        }
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Carrier => tr!("ship-carrier"),
            Self::Battleship => tr!("ship-battleship"),
            Self::Cruiser => tr!("ship-cruiser"),
            Self::Submarine => tr!("ship-submarine"),
            Self::Destroyer => tr!("ship-destroyer"),
        })
    }
}

/// Which ships make a fleet, and how they may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Rules {
    #[default]
    Classic,
    Grand,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Grand];

    /// Its name on the command line, on the wire and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Grand => "grand",
        }
    }

    /// The ships, largest first.
    pub fn ships(self) -> &'static [Ship] {
        match self {
            Self::Classic => &[Ship::Carrier, Ship::Cruiser, Ship::Submarine],
            Self::Grand => &Ship::ALL,
        }
    }

    /// The sectors that `ship` takes up: none if it is not in this fleet.
    pub fn length(self, ship: Ship) -> u8 {
        let lengths: [u8; 5] = match self {
            Self::Classic => [3, 0, 2, 1, 0],
            Self::Grand => [5, 4, 3, 3, 2],
        };
        lengths[ship as usize]
    }

    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Classic => &[Direction::Level],
            Self::Grand => &[Direction::Level, Direction::Upright],
        }
    }

    /// Every way for `ship` to lie on an empty board.
    pub fn placements(self, ship: Ship) -> &'static [Placement] {
        static ALL: LazyLock<[[Vec<Placement>; 5]; 2]> = LazyLock::new(|| {
            Rules::ALL.map(|rules| {
                Ship::ALL.map(|ship| {
                    let lying = |&direction: &Direction| {
                        Sector::all().filter_map(move |origin| Placement::new(rules, ship, origin, direction).ok())
                    };
                    rules.directions().iter().flat_map(lying).collect()
                })
            })
        });
        &ALL[self as usize][ship as usize]
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Classic => tr!("rules-classic"),
            Self::Grand => tr!("rules-grand"),
        })
    }
}
