//! The user's settings, kept in `settings.toml` in the config folder.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::battle::NAME_LIMIT;
use crate::keys::Key;
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::{Language, tidy, tr};

const VERSION: i64 = 1;
const SIZE_LIMIT: u64 = 1 << 20;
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
    pub reduced_motion: bool,
    /// The size of the interface, in percent.
    pub scale: u8,
    pub full_screen: bool,
    /// On until the first match has been played.
    pub hints: bool,
    /// Newest first.
    pub recent_hosts: Vec<String>,
    /// The physical keys for each of the ten, where they are not the usual ones.
    pub keys: BTreeMap<Key, Vec<String>>,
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
            recent_hosts: Vec::new(),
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
        let text = match storage::read(&path, SIZE_LIMIT) {
            Ok(bytes) => storage::decode(&bytes),
            Err(error) if error.is_missing() => return Ok(Self::default()),
            Err(error) => return Err(SettingsError::File(error)),
        };
        let version = text.parse::<toml::Table>().ok().and_then(|table| table.get("version")?.as_integer());
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(SettingsError::Newer { path, version });
        }
        toml::from_str(&text).map(Self::within_limits).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let index = before.matches('\n').count();
            SettingsError::Damaged {
                path,
                line: index + 1,
                text: tidy(text.lines().nth(index).unwrap_or_default(), 60),
            }
        })
    }

    /// Saves them, unless that would replace a file that is damaged or newer.
    pub fn save(&self, folders: &Folders) -> Result<(), SettingsError> {
        Self::load(folders)?;
        let path = Self::path(folders);
        let text = toml::to_string(self).expect("settings are plain values");
        storage::make_parent(&path)
            .and_then(|()| storage::write(&path, text.as_bytes(), Existing::Replace))
            .map_err(SettingsError::File)
    }

    pub fn remember_host(&mut self, address: &str) {
        self.recent_hosts.retain(|known| known != address);
        self.recent_hosts.insert(0, address.to_owned());
        self.recent_hosts.truncate(HOSTS_KEPT);
    }

    fn path(folders: &Folders) -> PathBuf {
        folders.config.join("settings.toml")
    }

    fn within_limits(self) -> Self {
        let within = |value: u8, range: RangeInclusive<u8>| value.clamp(*range.start(), *range.end());
        Self {
            name: tidy(&self.name, NAME_LIMIT),
            volume: within(self.volume, Self::VOLUMES),
            scale: within(self.scale, Self::SCALES),
            ..self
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

#[cfg(test)]
mod tests {
    use super::*;

    fn with_file(content: &[u8]) -> (tempfile::TempDir, Folders) {
        let root = tempfile::tempdir().unwrap();
        let folders = Folders::under(root.path());
        storage::write_private(&Settings::path(&folders), content).unwrap();
        (root, folders)
    }

    #[test]
    fn version_1_opens_whole_and_saves_the_same() {
        let (_root, folders) = with_file(include_bytes!("../tests/samples/settings-1.toml"));
        let expected = Settings {
            version: 1,
            language: Some(Language::Es),
            name: "Capitán".into(),
            volume: 35,
            reduced_motion: true,
            scale: 120,
            full_screen: true,
            hints: false,
            recent_hosts: vec!["localhost:7421".into()],
            keys: [(Key::J, vec!["KeyF".into()]), (Key::Space, vec![])].into(),
        };
        assert_eq!(Settings::load(&folders).unwrap(), expected);
        expected.save(&folders).unwrap();
        assert_eq!(Settings::load(&folders).unwrap(), expected);
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept() {
        for (content, words) in [
            ("name = \"a\"\nvolume = loud\n", "line 2"),
            ("\n\nvolumen = 3\n", "line 3"),
            ("version = 2\nweather = true\n", "newer"),
        ] {
            let (_root, folders) = with_file(content.as_bytes());
            assert!(Settings::load(&folders).unwrap_err().to_string().contains(words), "{content}");
            assert!(Settings::default().save(&folders).is_err());
            assert_eq!(std::fs::read_to_string(Settings::path(&folders)).unwrap(), content);
        }
    }

    #[test]
    fn a_file_from_notepad_opens() {
        let (_root, folders) = with_file(b"\xEF\xBB\xBFvolume = 250\r\nscale = 0\r\n");
        let settings = Settings::load(&folders).unwrap();
        assert_eq!((settings.volume, settings.scale), (100, 70));
    }
}
