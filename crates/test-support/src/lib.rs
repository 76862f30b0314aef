//! What the tests and benchmarks of bnv2 share.
//!
//! A test of the rules builds its positions with [`matches`]. A test of the program makes a `Home`, starts the game
//! in it, and waits for what it expects with [`wait_for`] or [`wait_until`]. No program that is started in a home
//! sees the folders or the screen of whoever runs the tests.

#[cfg(all(feature = "desktop", target_os = "linux"))]
pub mod desktop;
pub mod fuzz;
pub mod matches;
pub mod measure;
#[cfg(all(feature = "programs", target_os = "linux"))]
pub mod network;
#[cfg(feature = "programs")]
mod programs;
mod text;
mod wait;
pub mod weapons;

use std::path::{Path, PathBuf};

use bnv2_rules::keys::{ComboBook, Key, Sequence};
use rand::SeedableRng;

#[cfg(feature = "programs")]
pub use programs::{Home, Process, Program, Socket, at_terminal, free_port, game_path, run_to_success};
pub use text::{assert_contains, assert_contains_in_order, assert_lacks};
pub use wait::{PATIENCE, poll, wait_for, wait_until};

/// Random numbers that follow from a seed, and are the same on every system.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

/// The keys that a player means by this text, such as `DSDJ` or `Hadouken`.
pub fn keys(text: &str) -> Vec<Key> {
    Sequence::parse(text, &ComboBook::built_in()).keys
}

/// A file of the repository, given by its path from the top.
pub fn repository_file(path: &str) -> PathBuf {
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
    this_crate.ancestors().nth(2).unwrap().join(path)
}

/// One of the frozen files in `tests/samples`.
pub fn sample(name: &str) -> PathBuf {
    repository_file("tests/samples").join(name)
}
