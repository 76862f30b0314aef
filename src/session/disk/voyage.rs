//! Keeps a battle of a voyage in the logbook, move by move, whether or not the battle is recorded.
//!
//! A session flushes its store before it shows anything, so the player never sees an answer that a crash could undo.

use std::io::ErrorKind;
use std::path::Path;

use super::recording::Recording;
use super::results::notices_of;
use super::{CurrentMatch, DiskStore, FileState};
use crate::Timed;
use crate::battle::{Event, Fleet, Match};
use crate::duel::Notice;
use crate::logbook::{Journal, Logbook, VoyageError};
use crate::replay::Replay;
use crate::replay_files::Recorder;
use crate::session::Update;
use crate::storage::{self, DataError, Existing, FileError, Folders, GrowingFile, without_folders};
use crate::text::tr;
use crate::voyage::{BattleReport, Voyage};

/// The right to play the battle that is due. One copy of the game has it at a time, until it lets go or is killed.
pub struct BattleLock {
    _locked_file: GrowingFile,
}

impl BattleLock {
    pub fn take(folders: &Folders) -> Result<Self, VoyageError> {
        let path = folders.data.join("voyage-battle.lock");
        storage::make_parent(&path).map_err(DataError::File)?;
        match GrowingFile::create(&path, Existing::Replace) {
            Ok(file) => Ok(Self { _locked_file: file }),
            Err(FileError::Write(_, cause)) if cause.kind() == ErrorKind::ResourceBusy => Err(VoyageError::InUse),
            Err(error) => Err(DataError::File(error).into()),
        }
    }
}

/// Follows one battle, and writes it to the logbook.
pub struct JournalKeeper {
    /// There is none once the end of the battle is in the logbook.
    lock: Option<BattleLock>,
    /// The voyage, as it stood before the battle.
    voyage: Voyage,
    /// The captain's fleet.
    fleet: Fleet,
    /// The events so far that a journal keeps.
    events: Vec<Timed<Event>>,
    file_state: FileState,
}

impl JournalKeeper {
    pub fn new(lock: BattleLock, voyage: Voyage, fleet: Fleet) -> Self {
        Self { lock: Some(lock), voyage, fleet, events: Vec::new(), file_state: FileState::UpToDate }
    }

    pub(super) fn event(&mut self, event: &Timed<Event>) {
        if self.lock.is_some() && Journal::keeps(&event.what) {
            self.events.push(event.clone());
            self.file_state.fall_behind();
        }
    }

    pub(super) fn is_failing(&self) -> bool {
        self.file_state == FileState::Failing
    }

    /// Writes what is new, and gives what the player must be told.
    pub(super) fn write(&mut self, folders: &Folders, recording: Option<&Path>) -> Vec<Notice> {
        if self.file_state == FileState::UpToDate {
            return Vec::new();
        }
        let state = Match::after(&self.events);
        if !state.ready && state.ending.is_none() {
            // While ships are placed, the player has seen nothing that a second try could use.
            self.file_state = FileState::UpToDate;
            return Vec::new();
        }

        let mut repairs = Vec::new();
        let written = Logbook::take_step(folders, &mut repairs, |logbook| {
            if state.ending.is_some() {
                logbook.end_battle(&self.voyage, BattleReport::of(&state))
            } else {
                let recording = recording.map(storage::resolved);
                logbook.keep_journal(&self.voyage, Journal::new(&self.fleet, &self.events, recording.as_deref()))
            }
        });

        let mut notices = notices_of(&repairs);
        match written {
            Ok(_) => {
                self.file_state = FileState::UpToDate;
                if state.ending.is_some() {
                    self.lock = None;
                }
            }
            Err(_) if self.is_failing() => {}
            Err(error) => {
                self.file_state = FileState::Failing;
                notices.push(Notice::Career(tr!("voyage-not-saved", cause = without_folders(&error))));
            }
        }
        notices
    }
}

impl DiskStore {
    /// Has the match that comes next kept in the logbook too.
    pub fn keep_in_logbook(&mut self, keeper: JournalKeeper) {
        self.journal = Some(keeper);
    }

    /// Goes on with the recording of a battle of a voyage, which holds `replay`. It needs no ticket.
    pub fn go_on_recording(&mut self, recorder: Recorder, replay: &Replay) {
        if let Some(keeper) = &mut self.journal {
            keeper.events = replay.events.iter().filter(|event| Journal::keeps(&event.what)).cloned().collect();
        }
        self.updates.push(Update::Recording(Some(recorder.path().to_owned())));
        self.current = Some(CurrentMatch {
            id: self.new_id(),
            date: replay.date.unwrap_or_default(),
            practice: self.next_practice,
            was_resumed: true,
            recording: Recording::resume(recorder, &replay.events),
            recording_state: FileState::UpToDate,
            missing_file: None,
            ticket: None,
            ticket_state: FileState::UpToDate,
            is_fleet_new: false,
        });
    }

    pub(super) fn write_journal(&mut self) {
        let Some(keeper) = &mut self.journal else { return };
        let recording = self.current.as_ref().and_then(|current| current.recording.path());
        let notices = keeper.write(&self.folders, recording);
        self.tell(notices);
    }
}
