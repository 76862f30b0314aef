//! Brings the colours of one frame down to the 256 that a GIF has room for.

use std::cmp::Reverse;

use bevy::platform::collections::HashMap;
use color_quant::NeuQuant;

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

const PALETTE_ENTRIES: usize = 256;
/// The index of the palette's last entry, which is transparent, so that the frame before shows through.
pub const UNCHANGED: u8 = 255;
/// How many entries go to the commonest colours, which are kept exactly. Otherwise a flat area that is drawn again
/// would not match what lies around it.
const EXACT_ENTRIES: usize = 63;
/// About how many colours the rest of the palette is learnt from.
const SAMPLE_SIZE: usize = 10_000;

/// A frame as a GIF stores it.
pub struct Indexed {
    /// Red, green and blue for each entry.
    pub palette: Vec<u8>,
    /// Each pixel's index in the palette.
    pub pixels: Vec<u8>,
}

impl Indexed {
    /// A pixel is `None` where it has not changed.
    pub fn of(pixels: &[Option<Colour>]) -> Self {
        let colours = commonest_first(pixels);
        let all_fit = colours.len() <= usize::from(UNCHANGED);
        let (exact, rare) = colours.split_at(if all_fit { colours.len() } else { EXACT_ENTRIES });
        let mut palette = exact.to_vec();
        let mut places: HashMap<Colour, usize> = exact.iter().copied().zip(0..).collect();
        if !rare.is_empty() {
            // NeuQuant picks the other colours. It needs a long sample to learn from, so a short list is repeated.
            let sample = rare.as_flattened().repeat(SAMPLE_SIZE.div_ceil(rare.len()));
            let stride = rare.len() / SAMPLE_SIZE + 1;
            let network = NeuQuant::new(stride as i32, usize::from(UNCHANGED) - EXACT_ENTRIES, &sample);
            palette.extend(network.color_map_rgba().as_chunks::<4>().0);
            places.extend(rare.iter().map(|colour| (*colour, EXACT_ENTRIES + network.index_of(colour))));
        }
        palette.resize(PALETTE_ENTRIES, Colour::default());

        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(|one, next| one == next) {
            let place = run[0].map_or(UNCHANGED, |colour| places[&colour] as u8);
            indices.extend(std::iter::repeat_n(place, run.len()));
        }
        let palette = palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        Self { palette, pixels: indices }
    }
}

fn commonest_first(pixels: &[Option<Colour>]) -> Vec<Colour> {
    let mut counts: HashMap<Colour, usize> = HashMap::new();
    for run in pixels.chunk_by(|one, next| one == next) {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_default() += run.len();
        }
    }
    let mut counts: Vec<(Colour, usize)> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), u32::from_be_bytes(colour)));
    counts.into_iter().map(|(colour, _)| colour).collect()
}
