//! The texture atlas that the cells of the boards are drawn from: a wave, a plain square, and every shape of mist.
//!
//! Its pictures are white, to be tinted. They are soft, so they can be small.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// The side of a picture, in pixels.
const PICTURE_SIDE: u32 = 16;
/// Each picture is painted this many pixels past its edges, because filtering reads a little beyond them.
const BORDER: u32 = 1;
/// The distance from one picture of the atlas to the next, in pixels.
const PITCH: u32 = PICTURE_SIDE + 2 * BORDER;
const COLUMNS: u32 = 16;
/// There is a picture of mist for each set of neighbours.
const MIST_PICTURES: usize = 256;
/// The two further pictures are the wave and the square.
const ROWS: u32 = (MIST_PICTURES as u32 + 2).div_ceil(COLUMNS);

/// A clear cell makes a round hole in the mist. The mist begins this far from its centre, in sectors.
const HOLE_RADIUS: f32 = 0.48;
/// The distance at which the mist is whole again.
const HOLE_REACH: f32 = 1.15;

/// Some of the eight cells around a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(u8);

impl Neighbours {
    pub const ALL: Self = Self(u8::MAX);
    /// The step to the neighbour that each bit stands for.
    const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

    /// The neighbours for which `is_wanted(dx, dy)` holds, where `dx` and `dy` are the step to the neighbour.
    pub fn matching(is_wanted: impl Fn(i8, i8) -> bool) -> Self {
        let mut bits = 0;
        for (bit, (dx, dy)) in Self::STEPS.into_iter().enumerate() {
            if is_wanted(dx, dy) {
                bits |= 1 << bit;
            }
        }
        Self(bits)
    }

