//! How the record and the rival's memory are kept on the disk.
//!
//! A change reads, edits and replaces a whole file under one lock, so two copies of the program lose nothing of each
//! other's, and a crash leaves the old file or the new one. A spare copy lies beside each file, in case it is damaged.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, thread};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::log::OrLog;
use crate::storage::{self, FileError, Folders, shown};
use crate::text::tr;

/// The version of both files' format.
const VERSION: u32 = 1;
/// Room for about 200,000 matches.
const SIZE_LIMIT: u64 = 64 << 20;
/// How long to wait for another copy of the program, which may have been suspended while it held the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// The wait between two tries to take the lock.
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// What one of the files keeps of a match.
pub(super) trait StoredMatch: Serialize + DeserializeOwned {
    /// The file's name, without `.json`.
    const FILE: &'static str;

    /// What the file starts with: the library's matches, oldest first, `except` the one in that recording.
    fn from_library(folders: &Folders, except: Option<&Path>) -> Vec<Self>;

    /// Whether a real match could have produced these values. A file with an invalid match counts as damaged.
    fn is_valid(&self) -> bool {
        true
    }
}

/// Why a file cannot be read or changed. It is then left as it is.
#[derive(Debug)]
pub enum CareerError {
    File(FileError),
    /// A later version of the program wrote this file.
    TooNew(PathBuf),
    /// Another copy of the program has held the lock for too long.
    Busy,
}

/// A file was damaged, and has been set aside and replaced. The player must be told.
#[derive(Debug)]
pub struct Repair {
    file: PathBuf,
    set_aside_as: PathBuf,
    /// Whether the spare copy took its place. Otherwise the new file was filled from the library.
    from_spare: bool,
}

#[derive(Serialize, Deserialize)]
struct Contents<Matches> {
    version: u32,
    matches: Matches,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// What a file turned out to hold.
enum Loaded<T> {
    Matches(Vec<T>),
    Nothing,
    Damage,
}

pub(super) fn exists<T: StoredMatch>(folders: &Folders) -> bool {
    path::<T>(folders).exists()
}

/// The matches in the file, oldest first. A file that is missing or damaged is written first.
pub(super) fn read<T: StoredMatch>(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Vec<T>, CareerError> {
    match load(&path::<T>(folders))? {
        Loaded::Matches(matches) => Ok(matches),
        Loaded::Damage => change(folders, None, repairs, |_| {}),
        // A disk that cannot be written to is no reason to show nothing.
        Loaded::Nothing => change(folders, None, repairs, |_| {}).or_else(|_| Ok(T::from_library(folders, None))),
    }
}

/// Edits the matches in the file, and gives them.
///
/// `recording` holds the match that `edit` adds, which must not also come in from the library.
pub(super) fn change<T: StoredMatch>(
    folders: &Folders,
    recording: Option<&Path>,
    repairs: &mut Vec<Repair>,
    edit: impl FnOnce(&mut Vec<T>),
) -> Result<Vec<T>, CareerError> {
    let _lock = Lock::take(folders)?;
    let path = path::<T>(folders);
    let mut matches = match load(&path)? {
        Loaded::Matches(matches) => matches,
        Loaded::Nothing => T::from_library(folders, recording),
        Loaded::Damage => {
            let set_aside_as = set_aside(&path)?;
            let spare = load(&spare_of(&path));
            repairs.push(Repair {
                file: path.clone(),
                set_aside_as,
                from_spare: matches!(spare, Ok(Loaded::Matches(_))),
            });
            match spare {
                Ok(Loaded::Matches(matches)) => matches,
                _ => T::from_library(folders, recording),
            }
        }
    };
    edit(&mut matches);
    save(&path, &matches)?;
    Ok(matches)
}

/// Empties the file, whatever it holds.
pub(super) fn clear<T: StoredMatch>(folders: &Folders) -> Result<(), CareerError> {
    let _lock = Lock::take(folders)?;
    save::<T>(&path::<T>(folders), &[])
}

fn path<T: StoredMatch>(folders: &Folders) -> PathBuf {
    folders.data.join(T::FILE).with_extension("json")
}

fn spare_of(path: &Path) -> PathBuf {
    path.with_extension("spare.json")
}

fn load<T: StoredMatch>(path: &Path) -> Result<Loaded<T>, CareerError> {
    let text = match storage::read(path, SIZE_LIMIT) {
        Ok(bytes) => storage::decode(&bytes),
        Err(error) if error.is_missing() => return Ok(Loaded::Nothing),
        Err(error) => return Err(CareerError::File(error)),
    };
    // The version is read first, since a later one may store its matches in another way.
    if serde_json::from_str::<Header>(&text).is_ok_and(|header| header.version > VERSION) {
        return Err(CareerError::TooNew(path.to_owned()));
    }
    Ok(match serde_json::from_str::<Contents<Vec<T>>>(&text) {
        Ok(contents) if contents.matches.iter().all(T::is_valid) => Loaded::Matches(contents.matches),
        _ => Loaded::Damage,
    })
}

fn save<T: StoredMatch>(path: &Path, matches: &[T]) -> Result<(), CareerError> {
    let json = serde_json::to_vec(&Contents { version: VERSION, matches })
        .map_err(|error| FileError::Write(path.to_owned(), error.into()))?;
    storage::write_private(path, &json)?;
    storage::write_private(&spare_of(path), &json).or_log("write a spare copy");
    Ok(())
}

/// Copies a damaged file to a name of its own. It stays in place too, until its replacement is whole.
fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let bytes = storage::read(path, SIZE_LIMIT)?;
    let aside = storage::vacant(&path.with_extension("damaged.json"));
    storage::write_private(&aside, &bytes)?;
    Ok(aside)
}

/// The right to change either file. The system takes it back if the program is killed.
struct Lock(File);

impl Lock {
    fn take(folders: &Folders) -> Result<Self, CareerError> {
        let path = folders.data.join("record.lock");
        storage::make_parent(&path)?;
        let file = storage::private_file()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)
            .map_err(|error| FileError::Write(path, error))?;
        let started = Instant::now();
        // Any other error comes from a file system with no locks, where there is nothing to wait for.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if started.elapsed() > LOCK_PATIENCE {
                return Err(CareerError::Busy);
            }
            thread::sleep(LOCK_PAUSE);
        }
        Ok(Self(file))
    }
}

impl Drop for Lock {
    /// Unlocks the file. Closing it is not enough: a child process that is just starting may share the descriptor.
    fn drop(&mut self) {
        self.0.unlock().or_log("unlock the record");
    }
}

impl From<FileError> for CareerError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for CareerError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::TooNew(path) => tr!("career-too-new", file = shown(path)),
            Self::Busy => tr!("career-busy"),
        })
    }
}

impl std::error::Error for CareerError {}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = shown(&self.file);
        let aside = storage::name_of(&self.set_aside_as);
        f.write_str(&if self.from_spare {
            tr!("career-restored", file = file, aside = aside)
        } else {
            tr!("career-rebuilt", file = file, aside = aside)
        })
    }
}
