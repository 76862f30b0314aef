//! The versions of the `.replay` format, and the limits that they share.

/// The most bytes in a file.
pub const FILE_LIMIT: u64 = 64 << 20;
/// The most presses in a file.
pub const PRESS_LIMIT: usize = 4_000_000;
/// The most presses in a [`Format::Packed`] file. It is lower, because a small file of runs can unpack to a great many.
pub const PACKED_LIMIT: usize = 1_000_000;

/// What every file begins with.
pub const MAGIC: &[u8; 4] = b"KEYS";
/// The bytes of the magic, the version and the three reserved zeros.
pub const HEADER: usize = 8;

/// Recordings of this version are read, and no longer written.
pub const FIRST_RECORDING_VERSION: u8 = 4;

/// A version of the `.replay` format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// One byte for each press.
    #[default]
    Plain,
    /// A key and a time for each press.
    Timed,
    /// As `Plain`, but a run of one key is written as that key and the length of the run.
    Packed,
    /// Presses with how long each was held, and a whole match.
    Recording,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Timed, Self::Packed, Self::Recording];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Timed => "timed",
            Self::Packed => "packed",
            Self::Recording => "recording",
        }
    }

    /// The version that it is written as.
    pub fn version(self) -> u8 {
        match self {
            Self::Plain => 1,
            Self::Timed => 2,
            Self::Packed => 3,
            Self::Recording => 5,
        }
    }

    pub(super) fn header(self) -> Vec<u8> {
        [*MAGIC, [self.version(), 0, 0, 0]].concat()
    }
}
