//! The computer: where it fires, and what it thinks of other shots. It sees only answers.

mod arena;
mod berth;
mod chances;
mod gunner;
mod luck;
mod odds;
mod review;
mod tactics;

pub use arena::{Arena, Tally};
pub use chances::{Chances, likely_fleet};
pub use gunner::Gunner;
pub use review::{Grade, Graded, Review};
