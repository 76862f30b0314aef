//! The game's pictures, painted from shapes when they are first needed.

mod canvas;
mod ship;

use bevy::prelude::*;

pub use canvas::{Canvas, paint};
pub use ship::ship;

use super::theme::{self, hex, tint};

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>();
}

/// A square picture. All but the hit are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Disc,
    Ring,
    /// A thin ring.
    Ripple,
    Glow,
    Hit,
    Corners,
    Cross,
}

#[derive(Resource)]
pub struct Art([Handle<Image>; 7]);

impl Art {
    pub fn sprite(&self, shape: Shape, size: Vec2, color: Color) -> Sprite {
        Sprite { image: self.0[shape as usize].clone(), color, custom_size: Some(size), ..default() }
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        use Shape::*;
        let mut images = world.resource_mut::<Assets<Image>>();
        Self(
            [Disc, Ring, Ripple, Glow, Hit, Corners, Cross]
                .map(|shape| images.add(paint(Vec2::ONE, 128.0, |canvas| draw(shape, canvas)))),
        )
    }
}

fn draw(shape: Shape, canvas: &mut Canvas) {
    let white = Color::WHITE;
    match shape {
        Shape::Disc => canvas.disc(Vec2::ZERO, 0.48, white),
        Shape::Ring => canvas.ring(0.38, 0.19, white),
        Shape::Ripple => canvas.ring(0.45, 0.05, white),
        Shape::Glow => canvas.glow(0.5, white),
        Shape::Cross => cross(canvas, 0.4, 0.12),
        Shape::Hit => {
            canvas.disc(Vec2::ZERO, 0.49, tint(theme::BACKGROUND));
            canvas.disc(Vec2::ZERO, 0.44, tint(theme::RED));
            cross(canvas, 0.16, 0.09);
        }
        Shape::Corners => {
            for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
                canvas.line(&[vec2(0.2, 0.45), vec2(0.45, 0.45), vec2(0.45, 0.2)].map(|it| it * corner), 0.07, white);
            }
        }
    }
}

fn cross(canvas: &mut Canvas, reach: f32, width: f32) {
    for end in [vec2(reach, reach), vec2(reach, -reach)] {
        canvas.line(&[-end, end], width, Color::WHITE);
    }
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
