//! Reads and saves `settings.toml`, which the user edits too. Saving keeps their comments, and even their mistakes.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, InlineTable, Item, TableLike};

use super::lines::{BadLine, SplitFile};
use super::values::VERSION;
use super::{Settings, SettingsError};
use crate::storage::{self, Existing, Folders};
use crate::text::Language;

/// The least similarity, from 0 to 1, at which a name is taken for a misspelling of a setting.
const MISSPELLING_SIMILARITY: f64 = 0.8;

impl Settings {
    pub fn path(folders: &Folders) -> PathBuf {
        folders.config.join("settings.toml")
    }

    /// The saved settings, with the defaults for whatever is missing or at fault.
    pub fn load(folders: &Folders) -> (Self, Vec<SettingsError>) {
        Self::try_load(&Self::path(folders)).unwrap_or_else(|fault| (Self::default(), vec![fault]))
    }

    fn try_load(path: &Path) -> Result<(Self, Vec<SettingsError>), SettingsError> {
        Self::from_text(&storage::read_text(path)?, path)
    }

    /// The settings in the text of a file, and its faulty lines. `path` names the file in an error.
    pub fn from_text(text: &str, path: &Path) -> Result<(Self, Vec<SettingsError>), SettingsError> {
        let (lines, faults) = split(text, path)?;
        let settings = parse(&lines.valid_text).unwrap_or_default();
        Ok((settings.within_limits(), faults))
    }

    /// Saves what differs from `before`. The rest stays, since another copy of the game may have changed it.
    pub fn save_changes(&self, before: &Self, folders: &Folders) -> Result<(), SettingsError> {
        let path = Self::path(folders);
        let old = storage::read_text(&path)?;
        let (lines, faults) = split(&old, &path)?;
        if let Some(fault) = faults.into_iter().find(SettingsError::forbids_saving) {
            return Err(fault);
        }
        // A new file gets every setting, to show what there is.
        let before = if old.is_empty() { DocumentMut::new() } else { to_toml(before) };
        let wanted = to_toml(self);
        let mut file: DocumentMut = lines.valid_text.parse().unwrap_or_default();
        let mut comments = String::new();
        update(file.as_table_mut(), before.as_table(), wanted.as_table(), &mut comments);
        set(file.as_table_mut(), "version", &toml_edit::value(VERSION));
        file.set_trailing(comments + file.trailing().as_str().unwrap_or_default());

        // A bad line for a setting that has just been saved would now only repeat it.
        let has_changed = |name: &str| as_text(before.get(name)) != as_text(wanted.get(name));
        let is_outdated = |bad: &BadLine| bad.heading.is_empty() && has_changed(&bad.name().to_lowercase());
        let text = storage::with_line_ends_of(&old, lines.restore(file.to_string(), is_outdated));
        storage::make_parent(&path)?;
        Ok(storage::write(&path, text.as_bytes(), Existing::Replace)?)
    }
}

fn parse(text: &str) -> Option<Settings> {
    // U+FFFD stands for bytes that could not be decoded.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return None;
    }
    toml_edit::de::from_str(text).ok()
}

fn to_toml(settings: &Settings) -> DocumentMut {
    toml_edit::ser::to_document(settings).expect("settings are plain values")
}

/// TOML items have no `==`, so they are compared as text.
fn as_text(item: Option<&Item>) -> Option<String> {
    item.map(ToString::to_string)
}

/// The lines of a file that can be used, and what is wrong with the others.
fn split(text: &str, path: &Path) -> Result<(SplitFile, Vec<SettingsError>), SettingsError> {
    if let Some(version) = stated_version(text)
        && version > VERSION
    {
        return Err(SettingsError::Newer { path: path.to_owned(), version });
    }
    let lines = SplitFile::new(text, |text| parse(text).is_some());
    let lines = lines.ok_or_else(|| SettingsError::Ruined(path.to_owned()))?;
    let faults = lines.bad_lines.iter().map(|bad| explain(bad, path.to_owned())).collect();
    Ok((lines, faults))
}

/// The `version` above the first table. Each line is parsed alone, since the rest may be in a newer format.
fn stated_version(text: &str) -> Option<i64> {
    let mut top_lines = text.lines().take_while(|line| !line.starts_with('['));
    top_lines.find_map(|line| line.parse::<DocumentMut>().ok()?.get("version")?.as_integer())
}

fn explain(bad: &BadLine, path: PathBuf) -> SettingsError {
    let line = bad.number;
    let text = bad.text.lines().next().unwrap_or_default().to_owned();
    let is_valid_alone = parse(&format!("{}{}", bad.heading, bad.text)).is_some();
    if bad.text.contains(char::REPLACEMENT_CHARACTER) {
        SettingsError::NotUtf8 { path, line }
    } else if is_valid_alone {
        SettingsError::Repeated { path, line, text }
    } else {
        SettingsError::BadLine { path, line, text, example: example(bad) }
    }
}

/// A valid line for the setting that a bad one seems meant for.
fn example(bad: &BadLine) -> Option<String> {
    if bad.heading.contains("keys") {
        return Some(r#"J = ["KeyF", "PadSouth"]"#.into());
    }
    let mut sample = Settings::default();
    sample.language = Language::offered().first().copied();
    sample.name = "Ana".to_owned();
    let sample = to_toml(&sample);

    let name = bad.name().to_lowercase();
    let similarity = |key: &str| strsim::jaro(key, &name);
    let (key, value) = sample.iter().max_by(|(one, _), (other, _)| similarity(one).total_cmp(&similarity(other)))?;
    if similarity(key) < MISSPELLING_SIMILARITY {
        return None;
    }
    Some(if value.is_table_like() { format!("[{key}]") } else { format!("{key} = {}", value.to_string().trim()) })
}

/// Applies to `table` the changes from `before` to `wanted`. The comments above a removed line go to `comments`.
fn update(table: &mut dyn TableLike, before: &dyn TableLike, wanted: &dyn TableLike, comments: &mut String) {
    for (key, _) in before.iter().filter(|(key, _)| !wanted.contains_key(key)) {
        comments.extend(table.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str()));
        table.remove(key);
    }
    let nothing = InlineTable::new();
    for (key, new) in wanted.iter().filter(|&(key, new)| as_text(before.get(key)) != as_text(Some(new))) {
        let Some(new_table) = new.as_table_like() else {
            set(table, key, new);
            continue;
        };
        let earlier = before.get(key).and_then(Item::as_table_like).unwrap_or(&nothing);
        if let Some(inner) = table.entry(key).or_insert(toml_edit::table()).as_table_like_mut() {
            update(inner, earlier, new_table, comments);
        }
    }
}

/// Sets a value, and keeps the comment beside it.
fn set(table: &mut dyn TableLike, key: &str, new: &Item) {
    if let (Item::Value(old), Some(new)) = (table.entry(key).or_insert(new.clone()), new.as_value()) {
        let decor = old.decor().clone();
        *old = new.clone();
        *old.decor_mut() = decor;
    }
}
