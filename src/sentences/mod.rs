//! Turns the typed values and errors of the rules and the duel into what a player reads.
//!
//! Those two crates make no sentences themselves. Each file here has the sentences of one of their modules.

pub mod battle;
mod classic_peer;
mod duel;
mod figure;
pub mod hunt;
pub mod keys;
mod protocol;
pub mod puzzles;
mod replay;
mod replay_mistakes;
pub mod review;
pub mod voyage;
pub mod weapons;

pub use weapons::{weapon_effect, weapon_name};

/// Something that can be put into words, in the player's language.
pub trait Describe {
    fn describe(&self) -> String;
}
