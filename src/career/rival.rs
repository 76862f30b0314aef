//! The rival's memory between matches. It can be emptied without touching the record or any recording.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, MatchFile, StoredMatch};
use super::finished::{self, Finished};
use crate::battle::{Direction, Fleet, FleetKind, Placement, Ruleset, Sector};
use crate::computer::{Habits, Lesson};
use crate::storage::{DataError, DataFile, Folders, Repair};

/// What one match taught the rival, as `rival.json` holds it.
#[derive(Serialize, Deserialize)]
pub struct StoredLesson {
    /// The match's id in the record. It is empty in files from before ids were stored.
    #[serde(default)]
    id: String,
    /// The id of the kind of fleet.
    fleet: String,
    /// The `x` and `y` of each ship, largest first, and whether it stands upright.
    ships: Vec<(u8, u8, bool)>,
    /// The `x` and `y` of the player's first shots.
    opening: Vec<(u8, u8)>,
}

/// What the rival has learnt so far. A file that had to be replaced because it was damaged is added to `repairs`.
pub fn habits(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Habits, DataError> {
    let lessons: Vec<StoredLesson> = file::read(folders, repairs)?;
    Ok(lessons.iter().filter_map(StoredLesson::lesson).collect())
}

pub fn forget(folders: &Folders) -> Result<(), DataError> {
    MatchFile::<StoredLesson>::clear(folders)
}

/// Fills the memory from the library, unless that has been done.
pub(super) fn prepare(folders: &Folders) -> Result<(), DataError> {
    if !file::exists::<StoredLesson>(folders) {
        // A missing file is filled from the library before any change, even this empty one.
        file::change::<StoredLesson>(folders, None, &mut Vec::new(), |_| {})?;
    }
    Ok(())
}

/// Learns from a match, if it teaches anything and has not been learnt already.
pub(super) fn learn(finished: &Finished, folders: &Folders, repairs: &mut Vec<Repair>) -> Result<(), DataError> {
    let Some(lesson) = StoredLesson::of(finished) else { return Ok(()) };
    let add = |lessons: &mut Vec<StoredLesson>| {
        if lessons.iter().all(|known| known.id != lesson.id) {
            lessons.push(lesson);
        }
        keep_latest(lessons);
    };
    file::change(folders, finished.recording.as_deref(), repairs, add)
}

fn keep_latest<T>(lessons: &mut Vec<T>) {
    lessons.drain(..lessons.len().saturating_sub(Habits::KEPT));
}

impl StoredMatch for StoredLesson {
    const FILE: &'static str = "rival";

    fn from_library(folders: &Folders, except: Option<&Path>) -> Vec<Self> {
        let matches = finished::in_library(folders, except);
        let mut lessons: Vec<_> = matches.filter_map(|it| Some((it.ended, Self::of(&it)?))).collect();
        lessons.sort_by_key(|(ended, _)| *ended);
        keep_latest(&mut lessons);
        lessons.into_iter().map(|(_, lesson)| lesson).collect()
    }

    /// Lessons have no dates. The backup's count as the older ones, so they never push out any of the player's own.
    fn merge(own: &mut Vec<Self>, mut others: Vec<Self>) {
        others.retain(|other| !own.iter().any(|known| known.ships == other.ships && known.opening == other.opening));
        own.splice(..0, others);
        keep_latest(own);
    }

    fn is_valid(&self) -> bool {
        self.lesson().is_some()
    }
}

impl StoredLesson {
    fn of(finished: &Finished) -> Option<Self> {
        let Lesson { fleet, opening } = Lesson::of(&finished.state)?;
        let ship = |it: Placement| (it.origin().x(), it.origin().y(), it.direction() == Direction::Vertical);
        Some(Self {
            id: finished.id.clone(),
            fleet: fleet.rules().fleet.id().to_owned(),
            ships: fleet.placements().map(ship).collect(),
            opening: opening.iter().map(|sector| (sector.x(), sector.y())).collect(),
        })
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
