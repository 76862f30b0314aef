//! The versions of the `.replay` format, and the limits that they share.

use crate::battle::{Level, Mode, Ruleset, Setup};

/// The most bytes in a file.
pub const FILE_LIMIT: u64 = 64 << 20;
/// The most presses in a file.
pub const PRESS_LIMIT: usize = 4_000_000;
/// The most presses in a file with run lengths, whose size says nothing of the memory that it takes.
pub const PACKED_LIMIT: usize = 1_000_000;

pub const MAGIC: &[u8; 4] = b"KEYS";
pub const HEADER: usize = 8;

/// A recording of a match that version 4 has no words for. It is the newest version.
pub const RULED_VERSION: u8 = 5;

/// A version of the `.replay` format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Plain,
    Timed,
    Packed,
    Recording,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Timed, Self::Packed, Self::Recording];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        ["plain", "timed", "packed", "recording"][self as usize]
    }

    /// The first version of it.
    pub fn version(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn header(self) -> Vec<u8> {
        header(self.version())
    }
}

/// The oldest version that can hold this match, so that older copies open all that they can.
pub fn recording_version(setup: &Setup) -> u8 {
    let is_original = Ruleset::ORIGINAL.contains(&setup.rules) && setup.mode != Mode::Solo(Level::Rival);
    if is_original { Format::Recording.version() } else { RULED_VERSION }
}

pub fn header(version: u8) -> Vec<u8> {
    [*MAGIC, [version, 0, 0, 0]].concat()
}
