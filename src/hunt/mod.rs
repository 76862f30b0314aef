//! Hunts, as far as they need the date, the disk or words. The rest is in [`bnv2_duel::hunt`], which is re-exported.

pub mod calendar;
mod dailies;
mod request;
mod summary;
mod typed_date;

pub use bnv2_duel::hunt::*;

pub use dailies::{Dailies, FirstTry, TryOutcome};
pub use request::Request;
pub use summary::{Summary, TurnMark, challenge_command, title};
pub use typed_date::{DateError, read_date};
