//! Brings a GIF under a size, by leaving frames out.

use bevy::math::uvec2;
use gif::{ColorOutput, DecodeOptions, Frame};

use super::encode::{GIF_TICK, GifWriter};
use super::error::ExportError;
use super::palette::Colour;
use crate::Millis;

/// Each try aims at only this share of the limit. The frames that stay differ more from each other, so each grows.
const SHARE_OF_LIMIT: f64 = 0.85;

/// A GIF of fewer than `limit` bytes that lasts as long as `gif`, and ends on the same picture.
///
/// At worst that picture alone is left. A GIF needs no more than 12 bits for a pixel, so any limit
/// of two bytes a pixel is met.
pub fn to_fit(gif: Vec<u8>, limit: usize) -> Result<Vec<u8>, ExportError> {
    if gif.len() < limit {
        return Ok(gif);
    }
    let frames = count_frames(&gif)?;
    let mut kept = frames;
    let mut size = gif.len();
    loop {
        let share_to_keep = SHARE_OF_LIMIT * limit as f64 / size as f64;
        kept = ((kept as f64 * share_to_keep) as usize).max(1);
        let smaller = with_frames(&gif, frames, kept)?;
        if smaller.len() < limit || kept == 1 {
            return Ok(smaller);
        }
        size = smaller.len();
    }
}

fn count_frames(gif: &[u8]) -> Result<usize, ExportError> {
    let mut decoder = DecodeOptions::new().read_info(gif)?;
    let mut frames = 0;
    while decoder.next_frame_info()?.is_some() {
        frames += 1;
    }
    Ok(frames)
}

/// Keeps `kept` evenly spaced frames, always including the last. Each takes over the time of those left out before it.
fn with_frames(gif: &[u8], frames: usize, kept: usize) -> Result<Vec<u8>, ExportError> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(gif)?;
    let size = uvec2(decoder.width().into(), decoder.height().into());
    let mut writer = GifWriter::new(size)?;
    let mut picture = vec![Colour::default(); size.element_product() as usize];
    let mut read = 0;
    let mut written = 0;
    let mut lasts = 0;
    while let Some(frame) = decoder.read_next_frame()? {
        paint(frame, &mut picture, size.x as usize);
        lasts += Millis::from(frame.delay) * GIF_TICK;
        read += 1;
        let due = read * kept / frames;
        if written < due {
            writer.add(picture.concat(), std::mem::take(&mut lasts));
            written += 1;
        }
    }
    Ok(writer.finish()?)
}

/// Lays the pixels that `frame` changes over a picture that is `width` wide.
fn paint(frame: &Frame, picture: &mut [Colour], width: usize) {
    let pixels: &[Colour] = frame.buffer.as_chunks().0;
    for (y, row) in pixels.chunks(frame.width.into()).enumerate() {
        let start = (usize::from(frame.top) + y) * width + usize::from(frame.left);
        for (shown, &pixel) in picture[start..].iter_mut().zip(row) {
            let [.., alpha] = pixel;
            if alpha > 0 {
                *shown = pixel;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    const SIDE: u32 = 60;
    const PIXELS: usize = (SIDE * SIDE) as usize;
    const FRAMES: usize = 30;

    /// Noise in 250 greys, which nothing can compress. It gives the GIF and its last picture.
    fn noise() -> (Vec<u8>, Vec<Colour>) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut writer = GifWriter::new(uvec2(SIDE, SIDE)).unwrap();
        let mut picture = Vec::new();
        for _ in 0..FRAMES {
            picture = (0..PIXELS).map(|_| rng.random_range(0..250)).map(|grey| [grey, grey, grey, 255]).collect();
            writer.add(picture.concat(), 70);
        }
        (writer.finish().unwrap(), picture)
    }

    #[test]
    fn even_noise_is_brought_under_the_limit_and_keeps_its_length_and_its_end() {
        let (gif, last_picture) = noise();
        for (limit, least_frames) in [(gif.len() + 1, FRAMES), (gif.len(), 20), (gif.len() / 3, 6), (2 * PIXELS, 1)] {
            let smaller = to_fit(gif.clone(), limit).unwrap();
            assert!(smaller.len() < limit, "{} bytes for a limit of {limit}", smaller.len());

            let mut options = DecodeOptions::new();
            options.set_color_output(ColorOutput::RGBA);
            let frames: Vec<_> = options.read_info(&smaller[..]).unwrap().into_iter().map(Result::unwrap).collect();
            let mut picture = vec![Colour::default(); PIXELS];
            for frame in &frames {
                paint(frame, &mut picture, SIDE as usize);
            }
            assert!(frames.len() >= least_frames && picture == last_picture);
            assert_eq!(frames.iter().map(|frame| usize::from(frame.delay)).sum::<usize>(), 7 * FRAMES);
        }
    }
}
