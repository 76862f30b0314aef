//! Why something that was handed in could not be checked, and the limits on archives.

use std::fmt;

use crate::storage::{FileError, MIB};
use crate::text::tr;

/// The most bytes in a zip file, and the most that are unpacked from it and from the zip files inside it.
pub const ARCHIVE_BYTES: u64 = 256 * MIB;
/// The most files and folders in a zip file and in the zip files inside it.
pub const ARCHIVE_ENTRIES: usize = 20_000;
/// The most zip files that may lie one inside the other.
pub const ARCHIVE_DEPTH: usize = 4;

/// Why something could not be checked.
#[derive(Debug)]
pub enum Obstacle {
    /// It could not be read, or is too large for a file of its kind.
    File(FileError),
    /// A link that is not followed: one in a zip file, or one from inside a student's folder to another folder.
    Link,
    /// An archive of another kind than zip.
    OtherArchive,
    /// A file in a zip file has a password.
    Encrypted,
    /// It is compressed by a method that is not built in.
    OtherCompression,
    /// The zip file is cut short or corrupt.
    Damaged,
    /// The zip file has several entries of one name, and only the last of them can be read.
    RepeatedNames,
    /// It is past [`ARCHIVE_DEPTH`].
    TooDeep,
    /// It is past [`ARCHIVE_ENTRIES`].
    TooManyEntries,
    /// It is past [`ARCHIVE_BYTES`].
    TooManyBytes,
}

impl Obstacle {
    /// Its name in a report, the same in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::File(FileError::TooLarge(..)) | Self::TooDeep | Self::TooManyEntries | Self::TooManyBytes => {
                "too-large"
            }
            _ => "unreadable",
        }
    }
}

impl From<FileError> for Obstacle {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::Link => tr!("check-link"),
            Self::OtherArchive => tr!("check-other-archive"),
            Self::Encrypted => tr!("check-zip-encrypted"),
            Self::OtherCompression => tr!("check-zip-compression"),
            Self::Damaged => tr!("check-zip-damaged"),
            Self::RepeatedNames => tr!("check-zip-repeated-names"),
            Self::TooDeep => tr!("check-zip-too-deep", limit = ARCHIVE_DEPTH),
            Self::TooManyEntries => tr!("check-zip-too-many", limit = ARCHIVE_ENTRIES),
            Self::TooManyBytes => tr!("check-zip-too-large", mib = ARCHIVE_BYTES / MIB),
        })
    }
}
