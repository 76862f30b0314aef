//! Combos, trials, and keys and durations as a person types them.

mod book;
mod recogniser;
mod trials;
mod typing;

use bnv2_rules::keys::{ComboBook, KeyTrack};
use bnv2_rules::{Millis, Timed};
use test_support::keys;

/// One entry of a combos file.
fn entry(name: &str, keys: &str) -> String {
    format!("[[combo]]\nname = \"{name}\"\nkeys = \"{keys}\"\n")
}

/// These keys, pressed `gap` apart.
fn tapped(text: &str, gap: Millis, book: &ComboBook) -> KeyTrack {
    let taps = keys(text).into_iter().zip(0..).map(|(what, index)| Timed { at: index * gap, what });
    KeyTrack::tapped(taps, book)
}
