//! The user's `combos.toml`: reading it, and changing it without disturbing what they wrote.

use std::fmt;
use std::path::{Path, PathBuf};

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::entries::line_at;
use super::{BrokenEntry, Combo, ComboBook, ComboFault, spell};
use crate::battle::Weapon;
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::{tidy, tr};

/// The most broken entries that a message lists.
const ENTRIES_LISTED: usize = 8;

impl ComboBook {
    /// The built-in combos and the user's. The error names the entries that were left out.
    pub fn load(folders: &Folders) -> (Self, Option<ComboError>) {
        let path = path(folders);
        let book = match storage::read_text(&path) {
            Ok(text) => Self::with_own(&text),
            Err(error) => return (Self::built_in(), Some(error.into())),
        };
        let entries = book.broken().to_vec();
        let error = (!entries.is_empty()).then_some(ComboError::Broken { path, entries });
        (book, error)
    }

    /// Adds a combo here, and at the end of the user's file.
    pub fn add(&mut self, mut combo: Combo, folders: &Folders) -> Result<(), ComboError> {
        combo.name = combo.name.trim().to_owned();
        let mut file = ComboFile::open(folders)?;
        file.book().admit(combo.clone()).map_err(ComboError::Refused)?;
        file.append(&combo);
        *self = file.save()?;
        Ok(())
    }

    /// Makes one of the user's combos arm this weapon, or none.
    pub fn tie(&mut self, name: &str, weapon: Option<Weapon>, folders: &Folders) -> Result<(), ComboError> {
        let mut file = ComboFile::open(folders)?;
        let (tables, index) = file.find(name)?;
        if let Some(table) = tables.get_mut(index) {
            set_weapon(table, weapon);
        }
        *self = file.save()?;
        Ok(())
    }

    /// Takes one of the user's combos out of this book, and its lines out of their file.
    pub fn remove(&mut self, name: &str, folders: &Folders) -> Result<(), ComboError> {
        let mut file = ComboFile::open(folders)?;
        let before = file.book();
        if before.own().iter().all(|combo| combo.name != name) {
            *self = before;
            return Ok(());
        }
        file.remove(name)?;
        let after = file.book();
        let mut others = before.own().iter().filter(|combo| combo.name != name);
        if !others.all(|combo| after.is_own(combo)) {
            return Err(ComboError::Entangled { path: file.path, name: name.to_owned() });
        }
        *self = file.save()?;
        Ok(())
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.config.join("combos.toml")
}

/// The file as it is on disk now, since the user may have edited it while the game ran.
struct ComboFile {
    path: PathBuf,
    original: String,
    document: DocumentMut,
}

impl ComboFile {
    /// A file that could not be written back as it is, is refused.
    fn open(folders: &Folders) -> Result<Self, ComboError> {
        let path = path(folders);
        let original = storage::read_text(&path)?;
        let broken = |offset: usize, fault: ComboFault| {
            let entry = BrokenEntry { name: None, line: line_at(&original, offset), fault };
            ComboError::Broken { path: path.clone(), entries: vec![entry] }
        };
        if let Some(offset) = original.find(char::REPLACEMENT_CHARACTER) {
            return Err(broken(offset, ComboFault::NotUtf8));
        }
        let document = original.parse::<DocumentMut>().map_err(|error| {
            broken(error.span().unwrap_or_default().start, ComboFault::Syntax(tidy(error.message(), 200)))
        })?;
        if let Some(combos) = document.get("combo")
            && combos.clone().into_array_of_tables().is_err()
            && !combos.as_array().is_some_and(|list| list.is_empty())
        {
            let offset = original.find("combo").unwrap_or_default();
            return Err(broken(offset, ComboFault::UnknownField("combo".to_owned())));
        }
        Ok(Self { path, original, document })
    }

    fn text(&self) -> String {
        storage::with_line_ends_of(&self.original, self.document.to_string())
    }

    fn book(&self) -> ComboBook {
        ComboBook::with_own(&self.text())
    }

