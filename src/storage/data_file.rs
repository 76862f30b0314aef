//! A JSON file in the data folder that holds what the player has achieved, such as the record.
//!
//! A change reads, edits and replaces the whole file in one turn, so two copies of the program lose nothing of each
//! other's, and a crash leaves the old file or the new one. A spare copy lies beside it, in case it is damaged.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FileError, Folders, MIB, WriteLock, shown};
use crate::log::OrLog;
use crate::text::tr;

/// Room for a record of about 200,000 matches.
const SIZE_LIMIT: u64 = 64 * MIB;

/// A struct that is kept in a file of its own. The file holds its fields, after one more that is named `version`.
pub trait DataFile: Serialize + DeserializeOwned + Default {
    /// The file's name, without `.json`.
    const NAME: &'static str;
    /// A file of a later version is left alone. Those of earlier versions must still be readable.
    const VERSION: u32;
    /// The name, without `.lock`, of the file that is locked during a change.
    const LOCK: &'static str = Self::NAME;

    /// Whether real play could have produced these values. If not, the file counts as damaged.
    fn is_valid(&self) -> bool {
        true
    }

    /// Takes in the copy from a backup. Nothing of either is lost, and doing it again changes nothing.
    fn merge(&mut self, other: Self);

    fn path(folders: &Folders) -> PathBuf {
        folders.data.join(Self::NAME).with_extension("json")
    }

    /// What the file holds, or the default if there is none. One that is damaged is replaced, and noted in `repairs`.
    fn read(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Self, DataError> {
        match load(&Self::path(folders))? {
            Loaded::Contents(contents) => Ok(contents),
            Loaded::Nothing => Ok(Self::default()),
            Loaded::Damage => Self::change(folders, repairs, |_| {}),
        }
    }

    /// What the file holds, unless it is missing or damaged. Nothing is written.
    fn read_if_sound(folders: &Folders) -> Result<Option<Self>, DataError> {
        match load(&Self::path(folders))? {
            Loaded::Contents(contents) => Ok(Some(contents)),
            Loaded::Nothing | Loaded::Damage => Ok(None),
        }
    }

    /// Edits what the file holds, and gives the result.
    fn change(folders: &Folders, repairs: &mut Vec<Repair>, edit: impl FnOnce(&mut Self)) -> Result<Self, DataError> {
        Self::change_or_rebuild(folders, repairs, || None, edit)
    }

    /// The same for a file that `rebuild` can make from the recordings, if it is missing or damaged beyond repair.
    fn change_or_rebuild(
        folders: &Folders,
        repairs: &mut Vec<Repair>,
        rebuild: impl FnOnce() -> Option<Self>,
        edit: impl FnOnce(&mut Self),
    ) -> Result<Self, DataError> {
        let _lock = wait_for_lock::<Self>(folders)?;
        let path = Self::path(folders);
        let mut contents = match load(&path)? {
            Loaded::Contents(contents) => contents,
            Loaded::Nothing => rebuild().unwrap_or_default(),
            Loaded::Damage => repair(&path, rebuild, repairs)?,
        };
        edit(&mut contents);
        save(&path, &contents)?;
        Ok(contents)
    }

    /// Puts the default in the file, whatever it holds.
    fn clear(folders: &Folders) -> Result<(), DataError> {
        let _lock = wait_for_lock::<Self>(folders)?;
        save(&Self::path(folders), &Self::default())
    }

    /// What such a file holds, given its bytes. There is nothing if it is damaged. `path` names it in an error.
    fn parse(bytes: &[u8], path: &Path) -> Result<Option<Self>, DataError> {
        let text = super::decode(bytes);
        // The version is read first, since a later one may store the rest in another way.
        let Ok(Header { version }) = serde_json::from_str(&text) else { return Ok(None) };
        if version > Self::VERSION {
            return Err(DataError::TooNew(path.to_owned()));
        }
        Ok(serde_json::from_str(&text).ok().filter(Self::is_valid))
    }
}

/// Why a data file cannot be read or changed. It is then left as it is.
#[derive(Debug)]
pub enum DataError {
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
    replacement: Replacement,
}

/// What took the place of a damaged file.
#[derive(Debug)]
enum Replacement {
    Spare,
    Rebuilt,
    Empty,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize)]
struct WithVersion<'a, T> {
    version: u32,
    #[serde(flatten)]
    contents: &'a T,
}

/// What a file turned out to hold.
enum Loaded<T> {
    Contents(T),
    Nothing,
    Damage,
}

fn wait_for_lock<T: DataFile>(folders: &Folders) -> Result<WriteLock, DataError> {
    WriteLock::wait_for(folders.data.join(T::LOCK).with_extension("lock"))
}

fn spare_of(path: &Path) -> PathBuf {
    path.with_extension("spare.json")
}

fn load<T: DataFile>(path: &Path) -> Result<Loaded<T>, DataError> {
    match super::read(path, SIZE_LIMIT) {
        Ok(bytes) => Ok(T::parse(&bytes, path)?.map_or(Loaded::Damage, Loaded::Contents)),
        Err(error) if error.is_missing() => Ok(Loaded::Nothing),
        Err(error) => Err(DataError::File(error)),
    }
}

fn save<T: DataFile>(path: &Path, contents: &T) -> Result<(), DataError> {
    let json = serde_json::to_vec(&WithVersion { version: T::VERSION, contents })
        .map_err(|error| FileError::Write(path.to_owned(), error.into()))?;
    super::write_private(path, &json)?;
    super::write_private(&spare_of(path), &json).or_log("write a spare copy");
    Ok(())
}

/// Sets a damaged file aside, and gives what is to take its place.
fn repair<T: DataFile>(
    path: &Path,
    rebuild: impl FnOnce() -> Option<T>,
    repairs: &mut Vec<Repair>,
) -> Result<T, FileError> {
    let set_aside_as = set_aside(path)?;
    let (contents, replacement) = if let Ok(Loaded::Contents(spare)) = load(&spare_of(path)) {
        (spare, Replacement::Spare)
    } else if let Some(rebuilt) = rebuild() {
        (rebuilt, Replacement::Rebuilt)
    } else {
        (T::default(), Replacement::Empty)
    };
    repairs.push(Repair { file: path.to_owned(), set_aside_as, replacement });
    Ok(contents)
}

/// Copies a damaged file to a name of its own. It stays in place too, until its replacement is whole.
fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let bytes = super::read(path, SIZE_LIMIT)?;
    let aside = super::vacant(&path.with_extension("damaged.json"));
    super::write_private(&aside, &bytes)?;
    Ok(aside)
}

impl From<FileError> for DataError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::TooNew(path) => tr!("career-too-new", file = shown(path)),
            Self::Busy => tr!("career-busy"),
        })
    }
}

impl std::error::Error for DataError {}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = shown(&self.file);
        let aside = super::name_of(&self.set_aside_as);
        f.write_str(&match self.replacement {
            Replacement::Spare => tr!("career-restored", file = file, aside = aside),
            Replacement::Rebuilt => tr!("career-rebuilt", file = file, aside = aside),
            Replacement::Empty => tr!("data-begun-again", file = file, aside = aside),
        })
    }
}
