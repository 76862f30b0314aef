//! The computer: where it fires, and what it thinks of other shots. Of the match in hand it sees only answers.

mod arena;
mod berth;
mod chances;
mod gunner;
mod habits;
mod hiding;
mod histogram;
mod luck;
mod match_review;
mod odds;
mod paper;
mod placing;
mod quarry;
mod review;
mod tactics;
mod tally;
mod theories;
mod weapons;

pub use arena::Arena;
pub use chances::{Chances, likely_fleet};
pub use gunner::Gunner;
pub use habits::{Habits, HeatMap, Lesson};
pub use hiding::hide;
pub use match_review::{Feat, Margin, MatchReview, Moment};
pub use placing::Placing;
pub use review::{Advice, Grade, Graded, Review};
pub use tally::Tally;
