//! The user's `combos.toml`.
//!
//! Each change reads the file again, since the user may have edited it while the game ran. It returns the combos
//! that the file then holds.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::battle::Weapon;
use crate::keys::{BrokenEntry, COMBO_NAME_LIMIT, Combo, ComboBook, ComboDocument, ComboFault, TiedToAnotherCombo};
use crate::sentences::Describe;
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::{tidy, tr};

/// The most broken entries that a message lists.
const ENTRIES_LISTED: usize = 8;

/// The built-in combos and the user's. The error names the entries that were left out.
pub fn load(folders: &Folders) -> (ComboBook, Option<ComboError>) {
    let path = path(folders);
    let book = match storage::read_text(&path) {
        Ok(text) => ComboBook::with_own(&text),
        Err(error) => return (ComboBook::built_in(), Some(error.into())),
    };
    if book.broken().is_empty() {
        return (book, None);
    }
    let entries = book.broken().to_vec();
    (book, Some(ComboError::Broken { path, entries }))
}

/// Adds a combo at the end of the file.
pub fn add(folders: &Folders, combo: Combo) -> Result<ComboBook, ComboError> {
    let (file, mut document) = ComboFile::open(folders)?;
    document.add(combo).map_err(ComboError::Refused)?;
    file.save(&document)
}

/// Ties one of the user's combos to a weapon, which performing the combo then arms. `None` unties it.
pub fn tie(folders: &Folders, name: &str, weapon: Option<Weapon>) -> Result<ComboBook, ComboError> {
    let (file, mut document) = ComboFile::open(folders)?;
    document.tie(name, weapon).map_err(|TiedToAnotherCombo| file.entangled(name))?;
    file.save(&document)
}

/// Takes one of the user's combos out of the file, if it is still there.
pub fn remove(folders: &Folders, name: &str) -> Result<ComboBook, ComboError> {
    let (file, document) = ComboFile::open(folders)?;
    let book = document.book();
    if book.own().iter().all(|combo| combo.name != name) {
        return Ok(book);
    }
    let document = document.without(name).map_err(|TiedToAnotherCombo| file.entangled(name))?;
    file.save(&document)
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.config.join("combos.toml")
}

/// The file as it was before a change.
struct ComboFile {
    path: PathBuf,
    original: String,
}

impl ComboFile {
    fn open(folders: &Folders) -> Result<(Self, ComboDocument), ComboError> {
        let path = path(folders);
        let original = storage::read_text(&path)?;
        match ComboDocument::parse(&original) {
            Ok(document) => Ok((Self { path, original }, document)),
            Err(entry) => Err(ComboError::Broken { path, entries: vec![entry] }),
        }
    }

    fn save(&self, document: &ComboDocument) -> Result<ComboBook, ComboError> {
        let text = storage::with_line_ends_of(&self.original, document.to_string());
        storage::make_parent(&self.path)?;
        storage::write(&self.path, text.as_bytes(), Existing::Replace)?;
        Ok(document.book())
    }

    fn entangled(&self, name: &str) -> ComboError {
        ComboError::TiedToAnotherCombo { path: self.path.clone(), name: name.to_owned() }
    }
}

/// Why the user's combos could not all be read, or could not be changed.
#[derive(Debug)]
pub enum ComboError {
    /// The file could not be read or written.
    File(FileError),
    /// These entries of the file are at fault.
    Broken { path: PathBuf, entries: Vec<BrokenEntry> },
    /// The combo to be added is at fault.
    Refused(ComboFault),
    /// The combo to be changed is named by another, or shares a line with it.
    TiedToAnotherCombo { path: PathBuf, name: String },
}

impl From<FileError> for ComboError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for ComboError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Broken { path, entries } => f.write_str(&list_broken(path, entries)),
            Self::Refused(fault) => f.write_str(&fault.describe()),
            Self::TiedToAnotherCombo { path, name } => {
                f.write_str(&tr!("combos-entangled", name = name, file = shown(path)))
            }
        }
    }
}

impl std::error::Error for ComboError {}

/// A line for each of the first few entries, and a count of the rest.
fn list_broken(path: &Path, entries: &[BrokenEntry]) -> String {
    let mut lines = Vec::new();
    for BrokenEntry { name, line, fault } in entries.iter().take(ENTRIES_LISTED) {
        let mut text = tr!("combos-broken", file = shown(path), line = line, fault = fault.describe());
        if let Some(name) = name
            && !name.is_empty()
        {
            text = format!("{text} {}", tr!("combos-left-out", name = tidy(name, COMBO_NAME_LIMIT)));
        }
        lines.push(text);
    }
    if entries.len() > ENTRIES_LISTED {
        lines.push(tr!("combos-more-broken", count = entries.len() - ENTRIES_LISTED));
    }
    lines.join("\n")
}
