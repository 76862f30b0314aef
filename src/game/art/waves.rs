//! The texture of the sea's surface. It is a sum of sine waves, and repeats without a seam.

use std::f32::consts::TAU;
use std::ops::Range;

use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The side of the texture, in pixels.
const SIDE: usize = 256;
const WAVE_COUNT: u8 = 44;
/// The same waves are drawn from this each time.
const SEED: u64 = 44;
/// The directions that waves may travel in, in radians. They all come roughly towards the viewer.
const HEADINGS: Range<f32> = 0.55..2.45;
/// How many crests the longest wave has across the texture, and how many times as many the shortest has.
const FEWEST_CRESTS: f32 = 2.5;
const CREST_RATIO: f32 = 11.0;
/// These bring the sums of the heights and of the slopes to between about -1 and 1.
const HEIGHT_SCALE: f32 = 0.3;
const SLOPE_SCALE: f32 = 0.072;

/// A wave that fits a whole number of times across the texture and down it.
struct Wave {
    /// How many times it fits each way.
    crests: IVec2,
    /// Where in its period it is at the top left corner, in steps of which a period has [`SIDE`].
    phase: i32,
    height: f32,
}

impl Wave {
    /// How steep it is towards the viewer. Short waves count for a little less than they should, to keep the sea calm.
    fn slope(&self) -> f32 {
        self.height * (self.crests.y as f32).abs().powf(0.85)
    }
}

/// The sea's slope in red and its height in blue. Green and alpha hold the same a quarter of a
/// period later, so a blend of each pair by the cosine and sine of the time makes the waves travel.
pub fn waves() -> Image {
    let waves = random_waves();
    let slopes = add_up(&waves, |wave| wave.slope() * SLOPE_SCALE);
    let heights = add_up(&waves, |wave| wave.height * HEIGHT_SCALE);
    let channels = slopes.iter().zip(&heights).flat_map(|(slope, height)| [slope.x, slope.y, height.y, -height.x]);
    let bytes = channels.map(|value| (128.0 + value * 127.0) as u8).collect();

    let extent = Extent3d { width: SIDE as u32, height: SIDE as u32, depth_or_array_layers: 1 };
    let mut image = Image::new(extent, TextureDimension::D2, bytes, TextureFormat::Rgba8Unorm, default());
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// Waves from long to short, each lower than the last.
fn random_waves() -> Vec<Wave> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut waves = Vec::new();
    for index in 0..WAVE_COUNT {
        let shortness = f32::from(index) / f32::from(WAVE_COUNT);
        let heading = Vec2::from_angle(rng.random_range(HEADINGS));
        let crests = heading * FEWEST_CRESTS * CREST_RATIO.powf(shortness);
        let phase = rng.random_range(0..SIDE as i32);
        waves.push(Wave { crests: crests.round().as_ivec2(), phase, height: 1.6 / crests.length() });
    }
    waves
}

/// For each pixel, the weighted sum of the waves' cosines in `x`, and that of their sines in `y`.
fn add_up(waves: &[Wave], weight: impl Fn(&Wave) -> f32) -> Vec<Vec2> {
    let mut sums = vec![Vec2::ZERO; SIDE * SIDE];
    for wave in waves {
        // Looking one period up in a table is much faster than taking a sine at every pixel.
        let weight = weight(wave);
        let period: [Vec2; SIDE] =
            std::array::from_fn(|step| Vec2::from_angle(step as f32 * TAU / SIDE as f32) * weight);
        for (y, row) in (0..).zip(sums.chunks_mut(SIDE)) {
            let mut step = wave.phase + wave.crests.y * y;
            for sum in row {
                *sum += period[step as usize % SIDE];
                step += wave.crests.x;
            }
        }
    }
    sums
}
