//! The board plugin: two grids of sprites on the sea, with their ships, markers and effects.

mod cursor;
mod fires;
mod grid;
mod impacts;
mod markers;
mod mist;
mod shells;
mod ships;
mod space;

use bevy::prelude::*;

pub use grid::Cell;
pub use markers::{Mark, Marker};
pub use space::{cell_size, middle_of, sector_at};

use super::idle::redraw;
use super::navigation::Scenery;
use super::particles::Emit;
use super::stage::{AFTERMATH, CELEBRATION, SHOUT};
use super::{Stage, Step};
use space::DrawBoards;

pub fn plugin(app: &mut App) {
    let water = (cursor::emit, fires::emit).chain().in_set(Emit::Water);
    let air = (impacts::emit, shells::emit).chain().in_set(Emit::Air);
    app.configure_sets(PostUpdate, DrawBoards.in_set(Step::Draw).run_if(in_state(Scenery::Boards)))
        .add_systems(PostUpdate, (water, air, redraw.run_if(is_moving)).in_set(DrawBoards))
        .add_plugins((grid::plugin, markers::plugin, mist::plugin, ships::plugin));
}

fn is_moving(stage: Res<Stage>) -> bool {
    let last_shot = stage.flown().next_back();
    let last_landing = last_shot.map(|(shot, flight)| flight.arrives.max(shot.answer.map_or(0, |answer| answer.at)));
    !stage.paused
        && (last_landing.is_some_and(|at| stage.now <= at + AFTERMATH)
            || stage.ending().is_some_and(|ending| stage.now <= ending.at + CELEBRATION)
            || stage.view.ready_at.is_some_and(|at| stage.now <= at + SHOUT)
            || stage.fresh_combo(AFTERMATH).is_some()
            || stage.keys_active(0))
}
