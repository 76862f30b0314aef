//! A file that is recorded into, a few bytes at a time.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::{self, key};
use super::script;
use crate::storage::{Existing, FileError};
use crate::text::tr;

thread_local! {
    static BEING_RECORDED: RefCell<HashSet<PathBuf>> = RefCell::default();
}

pub fn is_being_recorded(path: &Path) -> bool {
    BEING_RECORDED.with_borrow(|paths| paths.contains(path))
}

/// Fails if the file is being recorded into.
pub(super) fn check_free(path: &Path) -> Result<(), FileError> {
    if is_being_recorded(path) {
        let busy = io::Error::new(ErrorKind::ResourceBusy, tr!("cause-in-use"));
        return Err(FileError::Write(path.to_owned(), busy));
    }
    Ok(())
}

/// Nothing else may write to it for as long as it is open.
#[derive(Debug)]
pub struct GrowingFile {
    path: PathBuf,
    length: u64,
}

impl GrowingFile {
    /// Opens an empty file.
    pub fn create(path: &Path, existing: Existing) -> Result<Self, FileError> {
        files::write(path, &[], existing)?;
        Ok(Self::hold(path))
    }

    /// Opens a file of at most `limit` bytes, and gives them. [`Self::go_on_from`] must come next.
    pub fn reopen(path: &Path, limit: u64) -> Result<(Self, Vec<u8>), FileError> {
        check_free(path)?;
        let bytes = files::read(path, limit)?;
        Ok((Self::hold(path), bytes))
    }

    /// Drops all that follows the first `length` bytes.
    pub fn go_on_from(&mut self, length: u64) -> io::Result<()> {
        script::truncate(&key(&self.path), length as f64);
        self.length = length;
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Adds all of `bytes`, and says how many they are.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<usize> {
        script::append(&key(&self.path), bytes);
        self.length += bytes.len() as u64;
        Ok(bytes.len())
    }

    /// Fails if the file has been removed.
    pub fn check(&self) -> io::Result<()> {
        if files::is_file(&self.path) { Ok(()) } else { Err(io::Error::other(tr!("cause-removed"))) }
    }

    /// Every change is on its way to the disk already.
    pub fn sync(&self) {}

    /// A page cannot wait here. Whoever must know that the bytes are safe awaits [`super::committed`].
    pub fn sync_now(&self) -> io::Result<()> {
        Ok(())
    }

    /// Has the file stored in one piece, which loads sooner than the many that it was written in.
    pub fn finish(&mut self) -> io::Result<()> {
        script::store_in_one_piece(&key(&self.path));
        Ok(())
    }

    fn hold(path: &Path) -> Self {
        BEING_RECORDED.with_borrow_mut(|paths| paths.insert(path.to_owned()));
        Self { path: path.to_owned(), length: 0 }
    }
}

impl Drop for GrowingFile {
    fn drop(&mut self) {
        BEING_RECORDED.with_borrow_mut(|paths| paths.remove(&self.path));
    }
}
