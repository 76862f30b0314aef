//! Reads a zip file in memory, within limits. Nothing is ever unpacked to the disk.

use std::cell::{Cell, RefCell};
use std::io::{Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};
use zip::result::ZipError;

use super::obstacle::{ARCHIVE_BYTES, ARCHIVE_DEPTH, ARCHIVE_ENTRIES, Obstacle};
use crate::storage::FileError;

/// Each entry in a zip file's table of contents begins with these bytes.
const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";
/// A path in a zip file is split into this many names at most. Any further folders stay part of the last name.
const MOST_NAMES: usize = 64;

pub struct Archive {
    zip: RefCell<ZipArchive<Cursor<Vec<u8>>>>,
    /// It is 1 for a file on the disk, 2 for a zip file inside that, and so on.
    depth: usize,
    spent: Rc<Spent>,
    has_repeated_names: bool,
}

/// What a zip file on the disk and those inside it have used of their limits.
#[derive(Default)]
struct Spent {
    bytes: Cell<u64>,
    entries: Cell<usize>,
}

/// One entry of a zip file.
#[derive(Clone)]
pub struct Member {
    pub index: usize,
    /// The folders that lead to it, and then its own name.
    pub names: Vec<String>,
    pub is_folder: bool,
}

impl Archive {
    /// `outer` is the zip file that these bytes came out of, if any.
    pub fn open(bytes: Vec<u8>, outer: Option<&Self>) -> Result<Self, Obstacle> {
        let depth = outer.map_or(1, |outer| outer.depth + 1);
        if depth > ARCHIVE_DEPTH {
            return Err(Obstacle::TooDeep);
        }
        // The entries are counted before the table is read, since a long one would fill the memory.
        let spent = outer.map_or_else(Rc::default, |outer| outer.spent.clone());
        let signatures = entry_signatures(&bytes);
        if spent.entries.get() + signatures.len() > ARCHIVE_ENTRIES {
            return Err(Obstacle::TooManyEntries);
        }
        // A reader that searches for the start of a zip file that was cut short may find one inside it instead.
        let config = Config { archive_offset: ArchiveOffset::Known(0) };
        let zip = ZipArchive::with_config(config, Cursor::new(bytes)).map_err(|_| Obstacle::Damaged)?;
        spent.entries.set(spent.entries.get() + zip.len());
        // The `zip` crate keeps one entry for each name, so it has fewer than the table lists if a name is repeated.
        let listed = signatures.iter().filter(|&&at| at as u64 >= zip.central_directory_start()).count();
        Ok(Self { has_repeated_names: listed > zip.len(), zip: RefCell::new(zip), depth, spent })
    }

    /// Whether several entries have the same path, in which case only one of them can be read.
    pub fn has_repeated_names(&self) -> bool {
        self.has_repeated_names
    }

    pub fn members(&self) -> Vec<Member> {
        let mut zip = self.zip.borrow_mut();
        let mut members = Vec::new();
        for index in 0..zip.len() {
            // Many programs, such as the one in macOS, write names in UTF-8 without setting the flag that says so.
            let as_utf8 = zip.by_index_raw(index).ok().and_then(|file| String::from_utf8(file.name_raw().into()).ok());
            let path = as_utf8.unwrap_or_else(|| zip.name_for_index(index).unwrap_or_default().to_owned());
            members.push(Member::at(index, &path));
        }
        members
    }

    /// The first `length` bytes of a file.
    pub fn start_of(&self, index: usize, length: u64) -> Result<Vec<u8>, Obstacle> {
        let mut zip = self.zip.borrow_mut();
        let file = zip.by_index(index).map_err(obstacle)?;
        if file.is_symlink() {
            return Err(Obstacle::Link);
        }
        let mut bytes = Vec::new();
        file.take(length).read_to_end(&mut bytes).map_err(|_| Obstacle::Damaged)?;
        Ok(bytes)
    }

    /// A whole file of at most `limit` bytes. `path` names it in an error.
    pub fn read(&self, index: usize, limit: u64, path: &Path) -> Result<Vec<u8>, Obstacle> {
        let size = self.zip.borrow_mut().by_index_raw(index).map_err(obstacle)?.size();
        if size > limit {
            return Err(FileError::TooLarge(path.to_owned(), limit).into());
        }
        if self.spent.bytes.get() + size > ARCHIVE_BYTES {
            return Err(Obstacle::TooManyBytes);
        }
        self.spent.bytes.set(self.spent.bytes.get() + size);
        // Reading one byte more exposes a file that is longer than it claims, and makes `zip` test its checksum.
        let bytes = self.start_of(index, size + 1)?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(Obstacle::Damaged) }
    }
}

impl Member {
    fn at(index: usize, path: &str) -> Self {
        // Old tools for Windows write backslashes.
        let path = path.replace('\\', "/");
        // Dropping `..` keeps a path from passing for one in another student's folder.
        let kept: Vec<&str> = path.split('/').filter(|name| !matches!(*name, "" | "." | "..")).collect();
        let names = kept.join("/").splitn(MOST_NAMES, '/').map(String::from).collect();
        Self { index, names, is_folder: path.ends_with('/') }
    }
}

/// The offsets at which [`ENTRY_SIGNATURE`] occurs. The search stops once there is one more than [`ARCHIVE_ENTRIES`].
fn entry_signatures(bytes: &[u8]) -> Vec<usize> {
    let places = bytes.windows(ENTRY_SIGNATURE.len()).enumerate();
    let found = places.filter(|(_, window)| window[0] == ENTRY_SIGNATURE[0] && *window == ENTRY_SIGNATURE);
    found.map(|(at, _)| at).take(ARCHIVE_ENTRIES + 1).collect()
}

fn obstacle(error: ZipError) -> Obstacle {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Obstacle::Encrypted,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Obstacle::OtherCompression,
        _ => Obstacle::Damaged,
    }
}
