//! Where things are on a board. One unit is one sector, and sector `x,y` is centred on the point `(x, y)`.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::battle::{Sector, Side};
use crate::game::Stage;
use crate::game::layout::{Layout, to_world};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawBoards;

/// The waters that hold this side's fleet.
#[derive(Component, Clone, Copy)]
pub struct Board(pub Side);

/// What lies over what.
pub mod depth {
    pub const CELL: f32 = 1.0;
    pub const WAKE: f32 = 2.0;
    pub const MIST: f32 = 3.0;
    pub const GRID: f32 = 4.0;
    pub const SHIP: f32 = 5.0;
    pub const PREVIEW: f32 = 6.0;
    /// Over every particle.
    pub const MARKER: f32 = 60.0;
}

/// The sector under `point`, on a board that fills `area`.
pub fn sector_at(area: egui::Rect, point: egui::Pos2) -> Option<Sector> {
    let cells = vec2(point.x - area.left(), area.bottom() - point.y) / cell_size(area);
    cells.is_finite().then(|| Sector::new(cells.x.floor() as i32, cells.y.floor() as i32))?
}

/// The middle of `sector`, on a board that fills `area`.
pub fn middle_of(area: egui::Rect, sector: Sector) -> egui::Pos2 {
    let cells = (centre(sector) + 0.5) * cell_size(area);
    area.left_bottom() + egui::vec2(cells.x, -cells.y)
}

pub fn cell_size(area: egui::Rect) -> f32 {
    area.width() / f32::from(Sector::SIDE)
}

pub fn centre(sector: Sector) -> Vec2 {
    vec2(sector.x().into(), sector.y().into())
}

/// From a board's units to the world.
pub fn space(layout: &Layout, stage: &Stage, owner: Side) -> Transform {
    let area = layout.boards[owner as usize];
    let origin = to_world(middle_of(area, Sector::default())) + shake(stage, owner) * cell_size(area);
    Transform::from_translation(origin.extend(0.0)).with_scale(Vec2::splat(cell_size(area)).extend(1.0))
}

/// How far the last hit has knocked a board.
fn shake(stage: &Stage, owner: Side) -> Vec2 {
    let last_hit = stage.landed().rfind(|(shot, answer)| shot.by != owner && answer.what.is_hit());
    let knock = last_hit.and_then(|(shot, answer)| Some((shot.sank, stage.hit_progress(answer.at, 320)?)));
    let Some((sank, progress)) = knock else { return Vec2::ZERO };
    let reach = if sank { 0.2 } else { 0.1 } * (1.0 - progress).powi(2);
    vec2((progress * 23.0).sin(), -(progress * 17.0).cos()) * reach
}
