//! The rules of Batalla Naval, its keys and combos, its ship figures, and the computer that plays it.
//!
//! Nothing here touches a file, a socket, a thread or a clock, and nothing here makes a sentence.
//! The caller passes in the time and any randomness, and gets typed values and errors back.

#![forbid(unsafe_code)]

pub mod battle;
pub mod computer;
pub mod drawing;
pub mod figure;
pub mod keys;
pub mod ships;
pub mod untrusted;
pub mod voyage;

/// Milliseconds: a length of time, or a moment counted from the start of a recording.
pub type Millis = u64;

/// Something, and the moment that it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Millis,
    pub what: T,
}
