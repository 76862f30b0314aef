//! The lock that tells other copies of the program that a file is being recorded into.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::log::OrLog;
use crate::text::tr;

/// Takes the lock, unless a recorder has it. A file system with no locks never stops a recording.
pub fn take(file: &File) -> bool {
    // A copy that only looks, with `is_held`, has the lock for an instant.
    (0..5).any(|attempt| {
        thread::sleep(Duration::from_millis(2) * attempt);
        !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
    })
}

pub fn is_held(path: &Path) -> bool {
    let is_locked = |file: File| {
        let attempt = file.try_lock_shared();
        // Closing is not enough: a process that is being started may share the descriptor.
        file.unlock().or_log("unlock a recording");
        matches!(attempt, Err(TryLockError::WouldBlock))
    };
    path.is_file() && File::open(path).is_ok_and(is_locked)
}

/// The cause to give for not writing to a file whose lock is held.
pub fn busy() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, tr!("cause-in-use"))
}
