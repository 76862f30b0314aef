//! The versions of the `.replay` format, and the limits that they share.

/// The most bytes in a file.
pub const FILE_LIMIT: u64 = 64 << 20;
/// The most presses in a file, once unpacked.
pub const PRESS_LIMIT: usize = 4_000_000;

pub const MAGIC: &[u8; 4] = b"KEYS";
pub const HEADER: usize = 8;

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

    pub fn version(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn header(self) -> Vec<u8> {
        [*MAGIC, [self.version(), 0, 0, 0]].concat()
    }
}
