//! Where things are on a board. One unit is one sector, and sector `x,y` is centred on the point `(x, y)`.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::Millis;
use crate::battle::{Sector, Side};
use crate::game::Stage;
use crate::game::layout::{Layout, to_world};

/// How long a hit shakes its board.
const SHAKE_TIME: Millis = 320;
/// How far it knocks the board at first, in sectors.
const HIT_KNOCK: f32 = 0.1;
const SINKING_KNOCK: f32 = 0.2;

/// The systems that draw the boards. They run only while the boards are on screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawBoards;

/// The parent of everything on the board that holds this side's fleet.
#[derive(Component, Clone, Copy)]
pub struct Board(pub Side);

/// What lies over what: a greater depth is nearer to the viewer. Particles lie between the aim and the markers.
pub mod depth {
    pub const CELL: f32 = 0.0;
    pub const WAKE: f32 = 2.0;
    pub const GRID_LINE: f32 = 4.0;
    pub const SHIP: f32 = 5.0;
    /// The ship that the player is placing.
    pub const SHIP_IN_HAND: f32 = 6.0;
    /// The cursor, and the other signs that point at a cell.
    pub const AIM: f32 = 40.0;
    pub const MARKER: f32 = 60.0;
}

/// The middle of `sector` in egui's points, on a board that fills `area`.
pub fn middle_of(area: egui::Rect, sector: Sector) -> egui::Pos2 {
    let from_corner = (centre(sector) + 0.5) * cell_size(area);
    area.left_bottom() + egui::vec2(from_corner.x, -from_corner.y)
}

/// The side of a sector in egui's points, on a board that fills `area`.
pub fn cell_size(area: egui::Rect) -> f32 {
    area.width() / f32::from(Sector::SIDE)
}

/// The middle of `sector` in its board's units.
pub fn centre(sector: Sector) -> Vec2 {
    vec2(sector.x().into(), sector.y().into())
}

/// From the units of `owner`'s board to the world, while nothing shakes it.
pub fn resting_space(layout: &Layout, owner: Side) -> Transform {
    let area = layout.board_of(owner);
    let origin = to_world(middle_of(area, Sector::default()));
    Transform::from_translation(origin.extend(0.0)).with_scale(Vec2::splat(cell_size(area)).extend(1.0))
}

/// From the units of `owner`'s board to the world, as it is drawn now.
pub fn board_space(layout: &Layout, stage: &Stage, owner: Side) -> Transform {
    resting_space(layout, owner) * Transform::from_translation(shake(stage, owner).extend(0.0))
}

/// How far the last hit has knocked a board out of its place.
fn shake(stage: &Stage, owner: Side) -> Vec2 {
    let last_hit = stage.landed().rfind(|(shot, answer)| shot.by != owner && answer.what.is_hit());
    let Some((shot, answer)) = last_hit else { return Vec2::ZERO };
    let Some(progress) = stage.hit_progress(answer.at, SHAKE_TIME) else { return Vec2::ZERO };
    let knock = if shot.sank { SINKING_KNOCK } else { HIT_KNOCK };
    // It swings at different rates across and down, so that it does not go round in a circle.
    let swing = vec2((progress * 23.0).sin(), -(progress * 17.0).cos());
    swing * knock * (1.0 - progress).powi(2)
}
