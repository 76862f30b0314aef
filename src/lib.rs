//! Batalla Naval: Battleship that records every key and plays it back.
//!
//! The interface of bnv2 is its command line, its files and its wire protocols: see the README.
//! This library offers no Rust API. Its items are public only for its own tests and benchmarks.

#![deny(unsafe_code)]

#[doc(hidden)]
pub mod battle;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod computer;
#[doc(hidden)]
pub mod duel;
#[doc(hidden)]
pub mod figure;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod keys;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod text;

/// Milliseconds: a length of time, or a moment counted from the start of a recording.
#[doc(hidden)]
pub type Millis = u64;

/// Something, and the moment that it happened.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Millis,
    pub what: T,
}
