//! What a replay's file is made of, what a format leaves out, and why a file cannot be read or written.

use super::Describe;
use crate::keys::DURATION_LIMIT;
use crate::replay::{
    DecodeError, EncodeError, FILE_LIMIT, Format, Loss, PACKED_LIMIT, PRESS_LIMIT, Part, Warning, hex,
};
use crate::text::tr;

impl Describe for DecodeError {
    fn describe(&self) -> String {
        match *self {
            Self::Empty => tr!("replay-empty"),
            Self::Mistake(ref mistake) => mistake.describe(),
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
        }
    }
}

impl Describe for EncodeError {
    fn describe(&self) -> String {
        match *self {
            Self::PressTooLate(at) => tr!("encode-press-too-late", at = at, limit = u16::MAX),
            Self::TooLong(duration) => tr!("encode-too-long", duration = duration, limit = DURATION_LIMIT),
            Self::TooLarge => tr!("encode-too-large", presses = PRESS_LIMIT, mib = FILE_LIMIT >> 20),
            Self::TooManyToPack => tr!("encode-too-many-to-pack", presses = PACKED_LIMIT),
        }
    }
}

/// What is wrong with a file that opens all the same. A `Senseless` record is intact, but no match could have made it.
impl Describe for Warning {
    fn describe(&self) -> String {
        match self {
            Self::Mistake(mistake) => mistake.describe(),
            Self::Trailing(count) => tr!("opened-trailing", count = count),
            Self::NotClosed => tr!("opened-not-closed"),
            Self::Damaged(offset) => tr!("opened-damaged", offset = offset),
            Self::Senseless(offset) => tr!("opened-senseless", offset = offset),
        }
    }
}

/// The label of one stretch of a file's bytes.
impl Describe for Part {
    fn describe(&self) -> String {
        match *self {
            Self::Magic => tr!("part-magic"),
            Self::Version(version) => tr!("part-version", version = version),
            Self::Reserved => tr!("part-reserved"),
            Self::Count(count) => tr!("part-count", count = count),
            Self::Duration(duration) => tr!("part-duration", duration = duration),
            Self::Keys => tr!("part-keys"),
            Self::Checksum(checksum) => tr!("part-checksum", value = hex(&[checksum.stored])),
            Self::Records(count) => tr!("part-records", count = count),
            Self::Closing(duration) => tr!("part-closing", duration = duration),
            Self::Unread => tr!("part-unread"),
        }
    }
}

/// What a replay would lose in a format that has no place for it. `Holds` is how long each key was held.
impl Describe for Loss {
    fn describe(&self) -> String {
        match *self {
            Self::Match => tr!("loss-match"),
            Self::Holds => tr!("loss-holds"),
            Self::Times => tr!("loss-times"),
            Self::Combos(count) => tr!("loss-combos", count = count),
            Self::Date => tr!("loss-date"),
        }
    }
}
