//! The game's pictures. None is a file: each is painted from shapes when it is first needed.

mod canvas;
mod shapes;
mod ship;
mod surfaces;
mod waves;

use bevy::prelude::*;

pub use canvas::{Canvas, paint, paint_area, points, sprite_of_area};
pub use shapes::{Shape, ShapeAtlas};
pub use ship::ShipArt;
pub use surfaces::{Neighbours, SurfaceAtlas, SurfacePicture};
pub use waves::waves;

use super::theme::{self, tint};

/// The outline of the ship on the icon, in units of which the icon's side has 100.
const ICON_SHIP: &[(i16, i16)] = &[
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

pub fn plugin(app: &mut App) {
    app.init_resource::<ShapeAtlas>().init_resource::<SurfaceAtlas>();
}

/// The window's icon, as RGBA bytes. `assets/desktop/bnv2.svg` is the same picture.
pub fn icon(side_in_pixels: u32) -> Vec<u8> {
    let mut canvas = Canvas::new(Vec2::splat(100.0), UVec2::splat(side_in_pixels));
    canvas.disc(Vec2::ZERO, 49.0, tint(theme::SEA));
    canvas.ring(45.0, 7.0, tint(theme::ACCENT));
    canvas.polygon(&points(ICON_SHIP), tint(theme::TEXT));
    canvas.into_rgba()
}
