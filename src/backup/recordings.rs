//! Adds a backup's recordings to the library, with none lost and none twice.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::replay::FILE_LIMIT;
use crate::replay_files::{EXTENSION, library};
use crate::storage::{self, Existing, FileError, Folders};
use crate::text::is_unsafe_to_show;
use crate::work;

/// The most bytes in a name before its extension. Most file systems allow 255 in all.
const NAME_LIMIT: usize = 200;
/// What a recording is called if its own name cannot be used.
const SPARE_NAME: &str = "backup";

/// The library, as a backup is added to it.
pub struct Shelf {
    folder: PathBuf,
    /// Each recording in it, by the hash of its bytes.
    by_hash: HashMap<blake3::Hash, PathBuf>,
    /// Where each of the backup's recordings is, by its name in the backup.
    by_name: HashMap<String, PathBuf>,
}

impl Shelf {
    pub async fn of(folders: &Folders) -> Self {
        let folder = folders.recordings();
        let mut by_hash = HashMap::new();
        for path in library::replays_in(&folder) {
            if let Ok(bytes) = storage::read(&path, FILE_LIMIT) {
                by_hash.insert(blake3::hash(&bytes), path);
            }
            work::pause().await;
        }
        Self { folder, by_hash, by_name: HashMap::new() }
    }

    /// Adds a recording unless the library has it, under any name, and says whether it did. If another has its name,
    /// it gets a number.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<bool, FileError> {
        let wanted = self.path_for(name);
        if bytes.len() as u64 > FILE_LIMIT {
            return Err(FileError::TooLarge(wanted, FILE_LIMIT));
        }
        let hash = blake3::hash(bytes);
        if let Some(known) = self.by_hash.get(&hash) {
            self.by_name.insert(name.to_owned(), known.clone());
            return Ok(false);
        }
        if has_been_continued(&wanted, bytes) {
            return Ok(false);
        }
        storage::make_parent(&wanted)?;
        let path = storage::vacant(&wanted);
        storage::write(&path, bytes, Existing::Keep)?;
        self.by_name.insert(name.to_owned(), path.clone());
        self.by_hash.insert(hash, path);
        Ok(true)
    }

    /// Where a recording is in this library, given its path on the computer that made the backup.
    pub fn place_of(&self, old_path: &str) -> PathBuf {
        let name = old_path.rsplit(['/', '\\']).next().unwrap_or_default();
        let path = self.by_name.get(name).cloned().unwrap_or_else(|| self.path_for(name));
        storage::absolute(&path)
    }

    /// A path in the library that every system allows, however the name was written.
    fn path_for(&self, name: &str) -> PathBuf {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _extension)| stem);
        let stem = stem[..stem.floor_char_boundary(NAME_LIMIT)].trim_start_matches(['.', ' ']);
        let stem = stem.replace(|c| library::FORBIDDEN.contains(&c) || is_unsafe_to_show(c), "-");
        let path = self.folder.join(format!("{stem}.{EXTENSION}"));
        if stem.is_empty() || storage::is_device_name(&path) {
            return self.folder.join(SPARE_NAME).with_extension(EXTENSION);
        }
        path
    }
}

/// Whether the file at `path` begins with these bytes, as it does if its match went on after the backup was made.
fn has_been_continued(path: &Path, bytes: &[u8]) -> bool {
    storage::is_file(path) && storage::read(path, FILE_LIMIT).is_ok_and(|own| own.starts_with(bytes))
}
