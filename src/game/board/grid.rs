//! The grid that each board lays over the sea, and the review's heat map.

use bevy::prelude::*;

use super::space::{Board, DrawBoards, cell_size, centre, depth, space};
use crate::battle::{Sector, Side};
use crate::game::navigation::Scenery;
use crate::game::theme::{self, hex, tint};
use crate::game::{Layout, Stage};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Boards), spawn).add_systems(PostUpdate, (fit, show_heat).in_set(DrawBoards));
}

/// One sector of a board. It shows while the heat map gives it a colour.
#[derive(Component)]
pub struct Cell {
    pub owner: Side,
    pub sector: Sector,
}

/// A line of the grid, with the size that it would have if it were one sector thick.
#[derive(Component)]
struct GridLine {
    owner: Side,
    size: Vec2,
}

fn spawn(mut commands: Commands) {
    let side = f32::from(Sector::SIDE);
    let middle = side / 2.0 - 0.5;
    for owner in Side::BOTH {
        let mut board =
            commands.spawn((Board(owner), DespawnOnExit(Scenery::Boards), Transform::default(), Visibility::default()));
        board.with_children(|board| {
            for sector in Sector::all() {
                let place = Transform::from_translation(centre(sector).extend(depth::CELL));
                board.spawn((Cell { owner, sector }, Sprite::sized(Vec2::ONE), Visibility::Hidden, place));
            }
            for line in 0..=Sector::SIDE {
                let at = f32::from(line) - 0.5;
                let colour = hex(0xCFE3EE).with_alpha(if line % Sector::SIDE == 0 { 0.5 } else { 0.14 });
                for (place, size) in [(vec2(at, middle), vec2(1.0, side)), (vec2(middle, at), vec2(side, 1.0))] {
                    let place = Transform::from_translation(place.extend(depth::GRID));
                    board.spawn((GridLine { owner, size }, Sprite::from_color(colour, size), place));
                }
            }
        });
    }
}

fn fit(
    layout: Res<Layout>,
    stage: Res<Stage>,
    boards: Query<(&Board, &mut Transform, &mut Visibility)>,
    lines: Query<(&GridLine, &mut Sprite)>,
    mut egui: Single<&mut bevy_egui::EguiContext>,
) {
    for (&Board(owner), mut transform, mut visibility) in boards {
        transform.set_if_neq(space(&layout, &stage, owner));
        let has_room = layout.boards[owner as usize].is_positive();
        visibility.set_if_neq(if has_room { Visibility::Inherited } else { Visibility::Hidden });
    }
    // A whole number of pixels thick, or some lines would come out thicker than others.
    let density = egui.get_mut().pixels_per_point();
    let thickness = layout.boards.map(|area| density.round().max(1.0) / (cell_size(area) * density).max(1.0));
    for (&GridLine { owner, size }, sprite) in lines {
        let thinned = Vec2::select(size.cmpeq(Vec2::ONE), Vec2::splat(thickness[owner as usize]), size);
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
            let heat = (chance / hottest).powi(3) * 0.5 * hottest.sqrt();
            let colour = tint(theme::PANEL).mix(&tint(theme::ACCENT), heat as f32).with_alpha(0.85);
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
        }
    }
}
