//! Appends to a recording while it is played.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::syncer::{Syncer, sync_folder_of};
use super::{EXTENSION, ReplayError};
use crate::battle::Event;
use crate::keys::KeyEvent;
use crate::log::OrLog;
use crate::replay::{DecodeError, FILE_LIMIT, Replay, Resumed, Writer, resume_recording};
use crate::storage::{self, Existing, FileError, Folders, lock};
use crate::text::tr;
use crate::{Millis, Timed};

/// The most characters of a label that go into a file's name.
const LABEL_LIMIT: usize = 40;

/// A recording in progress. Its file is locked for as long as it lives.
#[derive(Debug)]
pub struct Recorder {
    path: PathBuf,
    file: Arc<File>,
    writer: Writer,
    /// The bytes that have reached the file.
    written: u64,
    /// The thread that syncs the file to the disk. There is none for a device, such as `/dev/null`.
    syncer: Option<Syncer>,
}

impl Recorder {
    /// Begins a recording, in a file that only this user can read.
    pub fn create(path: &Path, existing: Existing) -> Result<Self, FileError> {
        Self::create_dated(path, existing, Timestamp::now())
    }

    /// The same, for a recording that began at `date`.
    pub fn create_dated(path: &Path, existing: Existing, date: Timestamp) -> Result<Self, FileError> {
        let file = storage::open_recording(path, existing)?;
        let writer = Writer::new(Some(date.as_second()));
        let mut recorder = Self::with_file(file, path, writer, 0).map_err(|error| {
            // The file is new and empty, and would be in the way of another try.
            if existing == Existing::Keep && path.is_file() {
                fs::remove_file(path).or_log("remove an empty recording");
            }
            FileError::Write(path.to_owned(), error)
        })?;
        // What cannot be written stays pending, and the first flush will say why.
        recorder.write_pending().or_log("begin a recording");
        Ok(recorder)
    }

    /// Records into a new file in the user's data folder, named by the date and `label`.
    pub fn create_in_library(folders: &Folders, label: &str) -> Result<Self, FileError> {
        Self::create_in_library_dated(folders, label, Timestamp::now())
    }

    /// The same, for a recording that began at `date`.
    pub fn create_in_library_dated(folders: &Folders, label: &str, date: Timestamp) -> Result<Self, FileError> {
        let stamp = date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d-%H%M%S").to_string();
        let label: String =
            label.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(LABEL_LIMIT).collect();
        let first = folders.recordings().join(format!("{stamp}-{label}.{EXTENSION}"));
        storage::make_parent(&first)?;
        loop {
            match Self::create_dated(&storage::vacant(&first), Existing::Keep, date) {
                // Another running copy of the game took the name first.
                Err(FileError::Exists(_)) => {}
                created => return created,
            }
        }
    }

    /// Goes on with a recording, and gives what it holds so far.
    pub fn reopen(path: &Path) -> Result<(Self, Replay), ReplayError> {
        let unreadable = |error| FileError::Read(path.to_owned(), error);
        let unwritable = |error| FileError::Write(path.to_owned(), error);
        let refused = |fault| ReplayError::Refused(path.to_owned(), fault);
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(refused(DecodeError::NotARecording));
        }
        let mut file = match lock::open(path, OpenOptions::new().read(true).write(true)) {
            Err(error) if error.kind() == ErrorKind::ResourceBusy => return Err(ReplayError::InUse(path.to_owned())),
            opened => opened.map_err(unwritable)?,
        };
        let mut bytes = Vec::new();
        (&file).take(FILE_LIMIT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > FILE_LIMIT {
            return Err(FileError::TooLarge(path.to_owned(), FILE_LIMIT).into());
        }
        let Resumed { replay, kept_length, writer } = resume_recording(&bytes).map_err(refused)?;
        storage::make_private(&file);
        file.set_len(kept_length as u64).map_err(unwritable)?;
        file.seek(SeekFrom::End(0)).map_err(unwritable)?;
        Ok((Self::with_file(file, path, writer, kept_length as u64).map_err(unwritable)?, replay))
    }

    /// Whether a running copy, this one included, is recording into the file.
    pub fn is_in_use(path: &Path) -> bool {
        lock::is_held(path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps an event for the next flush.
    pub fn event(&mut self, event: &Timed<Event>) {
        if !self.is_full() {
            self.writer.event(event);
        }
    }

    /// Keeps a key event for the next flush.
    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        if !self.is_full() {
            self.writer.key(event);
        }
    }

    /// Hands all that is kept to the system, where it outlives this process.
    ///
    /// After an error nothing is lost: a later flush goes on from the byte where this one stopped.
    pub fn flush(&mut self) -> Result<(), FileError> {
        let flushed = self.write_pending().and_then(|()| self.check_file());
        flushed.map_err(|error| FileError::Write(self.path.clone(), error))?;
        if self.is_full() { Err(FileError::TooLarge(self.path.clone(), FILE_LIMIT)) } else { Ok(()) }
    }

    /// Asks for what has been flushed to be put on the disk. It never waits.
    pub fn sync(&self) {
        if let Some(syncer) = &self.syncer {
            syncer.request();
        }
    }

    /// Waits until what has been flushed is on the disk.
    pub fn sync_now(&self) -> Result<(), FileError> {
        if self.syncer.is_some() {
            self.file.sync_data().map_err(|error| FileError::Write(self.path.clone(), error))?;
            sync_folder_of(&self.path);
        }
        Ok(())
    }

    /// Closes the recording with `at` as its duration, and waits until it is on the disk.
    pub fn finish(mut self, at: Millis) -> Result<(), FileError> {
        if !self.is_full() {
            self.writer.close(at);
        }
        self.flush()?;
        self.syncer.take().map_or(Ok(()), Syncer::finish).map_err(|error| FileError::Write(self.path.clone(), error))
    }

    fn with_file(file: File, path: &Path, writer: Writer, written: u64) -> io::Result<Self> {
        let file = Arc::new(file);
        let syncer = file.metadata()?.is_file().then(|| Syncer::start(file.clone(), path)).transpose()?;
        Ok(Self { path: path.to_owned(), file, writer, written, syncer })
    }

    /// Fails if the file has been removed, moved or changed in length, or if a sync has failed. A device always passes.
    fn check_file(&self) -> io::Result<()> {
        let Some(syncer) = &self.syncer else { return Ok(()) };
        if !self.path.metadata().is_ok_and(|found| found.len() == self.written) {
            return Err(io::Error::other(tr!("cause-removed")));
        }
        syncer.check()
    }

    /// Whether it has outgrown what a reader accepts. The file then stops at the limit, as if cut.
    fn is_full(&self) -> bool {
        self.written + self.writer.pending.len() as u64 > FILE_LIMIT
    }

    fn write_pending(&mut self) -> io::Result<()> {
        loop {
            let room = (FILE_LIMIT - self.written) as usize;
            let pending = &self.writer.pending[..self.writer.pending.len().min(room)];
            if pending.is_empty() {
                return Ok(());
            }
            match (&*self.file).write(pending) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.writer.pending.drain(..count);
                    self.written += count as u64;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        // Whoever wanted to hear of an error would have called `finish`.
        self.write_pending().or_log("end a recording");
        lock::release(&self.file);
    }
}
