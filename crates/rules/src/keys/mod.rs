//! The ten keys, their presses, and the combos that they make.

mod book;
mod combo;
mod document;
mod duration;
mod entries;
mod exercise;
mod history;
mod key;
mod recogniser;
mod sequence;
mod track;
mod trial;

pub use book::ComboBook;
pub use combo::{COMBO_KEYS_LIMIT, COMBO_NAME_LIMIT, ComboFault, OWN_COMBOS_LIMIT};
pub use document::{ComboDocument, TiedToAnotherCombo};
pub use duration::{DURATION_LIMIT, DurationError, parse_duration, parse_moment};
pub use entries::BrokenEntry;
pub use exercise::{Exercise, TrialRank, exercises};
pub use history::Gap;
pub use key::Key;
pub use recogniser::{COMBO_WINDOW, LAST_KEY_GRACE, LONG_HOLD, Recogniser};
pub use sequence::{Combo, Sequence, spell};
pub use track::{KeyClock, KeyEvent, KeyTrack, PerformedCombo, Press};
pub use trial::{Slip, Trial};
