//! Finds the cell under a pointer.
//!
//! Bevy's own picking looks once a frame. This can be asked about each move and click in turn, so that a slow frame
//! cannot move a click to another sector.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use super::grid::Cell;
use super::space::resting_space;
use crate::battle::{Sector, Side};
use crate::game::layout::{Layout, to_world};

#[derive(SystemParam)]
pub struct SectorPicker<'w, 's> {
    layout: Res<'w, Layout>,
    cells: Query<'w, 's, (&'static Cell, &'static Transform)>,
}

impl SectorPicker<'_, '_> {
    /// The sector of the cell of `owner`'s board that lies under `point`.
    pub fn pick(&self, owner: Side, point: egui::Pos2) -> Option<Sector> {
        // A board that a hit is shaking counts as being at rest, or the shake would spoil the next shot.
        let board = resting_space(&self.layout, owner);
        let on_board = (to_world(point) - board.translation.xy()) / board.scale.xy();
        let (cell, _) = self.cells.iter().find(|(cell, place)| cell.owner == owner && covers(place, on_board))?;
        Some(cell.sector)
    }
}

/// Whether the cell at `place` covers `point`. A cell has its left and bottom edges, and its neighbours the others.
fn covers(place: &Transform, point: Vec2) -> bool {
    let from_centre = point - place.translation.xy();
    let extent = -0.5..0.5;
    extent.contains(&from_centre.x) && extent.contains(&from_centre.y)
}
