//! Where the panels left room for the scenery.
//!
//! A world unit is an egui point. Both start at the top left corner, but the world's `y` runs up.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2};

/// Everything is in points. A part that is not on show has no size.
#[derive(Resource)]
pub struct Layout {
    /// The board that holds each [`Side`](crate::battle::Side)'s fleet.
    pub boards: [Rect; 2],
    pub deck: Rect,
    /// The sea, whose top edge is the horizon.
    pub sea: Rect,
    /// How far across the sun sets, and the opponent's ship lies.
    pub sun: f32,
    pub far_ship: f32,
    /// The size of the things in the sky.
    pub sky_scale: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { boards: [Rect::ZERO; 2], deck: Rect::ZERO, sea: Rect::ZERO, sun: 0.0, far_ship: 0.0, sky_scale: 0.0 }
    }
}

impl Layout {
    /// The point of the horizon that is this far across, in the world.
    pub fn on_horizon(&self, across: f32) -> Vec2 {
        to_world(pos2(across, self.sea.top()))
    }
}

pub fn to_world(point: Pos2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

pub fn to_points(world: Vec2) -> Pos2 {
    pos2(world.x, -world.y)
}
