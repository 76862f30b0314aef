//! The voyage: five battles against captains, with a reward after each win.
//!
//! A [`Voyage`] is a route, the battles fought on it and the rewards chosen. Those add up to the player's [`Outfit`],
//! and give the next [`Battle`], in which a [`CaptainGunner`] fires for the captain. What outlasts a voyage is in
//! [`Unlocks`]. The `arena` and the `habit_study` measure all of it.

mod arena;
mod battle;
mod choosing;
mod firing_habits;
mod gunner;
mod habit_study;
mod outfit;
mod rank;
mod reward;
mod state;
mod unlocks;

pub use arena::{VoyageArena, VoyageTally, WinCount, fight};
pub use battle::{Battle, BattleReport};
pub use choosing::{Choosing, best_choice};
pub use gunner::{CaptainGunner, Sightings};
pub use habit_study::{HabitStudy, HabitTally};
pub use outfit::{Choice, Kit, Outfit};
pub use rank::Rank;
pub use reward::{Effect, Reward};
pub use state::{BadChoice, PORTS, Voyage, VoyagePhase};
pub use unlocks::{Opened, Unlocks};