    /// Their centres, measured from that of the cell between them.
    fn centres(self) -> Vec<Vec2> {
        let members = Self::STEPS.into_iter().enumerate().filter(|(bit, _)| self.0 & (1 << bit) != 0);
        members.map(|(_, (dx, dy))| vec2(dx.into(), dy.into())).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurfacePicture {
    /// Mist that thins out towards these neighbours, and meets the mist of the others without a seam.
    Mist(Neighbours),
    Wave,
    Square,
}

impl SurfacePicture {
    fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(|bits| Self::Mist(Neighbours(bits))).chain([Self::Wave, Self::Square])
    }

    /// Its place in the atlas.
    fn index(self) -> usize {
        match self {
            Self::Mist(Neighbours(bits)) => bits.into(),
            Self::Wave => MIST_PICTURES,
            Self::Square => MIST_PICTURES + 1,
        }
    }

    /// Its opacity at each of `points`. The picture reaches from -0.5 to 0.5 each way, and `y` runs up.
    fn opacities(self, points: &[Vec2]) -> Vec<f32> {
        match self {
            Self::Mist(clear_neighbours) => {
                let holes = clear_neighbours.centres();
                points.iter().map(|&point| mist_opacity(&holes, point)).collect()
            }
            Self::Wave => points.iter().map(|&point| wave_opacity(point)).collect(),
            Self::Square => vec![1.0; points.len()],
        }
    }
}

#[derive(Resource)]
pub struct SurfaceAtlas {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
}

impl SurfaceAtlas {
    pub fn sprite(&self, picture: SurfacePicture, size: Vec2, color: Color) -> Sprite {
        let place = TextureAtlas { layout: self.layout.clone(), index: picture.index() };
        Sprite { color, custom_size: Some(size), ..Sprite::from_atlas_image(self.image.clone(), place) }
    }
}

impl FromWorld for SurfaceAtlas {
    fn from_world(world: &mut World) -> Self {
        let gap = Some(UVec2::splat(2 * BORDER));
        let margin = Some(UVec2::splat(BORDER));
        let layout = TextureAtlasLayout::from_grid(UVec2::splat(PICTURE_SIDE), COLUMNS, ROWS, gap, margin);
        Self { image: world.add_asset(paint_atlas()), layout: world.add_asset(layout) }
    }
}

fn paint_atlas() -> Image {
    // The pixels of one picture with its border, and the point of the picture that each shows.
    let pixels: Vec<UVec2> = (0..PITCH * PITCH).map(|index| uvec2(index % PITCH, index / PITCH)).collect();
    let points: Vec<Vec2> = pixels.iter().map(|&pixel| point_of(pixel)).collect();

    let size = uvec2(COLUMNS, ROWS) * PITCH;
    let mut colours = vec![[255, 255, 255, 0]; size.element_product() as usize];
    for picture in SurfacePicture::all() {
        let index = picture.index() as u32;
        let corner = uvec2(index % COLUMNS, index / COLUMNS) * PITCH;
        for (pixel, opacity) in pixels.iter().zip(picture.opacities(&points)) {
            let place = (corner.y + pixel.y) * size.x + corner.x + pixel.x;
            colours[place as usize] = [255, 255, 255, (opacity * 255.0).round() as u8];
        }
    }
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    // White is the same in sRGB and in linear colour, and a software driver reads linear colour faster.
    Image::new(extent, TextureDimension::D2, colours.into_flattened(), TextureFormat::Rgba8Unorm, default())
}

/// The middle of a pixel, which is counted from the top left corner of a picture's border.
fn point_of(pixel: UVec2) -> Vec2 {
    let from_corner = (pixel.as_vec2() + 0.5 - BORDER as f32) / PICTURE_SIDE as f32;
    vec2(from_corner.x - 0.5, 0.5 - from_corner.y)
}

fn mist_opacity(holes: &[Vec2], point: Vec2) -> f32 {
    let left_by_hole = |&hole: &Vec2| smooth_step((point.distance(hole) - HOLE_RADIUS) / (HOLE_REACH - HOLE_RADIUS));
    holes.iter().map(left_by_hole).product()
}

/// One crest and one trough, in a line that fades out at its ends.
fn wave_opacity(point: Vec2) -> f32 {
    const HEIGHT: f32 = 0.2;
    const HALF_WIDTH: f32 = 0.3;
    const FADING_END: f32 = 0.2;
    let distance_from_line = (point.y + HEIGHT * (point.x * TAU).sin()).abs();
    let distance_from_end = 0.5 - point.x.abs();
    smooth_step(1.0 - distance_from_line / HALF_WIDTH) * smooth_step(distance_from_end / FADING_END)
}

fn smooth_step(share: f32) -> f32 {
    SmoothStepCurve.sample_clamped(share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mist_of_two_cells_side_by_side_meets_without_a_seam() {
        // The two misty cells are 0,0 and 1,0. Each bit of `pattern` clears one of the ten around them.
        let around = [(-1, -1), (0, -1), (1, -1), (2, -1), (-1, 0), (2, 0), (-1, 1), (0, 1), (1, 1), (2, 1)];
        for pattern in 0..1 << around.len() {
            let is_clear = |x, y| around.iter().position(|&it| it == (x, y)).is_some_and(|bit| pattern >> bit & 1 == 1);
            let left = Neighbours::matching(is_clear).centres();
            let right = Neighbours::matching(|dx, dy| is_clear(dx + 1, dy)).centres();
            for y in [-0.45, -0.2, 0.0, 0.3] {
                let step = mist_opacity(&left, vec2(0.5, y)) - mist_opacity(&right, vec2(-0.5, y));
                assert!(step.abs() < 0.001, "{pattern:b} at {y}");
            }
        }
    }

    #[test]
    fn mist_is_thick_in_the_middle_and_gone_where_it_meets_a_clear_cell() {
        let clear_above = Neighbours::matching(|dx, dy| (dx, dy) == (0, 1)).centres();
        assert!(mist_opacity(&clear_above, vec2(0.0, 0.5)) < 0.01);
        assert!(mist_opacity(&clear_above, Vec2::ZERO) > 0.8);
    }
}
