//! One match being played: players, turns, timers, and what to record.
//!
//! There is no socket, clock or engine in here: inputs come in with the time, and outputs are polled.

mod intent;
mod status;

pub use intent::Intent;
pub use status::{Link, Phase, Rematch, Status};
