//! Batalla Naval: Battleship where combos fire weapons.
//!
//! The interface of bnv2 is its command line, its files and its wire protocols: see the README.
//! This library offers no Rust API. Its items are public only for its own tests and benchmarks.

#![deny(unsafe_code)]
#![doc(hidden)]

pub mod backup;
#[cfg(all(feature = "gui", target_family = "wasm"))]
mod browser;
pub mod career;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod combo_file;
pub mod figure_file;
#[cfg(feature = "gui")]
pub mod game;
pub mod hunt;
pub mod log;
pub mod logbook;
pub mod net;
pub mod output;
pub mod platform;
pub mod puzzles;
pub mod replay_files;
pub mod sentences;
pub mod session;
pub mod settings;
#[cfg(not(target_family = "wasm"))]
pub mod signal;
pub mod storage;
pub mod text;
pub mod work;

pub use bnv2_duel::{duel, protocol, replay};
pub use bnv2_rules::{Millis, Timed, battle, computer, drawing, figure, keys, ships, untrusted, voyage};
