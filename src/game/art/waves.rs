//! Textures that tile, made by adding up sine waves: the sea's surface, and clouds for the mist.

use std::f32::consts::TAU;

use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SIDE: usize = 256;

/// A wave that fits a whole number of times across the texture and down it.
struct Wave {
    crests: IVec2,
    phase: i32,
    height: f32,
}

/// The sea's slope in red and its height in blue. Green and alpha hold the same a quarter of a
/// period later, so a blend of each pair by the cosine and sine of the time makes the waves travel.
pub fn waves() -> Image {
    let waves = spectrum(44, |rng, size| Vec2::from_angle(rng.random_range(0.55..2.45)) * 2.5 * 11.0_f32.powf(size));
    let slope = |wave: &Wave| wave.height * (wave.crests.y as f32).abs().powf(0.85) * 0.072;
    let (slopes, heights) = (sum(&waves, slope), sum(&waves, |wave| wave.height * 0.3));
    let pixels = slopes.iter().zip(&heights).map(|(slope, height)| [slope.x, slope.y, height.y, -height.x]);
    tiling(pixels.flatten().map(|value| (128.0 + value * 127.0) as u8).collect(), TextureFormat::Rgba8Unorm)
}

/// White, with billows in its alpha.
pub fn clouds() -> Image {
    let waves =
        spectrum(36, |rng, size| Vec2::from_angle(rng.random_range(0.0..TAU)) * vec2(1.8, 3.2) * 8.0_f32.powf(size));
    let billows = sum(&waves, |wave| wave.height * 0.085);
    let pixels = billows.iter().flat_map(|billow| [255, 255, 255, ((0.66 + billow.x) * 255.0) as u8]);
    tiling(pixels.collect(), TextureFormat::Rgba8UnormSrgb)
}

/// Waves from long to short, each lower than the last. `crests` is given a size from 0 to 1.
fn spectrum(count: u8, crests: impl Fn(&mut Xoshiro256PlusPlus, f32) -> Vec2) -> Vec<Wave> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count.into());
    let wave = |index: u8| {
        let crests = crests(&mut rng, f32::from(index) / f32::from(count));
        Wave {
            crests: crests.round().as_ivec2(),
            phase: rng.random_range(0..SIDE as i32),
            height: 1.6 / crests.length(),
        }
    };
    (0..count).map(wave).collect()
}

/// At each pixel, the weighted sum of the waves' cosines and that of their sines.
fn sum(waves: &[Wave], weight: impl Fn(&Wave) -> f32) -> Vec<Vec2> {
    let mut sums = vec![Vec2::ZERO; SIDE * SIDE];
    for wave in waves {
        let period: [Vec2; SIDE] =
            std::array::from_fn(|step| Vec2::from_angle(step as f32 * TAU / SIDE as f32) * weight(wave));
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

fn tiling(pixels: Vec<u8>, format: TextureFormat) -> Image {
    let extent = Extent3d { width: SIDE as u32, height: SIDE as u32, depth_or_array_layers: 1 };
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    Image {
        sampler: ImageSampler::Descriptor(sampler),
        ..Image::new(extent, TextureDimension::D2, pixels, format, default())
    }
}
