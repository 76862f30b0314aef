//! Keeps each match's recording and ticket on the disk. No failure of the disk stops a match.

use std::fs;
use std::path::{Path, PathBuf};

use super::tickets::{self, Opening, Stored};
use super::{Record, Update};
use crate::battle::{Event, Match, Mode, Setup, Verdict};
use crate::career::rival;
use crate::duel::{LINGER, Notice, Ticket};
use crate::keys::{Key, KeyEvent};
use crate::log::OrLog;
use crate::net::Endpoint;
use crate::protocol::proof::Token;
use crate::replay::{Recorder, Replay, sync_folder_of};
use crate::storage::{Existing, FileError, Folders};
use crate::{Millis, Timed};

/// How long a recording stays open after its match, for the release of the key that ended it.
const LAST_RELEASE: Millis = 1000;

pub struct Store {
    /// Where the next recording goes.
    record: Record,
    folders: Folders,
    pub endpoint: Option<Endpoint>,
    pub taken_over: bool,
    ticket_path: PathBuf,
    recording: Option<Recording>,
    /// What the player has yet to be told.
    pub news: Vec<Update>,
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

/// The recording of one match.
struct Recording {
    recorder: Recorder,
    date: i64,
    opening: Opening,
    state: Match,
    ticket: Option<Ticket>,
    down: [bool; Key::ALL.len()],
    /// Whether it was made by this session.
    is_new: bool,
    has_shots: bool,
    ended_at: Option<Millis>,
    /// Whether the opponent's fleet is withheld, so that a late one would still be written down.
    awaits_fleet: bool,
    needs_sync: bool,
    /// Whether the fleet has just become final. An online side commits to it next.
    commits: bool,
    needs_ticket: bool,
    is_failing: bool,
    has_warned_of_ticket: bool,
}

impl Recording {
    fn new(recorder: Recorder, date: i64, is_new: bool) -> Self {
        Self {
            recorder,
            date,
            opening: Opening::blank(),
            state: Match::default(),
            ticket: None,
            down: Default::default(),
            is_new,
            has_shots: false,
            ended_at: None,
            awaits_fleet: false,
            needs_sync: false,
            commits: false,
            needs_ticket: false,
            is_failing: false,
            has_warned_of_ticket: false,
        }
    }

    fn note(&mut self, event: &Timed<Event>) {
        self.opening = self.opening.then(event);
        self.state.apply(event);
        match event.what {
            Event::Fired(..) | Event::Answered(..) => (self.has_shots, self.needs_sync) = (true, true),
            // The whole opening tells this recording from any other of the same second.
            Event::Ready => (self.needs_ticket, self.commits) = (true, true),
            Event::Checked(verdict) => self.awaits_fleet = verdict == Verdict::Withheld,
            Event::Ended(_) => (self.ended_at, self.needs_sync) = (Some(event.at), true),
            _ => {}
        }
    }

    /// When it is to be closed, once its match has ended.
    fn closes_at(&self) -> Option<Millis> {
        let wait = if self.down.contains(&true) { LAST_RELEASE } else { 0 };
        self.ended_at.map(|at| at + if self.awaits_fleet { LINGER } else { wait })
    }
}

impl Store {
    /// `name` is random, and names the ticket.
    pub fn new(record: Record, folders: Folders, endpoint: Option<Endpoint>, name: Token) -> Self {
        Self {
            record,
            ticket_path: tickets::new_path(&folders, name),
            folders,
            endpoint,
            taken_over: false,
            recording: None,
            news: Vec::new(),
        }
    }

    /// Goes on with a recording that holds `replay`, and has this ticket.
    pub fn resume(recorder: Recorder, replay: &Replay, folders: Folders, ticket_path: PathBuf, stored: Stored) -> Self {
        let path = recorder.path().to_owned();
        let mut current = Recording {
            ticket: Some(stored.ticket),
            needs_ticket: true,
            ..Recording::new(recorder, stored.date, false)
        };
        for event in &replay.events {
            current.note(event);
        }
        tracing::info!("a match is resumed: {:?}, {}", current.state.setup.mode, current.state.setup.rules.id());
        let record =
            if is_in_library(&path, &folders) { Record::InLibrary } else { Record::To(path.clone(), Existing::Keep) };
        let news = vec![Update::Recording(Some(path))];
        let (endpoint, taken_over) = (stored.endpoint, stored.taken_over);
        Self { record: record.next(), folders, endpoint, taken_over, ticket_path, recording: Some(current), news }
    }

