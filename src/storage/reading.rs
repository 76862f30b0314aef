//! Reading whole files within a limit, and text as editors save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::FileError;

/// Reads a whole file of at most `limit` bytes. An endless device is refused like a large file.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let failed = |error: io::Error| FileError::Read(path.to_owned(), error);
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length <= limit {
        let mut bytes = Vec::with_capacity(length as usize);
        if file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(FileError::TooLarge(path.to_owned(), limit))
}

/// Text as editors save it: UTF-8, or whatever its byte order mark says.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The text of a small file that the user may edit. A missing one is empty.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    match read(path, 1 << 20) {
        Err(error) if error.is_missing() => Ok(String::new()),
        bytes => {
            let text = decode(&bytes?);
            // TOML does not know the line ends of old Macs.
            Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
        }
    }
}

/// Gives `edited` the line ends of Windows if the `original` has them.
pub fn with_line_ends_of(original: &str, edited: String) -> String {
    if original.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited }
}
