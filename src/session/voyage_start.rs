//! From the logbook to the battle that is due: from its beginning, or from where it was left.

use std::path::{Path, PathBuf};

use super::disk::{BattleLock, DiskStore, JournalKeeper};
use super::{Plan, RecordTo, SessionError};
use crate::Timed;
use crate::battle::Event;
use crate::duel::{Duel, Options};
use crate::keys::ComboBook;
use crate::logbook::{Journal, Logbook, VoyageError};
use crate::replay::Replay;
use crate::replay_files::{self, Recorder};
use crate::storage::{self, DataFile};

/// A battle that is ready to be played.
pub struct VoyageStart {
    pub duel: Duel,
    /// What the recording that goes on holds so far. It is empty if a new recording begins.
    pub recorded: Replay,
}

/// Opens the battle that is due, and has `store` keep it. `asked_for` is the recording that the player wants to resume.
pub fn open(
    plan: &Plan,
    options: Options,
    asked_for: Option<&Path>,
    store: &mut DiskStore,
) -> Result<VoyageStart, SessionError> {
    let lock = BattleLock::take(&plan.folders)?;
    let mut repairs = Vec::new();
    let logbook = Logbook::read(&plan.folders, &mut repairs).map_err(VoyageError::from)?;
    store.report(&repairs);
    let is_other_battle = || asked_for.map(|path| VoyageError::OtherBattle(path.to_owned()));
    let nothing_due = || is_other_battle().unwrap_or(VoyageError::MovedOn);

    let logged = logbook.latest().ok_or_else(nothing_due)?;
    let (battle, journal_events) = match &logged.journal {
        Some(journal) => journal.open(&logged.voyage).ok_or_else(nothing_due)?,
        None => (logged.voyage.next_battle().ok_or_else(nothing_due)?, Vec::new()),
    };
    let candidate = asked_for.map(PathBuf::from).or_else(|| last_recording(plan, logged.journal.as_ref()?));
    let reopened = candidate.and_then(|path| reopen_if_it_fits(&path, &journal_events));
    if reopened.is_none() {
        if let Some(error) = is_other_battle() {
            return Err(error.into());
        }
        plan.record.check().map_err(SessionError::File)?;
    }

    // A battle that could not be kept could be played twice, so the logbook is written once before it begins.
    let mark = |logbook: &mut Logbook| {
        if plan.auto.is_some() {
            logbook.mark_as_practice();
        }
    };
    Logbook::change(&plan.folders, &mut Vec::new(), mark).map_err(VoyageError::from)?;
    store.keep_in_logbook(JournalKeeper::new(lock, logged.voyage.clone(), battle.fleet.clone()));
    if journal_events.is_empty() {
        return Ok(VoyageStart { duel: Duel::voyage(battle, options), recorded: Replay::default() });
    }

    let recorded = match reopened {
        Some((recorder, replay)) => {
            store.go_on_recording(recorder, &replay);
            replay
        }
        None => Replay::default(),
    };
    let mut events = recorded.events.clone();
    events.extend(journal_events.into_iter().skip(kept_of(&recorded).count()));
    let now = events.last().map_or(0, |event| event.at).max(recorded.duration);
    let duel = Duel::resume_voyage(battle, &events, recorded.events.len(), now, options).ok_or_else(nothing_due)?;
    Ok(VoyageStart { duel, recorded })
}

/// The recording that the battle had, unless the plan asks for another or for none.
fn last_recording(plan: &Plan, journal: &Journal) -> Option<PathBuf> {
    let last = journal.recording()?;
    match &plan.record {
        RecordTo::Library | RecordTo::FileAfter(_) => Some(last),
        RecordTo::File(named, _) => (storage::resolved(named) == last).then_some(last),
        RecordTo::Nowhere => None,
    }
}

/// Opens a recording to go on with, if it tells the same story as the journal, as far as it goes.
fn reopen_if_it_fits(path: &Path, journal_events: &[Timed<Event>]) -> Option<(Recorder, Replay)> {
    if !storage::is_file(path) {
        return None;
    }
    let replay = replay_files::open(path, &ComboBook::built_in()).ok()?.replay;
    let in_journal = journal_events.iter().map(|event| &event.what).take(kept_of(&replay).count());
    let has_fleet = kept_of(&replay).any(|event| *event == Event::Ready);
    if !has_fleet || !kept_of(&replay).eq(in_journal) {
        return None;
    }
    Recorder::reopen(path).ok()
}

/// The events of a recording that a journal keeps.
fn kept_of(replay: &Replay) -> impl Iterator<Item = &Event> {
    replay.events.iter().map(|event| &event.what).filter(|event| Journal::keeps(event))
}
