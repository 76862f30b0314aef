//! The file that keeps the rival's memory between matches.

use std::path::PathBuf;
use std::{fmt, fs, io};

use serde::{Deserialize, Serialize};

use super::habits::{Habits, Lesson};
use crate::battle::{Direction, Fleet, FleetKind, Placement, Ruleset, Sector};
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

impl Habits {
    /// With no file, nothing has been learnt.
    pub fn load(folders: &Folders) -> Result<Self, MemoryError> {
        let (path, mut habits) = (path(folders), Self::default());
        let text = storage::read_text(&path).map_err(MemoryError::File)?;
        if text.trim().is_empty() {
            return Ok(habits);
        }
        let damaged = || MemoryError::Damaged(path.clone());
        let stored: Stored<Option<serde_json::Value>> = serde_json::from_str(&text).map_err(|_| damaged())?;
        if stored.version > VERSION {
            return Err(MemoryError::TooNew(path));
        }
        for stored in Vec::<StoredMatch>::deserialize(stored.matches.unwrap_or_default()).map_err(|_| damaged())? {
            habits.learn(stored.lesson().ok_or_else(damaged)?);
        }
        Ok(habits)
    }

    /// Adds one match to the file.
    pub fn remember(folders: &Folders, lesson: Lesson) -> Result<(), MemoryError> {
        let mut habits = Self::load(folders)?;
        habits.learn(lesson);
        let stored = Stored { version: VERSION, matches: habits.0.iter().map(StoredMatch::of).collect::<Vec<_>>() };
        let path = path(folders);
        let text = serde_json::to_vec(&stored).map_err(|error| FileError::Write(path.clone(), error.into()));
        text.and_then(|text| storage::write_private(&path, &text)).map_err(MemoryError::File)
    }

    pub fn forget(folders: &Folders) -> Result<(), FileError> {
        match fs::remove_file(path(folders)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileError::Write(path(folders), error)),
            _ => Ok(()),
        }
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("rival.json")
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
