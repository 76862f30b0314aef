//! The fleet of each day.
//!
//! Everyone must get the same fleet, on every system and in every release. So this file uses nothing but BLAKE3 and
//! its own arithmetic, and what it works out must never change.

use bnv2_rules::battle::{Day, Direction, Fleet, Ruleset, Sector, Ship};

/// The ships, in the order in which they are drawn.
const SHIPS: [Ship; 5] = [Ship::Carrier, Ship::Battleship, Ship::Cruiser, Ship::Submarine, Ship::Destroyer];

/// The fleet of the daily hunt of `day`. Every legal fleet is equally likely.
pub fn daily_fleet(day: Day) -> Fleet {
    let mut hasher = blake3::Hasher::new();
    hasher.update(b"bnv2 daily hunt");
    hasher.update(&day.number().to_be_bytes());
    let mut stream = hasher.finalize_xof();
    // Starting afresh when one ship does not fit keeps the choice even. Drawing only that ship again would not.
    loop {
        let mut bytes = [0; SHIPS.len()];
        stream.fill(&mut bytes);
        if let Some(fleet) = fleet_from_bytes(bytes) {
            return fleet;
        }
    }
}

/// The fleet that has one of these bytes for each ship, if that is a legal one.
///
/// The last two decimal digits of a byte are the row and the column of the ship's origin. The digit before them is 0
/// for a horizontal ship, and 1 for a vertical one.
pub(super) fn fleet_from_bytes(bytes: [u8; SHIPS.len()]) -> Option<Fleet> {
    let mut fleet = Fleet::empty(Ruleset::hunt());
    for (ship, byte) in SHIPS.into_iter().zip(bytes) {
        let direction = match byte / 100 {
            0 => Direction::Horizontal,
            1 => Direction::Vertical,
            _ => return None,
        };
        let origin = sector_from_byte(byte % 100)?;
        let placement = fleet.fit(ship, origin, direction).ok()?;
        fleet.place(placement).ok()?;
    }
    Some(fleet)
}

/// The reverse of [`fleet_from_bytes`]. A ship that the fleet lacks gets a byte that stands for no place.
pub(super) fn fleet_to_bytes(fleet: &Fleet) -> [u8; SHIPS.len()] {
    SHIPS.map(|ship| {
        let Some(placement) = fleet.get(ship) else { return u8::MAX };
        let hundreds = if placement.direction() == Direction::Vertical { 100 } else { 0 };
        hundreds + sector_to_byte(placement.origin())
    })
}

pub(super) fn sector_from_byte(byte: u8) -> Option<Sector> {
    Sector::new(byte % Sector::SIDE, byte / Sector::SIDE)
}

pub(super) fn sector_to_byte(sector: Sector) -> u8 {
    sector.y() * Sector::SIDE + sector.x()
}
