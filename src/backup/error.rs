//! Why a backup could not be made, or was refused as a whole.

use std::fmt;
use std::path::PathBuf;

use super::FILE_LIMIT;
use crate::storage::{FileError, MIB, shown};
use crate::text::tr;

#[derive(Debug)]
pub enum BackupError {
    File(FileError),
    /// The player has more data than a backup may hold.
    TooMuchData,
    NotABackup(PathBuf),
    /// A later version of the program wrote it.
    TooNew(PathBuf),
    /// It has been cut short or changed.
    Damaged(PathBuf),
}

impl From<FileError> for BackupError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::TooMuchData => tr!("backup-too-much", mib = FILE_LIMIT / MIB),
            Self::NotABackup(path) => tr!("backup-not-one", file = shown(path)),
            Self::TooNew(path) => tr!("backup-too-new", file = shown(path)),
            Self::Damaged(path) => tr!("backup-damaged", file = shown(path)),
        })
    }
}

impl std::error::Error for BackupError {}
