//! Where things are in a real window, what colour they are, and what the game has recorded so far.

use std::path::Path;

use bevy_egui::egui::{Pos2, Rect, vec2};
use bnv2::battle::{Sector, Side};
use bnv2::game::{Arrangement, Places, WindowShape, board};
use bnv2::keys::ComboBook;
use bnv2::replay::Replay;
use bnv2::replay_files;
use test_support::desktop::{Area, Colour, Desktop, Window};
use test_support::wait_until;

/// The size that a window opens at.
pub const WIDTH: f32 = 1280.0;
pub const HEIGHT: f32 = 720.0;

/// The height that the theatre leaves to the boards when it shows no piano roll.
const THEATRE_HEIGHT: i32 = 600;
/// The height of each key's lane in the piano roll, and of the roll's ruler.
pub const LANE_HEIGHT: i32 = 13;

/// A marker is looked for in a square of this side, and covers more than this many of its pixels.
const MARKER_SIDE: i32 = 30;
const MARKER_PIXELS: usize = 30;

/// What a replay file holds so far, which is nothing until the game has begun it.
pub fn replay_so_far(path: &Path) -> Replay {
    replay_files::open(path, &ComboBook::built_in()).map(|opened| opened.replay).unwrap_or_default()
}

pub fn is_red([red, green, blue]: Colour) -> bool {
    red > 180 && red > green + 100 && red > blue + 80
}

pub fn is_blue([red, green, blue]: Colour) -> bool {
    blue > 190 && blue > red + 90 && blue > green + 40
}

pub fn is_green([red, green, blue]: Colour) -> bool {
    green > 150 && green > red + 60 && green > blue + 40
}

/// Waits for a marker of this colour around a point.
#[track_caller]
pub fn expect_marker(desktop: &Desktop, window: &Window, (x, y): (i32, i32), has_its_colour: fn(Colour) -> bool) {
    let around = Area { left: x - MARKER_SIDE / 2, top: y - MARKER_SIDE / 2, width: MARKER_SIDE, height: MARKER_SIDE };
    wait_until("the marker shows", || desktop.count_pixels(window, around, has_its_colour) > MARKER_PIXELS);
}

/// The middle of a sector on the player's own board, while ships are placed.
pub fn while_placing(x: i32, y: i32) -> (i32, i32) {
    middle_of(Side::Player, x, y, Arrangement::Placing, HEIGHT)
}

/// The middle of a sector on the opponent's board, during the battle.
pub fn while_firing(x: i32, y: i32) -> (i32, i32) {
    middle_of(Side::Opponent, x, y, Arrangement::Firing, HEIGHT)
}

/// The middle of a sector on the board that holds `owner`'s fleet, once the match is over.
pub fn in_result(owner: Side, x: i32, y: i32) -> (i32, i32) {
    middle_of(owner, x, y, Arrangement::Result, HEIGHT)
}

/// The middle of a sector on the opponent's board in the theatre, with this many lanes in its piano roll.
pub fn in_theatre(lanes: i32, x: i32, y: i32) -> (i32, i32) {
    let roll_height = if lanes == 0 { 0 } else { LANE_HEIGHT * (lanes + 1) };
    middle_of(Side::Opponent, x, y, Arrangement::Review, (THEATRE_HEIGHT - roll_height) as f32)
}

fn middle_of(owner: Side, x: i32, y: i32, arrangement: Arrangement, height: f32) -> (i32, i32) {
    let places =
        Places::in_window(WindowShape::Wide, Rect::from_min_size(Pos2::ZERO, vec2(WIDTH, height)), arrangement);
    let middle = board::middle_of(places.boards[owner], Sector::new(x, y).unwrap());
    (middle.x as i32, middle.y as i32)
}
