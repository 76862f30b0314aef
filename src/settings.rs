//! The user's settings, kept in `settings.toml` in the config folder.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, TableLike};

use crate::battle::{Costs, Level, NAME_LIMIT, Ruleset};
use crate::keys::Key;
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::{Language, tidy, tr};

const VERSION: i64 = 2;
const HOSTS_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: i64,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub name: String,
    /// In percent.
    pub volume: u8,
    /// In percent.
    pub music: u8,
    pub reduced_motion: bool,
    pub sea: Sea,
    /// Whether sectors are labelled A to J and 1 to 10.
    pub letters: bool,
    /// The size of the interface, in percent.
    pub scale: u8,
    pub full_screen: bool,
    /// On until the first match has been played.
    pub hints: bool,
    /// On until the player has been shown a weapon in a match.
    pub weapon_hint: bool,
    /// What the menu last started.
    #[serde(with = "ruleset")]
    pub rules: Ruleset,
    pub level: Level,
    pub combos_in_battle: bool,
    /// Whether a weapon's button has the price of its combo.
    pub same_price: bool,
    /// Newest first.
    pub recent_hosts: Vec<String>,
    /// The URL of the relay for invitations. Empty for the public one.
    pub relay: String,
    /// The physical keys for each of the ten, where they are not the usual ones.
    pub keys: BTreeMap<Key, Vec<String>>,
    /// The best score in each trial, by its name.
    pub trials: BTreeMap<String, u8>,
}

/// How richly the sea is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sea {
    /// As the graphics card allows.
    #[default]
    Auto,
    Plain,
    Full,
}

mod ruleset {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::battle::Ruleset;

    pub fn serialize<S: Serializer>(rules: &Ruleset, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&rules.id())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Ruleset, D::Error> {
        Ruleset::named(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("not a ruleset"))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            name: String::new(),
            volume: 70,
            reduced_motion: false,
            scale: 100,
            full_screen: false,
            hints: true,
            music: 40,
            sea: Sea::Auto,
            letters: false,
            weapon_hint: true,
            rules: Ruleset::ARCADE,
            level: Level::Normal,
            combos_in_battle: true,
            same_price: false,
            trials: BTreeMap::new(),
            recent_hosts: Vec::new(),
            relay: String::new(),
            keys: BTreeMap::new(),
        }
    }
}

/// Why the settings file is left alone.
#[derive(Debug)]
pub enum SettingsError {
    File(FileError),
    Damaged { path: PathBuf, line: usize, text: String },
    Newer { path: PathBuf, version: i64 },
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const SCALES: RangeInclusive<u8> = 70..=150;

    /// The saved settings, or the defaults where there is no file.
    pub fn load(folders: &Folders) -> Result<Self, SettingsError> {
        let path = Self::path(folders);
        let text = storage::read_text(&path).map_err(SettingsError::File)?;
        let version = text.parse::<DocumentMut>().ok().and_then(|file| file.get("version")?.as_integer());
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(SettingsError::Newer { path, version });
        }
        toml_edit::de::from_str(&text).map(Self::within_limits).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let index = before.matches('\n').count();
            SettingsError::Damaged {
                path,
                line: index + 1,
                text: tidy(text.lines().nth(index).unwrap_or_default(), 60),
            }
        })
    }

    /// Saves them among the user's comments, unless the file is damaged or newer.
    pub fn save(&self, folders: &Folders) -> Result<(), SettingsError> {
        Self::load(folders)?;
        let path = Self::path(folders);
        let old = storage::read_text(&path).map_err(SettingsError::File)?;
        let wanted = toml_edit::ser::to_document(self).expect("settings are plain values");
        let mut file: DocumentMut = old.parse().unwrap_or_default();
        let mut comments = String::new();
        update(file.as_table_mut(), wanted.as_table(), &mut comments);
        file.set_trailing(comments + file.trailing().as_str().unwrap_or_default());
        let text = storage::with_line_ends_of(&old, file.to_string());
        storage::make_parent(&path)
            .and_then(|()| storage::write(&path, text.as_bytes(), Existing::Replace))
            .map_err(SettingsError::File)
    }

    pub fn remember_host(&mut self, address: &str) {
        self.recent_hosts.retain(|known| known != address);
        self.recent_hosts.insert(0, address.to_owned());
        self.recent_hosts.truncate(HOSTS_KEPT);
    }

    /// Keeps a score in the trial of this name if it is the best so far, and says whether it is.
    pub fn remember_score(&mut self, trial: &str, score: u8) -> bool {
        let is_best = self.trials.get(trial).is_none_or(|&best| score > best);
        if is_best {
            self.trials.insert(trial.to_owned(), score);
        }
        is_best
    }

    fn path(folders: &Folders) -> PathBuf {
        folders.config.join("settings.toml")
    }

    fn within_limits(self) -> Self {
        let within = |value: u8, range: RangeInclusive<u8>| value.clamp(*range.start(), *range.end());
        Self {
            version: VERSION,
            music: within(self.music, Self::VOLUMES),
            rules: Ruleset { weapons: self.rules.weapons.map(|_| Costs::CURRENT), ..self.rules },
            name: tidy(&self.name, NAME_LIMIT),
            volume: within(self.volume, Self::VOLUMES),
            scale: within(self.scale, Self::SCALES),
            ..self
        }
    }
}

/// Gives `table` the `wanted` values in place. What stood above those that go is added to `comments`.
fn update(table: &mut dyn TableLike, wanted: &dyn TableLike, comments: &mut String) {
    let unwanted: Vec<String> = table.iter().map(|(key, _)| key.into()).collect();
    for key in unwanted.iter().filter(|key| !wanted.contains_key(key)) {
        comments.extend(table.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str()));
        table.remove(key);
    }
    for (key, new) in wanted.iter() {
        let old = table.entry(key).or_insert(if new.is_table_like() { toml_edit::table() } else { new.clone() });
        if let (Some(old), Some(new)) = (old.as_table_like_mut(), new.as_table_like()) {
            update(old, new, comments);
        } else if let (Item::Value(old), Some(new)) = (old, new.as_value()) {
            let decor = old.decor().clone();
            *old = new.clone();
            *old.decor_mut() = decor;
        }
    }
}

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::File(error) => error.to_string(),
            Self::Damaged { path, line, text } => tr!("settings-damaged", file = shown(path), line = line, text = text),
            Self::Newer { path, version } => tr!("settings-newer", file = shown(path), version = version),
        };
        write!(f, "{cause} {}", tr!("settings-left-alone"))
    }
}
