//! The board plugin: two grids of sprites, with their ships, markers and effects.
//!
//! Within a board, one unit is one sector, and sector `x,y` is centred on the point `(x, y)`.

mod cursor;
mod effects;
mod markers;
mod ships;

use bevy::prelude::*;
use bevy_egui::egui;

pub use effects::{AFTERMATH, CELEBRATION};
pub use markers::Marker;

use super::camera::{Layout, to_world};
use super::navigation::Scenery;
use super::theme::{self, tint};
use super::{Frame, Stage};
use crate::battle::{Sector, Side};

pub fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, DrawBoards.in_set(Frame::Draw).run_if(in_state(Scenery::Boards)))
        .add_systems(OnEnter(Scenery::Boards), spawn)
        .add_systems(PostUpdate, (fit, show_heat).in_set(DrawBoards))
        .add_plugins((cursor::plugin, effects::plugin, markers::plugin, ships::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DrawBoards;

/// The waters that hold this side's fleet.
#[derive(Component, Clone, Copy)]
pub struct Board(pub Side);

/// One sector of a board. It shows while its colour is not the sea's.
#[derive(Component)]
pub struct Cell {
    pub owner: Side,
    pub sector: Sector,
}

/// What lies over what.
mod depth {
    pub const SEA: f32 = 0.0;
    pub const CELL: f32 = 1.0;
    pub const SHIP: f32 = 2.0;
    pub const PREVIEW: f32 = 3.0;
    pub const MARKER: f32 = 4.0;
    pub const CURSOR: f32 = 5.0;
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

fn centre(sector: Sector) -> Vec2 {
    vec2(sector.x().into(), sector.y().into())
}

/// From a board's units to the world.
fn space(layout: &Layout, owner: Side) -> Transform {
    let area = layout.boards[owner as usize];
    Transform::from_translation(to_world(middle_of(area, Sector::default())).extend(0.0))
        .with_scale(Vec2::splat(cell_size(area)).extend(1.0))
}

fn spawn(mut commands: Commands) {
    let side = f32::from(Sector::SIDE);
    let middle = side / 2.0 - 0.5;
    for owner in Side::BOTH {
        let mut board =
            commands.spawn((Board(owner), DespawnOnExit(Scenery::Boards), Transform::default(), Visibility::default()));
        board.with_children(|board| {
            let sea = Sprite::from_color(tint(theme::SEA), Vec2::splat(side));
            board.spawn((sea, Transform::from_xyz(middle, middle, depth::SEA)));
            for sector in Sector::all() {
                let place = Transform::from_translation(centre(sector).extend(depth::CELL));
                board.spawn((Cell { owner, sector }, Sprite::sized(Vec2::ONE), Visibility::Hidden, place));
            }
            for line in 0..=Sector::SIDE {
                let at = f32::from(line) - 0.5;
                for (place, size) in [(vec2(at, middle), vec2(1.0, side)), (vec2(middle, at), vec2(side, 1.0))] {
                    let place = Transform::from_translation(place.extend(depth::CELL + 0.5));
                    board.spawn((GridLine(size), Sprite::from_color(tint(theme::GRID), size), place));
                }
            }
        });
    }
}

/// A line of the grid, with the size that it would have if it were one sector thick.
#[derive(Component)]
struct GridLine(Vec2);

fn fit(
    layout: Res<Layout>,
    boards: Query<(&Board, &mut Transform)>,
    lines: Query<(&GridLine, &mut Sprite)>,
    mut egui: Single<&mut bevy_egui::EguiContext>,
) {
    for (board, mut transform) in boards {
        transform.set_if_neq(space(&layout, board.0));
    }
    // A whole number of pixels thick, or some lines would come out thicker than others.
    let density = egui.get_mut().pixels_per_point();
    let thickness = density.round().max(1.0) / (cell_size(layout.boards[0]) * density).max(1.0);
    for (GridLine(size), sprite) in lines {
        let thinned = Vec2::select(size.cmpeq(Vec2::ONE), Vec2::splat(thickness), *size);
        sprite.map_unchanged(|sprite| &mut sprite.custom_size).set_if_neq(Some(thinned));
    }
}

fn show_heat(stage: Res<Stage>, cells: Query<(&Cell, &mut Sprite, &mut Visibility)>) {
    let chances = stage.graded.as_ref().map(|graded| &graded.chances);
    let hottest = chances.map_or(1.0, |chances| Sector::all().map(|it| chances.at(it)).fold(1e-9, f64::max));
    for (cell, sprite, mut visibility) in cells {
        let chance = chances.filter(|_| cell.owner == Side::Opponent).map_or(0.0, |chances| chances.at(cell.sector));
        visibility.set_if_neq(if chance > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        if chance > 0.0 {
            // Long odds stay dim even when they are the best there is.
            let heat = (chance / hottest).powi(3) * 0.8 * hottest.sqrt();
            let colour = tint(theme::SEA).mix(&tint(theme::ACCENT), heat as f32);
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
        }
    }
}
