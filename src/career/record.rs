//! The record: every match that the player has finished, in the order in which they ended.
//!
//! A match's *judgement*, or `accuracy`, is the review's score for the player's decisions, and a *trend* is the
//! judgements of the latest matches under one ruleset against one level. `repairs` collects the files that were found
//! damaged and were replaced, so that the player can be told.

use std::collections::HashMap;
use std::path::Path;

use super::file;
use super::finished::Finished;
use super::played::Played;
use super::rival;
use super::standings::{Friend, Standing};
use crate::battle::{Match, Outcome, Side};
use crate::keys::ComboBook;
use crate::log::OrLog;
use crate::replay_files::{self, library};
use crate::storage::{self, DataError, Folders, Repair};
use crate::work::{self, Errand};

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub matches: Vec<Played>,
}

/// A match of the record that has no judgement yet.
struct Unjudged {
    id: String,
    state: Match,
}

/// Fills the record and the rival's memory from the library, unless that has been done.
///
/// It must come before a recording is added to the library or deleted from it.
pub fn prepare(folders: &Folders) -> Result<(), DataError> {
    if !file::exists::<Played>(folders) {
        // A missing file is filled from the library before any change, even this empty one.
        file::change::<Played>(folders, None, &mut Vec::new(), |_| {})?;
    }
    rival::prepare(folders)
}

/// Adds a match to the record and teaches it to the rival. One that is there already is corrected, and keeps its place.
pub fn count(finished: &Finished, folders: &Folders, repairs: &mut Vec<Repair>) -> Result<(), DataError> {
    if finished.state.outcome() == Outcome::Unfinished {
        return Ok(());
    }
    let Some(played) = Played::of(finished) else { return Ok(()) };
    let counted = file::change(folders, finished.recording.as_deref(), repairs, |matches: &mut Vec<Played>| {
        if let Some(known) = matches.iter_mut().rfind(|known| known.id == played.id) {
            *known = Played { ended: known.ended, accuracy: known.accuracy, ..played };
        } else if finished.ended.is_some() {
            let later = matches.iter().rev().take_while(|known| known.ended > played.ended).count();
            matches.insert(matches.len() - later, played);
        } else {
            matches.push(played);
        }
    });
    // A failure with one file does not keep the match from the other.
    let learnt = rival::learn(finished, folders, repairs);
    counted.and(learnt)
}

/// Starts to review a match that [`count`] has added, which may take a second, and to store its judgement.
pub fn start_judging(finished: Finished, folders: &Folders) -> Errand<Vec<Repair>> {
    let mut unjudged = Vec::new();
    if Played::of(&finished).is_some_and(|played| played.shows_judgement()) {
        unjudged.push(Unjudged { id: finished.id, state: finished.state });
    }
    start_judging_all(unjudged, folders.clone())
}

fn start_judging_all(matches: Vec<Unjudged>, folders: Folders) -> Errand<Vec<Repair>> {
    Errand::start("review", async move {
        let mut repairs = Vec::new();
        judge(matches, &folders, &mut repairs).await;
        repairs
    })
}

/// Reviews some matches, stores their judgements, and gives those by the matches' ids.
async fn judge(matches: Vec<Unjudged>, folders: &Folders, repairs: &mut Vec<Repair>) -> HashMap<String, f64> {
    let mut by_id = HashMap::new();
    for Unjudged { id, state } in matches {
        by_id.insert(id, work::review_side(&state, Side::Player).await.accuracy);
    }
    if !by_id.is_empty() {
        let apply = |matches: &mut Vec<Played>| apply_judgements(&by_id, matches);
        // If this fails, the judgements are worked out from the recordings when the record is next shown.
        file::change(folders, None, repairs, apply).or_log("keep a judgement");
    }
    by_id
}

fn apply_judgements(by_id: &HashMap<String, f64>, matches: &mut [Played]) {
    for played in matches {
        if let Some(&accuracy) = by_id.get(&played.id) {
            played.accuracy = Some(accuracy);
        }
    }
}

impl Record {
    /// Reads the record, and finds the recordings that are left of its matches.
    pub fn read(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Self, DataError> {
        let mut record = Self { matches: file::read(folders, repairs)? };
        rival::prepare(folders).or_log("fill the rival's memory");
        record.find_recordings(folders);
        Ok(record)
    }

    pub fn standings(&self) -> Vec<Standing<'_>> {
        Standing::all(&self.matches)
    }

    pub fn friends(&self) -> Vec<Friend<'_>> {
        Friend::all(&self.matches)
    }

    /// Reviews the matches of each trend that have no judgement yet: those that came from the library, and any whose
    /// review a crash cut short. It may take seconds.
    pub async fn complete_trends(&mut self, folders: &Folders, repairs: &mut Vec<Repair>) {
        let by_id = judge(self.unjudged(|_| true), folders, repairs).await;
        apply_judgements(&by_id, &mut self.matches);
    }

    /// Starts the same for the match in one recording alone. The file has been read by the time this returns.
    pub fn start_judging(&self, recording: &Path, folders: &Folders) -> Errand<Vec<Repair>> {
        let recording = storage::resolved(recording);
        start_judging_all(self.unjudged(|path| storage::resolved(path) == recording), folders.clone())
    }

    /// The matches of the trends that lack a judgement, and have a recording that `is_wanted`.
    fn unjudged(&self, is_wanted: impl Fn(&Path) -> bool) -> Vec<Unjudged> {
        let book = ComboBook::built_in();
        let mut unjudged = Vec::new();
        for played in self.standings().iter().flat_map(Standing::in_trend) {
            if played.accuracy.is_none()
                && let Some(path) = &played.recording
                && is_wanted(path)
                && let Ok(opened) = replay_files::open(path, &book)
            {
                unjudged.push(Unjudged { id: played.id.clone(), state: Match::after(&opened.replay.events) });
            }
        }
        unjudged
    }

    /// Finds the recording of each match. One may have been deleted, replaced by another, or renamed within the library.
    fn find_recordings(&mut self, folders: &Folders) {
        let book = ComboBook::built_in();
        let mut not_in_place = Vec::new();
        for played in &mut self.matches {
            let in_place = played.file.as_ref().and_then(|file| library::Entry::read(file.into(), &book));
            match in_place.filter(|entry| played.is_in(entry)) {
                Some(entry) => played.recording = Some(entry.path),
                None => not_in_place.push(played),
            }
        }
        if not_in_place.is_empty() {
            return;
        }
        // The newest entries come first, so those within a second of a match are found by bisection.
        let entries = library::scan(&folders.recordings(), &book);
        for played in not_in_place {
            let too_late = entries.partition_point(|entry| entry.date > played.began.saturating_add(1));
            let mut near = entries[too_late..].iter().take_while(|entry| entry.date >= played.began.saturating_sub(1));
            if let Some(entry) = near.find(|entry| played.is_in(entry)) {
                played.file = Some(entry.path.to_string_lossy().into_owned());
                played.recording = Some(entry.path.clone());
            }
        }
    }
}
