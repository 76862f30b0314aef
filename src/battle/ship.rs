//! The kinds of ship, their pictures, and what a shot finds.

use std::fmt;
use std::sync::Arc;

use crate::drawing::Figure;
use crate::text::tr;

/// A kind of ship. Its length depends on the fleet.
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

/// What a shot found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Water,
    Hit(Ship),
}

impl Answer {
    pub fn ship(self) -> Option<Ship> {
        match self {
            Self::Water => None,
            Self::Hit(ship) => Some(ship),
        }
    }
}

/// The figures that were given for the ships of a match. The others have built-in ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures([Option<Arc<Figure>>; Ship::ALL.len()]);

impl Figures {
    pub fn set(&mut self, ship: Ship, figure: Arc<Figure>) {
        self.0[ship as usize] = Some(figure);
    }

    pub fn given(&self, ship: Ship) -> Option<Arc<Figure>> {
        self.0[ship as usize].clone()
    }
}
