//! Appends to a recording while it is played.

use std::io::{self, ErrorKind};
use std::path::Path;

use jiff::Timestamp;

use super::{EXTENSION, ReplayError};
use crate::battle::Event;
use crate::keys::KeyEvent;
use crate::log::OrLog;
use crate::replay::{DecodeError, FILE_LIMIT, Replay, Resumed, Writer, resume_recording};
use crate::storage::{self, Existing, FileError, Folders, GrowingFile};
use crate::{Millis, Timed};

/// The most characters of a label that go into a file's name.
const LABEL_LIMIT: usize = 40;

/// A recording in progress. Its file is locked for as long as it lives.
#[derive(Debug)]
pub struct Recorder {
    file: GrowingFile,
    writer: Writer,
}

impl Recorder {
    /// Begins a recording, in a file that only this user can read.
    pub fn create(path: &Path, existing: Existing) -> Result<Self, FileError> {
        Self::create_dated(path, existing, Timestamp::now())
    }

    /// The same, for a recording that began at `date`.
    pub fn create_dated(path: &Path, existing: Existing, date: Timestamp) -> Result<Self, FileError> {
        let file = GrowingFile::create(path, existing)?;
        let mut recorder = Self { file, writer: Writer::new(Some(date.as_second())) };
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
        let stamp = crate::text::local_time(date.as_second()).strftime("%Y-%m-%d-%H%M%S").to_string();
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
        let refused = |fault| ReplayError::Refused(path.to_owned(), fault);
        storage::details(path).map_err(|error| FileError::Read(path.to_owned(), error))?;
        if !storage::is_file(path) {
            return Err(refused(DecodeError::NotARecording));
        }
        let (mut file, bytes) = match GrowingFile::reopen(path, FILE_LIMIT) {
            Err(error) if error.is_busy() => return Err(ReplayError::InUse(path.to_owned())),
            reopened => reopened?,
        };
        let Resumed { replay, kept_length, writer } = resume_recording(&bytes).map_err(refused)?;
        file.go_on_from(kept_length as u64).map_err(|error| FileError::Write(path.to_owned(), error))?;
        Ok((Self { file, writer }, replay))
    }

    /// Whether a running copy, this one included, is recording into the file.
    pub fn is_in_use(path: &Path) -> bool {
        storage::is_being_recorded(path)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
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
        let flushed = self.write_pending().and_then(|()| self.file.check());
        flushed.map_err(|error| self.unwritable(error))?;
        if self.is_full() { Err(FileError::TooLarge(self.path().to_owned(), FILE_LIMIT)) } else { Ok(()) }
    }

    /// Asks for what has been flushed to be put on the disk. It never waits.
    pub fn sync(&self) {
        self.file.sync();
    }

    /// Waits until what has been flushed is on the disk.
    pub fn sync_now(&self) -> Result<(), FileError> {
        self.file.sync_now().map_err(|error| self.unwritable(error))
    }

    /// Closes the recording with `at` as its duration, and waits until it is on the disk.
    pub fn finish(mut self, at: Millis) -> Result<(), FileError> {
        if !self.is_full() {
            self.writer.close(at);
        }
        self.flush()?;
        self.file.finish().map_err(|error| self.unwritable(error))
    }

    fn unwritable(&self, error: io::Error) -> FileError {
        FileError::Write(self.path().to_owned(), error)
    }

    /// Whether it has outgrown what a reader accepts. The file then stops at the limit, as if cut.
    fn is_full(&self) -> bool {
        self.file.length() + self.writer.pending.len() as u64 > FILE_LIMIT
    }

    fn write_pending(&mut self) -> io::Result<()> {
        loop {
            let room = (FILE_LIMIT - self.file.length()) as usize;
            let pending = &self.writer.pending[..self.writer.pending.len().min(room)];
            if pending.is_empty() {
                return Ok(());
            }
            match self.file.append(pending) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => _ = self.writer.pending.drain(..count),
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
    }
}
