//! A duel that is joined to a store and a transport, and what it takes to run one.
//!
//! The [`Session`] has no thread, file, socket or clock. It reaches the world through two traits, [`Store`] and
//! [`Transport`](crate::net::Transport). [`Session::open`] gives it the disk and the network, and a [`Runner`]
//! polls it with the real time.

mod bookmark;
mod clock;
#[cfg(not(target_family = "wasm"))]
mod console;
mod disk;
mod error;
mod handle;
mod hunt_start;
mod logging;
mod open;
mod outlet;
mod plan;
mod polled;
mod runner;
mod store;
#[cfg(test)]
mod tests;
mod trace;
mod update;
mod voyage_start;

pub use bookmark::Bookmark;
#[cfg(not(target_family = "wasm"))]
pub use console::{ask_number, ask_yes, is_interactive, pose_puzzle, show_comparison, wait_for_enter};
pub use disk::{count_unrecorded_results, delete, unfinished, unfinished_by_invitation};
pub use error::SessionError;
pub use handle::{Handle, Stopping};
pub use hunt_start::HuntStart;
pub use plan::{Against, Overrides, Plan, RecordTo};
pub use polled::Session;
pub use runner::Runner;
pub use store::{Exit, Store};
pub use trace::{TRACE_KEPT, TraceLine, TraceStep};
pub use update::Update;

pub use crate::duel::Notice;
