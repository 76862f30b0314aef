//! A ship that the pointer picks up stays under it, by the part that was clicked.

use crate::battle::{Sector, Ship};
use crate::game::Stage;

/// Which ship the pointer holds while the fleet is being placed, and by which of its sectors.
#[derive(Clone, Copy)]
pub struct Grip {
    ship: Ship,
    /// How many sectors from the ship's origin it is held.
    along: i8,
    /// Whether the stage has shown the ship as picked up. That takes a moment, since the session must answer first.
    pub is_lifted: bool,
}

impl Grip {
    /// The grip that a click on `sector` takes, if it picks a ship up.
    pub fn take(sector: Sector, stage: &Stage) -> Option<Self> {
        let fleet = &stage.state.fleet;
        if stage.state.ready || !fleet.is_complete() {
            return None;
        }
        let placement = fleet.at(sector)?;
        let along = placement.sectors().iter().position(|part| part == sector)? as i8;
        Some(Self { ship: placement.ship(), along, is_lifted: false })
    }

    /// Brings the grip up to date with the stage. `None` once the ship has been put down again, or the fleet is final.
    pub fn follow(self, stage: &Stage) -> Option<Self> {
        // A ship that is picked up leaves the fleet, and so becomes the next one to place.
        let is_lifted = stage.state.fleet.next_ship() == Some(self.ship);
        let is_down_again = self.is_lifted && !is_lifted;
        if stage.state.ready || is_down_again {
            return None;
        }
        Some(Self { is_lifted, ..self })
    }

    /// Where the ship's origin is with the pointer on `sector`. Near an edge it is the nearest sector on the board.
    pub fn origin(self, sector: Sector, stage: &Stage) -> Option<Sector> {
        let direction =
            if self.is_lifted { stage.view.direction } else { stage.state.fleet.get(self.ship)?.direction() };
        let (dx, dy) = direction.step();
        (0..=self.along).rev().find_map(|back| sector.offset(-dx * back, -dy * back))
    }
}
