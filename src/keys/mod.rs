//! The ten keys, their presses, and the combos that they make.

mod key;
mod track;

pub use key::Key;
pub use track::{KeyClock, KeyEvent, KeyTrack, Performed, Press};
