//! What can be set, with its defaults and limits.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};

use crate::battle::{Costs, Level, NAME_LIMIT, Ruleset};
use crate::duel::Preferences;
use crate::keys::Key;
use crate::platform;
use crate::text::{Language, tidy};

/// The version of the file's format.
pub const VERSION: i64 = 2;
/// How many recent hosts are remembered.
const HOSTS_KEPT: usize = 5;

/// Each field has the name that it has in the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: i64,
    /// `None` follows the system.
    #[serde(deserialize_with = "any_case")]
    pub language: Option<Language>,
    pub name: String,
    /// The volume of the game, in percent.
    pub volume: u8,
    /// The volume of the music, in percent.
    pub music: u8,
    pub reduced_motion: bool,
    #[serde(deserialize_with = "any_case")]
    pub sea: Sea,
    /// Whether sectors are labelled A to J and 1 to 10.
    pub letters: bool,
    /// The size of the interface, in percent.
    pub scale: u8,
    pub full_screen: bool,
    /// Whether a beginner's hints are shown. It is on until the first match has been played.
    pub hints: bool,
    /// Whether the hint about weapons is still to be shown. It is on until the player has seen it in a match.
    pub weapon_hint: bool,
    /// The rules of the last match that was started from the menu.
    #[serde(with = "ruleset")]
    pub rules: Ruleset,
    /// The opponent that was last chosen in the menu.
    #[serde(deserialize_with = "any_case")]
    pub level: Level,
    /// Whether combos arm weapons in a match.
    pub combos_in_battle: bool,
    /// Whether a weapon costs as little from its button as from its combo.
    pub same_price: bool,
    /// Newest first.
    pub recent_hosts: Vec<String>,
    /// The URL of the relay for invitations. Empty for the public one.
    pub relay: String,
    /// The address of the game's page, which links are made for. Empty for the one that is built in, if any.
    pub site: String,
    /// The physical keys and gamepad buttons for each of the game's ten keys, where they are not the defaults.
    pub keys: BTreeMap<Key, Vec<String>>,
    /// The best score in each of the dojo's combo trials, by the trial's name.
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

/// Reads a choice that is written in any letter case.
fn any_case<'a, D: Deserializer<'a>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    let word = String::deserialize(deserializer)?.to_lowercase();
    serde_json::from_value(word.into()).map_err(Error::custom)
}

/// Writes rules as their id, and reads either an id or the name of a preset.
mod ruleset {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::battle::{Preset, Ruleset};

    pub fn serialize<S: Serializer>(rules: &Ruleset, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&rules.id())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Ruleset, D::Error> {
        let name = String::deserialize(deserializer)?.to_lowercase();
        let preset = Preset::ALL.into_iter().find(|preset| preset.id() == name);
        preset.map(Preset::rules).or_else(|| Ruleset::named(&name)).ok_or_else(|| Error::custom("not a ruleset"))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            name: String::new(),
            volume: 70,
            reduced_motion: platform::prefers_reduced_motion(),
            scale: 100,
            full_screen: false,
            hints: true,
            music: 40,
            sea: Sea::Auto,
            letters: false,
            weapon_hint: true,
            rules: Ruleset::ARCADE,
            level: Level::NORMAL,
            combos_in_battle: true,
            same_price: false,
            trials: BTreeMap::new(),
            recent_hosts: Vec::new(),
            relay: String::new(),
            site: String::new(),
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The settings that affect a match.
    pub fn preferences(&self) -> Preferences {
        Preferences { combos: self.combos_in_battle, same_price: self.same_price }
    }

    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const SCALES: RangeInclusive<u8> = 70..=150;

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

    /// Brings the values from a file into range.
    pub(super) fn within_limits(self) -> Self {
        let within = |value: u8, range: RangeInclusive<u8>| value.clamp(*range.start(), *range.end());
        Self {
            version: VERSION,
            music: within(self.music, Self::VOLUMES),
            // Saved rules may name the weapon prices of an older release, but a new match has the current ones.
            rules: Ruleset { weapons: self.rules.weapons.map(|_| Costs::CURRENT), ..self.rules },
            name: tidy(&self.name, NAME_LIMIT),
            volume: within(self.volume, Self::VOLUMES),
            scale: within(self.scale, Self::SCALES),
            ..self
        }
    }
}
