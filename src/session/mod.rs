//! Runs a duel in the real world: its sockets, its console, its recording and its clock.

mod plan;

pub use plan::{Against, DEFAULT_PORT, Plan, Record};
