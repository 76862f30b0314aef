//! A backup: all of a player's data in one file, which the page and the native game both save and load.
//!
//! It holds the settings, the combos, the data files and the recordings. It leaves out the log, and the tickets, so
//! that a match is never played on in two places. Loading one adds to what is there, and takes nothing away.

mod data_files;
mod error;
mod format;
mod loading;
mod recordings;
mod saving;

pub use error::BackupError;
pub use format::FILE_LIMIT;
pub use loading::{Loaded, load};
pub use saving::{gather, usual_name};
