//! The commands that read and write figures and replays.

mod convert;
mod create;
mod figure;
mod hexdump;
mod info;
mod json;
mod questions;
mod report;

use std::path::{Path, PathBuf};

pub use convert::convert;
pub use create::create;
pub use figure::figure;
pub use hexdump::hexdump;
pub use info::info;

use crate::combo_file;
use crate::keys::ComboBook;
use crate::output;
use crate::replay::Opened;
use crate::replay_files::{self, ReplayError};
use crate::sentences::Describe;
use crate::storage::{Folders, shown};
use crate::text::tidy;

/// The most characters of a refused file name that a message quotes.
const QUOTE_LIMIT: usize = 60;

/// The user's combos, with a warning if their file is broken.
fn combos(folders: &Folders) -> ComboBook {
    let (book, error) = combo_file::load(folders);
    if let Some(error) = error {
        output::warn(error);
    }
    book
}

/// A replay and its bytes, with a warning for each thing that is wrong with it.
fn read(path: &Path, folders: &Folders) -> Result<(Opened, Vec<u8>), ReplayError> {
    let (opened, bytes) = replay_files::read(path, &combos(folders))?;
    for warning in &opened.warnings {
        output::warn(format_args!("{}: {}", shown(path), warning.describe()));
    }
    Ok((opened, bytes))
}

/// The file to write for a name that the user gave. A name that is not valid Unicode is taken as it is.
fn destination(name: &Path) -> Result<PathBuf, ReplayError> {
    match name.to_str() {
        Some(text) => replay_files::file_name(text).ok_or_else(|| ReplayError::BadName(tidy(text, QUOTE_LIMIT))),
        None => Ok(name.to_owned()),
    }
}
