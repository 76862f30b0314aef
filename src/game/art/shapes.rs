//! The small pictures that markers and effects are made of, side by side in one texture atlas.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use bevy::prelude::*;
use strum::VariantArray;

use super::canvas::{Canvas, paint};
use crate::game::theme::{self, for_sprite};

/// The side of a shape, in pixels. It is drawn in units of that side, around the origin.
const SHAPE_SIDE: u32 = 128;
/// The clear pixels around each shape, which keep it from bleeding into the next when it is drawn small.
const MARGIN: u32 = 16;
/// Turning a point by each of these gives its four copies around the origin.
const QUARTER_TURNS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

/// A square picture. All but [`Shape::Hit`] are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Shape {
    Disc,
    /// A thin ring.
    Ripple,
    /// A disc that fades outwards.
    Glow,
    /// A cloud of smoke or foam.
    Puff,
    /// A drop with its tip up.
    Flame,
    /// A star of long and short spikes.
    Flash,
    /// A spiral with three arms.
    Swirl,
    /// A faint square with a bright edge.
    Highlight,
    /// The four corners of a square.
    Corners,
    /// Four arrowheads that point at a dot.
    Sight,
    Cross,
    /// A thick ring with a dark edge.
    Miss,
    /// A white cross on a red disc.
    Hit,
}

#[derive(Resource)]
pub struct ShapeAtlas {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
}

impl ShapeAtlas {
    pub fn sprite(&self, shape: Shape, size: Vec2, color: Color) -> Sprite {
        let place = TextureAtlas { layout: self.layout.clone(), index: shape as usize };
        Sprite { color, custom_size: Some(size), ..Sprite::from_atlas_image(self.image.clone(), place) }
    }
}

impl FromWorld for ShapeAtlas {
    fn from_world(world: &mut World) -> Self {
        let count = Shape::VARIANTS.len() as u32;
        // The distance from the middle of one shape to that of the next.
        let pitch = (SHAPE_SIDE + 2 * MARGIN) as f32 / SHAPE_SIDE as f32;
        let size = vec2(count as f32, 1.0) * pitch;
        let image = paint(size, SHAPE_SIDE as f32, |canvas| {
            for (index, &shape) in Shape::VARIANTS.iter().enumerate() {
                let middle = (index as f32 + 0.5) * pitch - size.x / 2.0;
                canvas.shifted(Vec2::X * middle, |canvas| draw(shape, canvas));
            }
        });
        let gap = Some(UVec2::splat(2 * MARGIN));
        let layout = TextureAtlasLayout::from_grid(UVec2::splat(SHAPE_SIDE), count, 1, gap, Some(UVec2::splat(MARGIN)));
        Self { image: world.add_asset(image), layout: world.add_asset(layout) }
    }
}

fn draw(shape: Shape, canvas: &mut Canvas) {
    let dark = for_sprite(theme::BACKGROUND);
    match shape {
        Shape::Disc => canvas.disc(Vec2::ZERO, 0.48, Color::WHITE),
        Shape::Ripple => canvas.ring(0.45, 0.05, Color::WHITE),
        Shape::Glow => canvas.glow(0.5, Color::WHITE),
        Shape::Puff => puff(canvas),
        Shape::Flame => flame(canvas),
        Shape::Flash => flash(canvas),
        Shape::Swirl => swirl(canvas),
        Shape::Highlight => highlight(canvas),
        Shape::Corners => corners(canvas),
        Shape::Sight => sight(canvas),
        Shape::Cross => cross(canvas, 0.4, 0.12),
        Shape::Miss => {
            canvas.ring(0.35, 0.27, dark.with_alpha(0.55));
            canvas.ring(0.35, 0.18, Color::WHITE);
        }
        Shape::Hit => {
            canvas.disc(Vec2::ZERO, 0.49, dark);
            canvas.disc(Vec2::ZERO, 0.44, for_sprite(theme::RED));
            cross(canvas, 0.16, 0.09);
        }
    }
}

fn puff(canvas: &mut Canvas) {
    /// Lobes that are this many radians apart never line up.
    const GOLDEN_ANGLE: f32 = 2.4;
    canvas.glow(0.45, Color::WHITE);
    for lobe in (0..7u8).map(f32::from) {
        let offset = Vec2::from_angle(lobe * GOLDEN_ANGLE) * (0.13 + 0.012 * lobe);
        canvas.shifted(offset, |canvas| canvas.glow(0.29, Color::WHITE));
    }
}

fn flame(canvas: &mut Canvas) {
    // An ellipse, pinched together at the top.
    let outline = curve(40, |t| vec2(0.42 * (t * TAU).sin() * (t * PI).sin().powi(2), 0.48 * (t * TAU).cos()));
    canvas.shaded(&outline, [(0.5, Color::WHITE.with_alpha(0.35)), (-0.1, Color::WHITE)]);
}

fn flash(canvas: &mut Canvas) {
    const CORNERS: u8 = 24;
    // A long spike, a notch, a short spike and a notch, over and over.
    let radii = [0.49, 0.17, 0.34, 0.17].into_iter().cycle();
    let directions = curve(CORNERS, |t| Vec2::from_angle(t * TAU));
    let outline: Vec<Vec2> = directions.into_iter().zip(radii).map(|(direction, radius)| direction * radius).collect();
    canvas.polygon(&outline, Color::WHITE);
}

fn swirl(canvas: &mut Canvas) {
    const ARMS: u8 = 3;
    for arm in 0..ARMS {
        let start_angle = f32::from(arm) * TAU / f32::from(ARMS);
        // The outline goes out along one edge of the arm, and comes back along the other.
        let outline = curve(40, |t| {
            let along = 1.0 - (2.0 * t - 1.0).abs();
            let bulge = (t * TAU).sin() * 0.055;
            Vec2::from_angle(start_angle + along * 3.6) * (0.08 + 0.38 * along + bulge)
        });
        canvas.polygon(&outline, Color::WHITE);
    }
}

fn highlight(canvas: &mut Canvas) {
    let square = curve(4, |t| Vec2::from_angle(t * TAU + FRAC_PI_4) * 0.64);
    canvas.polygon(&square, Color::WHITE.with_alpha(0.3));
    canvas.line(&square, 0.05, Color::WHITE);
}

fn corners(canvas: &mut Canvas) {
    let corner = [vec2(0.2, 0.45), vec2(0.45, 0.45), vec2(0.45, 0.2)];
    for turn in QUARTER_TURNS {
        canvas.line(&corner.map(|point| turn.rotate(point)), 0.07, Color::WHITE);
    }
}

fn sight(canvas: &mut Canvas) {
    canvas.disc(Vec2::ZERO, 0.07, Color::WHITE);
    let arrowhead = [vec2(0.17, 0.0), vec2(0.46, 0.13), vec2(0.46, -0.13)];
    for turn in QUARTER_TURNS {
        canvas.polygon(&arrowhead.map(|point| turn.rotate(point)), Color::WHITE);
    }
}

fn cross(canvas: &mut Canvas, reach: f32, width: f32) {
    for end in [vec2(reach, reach), vec2(reach, -reach)] {
        canvas.line(&[-end, end], width, Color::WHITE);
    }
}

/// The points that `point_at` gives as its `t` goes from 0 to 1 in so many steps.
fn curve(steps: u8, point_at: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
    (0..=steps).map(|step| point_at(f32::from(step) / f32::from(steps))).collect()
}
