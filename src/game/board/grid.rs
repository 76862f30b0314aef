//! Spawns each board, with a cell for every sector and the lines between them, and keeps it in its place.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::aim::Aim;
use super::markers::Marking;
use super::space::{Board, DrawBoards, board_space, cell_size, centre, depth};
use super::surface::Surface;
use crate::battle::{Direction, Sector, Side};
use crate::game::navigation::Scenery;
use crate::game::theme::hex;
use crate::game::visibility::shown_if;
use crate::game::{Layout, Stage};

/// The width of a board, in sectors.
const BOARD_WIDTH: f32 = Sector::SIDE as f32;
const LINE_COLOUR: u32 = 0xCFE3EE;
const BORDER_OPACITY: f32 = 0.5;
const INNER_LINE_OPACITY: f32 = 0.14;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Boards), spawn_boards)
        .add_systems(PostUpdate, (place_boards, size_lines).in_set(DrawBoards));
}

/// One sector of the board that holds `owner`'s fleet.
///
/// Its own sprite shows its [`Surface`]. Its [`Marking`] and its [`Aim`] are sprites among its children, because
/// they lie over the ships.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Sprite, Surface, Marking, Aim)]
pub struct Cell {
    pub owner: Side,
    pub sector: Sector,
}

/// A line from one edge of `owner`'s board to the other.
#[derive(Component)]
struct GridLine {
    owner: Side,
    direction: Direction,
}

fn spawn_boards(mut commands: Commands) {
    for owner in Side::BOTH {
        let board = (Board(owner), DespawnOnExit(Scenery::Boards), Transform::default(), Visibility::default());
        commands.spawn(board).with_children(|board| {
            for sector in Sector::all() {
                board.spawn((Cell { owner, sector }, Transform::from_translation(centre(sector).extend(depth::CELL))));
            }
            for number in 0..=Sector::SIDE {
                board.spawn(line(owner, Direction::Horizontal, number));
                board.spawn(line(owner, Direction::Vertical, number));
            }
        });
    }
}

/// The line below the row of this number, or to the left of that column.
fn line(owner: Side, direction: Direction, number: u8) -> impl Bundle {
    let is_border = number == 0 || number == Sector::SIDE;
    let opacity = if is_border { BORDER_OPACITY } else { INNER_LINE_OPACITY };
    let edge = f32::from(number) - 0.5;
    let middle = BOARD_WIDTH / 2.0 - 0.5;
    let place = match direction {
        Direction::Horizontal => vec2(middle, edge),
        Direction::Vertical => vec2(edge, middle),
    };
    (
        GridLine { owner, direction },
        Sprite { color: hex(LINE_COLOUR).with_alpha(opacity), ..default() },
        Transform::from_translation(place.extend(depth::GRID_LINE)),
    )
}

fn place_boards(layout: Res<Layout>, stage: Res<Stage>, boards: Query<(&Board, &mut Transform, &mut Visibility)>) {
    for (&Board(owner), mut transform, mut visibility) in boards {
        transform.set_if_neq(board_space(&layout, &stage, owner));
        let is_on_screen = layout.board_of(owner).is_positive();
        visibility.set_if_neq(shown_if(is_on_screen));
    }
}

/// Makes each line a whole number of pixels thick. Otherwise some would come out thicker than others.
fn size_lines(layout: Res<Layout>, lines: Query<(&GridLine, &mut Sprite)>, mut egui: Single<&mut EguiContext>) {
    let pixels_per_point = egui.get_mut().pixels_per_point();
    let thickness_in_pixels = pixels_per_point.round().max(1.0);
    for (line, sprite) in lines {
        let pixels_per_sector = (cell_size(layout.board_of(line.owner)) * pixels_per_point).max(1.0);
        let thickness = thickness_in_pixels / pixels_per_sector;
        let size = match line.direction {
            Direction::Horizontal => vec2(BOARD_WIDTH, thickness),
            Direction::Vertical => vec2(thickness, BOARD_WIDTH),
        };
        sprite.map_unchanged(|sprite| &mut sprite.custom_size).set_if_neq(Some(size));
    }
}