    fn save(self) -> Result<ComboBook, ComboError> {
        storage::make_parent(&self.path)?;
        storage::write(&self.path, self.text().as_bytes(), Existing::Replace)?;
        Ok(self.book())
    }

    fn append(&mut self, combo: &Combo) {
        let mut table = Table::from_iter([("name", value(&combo.name)), ("keys", value(spell(&combo.keys)))]);
        set_weapon(&mut table, combo.weapon);
        // The comments at the end of the file stay above the new entry.
        let blank_line = if self.original.is_empty() { "" } else { "\n" };
        table.decor_mut().set_prefix(format!("{}{blank_line}", self.last_comments()));
        self.document.set_trailing("");
        let written = self.document.remove("combo").and_then(|combos| combos.into_array_of_tables().ok());
        let mut tables = written.unwrap_or_default();
        tables.push(table);
        self.document["combo"] = Item::ArrayOfTables(tables);
    }

    /// The comments above the entry stay.
    fn remove(&mut self, name: &str) -> Result<(), ComboError> {
        let (tables, index) = self.find(name)?;
        let comments = comments_above(&tables.remove(index));
        if let Some(next) = tables.get_mut(index) {
            let comments = comments + &comments_above(next);
            next.decor_mut().set_prefix(comments);
        } else {
            let comments = comments + self.last_comments();
            self.document.set_trailing(comments);
        }
        Ok(())
    }

    /// The file's `[[combo]]` tables, and the index of the one with this name.
    fn find(&mut self, name: &str) -> Result<(&mut ArrayOfTables, usize), ComboError> {
        let entangled = || ComboError::Entangled { path: self.path.clone(), name: name.to_owned() };
        let tables = self.document.get_mut("combo").and_then(Item::as_array_of_tables_mut).ok_or_else(entangled)?;
        let has_name = |table: &Table| table.get("name").and_then(Item::as_str).map(str::trim) == Some(name);
        let index = tables.iter().position(has_name).ok_or_else(entangled)?;
        Ok((tables, index))
    }

    fn last_comments(&self) -> &str {
        self.document.trailing().as_str().unwrap_or_default()
    }
}

fn set_weapon(table: &mut Table, weapon: Option<Weapon>) {
    match weapon {
        Some(weapon) => table["weapon"] = value(weapon.id()),
        None => _ = table.remove("weapon"),
    }
}

fn comments_above(table: &Table) -> String {
    table.decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default().to_owned()
}

/// Why the user's combos could not all be read, or could not be changed.
#[derive(Debug)]
pub enum ComboError {
    File(FileError),
    /// These entries of the user's file are at fault.
    Broken {
        path: PathBuf,
        entries: Vec<BrokenEntry>,
    },
    /// The combo to be added is at fault.
    Refused(ComboFault),
    /// The combo to be changed is named by another, or shares a line with it.
    Entangled {
        path: PathBuf,
        name: String,
    },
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
            Self::Broken { path, entries } => f.write_str(&list(path, entries)),
            Self::Refused(fault) => fault.fmt(f),
            Self::Entangled { path, name } => f.write_str(&tr!("combos-entangled", name = name, file = shown(path))),
        }
    }
}

impl std::error::Error for ComboError {}

fn list(path: &Path, entries: &[BrokenEntry]) -> String {
    let mut lines = Vec::new();
    for BrokenEntry { name, line, fault } in entries.iter().take(ENTRIES_LISTED) {
        let mut text = tr!("combos-broken", file = shown(path), line = line, fault = fault.to_string());
        if let Some(name) = name.as_deref().filter(|name| !name.is_empty()) {
            text = format!("{text} {}", tr!("combos-left-out", name = tidy(name, super::COMBO_NAME_LIMIT)));
        }
        lines.push(text);
    }
    if entries.len() > ENTRIES_LISTED {
        lines.push(tr!("combos-more-broken", count = entries.len() - ENTRIES_LISTED));
    }
    lines.join("\n")
}
