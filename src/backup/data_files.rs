//! The data files that a backup holds. A new kind of data file joins it by a line in [`ALL`].

use std::path::{Path, PathBuf};

use crate::career::{RecordFile, RivalFile};
use crate::storage::{DataError, DataFile, Folders, Repair, without_folders};
use crate::text::tr;

pub const ALL: &[BackedUp] = &[BackedUp::of::<RecordFile>(), BackedUp::of::<RivalFile>()];

/// What a backup does with one type of [`DataFile`].
pub struct BackedUp {
    pub name: &'static str,
    /// Repairs the player's file if it is damaged, and gives its path.
    pub make_sound: fn(&Folders, &mut Vec<Repair>) -> Result<PathBuf, DataError>,
    /// Merges the bytes of a backup's copy into the player's file. An error is a sentence.
    pub take_in: fn(&[u8], &Folders, &mut Vec<Repair>) -> Result<(), String>,
}

impl BackedUp {
    const fn of<T: DataFile>() -> Self {
        Self { name: T::NAME, make_sound: make_sound::<T>, take_in: take_in::<T> }
    }
}

fn make_sound<T: DataFile>(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<PathBuf, DataError> {
    match T::read(folders, repairs) {
        // A later version's file is saved as it is, for that version to load.
        Ok(_) | Err(DataError::TooNew(_)) => Ok(T::path(folders)),
        Err(error) => Err(error),
    }
}

fn take_in<T: DataFile>(bytes: &[u8], folders: &Folders, repairs: &mut Vec<Repair>) -> Result<(), String> {
    let name = format!("{}.json", T::NAME);
    let copy = match T::parse(bytes, Path::new(&name)) {
        Ok(Some(copy)) => copy,
        Ok(None) => return Err(tr!("backup-part-damaged", file = name)),
        Err(_) => return Err(tr!("backup-part-too-new", file = name)),
    };
    T::change(folders, repairs, |own| own.merge(copy)).map_err(|error| without_folders(&error))?;
    Ok(())
}
