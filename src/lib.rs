//! Batalla Naval: Battleship where combos fire weapons.
//!
//! The interface of bnv2 is its command line, its files and its wire protocols: see the README.
//! This library offers no Rust API. Its items are public only for its own tests and benchmarks.

#![deny(unsafe_code)]
#![doc(hidden)]

pub mod battle;
pub mod career;
pub mod cli;
pub mod computer;
pub mod drawing;
pub mod duel;
pub mod figure;
#[cfg(feature = "gui")]
pub mod game;
pub mod keys;
pub mod log;
pub mod net;
pub mod output;
pub mod protocol;
pub mod replay;
pub mod sentences;
pub mod session;
pub mod settings;
pub mod ships;
pub mod signal;
pub mod storage;
pub mod text;

/// Milliseconds: a length of time, or a moment counted from the start of a recording.
pub type Millis = u64;

/// Something, and the moment that it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Millis,
    pub what: T,
}
