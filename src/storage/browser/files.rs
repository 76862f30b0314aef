//! Finding, reading and writing whole files.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

use super::growing::check_free;
use super::script::{self, StoredFile};
use crate::storage::{DataError, Details, Existing, FileError, Folders};

impl Folders {
    pub fn of_user() -> Self {
        Self::under(Path::new(""))
    }
}

/// A path as the script takes it.
pub(super) fn key(path: &Path) -> Cow<'_, str> {
    path.to_string_lossy()
}

fn find(path: &Path) -> io::Result<StoredFile> {
    script::find(&key(path)).ok_or_else(|| ErrorKind::NotFound.into())
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_file(path: &Path) -> bool {
    find(path).is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    !script::paths_in(&key(path)).is_empty()
}

pub fn is_name_taken(path: &Path) -> bool {
    is_file(path)
}

pub fn details(path: &Path) -> io::Result<Details> {
    let file = find(path)?;
    Ok(Details { length: file.length() as u64, written: time_at(file.written()), made: Some(time_at(file.made())) })
}

fn time_at(milliseconds_since_1970: f64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(milliseconds_since_1970 as u64)
}

/// A file has only one path here.
pub fn resolved(path: &Path) -> PathBuf {
    path.to_owned()
}

/// There is no working folder here.
pub fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    script::paths_in(&key(folder)).into_iter().map(PathBuf::from).collect()
}

/// Reads a whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = find(path).map_err(|error| FileError::Read(path.to_owned(), error))?;
    if file.length() as u64 > limit {
        return Err(FileError::TooLarge(path.to_owned(), limit));
    }
    Ok(file.bytes())
}

/// Says whether [`write`] would be refused.
pub fn check_writable(path: &Path, existing: Existing) -> Result<(), FileError> {
    if existing == Existing::Keep && is_file(path) {
        return Err(FileError::Exists(path.to_owned()));
    }
    check_free(path)
}

pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    check_writable(path, existing)?;
    script::write(&key(path), bytes);
    Ok(())
}

/// The browser keeps every file from other sites and other accounts.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write(path, bytes, Existing::Replace)
}

/// Writes over a file that exists.
pub fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    find(path)?;
    script::write(&key(path), bytes);
    Ok(())
}

/// Renames a file, but never over another.
pub fn rename_to_new(from: &Path, to: &Path) -> io::Result<()> {
    find(from)?;
    if is_file(to) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    script::rename(&key(from), &key(to));
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    find(path)?;
    script::remove(&key(path));
    Ok(())
}

/// A folder is only the beginning of some paths, so there is nothing to make.
pub fn make_parent(_: &Path) -> Result<(), FileError> {
    Ok(())
}

/// Every change is on its way to the disk already.
pub fn sync(_: &Path) -> io::Result<()> {
    Ok(())
}

/// A file's name is stored together with its bytes.
pub fn sync_folder_of(_: &Path) {}

/// The right to change a data file. The tab that plays always has it.
pub struct WriteLock;

impl WriteLock {
    pub fn wait_for(_lock_file: PathBuf) -> Result<Self, DataError> {
        Ok(Self)
    }
}
