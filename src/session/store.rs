//! Keeps each match's recording, ticket and result on the disk.
//!
//! No failure of the disk stops a match. The player is told once, and what could not be written is tried again.

use std::fs;
use std::path::{Path, PathBuf};

use super::recording::Recording;
use super::results::{Results, notices_of};
use super::tickets::{self, Stored};
use super::{Record, Update};
use crate::battle::{Event, Match, Mode, Setup};
use crate::career::{self, PRACTICE_LABEL, Repair};
use crate::duel::{Notice, Ticket};
use crate::keys::KeyEvent;
use crate::log::OrLog;
use crate::net::Endpoint;
use crate::protocol::proof::Token;
use crate::replay::Replay;
use crate::replay_files::{Recorder, sync_folder_of};
use crate::storage::{Existing, FileError, Folders, by_name};
use crate::{Millis, Timed};

/// How long to wait before trying a write again, when nothing else happens.
const RETRY_AFTER: Millis = 1000;

pub struct Store {
    /// Where the next recording goes.
    record: Record,
    folders: Folders,
    pub endpoint: Option<Endpoint>,
    /// How the next match is played.
    practice: Practice,
    ticket_path: PathBuf,
    current: Option<Current>,
    results: Results,
    /// When a write that failed is next tried.
    retry_at: Option<Millis>,
    /// What the player has yet to be told.
    pub news: Vec<Update>,
}

/// The ways in which a match may not be the player's own. Any of them keeps it from the record and the rival.
#[derive(Clone, Copy, Debug, Default)]
pub struct Practice {
    /// It goes on from the recording of another match.
    pub taken_over: bool,
    /// The computer has played some of it for the player.
    pub auto: bool,
}

/// Why a session ends.
#[derive(Clone, Copy)]
pub enum Exit {
    /// The player leaves.
    Chosen,
    /// The match never got on the network.
    FalseStart,
    /// The opponent is gone.
    Forced,
}

/// The match that is being recorded.
struct Current {
    /// Its name in the record.
    id: String,
    /// In seconds since 1970.
    date: i64,
    practice: Practice,
    was_resumed: bool,
    recording: Recording,
    recording_state: Writing,
    ticket: Option<Ticket>,
    ticket_state: Writing,
    /// Whether the fleet has just become final. An online side commits to it next.
    commits: bool,
}

/// How a file stands to what it should hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Writing {
    UpToDate,
    Due,
    /// The last try failed, and the player has been told.
    Failing,
}

impl Writing {
    fn fall_behind(&mut self) {
        if *self == Self::UpToDate {
            *self = Self::Due;
        }
    }
}

impl Practice {
    fn is_own(self) -> bool {
        !self.taken_over && !self.auto
    }
}

impl Store {
    /// `name` is random, and names the ticket.
    pub fn new(record: Record, folders: Folders, endpoint: Option<Endpoint>, name: Token, practice: Practice) -> Self {
        let ticket_path = tickets::new_path(&folders, name);
        Self::with_ticket_at(ticket_path, record, folders, endpoint, practice)
    }

    /// Goes on with a recording that holds `replay`, and has this ticket. With `auto`, the computer plays from now on.
    pub fn resume(
        recorder: Recorder,
        replay: &Replay,
        folders: Folders,
        ticket_path: PathBuf,
        stored: Stored,
        auto: bool,
    ) -> Self {
        let path = recorder.path().to_owned();
        let record =
            if is_in_library(&path, &folders) { Record::InLibrary } else { Record::To(path.clone(), Existing::Keep) };
        let next = Practice { taken_over: false, auto };
        let mut store = Self::with_ticket_at(ticket_path, record.next(), folders, stored.endpoint, next);
        store.prepare_career();

        let state = Match::after(&replay.events);
        tracing::info!("a match is resumed: {:?}, {}", state.setup.mode, state.setup.rules.id());
        let id = stored.id.unwrap_or_else(|| store.new_id());
        let practice = Practice { taken_over: stored.taken_over, auto: stored.auto || auto };
        if practice.is_own() {
            store.results.follow(id.clone(), stored.date, Some(path.clone()), state);
        }
        store.news.push(Update::Recording(Some(path)));
        store.current = Some(Current {
            id,
            date: stored.date,
            practice,
            was_resumed: true,
            recording: Recording::new(recorder, &replay.events),
            recording_state: Writing::UpToDate,
            ticket: Some(stored.ticket),
            ticket_state: Writing::Due,
            commits: false,
        });
        // The ticket must say that the computer plays before the recording holds any move of its.
        store.write_ticket();
        store
    }

