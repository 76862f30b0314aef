//! Pictures into a GIF, keeping only what changed from one to the next.

use std::cmp::Reverse;

use bevy::math::{URect, UVec2, uvec2};
use bevy::platform::collections::HashMap;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::Millis;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: UVec2,
    shown: Vec<u8>,
}

impl GifWriter {
    pub fn new(size: UVec2) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, size, shown: Vec::new() })
    }

    /// Adds a picture in RGBA bytes.
    pub fn add(&mut self, picture: Vec<u8>, lasts: Millis) -> Result<(), EncodingError> {
        let (new, old) = (picture.as_chunks::<4>().0, self.shown.as_chunks::<4>().0);
        let changed = |i: usize| old.get(i) != new.get(i);
        let spots =
            (0..new.len()).filter(|&i| changed(i)).map(|i| uvec2(i as u32 % self.size.x, i as u32 / self.size.x));
        let area =
            spots.map(|spot| URect::from_corners(spot, spot)).reduce(|all, spot| all.union(spot)).unwrap_or_default();
        let inside = (area.min.y..=area.max.y).flat_map(|y| (area.min.x..=area.max.x).map(move |x| (y, x)));
        let pixels: Vec<Option<[u8; 4]>> =
            inside.map(|(y, x)| (y * self.size.x + x) as usize).map(|i| changed(i).then(|| new[i])).collect();
        let (palette, indices) = index(&pixels);
        self.encoder.write_frame(&Frame {
            left: area.min.x as u16,
            top: area.min.y as u16,
            width: area.width() as u16 + 1,
            height: area.height() as u16 + 1,
            delay: (lasts / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette),
            buffer: indices.into(),
            ..Frame::default()
        })?;
        self.shown = picture;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

const UNCHANGED: u8 = 255;
/// The palette's places for the commonest colours, which are kept exactly. Otherwise a flat area
/// that is drawn again would not match what lies around it.
const EXACT: usize = 63;
/// About how many colours the rest of the palette is learnt from.
const SAMPLE: usize = 10_000;

/// A palette, and each pixel's place in it.
fn index(pixels: &[Option<[u8; 4]>]) -> (Vec<u8>, Vec<u8>) {
    let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        run[0].into_iter().for_each(|colour| *counts.entry(colour).or_default() += run.len());
    }
    let mut ranked: Vec<(usize, [u8; 4])> = counts.into_iter().map(|(colour, count)| (count, colour)).collect();
    ranked.sort_unstable_by_key(|&(count, colour)| (Reverse(count), u32::from_be_bytes(colour)));
    let colours: Vec<[u8; 4]> = ranked.into_iter().map(|(_, colour)| colour).collect();
    let (exact, rare) = colours.split_at(if colours.len() > UNCHANGED.into() { EXACT } else { colours.len() });
    let mut palette = exact.to_vec();
    let mut places: HashMap<[u8; 4], usize> = exact.iter().copied().zip(0..).collect();
    if !rare.is_empty() {
        // The network learns from a long sample, so a short list of colours is repeated.
        let sample = rare.as_flattened().repeat(SAMPLE.div_ceil(rare.len()));
        let network =
            color_quant::NeuQuant::new((rare.len() / SAMPLE + 1) as i32, usize::from(UNCHANGED) - EXACT, &sample);
        palette.extend(network.color_map_rgba().as_chunks::<4>().0);
        places.extend(rare.iter().map(|colour| (*colour, EXACT + network.index_of(colour))));
    }
    palette.resize(256, [0; 4]);
    let runs =
        pixels.chunk_by(|a, b| a == b).map(|run| (run[0].map_or(UNCHANGED, |colour| places[&colour] as u8), run.len()));
    let indices = runs.flat_map(|(place, length)| std::iter::repeat_n(place, length)).collect();
    (palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(), indices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_changed_and_flat_colours_stay_exact() {
        let sea = [0x12, 0x3A, 0x56, 255];
        let first: Vec<[u8; 4]> =
            (0..1600u32).map(|i| if i < 800 { [i as u8, (i / 4) as u8, 9, 255] } else { sea }).collect();
        let mut second = first.clone();
        second[3 * 40 + 7] = sea;
        let mut gif_writer = GifWriter::new(uvec2(40, 40)).unwrap();
        gif_writer.add(first.concat(), 70).unwrap();
        gif_writer.add(second.concat(), 2000).unwrap();
        let bytes = gif_writer.finish().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert_eq!((frames[0].delay, &frames[0].buffer[6396..]), (7, &sea[..]));
        assert_eq!((frames[1].left, frames[1].top, frames[1].delay, &frames[1].buffer[..]), (7, 3, 200, &sea[..]));
    }
}
