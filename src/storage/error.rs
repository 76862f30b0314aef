//! Why a file could not be read or written.

use std::path::PathBuf;
use std::{fmt, io};

use super::{MIB, shown};
use crate::text::{cause, tr};

/// A file that could not be read or written.
#[derive(Debug)]
pub enum FileError {
    /// The system refused to open or read it.
    Read(PathBuf, io::Error),
    /// The system refused to write it, or a match is being recorded into it.
    Write(PathBuf, io::Error),
    /// It is longer than this many bytes.
    TooLarge(PathBuf, u64),
    /// It exists, and nobody agreed to replace it.
    Exists(PathBuf),
    /// It is a file that the same command reads.
    IsInput(PathBuf),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        let Self::Read(_, error) = self else { return false };
        matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    }

    /// Whether a running copy of the program is recording into the file.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Write(_, error) if error.kind() == io::ErrorKind::ResourceBusy)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Read(path, error) => tr!("file-unreadable", file = shown(path), cause = cause(error)),
            Self::Write(path, error) => tr!("file-unwritable", file = shown(path), cause = cause(error)),
            Self::TooLarge(path, limit) => tr!("file-too-large", file = shown(path), mib = limit / MIB),
            Self::Exists(path) => tr!("file-exists", file = shown(path)),
            Self::IsInput(path) => tr!("file-is-input", file = shown(path)),
        })
    }
}

impl std::error::Error for FileError {}
