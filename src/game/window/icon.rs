//! The icon of the desktop's window. `assets/desktop/bnv2.svg` is the same picture.

use bevy::prelude::*;

use crate::game::art::{Canvas, points};
use crate::game::theme::{self, for_sprite};

/// The outline of the ship, in units of which the icon's side has 100.
const SHIP: &[(i16, i16)] = &[
    (-34, -2),
    (-14, -2),
    (-14, 10),
    (-4, 10),
    (-4, 24),
    (4, 24),
    (4, 10),
    (12, 10),
    (12, -2),
    (36, -2),
    (24, -19),
    (-27, -19),
];

/// The icon as RGBA bytes.
pub fn pixels(side_in_pixels: u32) -> Vec<u8> {
    let mut canvas = Canvas::new(Vec2::splat(100.0), UVec2::splat(side_in_pixels));
    canvas.disc(Vec2::ZERO, 49.0, for_sprite(theme::SEA));
    canvas.ring(45.0, 7.0, for_sprite(theme::ACCENT));
    canvas.polygon(&points(SHIP), for_sprite(theme::TEXT));
    canvas.into_rgba()
}
