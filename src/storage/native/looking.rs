//! Finding out what is on the disk, and reading it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::log::OrLog;
use crate::storage::{Details, FileError};

/// Whether `path` leads to anything: a file, a folder or a device.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_name_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn details(path: &Path) -> io::Result<Details> {
    let found = path.metadata()?;
    Ok(Details { length: found.len(), written: found.modified()?, made: found.created().ok() })
}

/// The path from the root, with all links followed. If there is no such file, it is `path` itself.
pub fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// A path that means the same in any working folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The files in `folder`, which may not exist yet, in no order.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = if folder.exists() { fs::read_dir(folder).or_log("list a folder") } else { None };
    let paths = entries.into_iter().flatten().filter_map(|entry| Some(entry.or_log("list a folder")?.path()));
    paths.filter(|path| path.is_file()).collect()
}

/// Reads a whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = File::open(path).map_err(|error| FileError::Read(path.to_owned(), error))?;
    read_open_file(&file, path, limit)
}

pub(super) fn read_open_file(file: &File, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let unreadable = |error: io::Error| FileError::Read(path.to_owned(), error);
    let too_large = || FileError::TooLarge(path.to_owned(), limit);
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
