//! The files of the record and of the rival's memory. Each is a list of matches, which the library can fill again.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::{self, DataError, DataFile, Folders, Repair};

/// What one of the files keeps of a match.
pub trait StoredMatch: Serialize + DeserializeOwned {
    /// The file's name, without `.json`.
    const FILE: &'static str;

    /// What the file starts with: the library's matches, oldest first, `except` the one in that recording.
    fn from_library(folders: &Folders, except: Option<&Path>) -> Vec<Self>;

    /// Adds to `own` those of a backup's matches that it lacks.
    fn merge(own: &mut Vec<Self>, others: Vec<Self>);

    /// Whether a real match could have produced these values. A file with an invalid match counts as damaged.
    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
pub struct MatchFile<T> {
    /// The oldest comes first.
    matches: Vec<T>,
}

impl<T> Default for MatchFile<T> {
    fn default() -> Self {
        Self { matches: Vec::new() }
    }
}

impl<T: StoredMatch> DataFile for MatchFile<T> {
    const NAME: &'static str = T::FILE;
    const VERSION: u32 = 1;
    const LOCK: &'static str = "record";

    fn is_valid(&self) -> bool {
        self.matches.iter().all(T::is_valid)
    }

    fn merge(&mut self, other: Self) {
        T::merge(&mut self.matches, other.matches);
    }

    /// A file that is missing or damaged is written first.
    fn read(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Self, DataError> {
        if let Some(file) = Self::read_if_sound(folders)? {
            return Ok(file);
        }
        let is_missing = !exists::<T>(folders);
        match Self::change(folders, repairs, |_| {}) {
            // A disk that cannot be written to is no reason to show nothing.
            Err(_) if is_missing => Ok(Self { matches: T::from_library(folders, None) }),
            changed => changed,
        }
    }

    fn change(folders: &Folders, repairs: &mut Vec<Repair>, edit: impl FnOnce(&mut Self)) -> Result<Self, DataError> {
        Self::change_or_rebuild(folders, repairs, || Some(Self { matches: T::from_library(folders, None) }), edit)
    }
}

pub(super) fn exists<T: StoredMatch>(folders: &Folders) -> bool {
    storage::exists(&MatchFile::<T>::path(folders))
}

/// The matches in the file, oldest first.
pub(super) fn read<T: StoredMatch>(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Vec<T>, DataError> {
    Ok(MatchFile::read(folders, repairs)?.matches)
}

/// Edits the matches in the file.
///
/// `recording` holds the match that `edit` adds, which must not also come in from the library.
pub(super) fn change<T: StoredMatch>(
    folders: &Folders,
    recording: Option<&Path>,
    repairs: &mut Vec<Repair>,
    edit: impl FnOnce(&mut Vec<T>),
) -> Result<(), DataError> {
    let rebuild = || Some(MatchFile { matches: T::from_library(folders, recording) });
    MatchFile::change_or_rebuild(folders, repairs, rebuild, |file| edit(&mut file.matches))?;
    Ok(())
}
