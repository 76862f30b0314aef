//! The two boards. Each is a grid of sprites on the sea, with ships on it and effects over it.
//!
//! Every sector is a [`Cell`] entity. Its components say what state it is in: [`Surface`], [`Marking`] and [`Aim`].
//! Each of those has one system that sets it from the stage, and one that turns it into sprites.

mod aim;
mod fires;
mod free_actions;
mod grid;
mod impacts;
mod markers;
mod picking;
mod shells;
mod ships;
mod space;
mod surface;

use bevy::prelude::*;

pub use aim::{Aim, Sign};
pub use grid::Cell;
pub use markers::{Mark, Marker, Marking};
pub use picking::SectorPicker;
pub use space::{cell_size, middle_of};
pub use surface::Surface;

use super::idle::redraw;
use super::navigation::Scenery;
use super::particles::Emit;
use super::stage::{AFTERMATH, CELEBRATION, SHOUT};
use super::{Stage, Step};
use space::DrawBoards;

pub fn plugin(app: &mut App) {
    let on_the_water = fires::emit.in_set(Emit::Water);
    let in_the_air = (free_actions::emit, impacts::emit, shells::emit).chain().in_set(Emit::Air);
    app.configure_sets(PostUpdate, DrawBoards.in_set(Step::Draw).run_if(in_state(Scenery::Boards)))
        .add_systems(PostUpdate, (on_the_water, in_the_air, redraw.run_if(is_moving)).in_set(DrawBoards))
        .add_plugins((grid::plugin, surface::plugin, markers::plugin, aim::plugin, ships::plugin));
}

/// Whether an animation on the boards needs another frame.
fn is_moving(stage: Res<Stage>) -> bool {
    if stage.paused {
        return false;
    }
    // The latest shot's effects last for the time `AFTERMATH` once it has both landed and been answered.
    let is_shot_settling = stage.flown().next_back().is_some_and(|(shot, flight)| {
        let answered_at = shot.answer.map_or(0, |answer| answer.at);
        stage.now <= flight.arrives.max(answered_at) + AFTERMATH
    });
    let is_celebrating = stage.ending().is_some_and(|ending| stage.now <= ending.at + CELEBRATION);
    // A banner shows for the time `SHOUT` once the player's fleet is ready.
    let is_starting = stage.view.ready_at.is_some_and(|at| stage.now <= at + SHOUT);
    let is_combo_settling = stage.fresh_combo(AFTERMATH).is_some();
    let is_key_down_or_due = stage.keys_active(0);
    let is_free_action_settling = stage.free_actions().next_back().is_some_and(|free| stage.now <= free.at + AFTERMATH);
    let is_ghost_moving = stage.ghost.as_ref().is_some_and(|ghost| ghost.is_moving(stage.now));
    let is_action_settling = is_shot_settling || is_free_action_settling || is_ghost_moving;
    is_action_settling || is_celebrating || is_starting || is_combo_settling || is_key_down_or_due
}
