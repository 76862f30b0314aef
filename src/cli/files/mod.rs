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

/// The user's combos, with a warning if their file is broken.
fn combos(folders: &Folders) -> ComboBook {
    let (book, error) = combo_file::load(folders);
    error.into_iter().for_each(output::warn);
    book
}

/// A replay and its bytes, with a warning for each thing that is wrong with it.
fn read(path: &Path, folders: &Folders) -> Result<(Opened, Vec<u8>), ReplayError> {
    let (opened, bytes) = replay_files::read(path, &combos(folders))?;
    opened.warnings.iter().for_each(|warning| output::warn(format_args!("{}: {}", shown(path), warning.describe())));
    Ok((opened, bytes))
}

/// The file to write for a name that was given. One that is not text is taken as it is.
fn destination(name: &Path) -> Result<PathBuf, ReplayError> {
    match name.to_str() {
        Some(text) => replay_files::file_name(text).ok_or_else(|| ReplayError::BadName(tidy(text, 60))),
        None => Ok(name.to_owned()),
    }
}
