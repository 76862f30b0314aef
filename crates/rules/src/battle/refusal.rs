//! Why a position or a shot is not taken.

use super::{Sector, Ship, Weapon};

/// Why a position or a shot is not taken. A refusal costs no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The line that the player typed is not two numbers.
    NotAPosition(String),
    /// The line is two numbers, but not both from 0 to 9.
    OffBoard(String),
    /// The ship would run off the board.
    SticksOut {
        ship: Ship,
        length: u8,
    },
    /// The ship would lie on this one.
    Overlaps(Ship),
    /// The ship would touch this one, and the rules forbid ships to touch.
    Touches(Ship),
    /// The classic fleet has no vertical ships.
    MustBeHorizontal,
    /// The fleet of these rules has no such ship.
    NotInFleet(Ship),
    /// The battle cannot begin until this ship is placed.
    Unplaced(Ship),
    AlreadyFired(Sector),
    /// The sector is known to be water: it lies beside a sunk ship, and the rules forbid ships to touch.
    WaterBesideWreck(Sector),
    /// The sector is known to be water: a scan has no ship sector left to find there.
    ScannedWater(Sector),
    /// An action needs this many different sectors.
    SalvoSize(usize),
    /// The sector is in the salvo already.
    AlreadyChosen(Sector),
    /// The rules have no weapons.
    NoWeapons,
    /// The side carries other weapons than this one.
    NotCarried(Weapon),
    /// The side has a guard up already.
    AlreadyGuarded,
    /// The weapon costs more than the meter holds.
    LowMeter {
        weapon: Weapon,
        cost: u8,
        meter: u8,
    },
    /// Every sector of the weapon is off the board, fired at or known to be water.
    NothingInReach(Weapon),
    OutOfTurn,
}
