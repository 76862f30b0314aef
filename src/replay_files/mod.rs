//! Replays on the disk: opening one, recording into one, and the folder that holds them.
//!
//! What the bytes of a replay mean is in [`crate::replay`], which touches no file.

mod error;
pub mod library;
mod name;
mod open;
mod recorder;

pub use error::ReplayError;
pub use name::{EXTENSION, file_name};
pub use open::{open, read};
pub use recorder::Recorder;
