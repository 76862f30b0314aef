//! What the player's own finished matches add up to: the record, and the rival's memory.
//!
//! Each has a file in the data folder. It is filled once from the library, and from then on a match is added as it
//! ends, so neither depends on which recordings are kept.

mod file;
mod finished;
mod played;
mod record;
pub mod rival;
mod standings;

pub use crate::storage::Repair;
pub use finished::{Finished, PRACTICE_LABEL, is_practice};
pub use played::{Opponent, Played};
pub use record::{Record, count, prepare, start_judging};
pub use standings::{Friend, Score, Standing};

/// What `record.json` holds.
pub type RecordFile = file::MatchFile<Played>;
/// What `rival.json` holds.
pub type RivalFile = file::MatchFile<rival::StoredLesson>;
