//! The lock that tells other copies of the program that a file is being recorded into. It never stops a reader.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

pub use system::release;

use crate::text::tr;

const ATTEMPTS: u32 = 5;
const PAUSE: Duration = Duration::from_millis(5);

/// Opens a file and locks it. The error is [`busy`] if a recorder has it.
pub fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    for _ in 0..ATTEMPTS {
        if let Some(file) = system::try_open(path, options)? {
            return Ok(file);
        }
        // Another copy may hold the lock for an instant, in `is_held`. The first attempt has created the file.
        options.create_new(false);
        thread::sleep(PAUSE);
    }
    Err(busy())
}

/// Whether some copy of the program is recording into this file.
pub fn is_held(path: &Path) -> bool {
    path.is_file() && system::is_held(path)
}

/// Fails if a recorder has the file, or if that cannot be told because the file is another account's.
pub fn check_free(path: &Path) -> io::Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    File::open(path)?;
    if system::is_held(path) { Err(busy()) } else { Ok(()) }
}

/// The cause to give for not writing to a file whose lock is held.
fn busy() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, tr!("cause-in-use"))
}

#[cfg(not(windows))]
mod system {
    use std::fs::{File, OpenOptions, TryLockError};
    use std::io;
    use std::path::Path;

    /// Gives `None` if another copy holds the lock. On a file system with no locks, the file is opened without one.
    pub fn try_open(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
        let file = options.open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
        }
    }

    pub fn is_held(path: &Path) -> bool {
        let Ok(file) = File::open(path) else { return false };
        let attempt = file.try_lock_shared();
        release(&file);
        matches!(attempt, Err(TryLockError::WouldBlock))
    }

    /// Unlocks the file. Closing it is not enough: a child process that is being started may share the descriptor.
    pub fn release(file: &File) {
        // Should this fail, the lock still goes when the last descriptor is closed.
        _ = file.unlock();
    }
}

/// A lock on Windows would keep readers out too, so a recorder refuses instead to share its file with a writer.
#[cfg(windows)]
mod system {
    use std::fs::{File, OpenOptions};
    use std::io;
    use std::os::windows::fs::OpenOptionsExt;
    use std::path::Path;

    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    pub fn try_open(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
        match options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            opened => opened.map(Some),
        }
    }

    pub fn is_held(path: &Path) -> bool {
        matches!(try_open(path, File::options().read(true)), Ok(None))
    }

    /// Closing is enough.
    pub fn release(_: &File) {}
}
