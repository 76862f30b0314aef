//! The versions of the `.replay` format, as `docs/replay-files.md` describes them.

mod body;
mod diagnosis;
mod finding;
mod footer;
mod layout;
mod opened;
pub(super) mod recording;
mod sequence;

use std::path::Path;

pub use finding::{Finding, Wanted, findings};
pub use opened::{Checksum, Opened, Part, Section, Warning};

use super::version::{FILE_LIMIT, FIRST_RECORDING_VERSION, Format, HEADER, MAGIC, PRESS_LIMIT};
use super::{EncodeError, Fault, Replay, ReplayError, mistake};
use crate::keys::ComboBook;
use crate::storage;

impl Format {
    /// The format that a file's header names.
    pub(super) fn of(bytes: &[u8]) -> Result<Self, Fault> {
        if let Some(mistake) = mistake::in_opening(bytes) {
            return Err(Fault::Mistake(mistake));
        }
        match bytes.strip_prefix(MAGIC) {
            Some(&[FIRST_RECORDING_VERSION, _, _, _, ..]) => Ok(Self::Recording),
            Some(&[version, _, _, _, ..]) => {
                Self::ALL.into_iter().find(|format| format.version() == version).ok_or(Fault::UnknownVersion(version))
            }
            None if bytes.is_empty() => Err(Fault::Empty),
            None if !MAGIC.starts_with(bytes) => Err(Fault::OtherMagic),
            _ => Err(Fault::CutInHeader),
        }
    }
}

/// Reads a file. `book` finds the combos in the formats that do not store them.
pub fn open(path: &Path, book: &ComboBook) -> Result<Opened, ReplayError> {
    read(path, book).map(|(opened, _)| opened)
}

/// As [`open`], with the file's bytes too.
pub fn read(path: &Path, book: &ComboBook) -> Result<(Opened, Vec<u8>), ReplayError> {
    let bytes = storage::read(path, FILE_LIMIT)?;
    let opened = decode(&bytes, book).map_err(|fault| ReplayError::Refused(path.to_owned(), fault))?;
    Ok((opened, bytes))
}

pub fn decode(bytes: &[u8], book: &ComboBook) -> Result<Opened, Fault> {
    match Format::of(bytes)? {
        Format::Recording => Ok(recording::decode(bytes).opened),
        format => sequence::decode(bytes, format, book),
    }
}

/// The bytes of a file. [`Replay::losses`] says what they leave out.
pub fn encode(replay: &Replay, format: Format) -> Result<Vec<u8>, EncodeError> {
    if replay.keys.presses().len() > PRESS_LIMIT {
        return Err(EncodeError::TooLarge);
    }
    match format {
        Format::Recording => recording::encode(replay),
        format => sequence::encode(replay, format),
    }
}
