//! What is wrong with the settings file, or with saving it.

use std::fmt;
use std::path::PathBuf;

use crate::storage::{FileError, shown};
use crate::text::{tidy, tr};

/// The most characters of the user's own text that a message quotes.
const QUOTE_LIMIT: usize = 60;

#[derive(Debug)]
pub enum SettingsError {
    /// The file could not be read or written.
    File(FileError),
    /// This line was skipped. `example` is a valid line for the setting that it seems meant for.
    BadLine { path: PathBuf, line: usize, text: String, example: Option<String> },
    /// This line sets what an earlier one has set, and was skipped.
    Repeated { path: PathBuf, line: usize, text: String },
    /// This line has bytes that are not UTF-8. Saving would lose them.
    NotUtf8 { path: PathBuf, line: usize },
    /// The file has so many mistakes that no line of it is trusted.
    Ruined(PathBuf),
    /// A later release wrote it.
    Newer { path: PathBuf, version: i64 },
    /// A binding was skipped, because this is not the name of a key or button that can be bound.
    UnknownKey(String),
}

impl SettingsError {
    /// Whether saving over the file would lose some of it.
    pub(super) fn forbids_saving(&self) -> bool {
        !matches!(self, Self::BadLine { .. } | Self::Repeated { .. })
    }
}

impl From<FileError> for SettingsError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let left_alone = |cause: String| format!("{cause} {}", tr!("settings-file-left-alone"));
        f.write_str(&match self {
            Self::File(error @ FileError::Write(..)) => format!("{error} {}", tr!("settings-file-unsaved")),
            Self::File(error) => left_alone(error.to_string()),
            Self::BadLine { path, line, text, example } => {
                let skipped = tr!("settings-file-bad-line", file = shown(path), line = line, text = quoted(text));
                match example {
                    Some(example) => format!("{skipped} {}", tr!("settings-file-example", example = example)),
                    None => skipped,
                }
            }
            Self::Repeated { path, line, text } => {
                tr!("settings-file-repeated", file = shown(path), line = line, text = quoted(text))
            }
            Self::NotUtf8 { path, line } => left_alone(tr!("settings-file-not-utf8", file = shown(path), line = line)),
            Self::Ruined(path) => left_alone(tr!("settings-file-ruined", file = shown(path))),
            Self::Newer { path, version } => {
                left_alone(tr!("settings-file-newer", file = shown(path), version = version))
            }
            Self::UnknownKey(name) => tr!("settings-file-unknown-key", name = quoted(name)),
        })
    }
}

impl std::error::Error for SettingsError {}

/// The user's text, made safe and short. A no-break space is written out, since it looks like a valid space.
fn quoted(text: &str) -> String {
    tidy(&text.replace('\u{A0}', "<U+00A0>"), QUOTE_LIMIT)
}
