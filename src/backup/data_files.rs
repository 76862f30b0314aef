//! The data files that a backup holds. A new kind of data file joins it by a line in [`ALL`].

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::recordings::Shelf;
use crate::career::{RecordFile, RivalFile};
use crate::hunt::Dailies;
use crate::logbook::Logbook;
use crate::storage::{self, DataError, DataFile, Folders, Repair, without_folders};
use crate::text::tr;

pub const ALL: &[BackedUp] =
    &[BackedUp::of::<RecordFile>(), BackedUp::of::<RivalFile>(), BackedUp::of::<Logbook>(), BackedUp::of::<Dailies>()];

/// In any data file, a text under one of these names is the path of a recording.
const PATH_FIELDS: [&str; 2] = ["file", "recording"];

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

/// The same data file, with each of its recordings named by its place in this library. The paths that it came with are
/// another computer's, and could lead anywhere on this one.
pub fn with_paths_on(shelf: &Shelf, bytes: &[u8]) -> Vec<u8> {
    let Ok(mut json) = serde_json::from_str(&storage::decode(bytes)) else { return Vec::new() };
    replace_paths(&mut json, shelf);
    json.to_string().into_bytes()
}

fn replace_paths(json: &mut Value, shelf: &Shelf) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| replace_paths(item, shelf)),
        Value::Object(fields) => {
            for (name, value) in fields {
                match value {
                    Value::String(path) if PATH_FIELDS.contains(&name.as_str()) => {
                        *path = shelf.place_of(path).to_string_lossy().into_owned();
                    }
                    _ => replace_paths(value, shelf),
                }
            }
        }
        _ => {}
    }
}