    /// Where the next recording goes.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn event(&mut self, event: &Timed<Event>) {
        if let Event::Began(setup) = &event.what {
            self.begin(setup);
        }
        let is_verdict = matches!(event.what, Event::Revealed(_) | Event::Checked(_) | Event::Ended(_));
        if let Some(current) = self.recording.as_mut().filter(|current| current.ended_at.is_none() || is_verdict) {
            current.recorder.event(event);
            current.note(event);
        }
    }

    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        let Some(current) = &mut self.recording else { return };
        match event.what {
            KeyEvent::Up(key) if current.down[key as usize] => current.down[key as usize] = false,
            _ if current.ended_at.is_some() => return,
            KeyEvent::Down(key) => current.down[key as usize] = true,
            _ => {}
        }
        current.recorder.key(event);
    }

    pub fn keep(&mut self, ticket: Ticket) {
        if let Some(current) = &mut self.recording {
            (current.ticket, current.needs_ticket) = (Some(ticket), true);
        }
    }

    /// Puts all that it has been given where it outlives the process.
    pub fn flush(&mut self) {
        let Some(current) = &mut self.recording else { return };
        // A fleet that was committed to and then lost could never be revealed, so this much waits for the disk.
        let commits = std::mem::take(&mut current.commits) && matches!(current.ticket, Some(Ticket::Online(_)));
        let flushed =
            current.recorder.flush().and_then(|()| if commits { current.recorder.sync_now() } else { Ok(()) });
        let path = current.recorder.path();
        match (std::mem::replace(&mut current.is_failing, flushed.is_err()), flushed) {
            (false, Err(error)) => self.news.extend(not_recording(&error)),
            (true, Ok(())) => self.news.push(Update::Recording(Some(path.to_owned()))),
            _ => {}
        }
        if std::mem::take(&mut current.needs_ticket)
            && let Some(ticket) = current.ticket.clone().filter(|_| path.is_file())
        {
            let stored = Stored {
                version: tickets::VERSION,
                recording: tickets::name_of(path),
                date: current.date,
                opening: current.opening,
                endpoint: self.endpoint.clone(),
                ticket,
                taken_over: self.taken_over,
            };
            if let Err(error) = stored.write(&self.ticket_path)
                && !std::mem::replace(&mut current.has_warned_of_ticket, true)
            {
                self.news.push(Update::Notice(Notice::NotResumable(error.to_string())));
            }
            if commits {
                sync_folder_of(&self.ticket_path);
            }
        }
    }

    /// When, in the time of the match, [`Self::settle`] next has something to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.recording.as_ref()?.closes_at()
    }

    /// The slower work, which no peer should wait for.
    pub fn settle(&mut self, now: Millis) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.close(now);
        } else if let Some(current) = self.recording.as_mut().filter(|current| current.needs_sync) {
            current.needs_sync = false;
            current.recorder.sync();
        }
    }

    /// Closes the recording, and says whether its match can be resumed.
    pub fn leave(&mut self, now: Millis, exit: Exit) -> bool {
        let Some(current) = &self.recording else { return self.ticket_path.exists() };
        let path = current.recorder.path().to_owned();
        let is_unwanted = match exit {
            // One that is resumed may only be an early copy of a match that has shots.
            Exit::Chosen => current.is_new && is_in_library(&path, &self.folders),
            // Its file would also stand in the way of trying again.
            Exit::FalseStart => current.is_new,
            Exit::Forced => false,
        };
        let is_litter = is_unwanted && !current.has_shots && current.ended_at.is_none();
        self.close(now);
        if is_litter && path.is_file() {
            fs::remove_file(&path).or_log("remove an empty recording");
            self.forget_ticket();
            self.news.push(Update::Recording(None));
        }
        self.ticket_path.exists()
    }

    pub fn forget_ticket(&mut self) {
        if self.ticket_path.exists() {
            fs::remove_file(&self.ticket_path).or_log("remove a ticket");
        }
    }

    fn begin(&mut self, setup: &Setup) {
        tracing::info!("a match begins: {:?}, {}", setup.mode, setup.rules.id());
        self.close(self.deadline().unwrap_or_default());
        let label = match setup.mode {
            Mode::Solo(_) => "solo",
            Mode::Classic => "classic",
            Mode::Online => "online",
        };
        let date = jiff::Timestamp::now().as_second();
        let Some(created) = self.record.begin(&self.folders, label) else {
            return self.news.push(Update::Recording(None));
        };
        self.record = self.record.next();
        match created {
            Ok(recorder) => {
                self.news.push(Update::Recording(Some(recorder.path().to_owned())));
                self.recording = Some(Recording::new(recorder, date, true));
            }
            Err(error) => self.news.extend(not_recording(&error)),
        }
    }

    pub fn close(&mut self, at: Millis) {
        let Some(current) = self.recording.take() else { return };
        let path = current.recorder.path().to_owned();
        if let (Err(error), false) = (current.recorder.finish(at), current.is_failing) {
            self.news.extend(not_recording(&error));
        }
        if current.ended_at.is_some() {
            self.forget_ticket();
            rival::learn(&current.state, &path, &self.folders).or_log("teach the rival");
        }
    }
}

fn not_recording(error: &FileError) -> [Update; 2] {
    [Update::Notice(Notice::NotRecording(error.to_string())), Update::Recording(None)]
}

fn is_in_library(path: &Path, folders: &Folders) -> bool {
    Path::new(&tickets::name_of(path)).parent() == Some(Path::new(&tickets::name_of(&folders.recordings())))
}
