//! The board plugin: two grids of sprites, with their ships, markers and effects.

mod cursor;
mod effects;
mod grid;
mod markers;
mod ships;
mod space;

use bevy::prelude::*;

pub use effects::{AFTERMATH, CELEBRATION};
pub use grid::Cell;
pub use markers::Marker;
pub use space::{cell_size, middle_of, sector_at};

use super::Step;
use super::navigation::Scenery;

pub fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, space::DrawBoards.in_set(Step::Draw).run_if(in_state(Scenery::Boards)))
        .add_plugins((cursor::plugin, effects::plugin, grid::plugin, markers::plugin, ships::plugin));
}
