//! Reads and saves `settings.toml`, which is the user's too: their comments and their mistakes stay in it.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, InlineTable, Item, TableLike};

use super::lines::{BadLine, Sifted};
use super::values::VERSION;
use super::{Settings, SettingsError};
use crate::storage::{self, Existing, Folders};
use crate::text::Language;

/// How alike two names are, from 0 to 1, when one is taken for a slip of the other.
const ALIKE: f64 = 0.8;

impl Settings {
    /// The saved settings, with the defaults for whatever is missing or at fault.
    pub fn load(folders: &Folders) -> (Self, Vec<SettingsError>) {
        let path = path(folders);
        match storage::read_text(&path).map_err(SettingsError::File).and_then(|text| sift(&text, &path)) {
            Ok((sifted, faults)) => (parse(&sifted.text).unwrap_or_default().within_limits(), faults),
            Err(fault) => (Self::default(), vec![fault]),
        }
    }

    /// Saves what differs from `before`. The rest of the file may be the work of another window, and stays.
    pub fn save_changes(&self, before: &Self, folders: &Folders) -> Result<(), SettingsError> {
        let path = path(folders);
        let old = storage::read_text(&path)?;
        let (sifted, faults) = sift(&old, &path)?;
        if let Some(fault) = faults.into_iter().find(SettingsError::forbids_saving) {
            return Err(fault);
        }
        // A new file gets every setting, to show what there is.
        let before = if old.is_empty() { DocumentMut::new() } else { document(before) };
        let wanted = document(self);
        let mut file: DocumentMut = sifted.text.parse().unwrap_or_default();
        let mut comments = String::new();
        update(file.as_table_mut(), before.as_table(), wanted.as_table(), &mut comments);
        set(file.as_table_mut(), "version", &toml_edit::value(VERSION));
        file.set_trailing(comments + file.trailing().as_str().unwrap_or_default());

        let has_changed = |name: &str| written(before.get(name)) != written(wanted.get(name));
        let is_outdated = |bad: &BadLine| bad.heading.is_empty() && has_changed(&bad.name().to_lowercase());
        let text = storage::with_line_ends_of(&old, sifted.restore(file.to_string(), is_outdated));
        storage::make_parent(&path)?;
        Ok(storage::write(&path, text.as_bytes(), Existing::Replace)?)
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.config.join("settings.toml")
}

fn parse(text: &str) -> Option<Settings> {
    toml_edit::de::from_str(text).ok().filter(|_| !text.contains(char::REPLACEMENT_CHARACTER))
}

fn document(settings: &Settings) -> DocumentMut {
    toml_edit::ser::to_document(settings).expect("settings are plain values")
}

fn written(item: Option<&Item>) -> Option<String> {
    item.map(ToString::to_string)
}

/// The lines of a file that can be used, and what is wrong with the others.
fn sift(text: &str, path: &Path) -> Result<(Sifted, Vec<SettingsError>), SettingsError> {
    let version = |line: &str| line.parse::<DocumentMut>().ok()?.get("version")?.as_integer();
    let top_lines = text.lines().take_while(|line| !line.starts_with('['));
    if let Some(version) = top_lines.filter_map(version).next().filter(|&version| version > VERSION) {
        return Err(SettingsError::Newer { path: path.to_owned(), version });
    }
    let sifted = Sifted::new(text, |text| parse(text).is_some());
    let sifted = sifted.ok_or_else(|| SettingsError::Ruined(path.to_owned()))?;
    let faults = sifted.bad_lines.iter().map(|bad| explain(bad, path.to_owned())).collect();
    Ok((sifted, faults))
}

fn explain(bad: &BadLine, path: PathBuf) -> SettingsError {
    let (line, text) = (bad.number, bad.text.lines().next().unwrap_or_default().to_owned());
    if bad.text.contains(char::REPLACEMENT_CHARACTER) {
        SettingsError::NotUtf8 { path, line }
    } else if parse(&format!("{}{}", bad.heading, bad.text)).is_some() {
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
    sample.name = "Ana".into();
    let (sample, name) = (document(&sample), bad.name().to_lowercase());
    let likeness = |key: &str| strsim::jaro(key, &name);
    let (key, value) = sample.iter().max_by(|(a, _), (b, _)| likeness(a).total_cmp(&likeness(b)))?;
    let line = if value.is_table_like() { format!("[{key}]") } else { format!("{key} = {}", value.to_string().trim()) };
    (likeness(key) >= ALIKE).then_some(line)
}

/// Makes in `table` the changes from `before` to `wanted`. What stood above a line that goes is added to `comments`.
fn update(table: &mut dyn TableLike, before: &dyn TableLike, wanted: &dyn TableLike, comments: &mut String) {
    for (key, _) in before.iter().filter(|(key, _)| !wanted.contains_key(key)) {
        comments.extend(table.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str()));
        table.remove(key);
    }
    let nothing = InlineTable::new();
    for (key, new) in wanted.iter().filter(|&(key, new)| written(before.get(key)) != written(Some(new))) {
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
