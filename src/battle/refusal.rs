//! Why a position or a shot is not taken.

use std::fmt;

use super::{Sector, Ship, Weapon};
use crate::text::tr;

/// Why a position or a shot is not taken. A refusal costs no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The line is not two numbers.
    NotAPosition(String),
    /// The line is two numbers, but not both from 0 to 9.
    OffBoard(String),
    SticksOut {
        ship: Ship,
        length: u8,
    },
    Overlaps(Ship),
    Touches(Ship),
    MustBeHorizontal,
    NotInFleet(Ship),
    /// The battle cannot begin while this ship is in hand.
    Unplaced(Ship),
    AlreadyFired(Sector),
    /// The sector lies beside a sunk ship, where ships are apart.
    MarkedWater(Sector),
    /// An action needs this many different sectors.
    SalvoSize(usize),
    /// The sector is in the salvo already.
    AlreadyChosen(Sector),
    NoWeapons,
    LowMeter {
        weapon: Weapon,
        cost: u8,
        meter: u8,
    },
    /// Every sector of the weapon is off the board, fired at or marked.
    NothingInReach(Weapon),
    OutOfTurn,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let noun = |ship: &Ship| ship.to_string().to_lowercase();
        f.write_str(&match self {
            Self::NotAPosition(line) => tr!("refusal-not-a-position", line = line),
            Self::OffBoard(line) => tr!("refusal-off-board", line = line),
            Self::SticksOut { ship, length } => tr!("refusal-sticks-out", ship = noun(ship), length = length),
            Self::Overlaps(ship) => tr!("refusal-overlaps", ship = noun(ship)),
            Self::MustBeHorizontal => tr!("refusal-must-be-horizontal"),
            Self::NotInFleet(ship) => tr!("refusal-not-in-fleet", ship = noun(ship)),
            Self::Unplaced(ship) => tr!("refusal-unplaced", ship = noun(ship)),
            Self::AlreadyFired(sector) => tr!("refusal-already-fired", sector = sector.to_string()),
            Self::Touches(ship) => tr!("refusal-touches", ship = noun(ship)),
            Self::MarkedWater(sector) => tr!("refusal-marked-water", sector = sector.to_string()),
            Self::SalvoSize(count) => tr!("refusal-salvo-size", count = count),
            Self::AlreadyChosen(sector) => tr!("refusal-already-chosen", sector = sector.to_string()),
            Self::NoWeapons => tr!("refusal-no-weapons"),
            Self::LowMeter { weapon, cost, meter } => {
                tr!("refusal-low-meter", weapon = weapon.to_string(), cost = cost, meter = meter)
            }
            Self::NothingInReach(weapon) => tr!("refusal-nothing-in-reach", weapon = weapon.to_string()),
            Self::OutOfTurn => tr!("refusal-out-of-turn"),
        })
    }
}

impl std::error::Error for Refusal {}
