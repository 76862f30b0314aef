//! The computer: where it fires, and what it thinks of other people's shots.
//!
//! A [`Gunner`] is handed a [`Knowledge`] and gives back an action, by the strategy of its level. It fires at
//! random, or by `common_sense`, or by the odds. For the last, `odds` works out where each ship may lie, and
//! `tactics`, `weapons` and `guarding` turn that into a choice. The rival bends those odds by its `theories` of the player's
//! habits. The `review` judges a recorded match by the same odds, and the `arena` measures a level.

mod arena;
mod candidate;
mod chances;
mod common_sense;
mod grid;
mod guarding;
mod gunner;
mod habits;
mod hiding;
mod hiding_habits;
mod histogram;
mod knowledge;
mod odds;
mod paper;
mod placing;
mod review;
mod scanned;
mod ship_odds;
mod tactics;
mod tally;
mod theories;
mod weapons;

pub use arena::Arena;
pub use chances::{Chances, likely_fleet};
pub(crate) use common_sense::preferring;
pub use gunner::Gunner;
pub use habits::{Habits, HeatMap, Lesson};
pub use hiding::hide;
pub use knowledge::{Knowledge, OtherSide};
pub use placing::Placing;
pub use review::{
    Better, Decision, Feat, FreeDecision, Grade, GradedShot, Lead, Margin, MatchReview, Moment, Review, Reviewer,
    WastedMeter, WeaponAdvice,
};
pub use review::{Comparison, Puzzle};
pub use tally::Tally;
