//! The bytes of a backup: a line of JSON that heads it, and one more for each file.
//!
//! A file is given by its kind and its name, and never by a path. So a backup cannot say where anything is written.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::BackupError;
use crate::storage::MIB;
use crate::work;

const VERSION: u32 = 1;
/// The most bytes in a backup. That is room for some tens of thousands of matches.
pub const FILE_LIMIT: u64 = 128 * MIB;
/// The most files in a backup.
const COUNT_LIMIT: usize = 100_000;

/// One of the player's files.
pub struct Item {
    pub kind: Kind,
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Settings,
    Combos,
    /// A [`crate::storage::DataFile`].
    Data,
    Recording,
    /// A kind that a later version of the program has added.
    #[serde(other)]
    Unknown,
}

/// The one thing that the first line of every version has.
#[derive(Deserialize)]
struct Version {
    bnv2_backup: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    /// The version of the format.
    bnv2_backup: u32,
    /// How many lines follow.
    files: usize,
}

#[derive(Serialize, Deserialize)]
struct Line {
    kind: Kind,
    name: String,
    /// Of the file's own bytes.
    crc32: u32,
    base64: String,
}

/// A backup that is being put together.
#[derive(Default)]
pub struct Writer {
    lines: Vec<u8>,
    files: usize,
}

impl Writer {
    pub fn add(&mut self, Item { kind, name, bytes }: Item) -> Result<(), BackupError> {
        let line = Line { kind, name, crc32: crc32fast::hash(&bytes), base64: BASE64_STANDARD.encode(bytes) };
        self.lines.append(&mut json_line(&line));
        self.files += 1;
        let length = self.header().len() + self.lines.len();
        if length as u64 > FILE_LIMIT || self.files > COUNT_LIMIT { Err(BackupError::TooMuchData) } else { Ok(()) }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.lines.splice(..0, self.header());
        self.lines
    }

    fn header(&self) -> Vec<u8> {
        json_line(&Header { bnv2_backup: VERSION, files: self.files })
    }
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("a line holds only strings and numbers");
    line.push(b'\n');
    line
}

/// The files in a backup, if all of it is sound. `path` names it in an error.
pub async fn decode(backup: &[u8], path: &Path) -> Result<Vec<Item>, BackupError> {
    let damaged = || BackupError::Damaged(path.to_owned());
    // An editor or a mail program may have added a byte order mark, or changed the line ends.
    let backup = backup.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(backup);
    let mut lines = backup.trim_ascii().split(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    match serde_json::from_slice(first) {
        Ok(Version { bnv2_backup: 1..=VERSION }) => {}
        Ok(Version { bnv2_backup: 0 }) | Err(_) => return Err(BackupError::NotABackup(path.to_owned())),
        Ok(_) => return Err(BackupError::TooNew(path.to_owned())),
    }
    let header: Header = serde_json::from_slice(first).map_err(|_| damaged())?;
    if header.files > COUNT_LIMIT {
        return Err(damaged());
    }
    let mut items = Vec::new();
    for _ in 0..header.files {
        items.push(lines.next().and_then(decode_line).ok_or_else(damaged)?);
        work::pause().await;
    }
    if lines.next().is_some() { Err(damaged()) } else { Ok(items) }
}

fn decode_line(json: &[u8]) -> Option<Item> {
    let Line { kind, name, crc32, base64 } = serde_json::from_slice(json).ok()?;
    let bytes = BASE64_STANDARD.decode(base64).ok()?;
    (crc32fast::hash(&bytes) == crc32).then_some(Item { kind, name, bytes })
}
