//! Why a replay cannot be read or written.

use std::fmt;
use std::path::PathBuf;

use super::mistake::Mistake;
use super::version::{FILE_LIMIT, Format, PACKED_LIMIT, PRESS_LIMIT};
use crate::Millis;
use crate::keys::DURATION_LIMIT;
use crate::storage::{FileError, shown};
use crate::text::tr;

#[derive(Debug)]
pub enum ReplayError {
    File(FileError),
    /// The file was read, and its bytes are at fault.
    Refused(PathBuf, Fault),
    /// A running copy is recording into it.
    InUse(PathBuf),
    /// This text is not the name of a file in the same folder.
    BadName(String),
    /// Some system forbids this name, or reads it as a path.
    ForeignName(String),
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
            Self::Refused(path, fault) => write!(f, "{}: {fault}", shown(path)),
            Self::InUse(path) => f.write_str(&tr!("replay-in-use", file = shown(path))),
            Self::BadName(name) => f.write_str(&tr!("replay-bad-name", name = name)),
            Self::ForeignName(name) => f.write_str(&tr!("replay-foreign-name", name = name)),
            Self::NameTaken(path) => f.write_str(&tr!("replay-name-taken", file = shown(path))),
        }
    }
}

impl std::error::Error for ReplayError {}

/// Why some bytes are refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    /// They are meant to begin with `KEYS` and a version, and do not.
    Mistake(Mistake),
    /// They do not begin with `KEYS`.
    OtherMagic,
    CutInHeader,
    UnknownVersion(u8),
    NegativeCount(i32),
    /// It holds more than this many.
    TooManyPresses(usize),
    /// Only a recording can be added to.
    NotARecording,
    /// Adding to the recording would destroy what follows the damage at this offset.
    DamagedWithin(usize),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Empty => tr!("replay-empty"),
            Self::Mistake(ref mistake) => mistake.to_string(),
            Self::OtherMagic => tr!("replay-other-magic"),
            Self::CutInHeader => tr!("replay-cut-in-header"),
            Self::UnknownVersion(0) => tr!("replay-version-zero"),
            Self::UnknownVersion(version) => {
                tr!("replay-newer-version", version = version, newest = Format::Recording.version())
            }
            Self::NegativeCount(count) => tr!("replay-negative-count", count = count),
            Self::TooManyPresses(limit) => tr!("replay-too-many-presses", limit = limit),
            Self::NotARecording => tr!("replay-not-a-recording"),
            Self::DamagedWithin(offset) => tr!("replay-damaged-within", offset = offset),
        })
    }
}

impl std::error::Error for Fault {}

/// Why a replay does not fit a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EncodeError {
    /// `timed` has no room for a press at this time.
    PressTooLate(Millis),
    TooLong(Millis),
    /// The file would be over the limits that a reader sets.
    TooLarge,
    TooManyToPack,
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::PressTooLate(at) => tr!("encode-press-too-late", at = at, limit = u16::MAX),
            Self::TooLong(duration) => tr!("encode-too-long", duration = duration, limit = DURATION_LIMIT),
            Self::TooLarge => tr!("encode-too-large", presses = PRESS_LIMIT, mib = FILE_LIMIT >> 20),
            Self::TooManyToPack => tr!("encode-too-many-to-pack", presses = PACKED_LIMIT),
        })
    }
}

impl std::error::Error for EncodeError {}
