//! The review of a match: what each decision was worth, what luck did, and who was ahead.

mod both_sides;
mod decision;
mod grade;
mod judge;
mod lead;
mod luck;
mod meter;
mod moment;
mod puzzle;
mod shots_left;
mod side;

pub use both_sides::{Margin, MatchReview};
pub use decision::{Better, Decision, FreeDecision, GradedShot, WeaponAdvice};
pub use grade::Grade;
pub use lead::Lead;
pub use meter::WastedMeter;
pub use moment::{Feat, Moment};
pub use puzzle::{Comparison, Puzzle};
pub use side::{Review, Reviewer};
