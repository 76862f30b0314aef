//! The combos that exist: the built-in ones, and those in the user's `combos.toml`.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::{Combo, ComboFault, Key, Sequence, spell};
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::{tidy, tr};

const FILE_LIMIT: u64 = 1 << 20;

/// Combos that can all be told apart, by name and under the fingers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComboBook(Vec<Combo>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ComboFile {
    #[serde(default)]
    combo: Vec<Spanned<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: Spanned<String>,
    keys: Spanned<String>,
}

impl ComboBook {
    pub(super) const EMPTY: Self = Self(Vec::new());

    pub fn built_in() -> Self {
        let text = include_str!("../../assets/combos.toml");
        Self::EMPTY.with(text, Path::new("assets/combos.toml")).expect("the built-in combos are sound")
    }

    /// The built-in combos and the user's. A broken file is left out whole, and the error says why.
    pub fn load(folders: &Folders) -> (Self, Option<ComboError>) {
        let path = Self::path(folders);
        match read(&path).and_then(|text| Self::built_in().with(&text, &path)) {
            Ok(book) => (book, None),
            Err(error) => (Self::built_in(), Some(error)),
        }
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Combo> {
        self.0.iter()
    }

    /// Adds a combo here and at the end of the user's file, whose path it returns.
    pub fn add(&mut self, mut combo: Combo, folders: &Folders) -> Result<PathBuf, ComboError> {
        combo.name = combo.name.trim().to_owned();
        // The file may have been edited since it was loaded, so it has the last word.
        let path = Self::path(folders);
        let mut text = read(&path)?;
        combo.check(&Self::built_in().with(&text, &path)?).map_err(ComboError::Refused)?;

        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        if !text.is_empty() {
            text += &line_end.repeat(if text.ends_with('\n') { 1 } else { 2 });
        }
        let (name, keys) = (toml::Value::from(combo.name), spell(&combo.keys));
        text += &format!("[[combo]]{line_end}name = {name}{line_end}keys = \"{keys}\"{line_end}");
        let book = Self::built_in().with(&text, &path)?;
        storage::make_parent(&path)?;
        storage::write(&path, text.as_bytes(), Existing::Replace)?;
        *self = book;
        Ok(path)
    }

    /// Takes one of the user's combos out of this book, and its lines out of their file.
    pub fn remove(&mut self, name: &str, folders: &Folders) -> Result<(), ComboError> {
        let path = Self::path(folders);
        let text = read(&path)?;
        let mut book = Self::built_in().with(&text, &path)?;
        if let Some(rest) = without(&text, name) {
            book.0.retain(|combo| combo.name != name);
            if !Self::built_in().with(&rest, &path).is_ok_and(|left| left == book) {
                return Err(ComboError::Entangled { path, name: name.to_owned() });
            }
            storage::write(&path, rest.as_bytes(), Existing::Replace)?;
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
        let file: ComboFile = toml::from_str(text).map_err(|error| {
            broken(error.span().unwrap_or_default().start, ComboFault::Syntax(tidy(error.message(), 200)))
        })?;
        for Written { name, keys } in file.combo.into_iter().map(Spanned::into_inner) {
            let (name_at, keys_at) = (name.span().start, keys.span().start);
            let keys = self.keys(keys.get_ref()).map_err(|fault| broken(keys_at, fault))?;
            let combo = Combo { name: name.get_ref().trim().to_owned(), keys };
            combo.check(&self).map_err(|fault| match fault {
                ComboFault::BadName | ComboFault::NameIsKeys(_) | ComboFault::NameTaken(_) => broken(name_at, fault),
                _ => broken(keys_at, fault),
            })?;
            self.0.push(combo);
        }
        Ok(self)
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

/// The text of a combos file without the lines that define `name`, if it does.
fn without(text: &str, name: &str) -> Option<String> {
    let file: ComboFile = toml::from_str(text).ok()?;
    let combo = file.combo.iter().find(|combo| combo.get_ref().name.get_ref().trim() == name)?;
    let heading = combo.span().start..combo.span().start + 1;
    let parts = [heading, combo.get_ref().name.span(), combo.get_ref().keys.span()];
    let mut end = 0;
    let is_kept = |line: &&str| {
        end += line.len();
        parts.iter().all(|part| part.end <= end - line.len() || end <= part.start)
    };
    Some(text.split_inclusive('\n').filter(is_kept).collect())
}

fn read(path: &Path) -> Result<String, ComboError> {
    match storage::read(path, FILE_LIMIT) {
        Ok(bytes) => Ok(storage::decode(&bytes)),
        Err(error) if error.is_missing() => Ok(String::new()),
        Err(error) => Err(error.into()),
    }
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
