//! The combos that exist: the built-in ones, and those in the user's `combos.toml`.

use std::fmt;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml_edit::{ArrayOfTables, Document, DocumentMut, Item, Table, value};

use super::{Combo, ComboFault, Key, Sequence, spell};
use crate::battle::Weapon;
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::{tidy, tr};

/// Combos that can all be told apart, by name and under the fingers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComboBook {
    /// The built-in ones come first.
    combos: Vec<Combo>,
    built_in: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ComboFile {
    #[serde(default)]
    combo: Vec<Written>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    keys: String,
}

impl Deref for ComboBook {
    type Target = [Combo];

    fn deref(&self) -> &[Combo] {
        &self.combos
    }
}

impl ComboBook {
    pub fn built_in() -> Self {
        let text = include_str!("../../assets/combos.toml");
        let blank = Self { combos: Vec::new(), built_in: 0 };
        let combos = blank.with(text, Path::new("assets/combos.toml")).expect("the built-in combos are sound").combos;
        Self { built_in: combos.len(), combos }
    }

    /// Whether the combo is from the user's file.
    pub fn is_own(&self, combo: &Combo) -> bool {
        self.combos[self.built_in..].contains(combo)
    }

    /// The weapon that a combo arms: the one of its name, or else the one whose usual keys it has.
    pub fn weapon_of(&self, combo: &Combo) -> Option<Weapon> {
        let usual = || Self::built_in().iter().find(|usual| usual.keys == combo.keys).map(|usual| usual.name.clone());
        Weapon::named(&combo.name).or_else(|| Weapon::named(&usual()?))
    }

    /// The keys that arm a weapon, unless a combo of the user's is in their way.
    pub fn keys_of(&self, weapon: Weapon) -> Option<&[Key]> {
        self.iter().find(|combo| self.weapon_of(combo) == Some(weapon)).map(|combo| &*combo.keys)
    }

    /// The built-in combos and the user's. A broken file is left out whole, and the error says why.
    pub fn load(folders: &Folders) -> (Self, Option<ComboError>) {
        let path = Self::path(folders);
        match storage::read_text(&path).map_err(ComboError::File).and_then(|text| Self::built_in().with(&text, &path)) {
            Ok(book) => (book, None),
            Err(error) => (Self::built_in(), Some(error)),
        }
    }

    /// Adds a combo here and at the end of the user's file, whose path it returns.
    pub fn add(&mut self, mut combo: Combo, folders: &Folders) -> Result<PathBuf, ComboError> {
        combo.name = combo.name.trim().to_owned();
        // The file may have been edited since it was loaded, so it has the last word.
        let path = Self::path(folders);
        let text = storage::read_text(&path)?;
        Self::built_in().with(&text, &path)?.admit(combo.clone()).map_err(ComboError::Refused)?;

        let text = with_table(&text, &combo).unwrap_or(text);
        let book = Self::built_in().with(&text, &path)?;
        storage::make_parent(&path)?;
        storage::write(&path, text.as_bytes(), Existing::Replace)?;
        *self = book;
        Ok(path)
    }

    /// Takes one of the user's combos out of this book, and its lines out of their file.
    pub fn remove(&mut self, name: &str, folders: &Folders) -> Result<(), ComboError> {
        let path = Self::path(folders);
        let text = storage::read_text(&path)?;
        let mut book = Self::built_in().with(&text, &path)?;
        let mut own = book.combos[book.built_in..].to_vec();
        if let Some(index) = own.iter().position(|combo| combo.name == name) {
            own.remove(index);
            let rest = without_table(&text, index).unwrap_or(text);
            let left = Self::built_in().with(&rest, &path).ok().filter(|left| left.combos[left.built_in..] == own);
            let Some(left) = left else {
                return Err(ComboError::Entangled { path, name: name.to_owned() });
            };
            storage::write(&path, rest.as_bytes(), Existing::Replace)?;
            book = left;
        }
        *self = book;
        Ok(())
    }

    fn path(folders: &Folders) -> PathBuf {
        folders.config.join("combos.toml")
    }

