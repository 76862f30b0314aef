//! A file that is recorded into, a few bytes at a time.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::looking::read_open_file;
use super::syncer::{Syncer, sync_folder_of};
use super::{lock, writing};
use crate::log::OrLog;
use crate::storage::{Existing, FileError};
use crate::text::tr;

/// It is locked for as long as it is open. Only this user can read it, since it will hold a fleet.
#[derive(Debug)]
pub struct GrowingFile {
    path: PathBuf,
    file: Arc<File>,
    length: u64,
    /// The thread that syncs the file to the disk. There is none for a device, such as `/dev/null`.
    syncer: Option<Syncer>,
}

impl GrowingFile {
    /// Opens an empty file.
    pub fn create(path: &Path, existing: Existing) -> Result<Self, FileError> {
        let file = writing::open_recording(path, existing)?;
        Self::with_file(file, path).map_err(|error| {
            // The file is new and empty, and would be in the way of another try.
            if existing == Existing::Keep && path.is_file() {
                fs::remove_file(path).or_log("remove an empty recording");
            }
            FileError::Write(path.to_owned(), error)
        })
    }

    /// Opens an ordinary file of at most `limit` bytes, and gives them. [`Self::go_on_from`] must come next.
    pub fn reopen(path: &Path, limit: u64) -> Result<(Self, Vec<u8>), FileError> {
        let unwritable = |error| FileError::Write(path.to_owned(), error);
        let file = lock::open(path, OpenOptions::new().read(true).write(true)).map_err(unwritable)?;
        let growing = Self::with_file(file, path).map_err(unwritable)?;
        let bytes = read_open_file(&growing.file, path, limit)?;
        Ok((growing, bytes))
    }

    /// Drops all that follows the first `length` bytes.
    pub fn go_on_from(&mut self, length: u64) -> io::Result<()> {
        writing::make_private(&self.file);
        self.file.set_len(length)?;
        self.length = self.file.seek(SeekFrom::End(0))?;
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Hands some of `bytes` to the system, where they outlive this process, and says how many.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.length += count as u64;
        Ok(count)
    }

    /// Fails if the file has been removed, moved or changed in length, or if a sync has failed. A device always passes.
    pub fn check(&self) -> io::Result<()> {
        let Some(syncer) = &self.syncer else { return Ok(()) };
        if !self.path.metadata().is_ok_and(|found| found.len() == self.length) {
            return Err(io::Error::other(tr!("cause-removed")));
        }
        syncer.check()
    }

    /// Asks for what has been appended to be put on the disk. It never waits.
    pub fn sync(&self) {
        if let Some(syncer) = &self.syncer {
            syncer.request();
        }
    }

    /// Waits until what has been appended is on the disk.
    pub fn sync_now(&self) -> io::Result<()> {
        if self.syncer.is_some() {
            self.file.sync_data()?;
            sync_folder_of(&self.path);
        }
        Ok(())
    }

    /// Syncs for the last time, and waits until that is done.
    pub fn finish(&mut self) -> io::Result<()> {
        self.syncer.take().map_or(Ok(()), Syncer::finish)
    }

    fn with_file(file: File, path: &Path) -> io::Result<Self> {
        let file = Arc::new(file);
        let syncer = file.metadata()?.is_file().then(|| Syncer::start(file.clone(), path)).transpose()?;
        Ok(Self { path: path.to_owned(), file, length: 0, syncer })
    }
}

impl Drop for GrowingFile {
    fn drop(&mut self) {
        lock::release(&self.file);
    }
}
