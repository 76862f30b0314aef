//! Small random changes to sound input.

use std::ops::Range;

use rand::{RngExt, seq::IndexedRandom};

use super::runner::Dice;

/// Changes `bytes` one or more times. `words` are pieces that mean something to the reader.
pub fn mutate(bytes: &mut Vec<u8>, words: &[&[u8]], dice: &mut Dice) {
    for _ in 0..1 << dice.random_range(0..4) {
        let span = span(bytes.len(), dice);
        let word = words.choose(dice).expect("there are words").to_vec();
        let (replaced, with) = match dice.random_range(0..16) {
            // Insert a word.
            0..3 => (span.start..span.start, word),
            // Write a word over the bytes.
            3..6 => (span.start..bytes.len().min(span.start + word.len()), word),
            // Replace the span by a word, delete it, or repeat it.
            6 => (span, word),
            7 => (span, Vec::new()),
            8 => (span.clone(), bytes[span].repeat(dice.random_range(2..40))),
            // Replace it by another span, or by random bytes.
            9 => (span, bytes[self::span(bytes.len(), dice)].to_vec()),
            10 => (span.clone(), span.map(|_| dice.random()).collect()),
            // Cut the end off.
            11 => (span.start..bytes.len(), Vec::new()),
            // Change one byte a little.
            _ => {
                if let Some(byte) = bytes.get_mut(span.start) {
                    let flipped = *byte ^ (1 << dice.random_range(0..8));
                    *byte = [flipped, byte.wrapping_add(1), byte.wrapping_sub(1)][dice.random_range(0..3)];
                }
                continue;
            }
        };
        bytes.splice(replaced, with);
    }
}

/// Splits a list of words at each `|`.
pub fn words(list: &str) -> Vec<&[u8]> {
    list.split('|').map(str::as_bytes).collect()
}

/// Some of `length` items in a row, most often few.
pub fn span(length: usize, dice: &mut Dice) -> Range<usize> {
    let start = dice.random_range(0..=length);
    let most = 1 << dice.random_range(0..6);
    start..length.min(start + dice.random_range(1..=most))
}
