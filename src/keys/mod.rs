//! The ten keys, their presses, and the combos that they make.

mod book;
mod combo;
mod duration;
mod entries;
mod exercise;
mod file;
mod history;
mod key;
mod recogniser;
mod sequence;
mod track;
mod trial;

pub use book::ComboBook;
pub use combo::{COMBO_NAME_LIMIT, ComboFault};
pub use duration::{DURATION_LIMIT, DurationError, parse_duration, parse_moment};
pub use entries::BrokenEntry;
pub use exercise::{Exercise, Rank, exercises};
pub use file::ComboError;
pub use history::Gap;
pub use key::Key;
pub use recogniser::{COMBO_WINDOW, LATE_WINDOW, Recogniser};
pub use sequence::{Combo, Sequence, spell};
pub use track::{KeyClock, KeyEvent, KeyTrack, Performed, Press};
pub use trial::{Slip, Trial};
