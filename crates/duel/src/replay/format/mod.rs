//! The versions of the `.replay` format, as `docs/replay-files.md` describes them.
//!
//! Versions 1 to 3 are in `sequence`. Students' programs write those too, with mistakes, so reading one is a search:
//! `layout` lists the ways that a file may have been written, `reading` picks the one that explains it best from its
//! `body` and its `footer`, and `diagnosis` names the mistakes. Versions 4 and 5 are in `recording`.

mod body;
mod diagnosis;
mod finding;
mod footer;
mod layout;
mod opened;
mod reading;
mod recording;
mod resume;
mod sequence;

pub use finding::{Finding, Problem, Wanted, findings};
pub use opened::{Checksum, Opened, Part, Section, Warning};
pub use recording::Writer;
pub use resume::{Resumed, resume_recording};

use bnv2_rules::keys::ComboBook;

use super::version::{FILE_LIMIT, FIRST_RECORDING_VERSION, Format, HEADER, MAGIC, PRESS_LIMIT};
use super::{DecodeError, EncodeError, Replay, mistake};

impl Format {
    /// The format that a file's header names.
    fn of(bytes: &[u8]) -> Result<Self, DecodeError> {
        if let Some(mistake) = mistake::in_opening(bytes) {
            return Err(DecodeError::Mistake(Box::new(mistake)));
        }
        match bytes.strip_prefix(MAGIC) {
            Some(&[FIRST_RECORDING_VERSION, _, _, _, ..]) => Ok(Self::Recording),
            Some(&[version, _, _, _, ..]) => Self::ALL
                .into_iter()
                .find(|format| format.version() == version)
                .ok_or(DecodeError::UnknownVersion(version)),
            None if bytes.is_empty() => Err(DecodeError::Empty),
            None if !MAGIC.starts_with(bytes) => Err(DecodeError::OtherMagic),
            _ => Err(DecodeError::CutInHeader),
        }
    }
}

/// Reads the bytes of a file. `book` finds the combos in the formats that do not store them.
pub fn decode(bytes: &[u8], book: &ComboBook) -> Result<Opened, DecodeError> {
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
