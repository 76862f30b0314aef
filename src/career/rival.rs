//! The rival's memory between matches.
//!
//! It has a file of its own, so that it learns from recordings wherever they are kept, and forgets without deleting
//! any. Until that file is first written, the recordings in the library stand in for it.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::battle::{Direction, Fleet, FleetKind, Match, Placement, Ruleset, Sector};
use crate::computer::{Habits, Lesson};
use crate::keys::ComboBook;
use crate::replay::{self, library};
use crate::storage::{self, FileError, Folders, shown};
use crate::text::tr;

const VERSION: u32 = 1;

/// Why the memory cannot be had. The file is then left as it is.
#[derive(Debug)]
pub enum MemoryError {
    File(FileError),
    Damaged(PathBuf),
    /// A later version of the program wrote it.
    TooNew(PathBuf),
}

#[derive(Serialize, Deserialize)]
struct Stored<Matches> {
    version: u32,
    matches: Matches,
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    fleet: String,
    /// The `x` and `y` of each ship, largest first, and whether it stands upright.
    ships: Vec<(u8, u8, bool)>,
    opening: Vec<(u8, u8)>,
}

/// What it has learnt so far.
pub fn habits(folders: &Folders) -> Result<Habits, MemoryError> {
    Ok(load(folders)?.unwrap_or_else(|| from_library(folders, None)))
}

/// Learns from a match that has just ended, if it teaches anything. It is in this `recording`.
pub fn learn(state: &Match, recording: &Path, folders: &Folders) -> Result<(), MemoryError> {
    let Some(lesson) = Lesson::of(state) else { return Ok(()) };
    let mut habits = load(folders)?.unwrap_or_else(|| from_library(folders, Some(recording)));
    habits.learn(lesson);
    save(&habits, folders)
}

/// It also mends a memory that cannot be read.
pub fn forget(folders: &Folders) -> Result<(), MemoryError> {
    save(&Habits::default(), folders)
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("rival.json")
}

fn from_library(folders: &Folders, except: Option<&Path>) -> Habits {
    let (book, mut lessons) = (ComboBook::built_in(), Vec::new());
    let except = except.and_then(|path| path.canonicalize().ok());
    for entry in library::scan(&folders.recordings(), &book) {
        if lessons.len() < Habits::KEPT
            && entry.path.canonicalize().ok() != except
            && let Ok(opened) = replay::open(&entry.path, &book)
        {
            lessons.extend(Lesson::of(&Match::after(&opened.replay.events)));
        }
    }
    lessons.into_iter().rev().collect()
}

/// There are none until the file is written.
fn load(folders: &Folders) -> Result<Option<Habits>, MemoryError> {
    let path = path(folders);
    let text = storage::read_text(&path).map_err(MemoryError::File)?;
    if text.trim().is_empty() {
        return Ok(None);
    }
    let damaged = || MemoryError::Damaged(path.clone());
    // The version is read first, since a later one may store its matches in another way.
    let stored: Stored<Option<serde_json::Value>> = serde_json::from_str(&text).map_err(|_| damaged())?;
    if stored.version > VERSION {
        return Err(MemoryError::TooNew(path));
    }
    let matches = Vec::<StoredMatch>::deserialize(stored.matches.unwrap_or_default()).map_err(|_| damaged())?;
    let habits: Option<Habits> = matches.iter().map(StoredMatch::lesson).collect();
    habits.map(Some).ok_or_else(damaged)
}

fn save(habits: &Habits, folders: &Folders) -> Result<(), MemoryError> {
    let matches: Vec<StoredMatch> = habits.lessons().iter().map(StoredMatch::of).collect();
    let text = serde_json::json!(Stored { version: VERSION, matches }).to_string();
    storage::write_private(&path(folders), text.as_bytes()).map_err(MemoryError::File)
}

impl StoredMatch {
    fn of(Lesson { fleet, opening }: &Lesson) -> Self {
        let ship = |it: Placement| (it.origin().x(), it.origin().y(), it.direction() == Direction::Vertical);
        Self {
            fleet: fleet.rules().fleet.id().to_owned(),
            ships: fleet.placements().map(ship).collect(),
            opening: opening.iter().map(|sector| (sector.x(), sector.y())).collect(),
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        let kind = FleetKind::ALL.into_iter().find(|kind| kind.id() == self.fleet)?;
        let rules = Ruleset { fleet: kind, ..Ruleset::CLASSIC };
        let mut fleet = Fleet::empty(rules);
        for &(x, y, is_upright) in &self.ships {
            let direction = if is_upright { Direction::Vertical } else { Direction::Horizontal };
            fleet.place(Placement::new(rules, fleet.next_ship()?, Sector::new(x, y)?, direction).ok()?).ok()?;
        }
        let opening = self.opening.iter().map(|&(x, y)| Sector::new(x, y)).collect::<Option<_>>()?;
        fleet.is_complete().then_some(Lesson { fleet, opening })
    }
}

impl fmt::Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::Damaged(path) => tr!("rival-damaged", file = shown(path)),
            Self::TooNew(path) => tr!("rival-too-new", file = shown(path)),
        })
    }
}

impl std::error::Error for MemoryError {}
