//! What the player's finished matches add up to: the record, and the rival's memory.

mod record;
pub mod rival;

pub use record::{BestMatch, Standing, standings};