    fn with_ticket_at(
        ticket_path: PathBuf,
        record: Record,
        folders: Folders,
        endpoint: Option<Endpoint>,
        practice: Practice,
    ) -> Self {
        let results = Results::new(folders.clone());
        Self { record, folders, endpoint, practice, ticket_path, current: None, results, retry_at: None, news: vec![] }
    }

    /// Where the next recording goes.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Has the player told of files that were found damaged.
    pub fn report(&mut self, repairs: &[Repair]) {
        self.tell(notices_of(repairs));
    }

    pub fn event(&mut self, event: &Timed<Event>) {
        if let Event::Began(setup) = &event.what {
            self.begin(setup);
        }
        self.results.event(event);
        let Some(current) = &mut self.current else { return };
        current.recording.event(event);
        if event.what == Event::Ready {
            // The whole opening tells this recording from any other of the same second.
            current.ticket_state.fall_behind();
            current.commits = true;
        }
    }

    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        if let Some(current) = &mut self.current {
            current.recording.key(event);
        }
    }

    pub fn keep(&mut self, ticket: Ticket) {
        if let Some(current) = &mut self.current {
            current.ticket = Some(ticket);
            current.ticket_state.fall_behind();
        }
    }

    /// Puts the recording and the ticket where they outlive the process.
    pub fn flush(&mut self) {
        let Some(current) = &mut self.current else { return };
        // A fleet that was committed to and then lost could never be revealed, so this much waits for the disk.
        let commits = std::mem::take(&mut current.commits) && matches!(current.ticket, Some(Ticket::Online(_)));
        let flushed = if commits { current.recording.flush_to_disk() } else { current.recording.flush() };
        let was_failing = current.recording_state == Writing::Failing;
        current.recording_state = if flushed.is_ok() { Writing::UpToDate } else { Writing::Failing };
        match flushed {
            Err(error) if !was_failing => self.news.extend(not_recording(&error, &self.record)),
            Ok(()) if was_failing => self.news.push(Update::Recording(Some(current.recording.path().to_owned()))),
            _ => {}
        }
        self.write_ticket();
        if commits {
            sync_folder_of(&self.ticket_path);
        }
    }

    /// When, in the time of the match, [`Self::settle`] next has something to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.closes_at().into_iter().chain(self.retry_at).min()
    }

    /// The slower work, which no peer should wait for. A result is in the record before the player is shown it.
    pub fn settle(&mut self, now: Millis) {
        if self.retry_at.take_if(|at| *at <= now).is_some() {
            self.flush();
        }
        if self.retry_at.is_none() {
            self.write_results();
        }
        if self.closes_at().is_some_and(|at| at <= now) {
            self.close(now);
        } else if let Some(current) = &mut self.current {
            current.recording.sync();
        }
        if self.retry_at.is_none() && self.is_behind() {
            self.retry_at = Some(now + RETRY_AFTER);
        }
    }

    /// Closes the recording, and says whether its match can be resumed.
    pub fn leave(&mut self, now: Millis, exit: Exit) -> bool {
        self.flush();
        self.write_results();
        let notices = self.results.finish();
        self.tell(notices);

        // A ticket that outlasts its match is only there for the sake of its result.
        let Some(current) = &self.current else { return self.ticket_path.exists() && !self.results.is_behind() };
        let path = current.recording.path().to_owned();
        let has_ended = current.recording.has_ended();
        let is_unwanted = match exit {
            // One that is resumed may only be an early copy of a match that has shots.
            Exit::Chosen => !current.was_resumed && is_in_library(&path, &self.folders),
            // Its file would also stand in the way of trying again.
            Exit::FalseStart => !current.was_resumed,
            Exit::Forced => false,
        };
        let is_discarded = is_unwanted && current.recording.is_empty();
        self.close(now);
        if is_discarded && path.is_file() {
            fs::remove_file(&path).or_log("remove an empty recording");
            self.forget_ticket();
            self.news.push(Update::Recording(None));
        }

        let is_resumable = !has_ended && self.ticket_path.exists();
        if is_resumable && path.metadata().is_ok_and(|file| file.len() > 0) {
            // A recording that a full disk cut short still resumes, from where it stops.
            self.news.push(Update::Recording(Some(path)));
        }
        is_resumable
    }

    pub fn forget_ticket(&mut self) {
        if let Some(current) = &mut self.current {
            current.ticket_state = Writing::UpToDate;
        }
        if self.ticket_path.exists() {
            fs::remove_file(&self.ticket_path).or_log("remove a ticket");
        }
    }

    pub fn close(&mut self, at: Millis) {
        let Some(current) = self.current.take() else { return };
        let has_ended = current.recording.has_ended();
        if let Err(error) = current.recording.finish(at)
            && current.recording_state != Writing::Failing
        {
            self.news.extend(not_recording(&error, &self.record));
        }
        if has_ended {
            self.write_results();
            // While the ticket is there, a later run can still count the match from its recording.
            if !self.results.is_behind() {
                self.forget_ticket();
            }
        }
    }

    fn begin(&mut self, setup: &Setup) {
        tracing::info!("a match begins: {:?}, {}", setup.mode, setup.rules.id());
        self.close(self.closes_at().unwrap_or_default());
        self.results.stop_following();
        if !matches!(self.record, Record::Off) {
            self.prepare_career();
        }
        let date = jiff::Timestamp::now().as_second();
        let Some(created) = self.record.begin(&self.folders, &self.label(setup.mode)) else {
            return self.news.push(Update::Recording(None));
        };
        self.record = self.record.next();

        let id = self.new_id();
        let path = created.as_ref().ok().map(|recorder| recorder.path().to_owned());
        if self.practice.is_own() {
            self.results.follow(id.clone(), date, path.clone(), Match::default());
        }
        let recorder = match created {
            Ok(recorder) => recorder,
            Err(error) => return self.news.extend(not_recording(&error, &self.record)),
        };
        self.news.push(Update::Recording(path));
        self.current = Some(Current {
            id,
            date,
            practice: self.practice,
            was_resumed: false,
            recording: Recording::new(recorder, &[]),
            recording_state: Writing::UpToDate,
            ticket: None,
            ticket_state: Writing::UpToDate,
            commits: false,
        });
    }

    /// How the name of a recording in the library ends.
    fn label(&self, mode: Mode) -> String {
        let kind = match mode {
            Mode::Solo(_) => "solo",
            Mode::Classic => "classic",
            Mode::Online => "online",
        };
        if self.practice.is_own() { kind.to_owned() } else { format!("{PRACTICE_LABEL}-{kind}") }
    }

    /// The ticket's name is random, and the time tells apart the matches of a series.
    fn new_id(&self) -> String {
        let name = self.ticket_path.file_stem().unwrap_or_default().to_string_lossy();
        format!("{name}-{}", jiff::Timestamp::now().as_microsecond())
    }

    /// Brings the record up to date with all that came before this match. Its own result will tell of any failure.
    fn prepare_career(&mut self) {
        let mut repairs = Vec::new();
        tickets::count_leftovers(&self.folders, &mut repairs);
        career::prepare(&self.folders).or_log("fill the record");
        self.report(&repairs);
    }

    fn write_ticket(&mut self) {
        let Some(current) = &mut self.current else { return };
        if current.ticket_state == Writing::UpToDate {
            return;
        }
        // A device or a pipe cannot be resumed from.
        let path = current.recording.path();
        let Some(ticket) = current.ticket.clone().filter(|_| path.is_file()) else {
            current.ticket_state = Writing::UpToDate;
            return;
        };
        let stored = Stored {
            version: tickets::VERSION,
            id: Some(current.id.clone()),
            recording: tickets::name_of(path),
            date: current.date,
            opening: current.recording.opening(),
            endpoint: self.endpoint.clone(),
            ticket,
            taken_over: current.practice.taken_over,
            auto: current.practice.auto,
        };
        match stored.write(&self.ticket_path) {
            Ok(()) => current.ticket_state = Writing::UpToDate,
            Err(_) if current.ticket_state == Writing::Failing => {}
            Err(error) => {
                current.ticket_state = Writing::Failing;
                self.news.push(Update::Notice(Notice::NotResumable(by_name(&error))));
            }
        }
    }

    fn write_results(&mut self) {
        let notices = self.results.write();
        self.tell(notices);
    }

    fn tell(&mut self, notices: Vec<Notice>) {
        self.news.extend(notices.into_iter().map(Update::Notice));
    }

    fn closes_at(&self) -> Option<Millis> {
        self.current.as_ref()?.recording.closes_at()
    }

    /// Whether a write has failed, and has yet to be made good.
    fn is_behind(&self) -> bool {
        let is_failing = |it: &Current| it.recording_state == Writing::Failing || it.ticket_state == Writing::Failing;
        self.results.is_behind() || self.current.as_ref().is_some_and(is_failing)
    }
}

/// A path is only given back to a player who typed it.
fn not_recording(error: &FileError, record: &Record) -> [Update; 2] {
    let cause = if matches!(record, Record::InLibrary) { by_name(error) } else { error.to_string() };
    [Update::Notice(Notice::NotRecording(cause)), Update::Recording(None)]
}

fn is_in_library(path: &Path, folders: &Folders) -> bool {
    Path::new(&tickets::name_of(path)).parent() == Some(Path::new(&tickets::name_of(&folders.recordings())))
}