    /// This book, and the combos in the `text` of the file at `path`.
    fn with(mut self, text: &str, path: &Path) -> Result<Self, ComboError> {
        let broken = |offset: usize, fault| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            ComboError::Broken { path: path.to_owned(), line, fault }
        };
        // Even in a comment, since adding a combo would write the file back without those bytes.
        if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(broken(offset, ComboFault::NotUtf8));
        }
        let file: ComboFile = toml_edit::de::from_str(text).map_err(|error| {
            broken(error.span().unwrap_or_default().start, ComboFault::Syntax(tidy(error.message(), 200)))
        })?;
        for (index, Written { name, keys }) in file.combo.into_iter().enumerate() {
            let broken_at = |field, fault| broken(offset_of(text, index, field).unwrap_or_default(), fault);
            let keys = self.keys(&keys).map_err(|fault| broken_at("keys", fault))?;
            let combo = Combo { name: name.trim().to_owned(), keys };
            self.admit(combo).map_err(|fault| match fault {
                ComboFault::BadName | ComboFault::NameIsKeys(_) | ComboFault::NameTaken(_) => broken_at("name", fault),
                _ => broken_at("keys", fault),
            })?;
        }
        Ok(self)
    }

    /// Takes a combo in. Users' files are older than the built-in Tatsumaki, so that gives way to any of theirs.
    fn admit(&mut self, combo: Combo) -> Result<(), ComboFault> {
        let gives_way =
            |other: &Combo| Weapon::named(&other.name) == Some(Weapon::Tatsumaki) && combo.check_beside(other).is_err();
        if let Some(index) = self.combos[..self.built_in].iter().position(gives_way) {
            self.combos.remove(index);
            self.built_in -= 1;
        }
        combo.check(&self.combos, self.combos.len() - self.built_in)?;
        self.combos.push(combo);
        Ok(())
    }

    /// Stricter than a typed sequence, since nobody is shown what the file was taken to mean.
    fn keys(&self, text: &str) -> Result<Vec<Key>, ComboFault> {
        let Sequence { keys, skipped } = Sequence::parse(text, self);
        if let Some(&character) = skipped.first() {
            return Err(ComboFault::NotAKey(character));
        }
        let unspaced = Sequence::parse(&text.replace(' ', ""), self);
        if unspaced.skipped.is_empty() && unspaced.keys.len() < keys.len() {
            return Err(ComboFault::DoubtfulSpace);
        }
        Ok(keys)
    }
}

/// Where a field of the combo with this index is written.
fn offset_of(text: &str, index: usize, field: &str) -> Option<usize> {
    Some(Document::parse(text).ok()?.get("combo")?.get(index)?.get(field)?.span()?.start)
}

/// The text of a combos file, with `combo` after all else.
fn with_table(text: &str, combo: &Combo) -> Option<String> {
    let mut file: DocumentMut = text.parse().ok()?;
    let mut table = Table::from_iter([("name", value(&combo.name)), ("keys", value(spell(&combo.keys)))]);
    table.decor_mut().set_prefix(format!("{}{}", file.trailing().as_str()?, if text.is_empty() { "" } else { "\n" }));
    file.set_trailing("");
    let written = file.remove("combo").and_then(|combos| combos.into_array_of_tables().ok());
    file["combo"] = Item::ArrayOfTables(ArrayOfTables::from_iter(written.into_iter().flatten().chain([table])));
    Some(storage::with_line_ends_of(text, file.to_string()))
}

/// The text of a combos file without the table that has this index. The comments above it stay.
fn without_table(text: &str, index: usize) -> Option<String> {
    let mut file: DocumentMut = text.parse().ok()?;
    let above = |table: &Table| table.decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default().to_owned();
    let tables = file.get_mut("combo")?.as_array_of_tables_mut()?;
    let comments = above(&tables.remove(index));
    if let Some(next) = tables.get_mut(index) {
        let comments = comments + &above(next);
        next.decor_mut().set_prefix(comments);
    } else {
        file.set_trailing(comments + file.trailing().as_str()?);
    }
    Some(storage::with_line_ends_of(text, file.to_string()))
}

/// Why the user's combos could not be read or changed.
#[derive(Debug)]
pub enum ComboError {
    File(FileError),
    /// The user's file is at fault.
    Broken {
        path: PathBuf,
        line: usize,
        fault: ComboFault,
    },
    /// The combo to be added is at fault.
    Refused(ComboFault),
    /// The combo to be removed is named by another, or shares a line with it.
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
            Self::Broken { path, line, fault } => {
                f.write_str(&tr!("combos-broken", file = shown(path), line = line, fault = fault.to_string()))
            }
            Self::Refused(fault) => fault.fmt(f),
            Self::Entangled { path, name } => f.write_str(&tr!("combos-entangled", name = name, file = shown(path))),
        }
    }
}

impl std::error::Error for ComboError {}
