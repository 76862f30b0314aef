//! Lets the running copies of the program take turns at changing a data file.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use super::{make_parent, private_file};
use crate::log::OrLog;
use crate::storage::{DataError, FileError};

/// How long to wait for another copy of the program, which may have been suspended during its turn.
const PATIENCE: Duration = Duration::from_secs(5);
/// The wait between two tries.
const PAUSE: Duration = Duration::from_millis(5);

/// The right to change a file, held as a lock on another. The system takes it back if the program is killed.
pub struct WriteLock(File);

impl WriteLock {
    pub fn wait_for(lock_file: PathBuf) -> Result<Self, DataError> {
        make_parent(&lock_file)?;
        let opened = private_file().write(true).create(true).truncate(false).open(&lock_file);
        let file = opened.map_err(|error| FileError::Write(lock_file, error))?;
        let started = Instant::now();
        // Any other error comes from a file system with no locks, where there is nothing to wait for.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if started.elapsed() > PATIENCE {
                return Err(DataError::Busy);
            }
            thread::sleep(PAUSE);
        }
        Ok(Self(file))
    }
}

impl Drop for WriteLock {
    /// Unlocks the file. Closing it is not enough: a child process that is just starting may share the descriptor.
    fn drop(&mut self) {
        self.0.unlock().or_log("unlock a data file");
    }
}
