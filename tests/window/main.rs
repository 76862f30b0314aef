//! The real program in real windows, played with real clicks and keys. `tests/run` runs these.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod battle;
mod commands;
mod desktops;
mod dojo;
mod theatre;

use std::path::Path;

use bevy_egui::egui;
use bnv2::battle::{Sector, Side};
use bnv2::game::{Focus, Places, board};
use bnv2::keys::ComboBook;
use bnv2::replay::Replay;
use bnv2::replay_files;
use test_support::desktop::{Area, Colour, Desktop, Window};
use test_support::wait_until;

fn read(path: &Path) -> Replay {
    replay_files::open(path, &ComboBook::built_in()).map(|opened| opened.replay).unwrap_or_default()
}

fn is_red([r, g, b]: Colour) -> bool {
    r > 180 && r > g + 100 && r > b + 80
}

fn is_blue([r, g, b]: Colour) -> bool {
    b > 190 && b > r + 90 && b > g + 40
}

fn is_green([r, g, b]: Colour) -> bool {
    g > 150 && g > r + 60 && g > b + 40
}

/// Waits for a marker of this colour around a point.
#[track_caller]
fn expect_marker(desktop: &Desktop, window: &Window, (x, y): (i32, i32), colour: fn(Colour) -> bool) {
    wait_until("the marker shows", || {
        desktop.count_pixels(window, Area { left: x - 15, top: y - 15, width: 30, height: 30 }, colour) > 30
    });
}

/// The middle of a sector on the board that holds `owner`'s fleet, in a window of 1280×720.
fn place(owner: Side, (x, y): (i32, i32), focus: Focus, height: f32) -> (i32, i32) {
    let places = Places::new(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, height)), focus);
    let middle = board::middle_of(places.boards[owner as usize], Sector::new(x, y).unwrap());
    (middle.x as i32, middle.y as i32)
}

fn on_board(owner: Side, x: i32, y: i32) -> (i32, i32) {
    place(owner, (x, y), Focus::Firing, 720.0)
}

/// The same in the theatre, with this many lanes in its piano roll.
fn in_theatre(lanes: i32, x: i32, y: i32) -> (i32, i32) {
    let roll = if lanes == 0 { 0 } else { 13 * (lanes + 1) };
    place(Side::Opponent, (x, y), Focus::Review, (600 - roll) as f32)
}
