//! What the record keeps of one match.
//!
//! *Judgement* is the review's score for how well the player chose their shots. The code also calls it `accuracy`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::file::StoredMatch;
use super::finished::{self, Finished};
use crate::battle::{Level, Mode, NAME_LIMIT, Outcome, Ruleset};
use crate::replay_files::library::{BattleSummary, Entry};
use crate::sentences::battle::opponent_title_in;
use crate::storage::{self, Folders};
use crate::text::tidy;

/// A match that ended sooner than this says nothing of the player's judgement.
const LEAST_SHOTS: usize = 5;

/// One match of the record. This is also its form in `record.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub(super) id: String,
    /// In seconds since 1970.
    pub began: i64,
    pub ended: i64,
    #[serde(with = "rules_by_id")]
    pub rules: Ruleset,
    pub opponent: Opponent,
    #[serde(with = "StoredOutcome")]
    pub result: Outcome,
    /// The player's turns, answered shots and hits.
    pub turns: usize,
    pub shots: usize,
    pub hits: usize,
    /// The player's judgement, from 0 to 100, once the match has been reviewed.
    pub accuracy: Option<f64>,
    /// Where its recording was last seen.
    pub file: Option<String>,
    /// Its recording, if that has been looked for and is still there.
    #[serde(skip)]
    pub recording: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Level),
    /// Someone who gave this name, which may be empty.
    Online(String),
    /// A peer of the classic protocol, which gives no name.
    Classic,
}

/// How `record.json` spells an [`Outcome`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "lowercase")]
enum StoredOutcome {
    Won,
    Lost,
    Draw,
    Unfinished,
}

mod rules_by_id {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::battle::Ruleset;

    pub fn serialize<S: Serializer>(rules: &Ruleset, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&rules.id())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Ruleset, D::Error> {
        Ruleset::named(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("unknown rules"))
    }
}

impl Opponent {
    /// There is none for a kind of match that the record leaves out.
    fn of(battle: &BattleSummary) -> Option<Self> {
        match battle.mode {
            Mode::Solo(level) => Some(Self::Computer(level)),
            Mode::Online => Some(Self::Online(battle.opponent.clone())),
            Mode::Classic => Some(Self::Classic),
            Mode::Voyage(_) | Mode::Hunt(_) => None,
        }
    }

    /// The computer's level. There is none for an online or a classic opponent.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Online(_) | Self::Classic => None,
        }
    }

    /// The name that a person gave. It is safe to show, even from a file that was edited.
    pub fn name(&self) -> String {
        match self {
            Self::Online(name) => tidy(name, NAME_LIMIT),
            Self::Computer(_) | Self::Classic => String::new(),
        }
    }

    /// What to call it.
    pub fn title(&self) -> String {
        let mode = match self {
            Self::Computer(level) => Mode::Solo(*level),
            Self::Online(_) => Mode::Online,
            Self::Classic => Mode::Classic,
        };
        opponent_title_in(mode, &self.name())
    }
}

impl Played {
    /// There is none for a kind of match that the record leaves out.
    pub(super) fn of(finished: &Finished) -> Option<Self> {
        let battle = BattleSummary::of(&finished.state);
        let file = finished.recording.as_deref().map(storage::absolute);
        Some(Self {
            id: finished.id.clone(),
            began: finished.began,
            ended: finished::seconds(finished.ended.unwrap_or_else(SystemTime::now)),
            rules: battle.rules,
            opponent: Opponent::of(&battle)?,
            result: battle.outcome,
            turns: battle.turns,
            shots: battle.shots,
            hits: battle.hits,
            accuracy: None,
            file: file.map(|path| path.to_string_lossy().into_owned()),
            recording: None,
        })
    }

    /// Whether it has shots enough for its judgement to mean something.
    pub fn shows_judgement(&self) -> bool {
        self.shots >= LEAST_SHOTS
    }

    /// Whether the player sank the whole fleet. Only such a win can be a personal best, since one by resignation may
    /// take fewer turns than any sinking could.
    pub(super) fn is_won_by_sinking(&self) -> bool {
        self.result == Outcome::Won && self.hits >= self.rules.fleet_size()
    }

    /// What two entries of one match have in common, and two matches hardly ever.
    fn likeness(&self) -> (i64, String, [usize; 3]) {
        (self.began, format!("{:?} {:?}", self.opponent, self.result), [self.turns, self.shots, self.hits])
    }

    /// Whether the library's `entry` is a recording of this very match. Their dates may differ by a second.
    pub(super) fn is_in(&self, entry: &Entry) -> bool {
        let Some(battle) = entry.battle() else { return false };
        entry.date.abs_diff(self.began) <= 1
            && battle.outcome != Outcome::Unfinished
            && (battle.rules, battle.turns, battle.shots, battle.hits)
                == (self.rules, self.turns, self.shots, self.hits)
            && Opponent::of(battle).as_ref() == Some(&self.opponent)
    }
}

impl StoredMatch for Played {
    const FILE: &'static str = "record";

    fn from_library(folders: &Folders, except: Option<&Path>) -> Vec<Self> {
        let mut matches: Vec<_> = finished::in_library(folders, except)
            .filter_map(|finished| Some((finished.ended, Self::of(&finished)?)))
            .collect();
        matches.sort_by_key(|(ended, _)| *ended);
        matches.into_iter().map(|(_, played)| played).collect()
    }

    fn merge(own: &mut Vec<Self>, mut others: Vec<Self>) {
        // A match that came from the library has another id than it was given when it was played.
        let ids: HashSet<&str> = own.iter().map(|played| played.id.as_str()).collect();
        let likenesses: HashSet<_> = own.iter().map(Self::likeness).collect();
        others.retain(|played| !ids.contains(played.id.as_str()) && !likenesses.contains(&played.likeness()));
        if !others.is_empty() {
            own.append(&mut others);
            own.sort_by_key(|played| played.ended);
        }
    }
}
