//! The kinds of ship, their pictures, and what a shot finds.

use std::sync::Arc;

use crate::drawing::Figure;

/// What messages and JSON call every ship of the paper fleet.
const PAPER_WIRE_NAME: &str = "Barco";

/// A kind of ship. Its length depends on the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ship {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    /// One of [`Ship::PAPER`]. Answers never tell these apart.
    Paper(u8),
}

impl Ship {
    /// The ships that answers name.
    pub const ALL: [Self; 5] = [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];
    /// The paper fleet, largest first.
    pub const PAPER: [Self; 10] = {
        use Ship::Paper;
        [Paper(0), Paper(1), Paper(2), Paper(3), Paper(4), Paper(5), Paper(6), Paper(7), Paper(8), Paper(9)]
    };
    /// How many ships there are in all fleets together.
    pub const COUNT: usize = Self::ALL.len() + Self::PAPER.len();

    /// A number below [`Self::COUNT`].
    pub fn index(self) -> usize {
        match self {
            Self::Carrier => 0,
            Self::Battleship => 1,
            Self::Cruiser => 2,
            Self::Submarine => 3,
            Self::Destroyer => 4,
            Self::Paper(number) => Self::ALL.len() + usize::from(number),
        }
    }

    /// Its name in messages between peers, and in JSON.
    pub fn wire_name(self) -> &'static str {
        match self {
            Self::Carrier => "Porta-avion",
            Self::Battleship => "Acorazado",
            Self::Cruiser => "Crucero",
            Self::Submarine => "Submarino",
            Self::Destroyer => "Destructor",
            Self::Paper(_) => PAPER_WIRE_NAME,
        }
    }
}

/// What a shot found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Water,
    Hit(Ship),
    /// A hit on the paper fleet. It says whether the ship sank, and not which one it is.
    Unnamed {
        sunk: bool,
    },
}

impl Answer {
    pub fn is_hit(self) -> bool {
        self != Self::Water
    }

    /// What was hit, in messages between peers and in JSON.
    pub fn wire_name(self) -> Option<&'static str> {
        match self {
            Self::Water => None,
            Self::Hit(ship) => Some(ship.wire_name()),
            Self::Unnamed { .. } => Some(PAPER_WIRE_NAME),
        }
    }

    /// The ship that it names.
    pub fn ship(self) -> Option<Ship> {
        match self {
            Self::Water | Self::Unnamed { .. } => None,
            Self::Hit(ship) => Some(ship),
        }
    }
}

/// The custom figures that the ships of a match are drawn with. A ship that has none uses a built-in one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures([Option<Arc<Figure>>; Ship::COUNT]);

impl Figures {
    pub fn set(&mut self, ship: Ship, figure: Arc<Figure>) {
        self.0[ship.index()] = Some(figure);
    }

    pub fn given(&self, ship: Ship) -> Option<Arc<Figure>> {
        self.0[ship.index()].clone()
    }
}
