//! Adds what a backup holds to the player's own files.

use std::fmt;
use std::path::Path;

use super::format::{self, FILE_LIMIT, Item, Kind};
use super::recordings::Shelf;
use super::{BackupError, data_files};
use crate::keys::{COMBO_NAME_LIMIT, ComboBook};
use crate::log::OrLog;
use crate::settings::Settings;
use crate::storage::{self, Folders, Repair, without_folders};
use crate::text::{tidy, tr};
use crate::{career, combo_file, work};

/// The most warnings that are kept. The rest are only counted.
const MOST_WARNINGS: usize = 8;
/// The most characters of a name from the backup that a warning quotes.
const QUOTE_LIMIT: usize = 60;

/// What came of loading a backup. It is shown as a sentence.
#[derive(Debug, Default)]
pub struct Loaded {
    pub new_recordings: usize,
    /// The backup's own settings, for a window that holds the player's in memory.
    pub settings: Option<Settings>,
    /// A sentence for each thing that was left out or repaired.
    pub warnings: Vec<String>,
    /// How many things were left out.
    pub left_out: usize,
}

/// Loads the backup at `path`. If it is refused, nothing has been changed.
pub async fn load(path: &Path, folders: &Folders) -> Result<Loaded, BackupError> {
    let mut items = format::decode(&storage::read(path, FILE_LIMIT)?, path).await?;
    // The recordings come first, since the data files must be told where they have gone.
    items.sort_by_key(|item| item.kind != Kind::Recording);
    // The record must be filled from the library before any recording is added to that.
    career::prepare(folders).or_log("fill the record");

    let mut loader =
        Loader { folders, shelf: Shelf::of(folders).await, repairs: Vec::new(), loaded: Loaded::default() };
    for item in items {
        if let Err(cause) = loader.take_in(&item) {
            loader.loaded.leave_out(cause);
        }
        work::pause().await;
    }
    loader.loaded.warnings.extend(loader.repairs.iter().map(without_folders));
    Ok(loader.loaded)
}

struct Loader<'a> {
    folders: &'a Folders,
    shelf: Shelf,
    repairs: Vec<Repair>,
    loaded: Loaded,
}

impl Loader<'_> {
    /// An error is a sentence that says why the item was left out.
    fn take_in(&mut self, item: &Item) -> Result<(), String> {
        let from_later_version = || tr!("backup-part-too-new", file = tidy(&item.name, QUOTE_LIMIT));
        match item.kind {
            Kind::Settings => self.take_in_settings(&item.bytes),
            Kind::Combos => self.take_in_combos(&item.bytes),
            Kind::Data => {
                let known = data_files::ALL.iter().find(|known| item.name.strip_suffix(".json") == Some(known.name));
                let known = known.ok_or_else(from_later_version)?;
                let bytes = data_files::with_paths_on(&self.shelf, &item.bytes);
                (known.take_in)(&bytes, self.folders, &mut self.repairs)
            }
            Kind::Recording => {
                let is_new = self.shelf.add(&item.name, &item.bytes).map_err(|error| without_folders(&error))?;
                self.loaded.new_recordings += usize::from(is_new);
                Ok(())
            }
            Kind::Unknown => Err(from_later_version()),
        }
    }

    fn take_in_settings(&mut self, bytes: &[u8]) -> Result<(), String> {
        let name = Path::new("settings.toml");
        let text = storage::text_of(bytes, name).map_err(|error| error.to_string())?;
        let (theirs, faults) = Settings::from_text(&text, name).map_err(|fault| fault.to_string())?;
        for fault in faults {
            self.loaded.leave_out(fault.to_string());
        }
        let (own, _) = Settings::load(self.folders);
        let merged = own.merged_with(&theirs);
        self.loaded.settings = Some(theirs);
        if merged == own {
            return Ok(());
        }
        merged.save_changes(&own, self.folders).map_err(|error| without_folders(&error))
    }

    /// A combo whose name or keys the player has given to another is left out.
    fn take_in_combos(&mut self, bytes: &[u8]) -> Result<(), String> {
        let name = "combos.toml";
        let theirs = ComboBook::with_own(&storage::text_of(bytes, Path::new(name)).map_err(|error| error.to_string())?);
        let (own, _) = combo_file::load(self.folders);
        for combo in theirs.own() {
            let is_known = own.own().iter().any(|known| known.name == combo.name && known.keys == combo.keys);
            if !is_known && let Err(error) = combo_file::add(self.folders, combo.clone()) {
                let name = tidy(&combo.name, COMBO_NAME_LIMIT);
                self.loaded.leave_out(tr!("backup-combo", name = name, cause = without_folders(&error)));
            }
        }
        if theirs.broken().is_empty() { Ok(()) } else { Err(tr!("backup-combos-broken")) }
    }
}

impl Loaded {
    fn leave_out(&mut self, cause: String) {
        self.left_out += 1;
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(tr!("backup-not-loaded", cause = cause));
        }
    }
}

impl fmt::Display for Loaded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("backup-loaded", recordings = self.new_recordings))?;
        if self.left_out > 0 {
            write!(f, " {}", tr!("backup-left-out", count = self.left_out))?;
        }
        Ok(())
    }
}
