//! Small random changes to sound input.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::SeededRng;

/// Changes `bytes` 1, 2, 4 or 8 times. `words` are pieces that mean something to the reader.
pub fn mutate(bytes: &mut Vec<u8>, words: &[&[u8]], rng: &mut SeededRng) {
    let changes = 1 << rng.random_range(0..4);
    for _ in 0..changes {
        change_once(bytes, words, rng);
    }
}

/// The words of a list that has `|` between them.
pub fn words(list: &str) -> Vec<&[u8]> {
    list.split('|').map(str::as_bytes).collect()
}

/// A random stretch of `length` items, most often a short one.
pub fn span(length: usize, rng: &mut SeededRng) -> Range<usize> {
    let start = rng.random_range(0..=length);
    let longest = 1 << rng.random_range(0..6);
    start..length.min(start + rng.random_range(1..=longest))
}

fn change_once(bytes: &mut Vec<u8>, words: &[&[u8]], rng: &mut SeededRng) {
    let chosen = span(bytes.len(), rng);
    let start = chosen.start;
    let word = words.choose(rng).expect("there are words").to_vec();
    let (replaced, replacement) = match rng.random_range(0..16) {
        // Inserts a word, writes it over as many bytes, or puts it in the stretch's place.
        0..3 => (start..start, word),
        3..6 => (start..bytes.len().min(start + word.len()), word),
        6 => (chosen, word),
        // Removes the stretch, repeats it, copies another over it, or fills it with noise.
        7 => (chosen, Vec::new()),
        8 => (chosen.clone(), bytes[chosen].repeat(rng.random_range(2..40))),
        9 => (chosen, bytes[span(bytes.len(), rng)].to_vec()),
        10 => (chosen.clone(), chosen.map(|_| rng.random()).collect()),
        // Cuts off the rest.
        11 => (start..bytes.len(), Vec::new()),
        _ => {
            if let Some(byte) = bytes.get_mut(start) {
                *byte = nearby_byte(*byte, rng);
            }
            return;
        }
    };
    bytes.splice(replaced, replacement);
}

/// The byte with one bit flipped, or the byte before or after it.
fn nearby_byte(byte: u8, rng: &mut SeededRng) -> u8 {
    let flipped = byte ^ (1 << rng.random_range(0..8));
    [flipped, byte.wrapping_add(1), byte.wrapping_sub(1)][rng.random_range(0..3)]
}
