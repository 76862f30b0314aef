//! The real program in real windows, played with real clicks and keys. `tests/run` runs these.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod battle;
mod commands;
mod desktop;
mod dojo;
mod theatre;

use std::path::Path;

use bnv2::keys::ComboBook;
use bnv2::replay::{self, Replay};
use desktop::{Desktop, Window, until};

fn read(path: &Path) -> Replay {
    replay::open(path, &ComboBook::built_in()).map(|opened| opened.replay).unwrap_or_default()
}

fn is_red([r, g, b]: [i32; 3]) -> bool {
    r > 180 && r > g + 100 && r > b + 80
}

fn is_blue([r, g, b]: [i32; 3]) -> bool {
    b > 190 && b > r + 90 && b > g + 40
}

fn is_green([r, g, b]: [i32; 3]) -> bool {
    g > 150 && g > r + 60 && g > b + 40
}

/// Waits for a marker of this colour around a point.
#[track_caller]
fn expect_marker(desktop: &Desktop, window: &Window, (x, y): (i32, i32), colour: fn([i32; 3]) -> bool) {
    until("a marker", || (desktop.count(window, [x - 15, y - 15, 30, 30], colour) > 60).then_some(()));
}

/// The middle of a sector in the theatre, on the fleet board (0) or the shots board (1).
fn in_theatre(board: i32, x: i32, y: i32) -> (i32, i32) {
    (101 + 483 * board + 37 * x, 447 - 37 * y)
}
