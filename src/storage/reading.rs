//! Reading the text files that a user may edit.

use std::path::Path;

use super::{FileError, decode, read};

/// The bytes in a mebibyte.
pub const MIB: u64 = 1024 * 1024;
/// The most bytes in a file of settings or combos.
const CONFIG_LIMIT: u64 = MIB;

/// The text of a TOML file that the user may edit. A missing file is empty.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    match read(path, CONFIG_LIMIT) {
        Ok(bytes) => text_of(&bytes, path),
        Err(error) if error.is_missing() => Ok(String::new()),
        Err(error) => Err(error),
    }
}

/// The text of such a file, given its bytes. `path` names it in an error.
pub fn text_of(bytes: &[u8], path: &Path) -> Result<String, FileError> {
    if bytes.len() as u64 > CONFIG_LIMIT {
        return Err(FileError::TooLarge(path.to_owned(), CONFIG_LIMIT));
    }
    let text = decode(bytes);
    // TOML has no lines that end with CR alone, as they do in files from old Macs.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

/// Gives `edited` the line ends of Windows if the `original` has them.
pub fn with_line_ends_of(original: &str, edited: String) -> String {
    if original.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited }
}
