//! Reading whole files within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{FileError, decode};

/// The bytes in a mebibyte.
pub const MIB: u64 = 1024 * 1024;
/// The most bytes in a file of settings or combos.
const CONFIG_LIMIT: u64 = MIB;

/// Reads a whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let unreadable = |error: io::Error| FileError::Read(path.to_owned(), error);
    let too_large = || FileError::TooLarge(path.to_owned(), limit);
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    if length > limit {
        return Err(too_large());
    }
    // A pipe or a device reports no length, and may be endless.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// The text of a TOML file that the user may edit. A missing file is empty.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let text = match read(path, CONFIG_LIMIT) {
        Ok(bytes) => decode(&bytes),
        Err(error) if error.is_missing() => String::new(),
        Err(error) => return Err(error),
    };
    // TOML has no lines that end with CR alone, as they do in files from old Macs.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

/// Gives `edited` the line ends of Windows if the `original` has them.
pub fn with_line_ends_of(original: &str, edited: String) -> String {
    if original.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited }
}
