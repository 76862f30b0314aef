//! The game's pictures, painted from shapes when they are first needed.

mod canvas;
mod shapes;
mod ship;
mod waves;

use bevy::prelude::*;

pub use canvas::{Canvas, paint};
pub use shapes::{Art, Shape};
pub use ship::ShipArt;
pub use waves::{clouds, waves};

use super::theme::{self, hex, tint};

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>();
}

/// The window's icon, as RGBA bytes. `assets/desktop/bnv2.svg` is the same picture.
pub fn icon(side: u32) -> Vec<u8> {
    let mut canvas = Canvas::new(Vec2::ONE, UVec2::splat(side));
    canvas.disc(Vec2::ZERO, 0.49, tint(theme::SEA));
    canvas.ring(0.45, 0.07, tint(theme::ACCENT));
    let ship = [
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
    canvas.polygon(&ship.map(|(x, y)| ivec2(x, y).as_vec2() / 100.0), hex(0xE8EEF2));
    canvas.into_rgba()
}
