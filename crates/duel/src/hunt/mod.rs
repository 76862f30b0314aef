//! Hunts: one hidden fleet, to be sunk in as few turns as possible, in a race against a ghost.
//!
//! - A *ghost* is someone's finished hunt of the same fleet.
//! - A *challenge* is a fleet to hunt, with or without a ghost. Its *code* is the text that is sent to a friend.
//! - The *daily* is the fleet that follows from a date.
//! - *Par* is the number of turns that the level `hard` needs for a fleet.

mod challenge;
mod code;
mod daily;
mod ghost;
mod par;
mod simulation;

pub use challenge::Challenge;
pub use code::{CODE_LIMIT, CodeError, PASTE_LIMIT};
pub use daily::daily_fleet;
pub use ghost::{ActedCombo, ActedPress, Ghost, Move};
pub use par::Hunt;
