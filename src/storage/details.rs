//! The length and the dates of a file.

use std::path::Path;

use web_time::SystemTime;

#[derive(Clone, Copy, Debug)]
pub struct Details {
    /// In bytes.
    pub length: u64,
    /// When it was last written.
    pub written: SystemTime,
    /// When it was made. Some file systems do not keep that.
    pub made: Option<SystemTime>,
}

/// When the file at `path` was last written, if there is one.
pub fn written_at(path: &Path) -> Option<SystemTime> {
    super::details(path).ok().map(|details| details.written)
}
