//! The three classic messages: written strictly, and read as loosely as other programs write them.

mod reader;
mod wiring;

use std::fmt;

pub use reader::{Heard, Reader};
pub use wiring::{Framing, Wiring};

use bnv2_rules::battle::{Answer, Sector, Ship};

/// `Disparo:x:y` is a shot. `Agua:x:y` (water) and `Blanco:SHIP:x:y` (a hit) are answers.
///
/// The words are Spanish. Where the rules do not name the ship, a hit is `Blanco:Barco:x:y` (a ship), or
/// `Hundido:Barco:x:y` if it sinks that ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Shot(Sector),
    Answer(Sector, Answer),
}

impl Message {
    /// The message and its line end.
    pub fn to_bytes(self) -> Vec<u8> {
        format!("{self}\n").into_bytes()
    }

    /// Reads a message spelled exactly as it is written, for a ship of any fleet.
    pub fn from_exact(line: &str) -> Option<Self> {
        let [.., b':', x, b':', y] = line.as_bytes() else { return None };
        let sector = sector(*x, *y)?;
        match line.get(..line.len() - ":x:y".len())? {
            "Disparo" => Some(Self::Shot(sector)),
            "Agua" => Some(Self::Answer(sector, Answer::Water)),
            "Blanco:Barco" => Some(Self::Answer(sector, Answer::Unnamed { sunk: false })),
            "Hundido:Barco" => Some(Self::Answer(sector, Answer::Unnamed { sunk: true })),
            head => {
                let ship = ship_named(head.strip_prefix("Blanco:")?)?;
                Some(Self::Answer(sector, Answer::Hit(ship)))
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Shot(sector) | Self::Answer(sector, _)) = self;
        match self {
            Self::Shot(_) => f.write_str("Disparo"),
            Self::Answer(_, Answer::Water) => f.write_str("Agua"),
            Self::Answer(_, Answer::Unnamed { sunk: false }) => f.write_str("Blanco:Barco"),
            Self::Answer(_, Answer::Unnamed { sunk: true }) => f.write_str("Hundido:Barco"),
            Self::Answer(_, Answer::Hit(ship)) => write!(f, "Blanco:{}", ship.wire_name()),
        }?;
        write!(f, ":{}:{}", sector.x(), sector.y())
    }
}

pub(super) fn ship_named(name: &str) -> Option<Ship> {
    Ship::ALL.into_iter().find(|ship| ship.wire_name() == name)
}

/// The sector with these two ASCII digits as its coordinates.
fn sector(x: u8, y: u8) -> Option<Sector> {
    Sector::new(x.checked_sub(b'0')?, y.checked_sub(b'0')?)
}
