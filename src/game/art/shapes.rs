//! The small pictures that markers and effects are made of, side by side in one texture.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::canvas::{Canvas, paint};
use crate::game::theme::{self, tint};

const DENSITY: f32 = 128.0;
/// The distance between two shapes, which keeps them from bleeding into each other when small.
const PITCH: f32 = 1.25;

/// A square picture. All but the hit are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Disc,
    /// A thin ring.
    Ripple,
    Glow,
    Puff,
    Flame,
    Flash,
    Swirl,
    Tile,
    Corners,
    Sight,
    Cross,
    Miss,
    Hit,
}

impl Shape {
    const ALL: [Self; 13] = {
        use Shape::*;
        [Disc, Ripple, Glow, Puff, Flame, Flash, Swirl, Tile, Corners, Sight, Cross, Miss, Hit]
    };
}

#[derive(Resource)]
pub struct Art(Handle<Image>);

impl Art {
    pub fn sprite(&self, shape: Shape, size: Vec2, color: Color) -> Sprite {
        let middle = vec2(f32::from(shape as u8) + 0.5, 0.5) * PITCH * DENSITY;
        let rect = Some(Rect::from_center_size(middle, Vec2::splat(DENSITY)));
        Sprite { image: self.0.clone(), rect, color, custom_size: Some(size), ..default() }
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let count = Shape::ALL.len() as f32;
        let sheet = paint(vec2(count, 1.0) * PITCH, DENSITY, |canvas| {
            for shape in Shape::ALL {
                let across = (f32::from(shape as u8) + 0.5 - count / 2.0) * PITCH;
                canvas.shifted(Vec2::X * across, |canvas| draw(shape, canvas));
            }
        });
        Self(world.resource_mut::<Assets<Image>>().add(sheet))
    }
}

fn draw(shape: Shape, canvas: &mut Canvas) {
    let (white, dark) = (Color::WHITE, tint(theme::BACKGROUND));
    let quarters = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    match shape {
        Shape::Disc => canvas.disc(Vec2::ZERO, 0.48, white),
        Shape::Ripple => canvas.ring(0.45, 0.05, white),
        Shape::Glow => canvas.glow(0.5, white),
        Shape::Puff => {
            canvas.glow(0.45, white);
            for lobe in 0..7u8 {
                let offset = Vec2::from_angle(f32::from(lobe) * 2.4) * (0.13 + 0.012 * f32::from(lobe));
                canvas.shifted(offset, |canvas| canvas.glow(0.29, white));
            }
        }
        Shape::Flame => {
            let drop = |t: f32| vec2(0.42 * (t * TAU).sin() * (t * PI).sin().powi(2), 0.48 * (t * TAU).cos());
            canvas.shaded(&curve(40, drop), [(0.5, white.with_alpha(0.35)), (-0.1, white)]);
        }
        Shape::Flash => {
            let spike = |t: f32| Vec2::from_angle(t * TAU) * [0.49, 0.17, 0.34, 0.17][(t * 24.0).round() as usize % 4];
            canvas.polygon(&curve(24, spike), white);
        }
        Shape::Swirl => {
            for arm in 0..3u8 {
                let edge = |t: f32| {
                    let (along, bulge) = (1.0 - (2.0 * t - 1.0).abs(), (t * TAU).sin() * 0.055);
                    Vec2::from_angle(f32::from(arm) * TAU / 3.0 + along * 3.6) * (0.08 + 0.38 * along + bulge)
                };
                canvas.polygon(&curve(40, edge), white);
            }
        }
        Shape::Tile => {
            let square = curve(4, |t| Vec2::from_angle(t * TAU + PI / 4.0) * 0.64);
            canvas.polygon(&square, white.with_alpha(0.3));
            canvas.line(&square, 0.05, white);
        }
        Shape::Corners => {
            for turn in quarters {
                canvas.line(
                    &[vec2(0.2, 0.45), vec2(0.45, 0.45), vec2(0.45, 0.2)].map(|it| turn.rotate(it)),
                    0.07,
                    white,
                );
            }
        }
        Shape::Sight => {
            canvas.disc(Vec2::ZERO, 0.07, white);
            for turn in quarters {
                canvas
                    .polygon(&[vec2(0.17, 0.0), vec2(0.46, 0.13), vec2(0.46, -0.13)].map(|it| turn.rotate(it)), white);
            }
        }
        Shape::Cross => cross(canvas, 0.4, 0.12),
        Shape::Miss => {
            canvas.ring(0.35, 0.27, dark.with_alpha(0.55));
            canvas.ring(0.35, 0.18, white);
        }
        Shape::Hit => {
            canvas.disc(Vec2::ZERO, 0.49, dark);
            canvas.disc(Vec2::ZERO, 0.44, tint(theme::RED));
            cross(canvas, 0.16, 0.09);
        }
    }
}

/// The points of a path as `t` goes from 0 to 1.
fn curve(steps: u8, point: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
    (0..=steps).map(|step| point(f32::from(step) / f32::from(steps))).collect()
}

fn cross(canvas: &mut Canvas, reach: f32, width: f32) {
    for end in [vec2(reach, reach), vec2(reach, -reach)] {
        canvas.line(&[-end, end], width, Color::WHITE);
    }
}
