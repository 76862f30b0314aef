//! Why the file of a replay cannot be opened, named or changed.

use std::fmt;
use std::path::PathBuf;

use crate::replay::DecodeError;
use crate::sentences::Describe;
use crate::storage::{FileError, shown};
use crate::text::tr;

#[derive(Debug)]
pub enum ReplayError {
    File(FileError),
    /// The file was read, but its bytes are not a replay that can be used.
    Refused(PathBuf, DecodeError),
    /// A running copy of the game is recording into it.
    InUse(PathBuf),
    /// This text cannot be the name of a file.
    BadName(String),
    /// Some operating system forbids this name, or reads it as a path.
    UnportableName(String),
    /// Another file has the name that was asked for.
    NameTaken(PathBuf),
}

impl From<FileError> for ReplayError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Refused(path, error) => write!(f, "{}: {}", shown(path), error.describe()),
            Self::InUse(path) => f.write_str(&tr!("replay-in-use", file = shown(path))),
            Self::BadName(name) => f.write_str(&tr!("replay-bad-name", name = name)),
            Self::UnportableName(name) => f.write_str(&tr!("replay-foreign-name", name = name)),
            Self::NameTaken(path) => f.write_str(&tr!("replay-name-taken", file = shown(path))),
        }
    }
}

impl std::error::Error for ReplayError {}
