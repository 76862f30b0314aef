//! The water of each board, its grid, and the review's heat map.

use bevy::prelude::*;

use super::space::{Board, DrawBoards, cell_size, centre, depth, space};
use crate::battle::{Sector, Side};
use crate::game::navigation::Scenery;
use crate::game::theme::{self, tint};
use crate::game::{Layout, Stage};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Boards), spawn).add_systems(PostUpdate, (fit, show_heat).in_set(DrawBoards));
}

/// One sector of a board. It shows while its colour is not the sea's.
#[derive(Component)]
pub struct Cell {
    pub owner: Side,
    pub sector: Sector,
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
