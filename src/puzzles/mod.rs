//! Learning from mistakes: the costliest decisions of the player's own matches come back as puzzles.
//!
//! A [`Puzzle`](crate::computer::Puzzle) is made and marked by the review. Here they are found in the library, kept in
//! a book until they are solved, and attempted. The window and the console share all of it.

mod attempt;
mod book;
mod search;
mod sitting;

pub use attempt::{Attempt, Objection};
pub use book::{Entry, Fingerprint, PuzzleBook};
pub use search::{Findings, search_library, search_match};
pub use sitting::Sitting;
