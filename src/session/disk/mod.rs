//! The store that keeps each match's recording, ticket and result in files.
//!
//! No failure of the disk stops a match. The player is told once, and what could not be written is tried again.
//!
//! A *practice* match is recorded, but does not count in the player's record or teach the rival. The *career* is the
//! record and the rival's memory together.

mod daily;
mod recording;
mod results;
mod tickets;
mod voyage;

use std::path::{Path, PathBuf};

use daily::DailyTry;
use jiff::Timestamp;
use recording::Recording;
use results::{Results, notices_of};
pub use tickets::{
    BadTicket, NoTicket, TicketFile, count_unrecorded_results, delete, find_ticket, unfinished,
    unfinished_by_invitation,
};
pub use voyage::{BattleLock, JournalKeeper};

use super::{Exit, RecordTo, Store, Update};
use crate::battle::{Event, Match, Mode, Setup};
use crate::career::{self, PRACTICE_LABEL, Repair};
use crate::duel::{Notice, Ticket};
use crate::keys::KeyEvent;
use crate::log::OrLog;
use crate::net::Endpoint;
use crate::protocol::proof::Token;
use crate::replay::Replay;
use crate::replay_files::Recorder;
use crate::storage::{self, Existing, FileError, Folders, without_folders};
use crate::{Millis, Timed};

/// How long to wait before trying a write again, when nothing else happens.
const RETRY_AFTER: Millis = 1000;

pub struct DiskStore {
    folders: Folders,
    /// Where the next recording goes.
    next_destination: RecordTo,
    /// Why the next match will be only practice, if it will.
    next_practice: PracticeReasons,
    /// The endpoint that the ticket names.
    endpoint: Option<Endpoint>,
    /// The matches of a series use this one file in turn.
    ticket_path: PathBuf,
    current: Option<CurrentMatch>,
    results: Results,
    daily_try: DailyTry,
    /// Only a battle of a voyage has one.
    journal: Option<JournalKeeper>,
    /// When a write that failed is next tried.
    retry_at: Option<Millis>,
    /// What the player has yet to be told.
    updates: Vec<Update>,
}

/// The ways in which a match may not be the player's own. Any of them keeps it from the record and the rival.
#[derive(Clone, Copy, Debug, Default)]
pub struct PracticeReasons {
    /// It goes on from the middle of another match's recording, with the computer in the opponent's place.
    pub taken_over: bool,
    /// The computer has played some of it for the player.
    pub auto: bool,
}

/// The match that is being recorded.
struct CurrentMatch {
    /// Its name in the record.
    id: String,
    /// When it began, in seconds since 1970.
    date: i64,
    practice: PracticeReasons,
    was_resumed: bool,
    recording: Recording,
    recording_state: FileState,
    /// The recording's file, for as long as it could not be made.
    missing_file: Option<FileToMake>,
    ticket: Option<Ticket>,
    ticket_state: FileState,
    /// Whether the fleet has become final since the last flush. An online side next sends a hash of it, which binds it
    /// to that fleet.
    is_fleet_new: bool,
}

/// What it takes to make the file of a recording.
struct FileToMake {
    destination: RecordTo,
    label: String,
    date: Timestamp,
}

/// Whether a file holds what it should.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FileState {
    UpToDate,
    /// There is something new to write.
    Due,
    /// The last write failed, and the player has been told.
    Failing,
}

impl FileState {
    /// Notes that there is something new to write. A file that is failing stays so.
    fn fall_behind(&mut self) {
        if *self == Self::UpToDate {
            *self = Self::Due;
        }
    }
}

impl PracticeReasons {
    fn is_empty(self) -> bool {
        !self.taken_over && !self.auto
    }
}

impl Store for DiskStore {
    fn record_event(&mut self, event: &Timed<Event>) {
        if let Event::Began(setup) = &event.what {
            self.begin(setup);
        }
        self.daily_try.event(event);
        self.results.event(event);
        if let Some(keeper) = &mut self.journal {
            keeper.event(event);
        }
        let Some(current) = &mut self.current else { return };
        current.recording.event(event);
        if event.what == Event::Ready {
            // The ticket is written again, with a hash that now covers the whole fleet. That tells its recording from
            // any other that began in the same second.
            current.ticket_state.fall_behind();
            current.is_fleet_new = true;
        }
    }

    fn record_key(&mut self, event: &Timed<KeyEvent>) {
        if let Some(current) = &mut self.current {
            current.recording.key(event);
        }
    }

    fn keep_ticket(&mut self, ticket: Ticket) {
        if let Some(current) = &mut self.current {
            current.ticket = Some(ticket);
            current.ticket_state.fall_behind();
        }
    }

    fn keep_endpoint(&mut self, endpoint: &Endpoint) {
        if self.endpoint.as_ref() != Some(endpoint) {
            self.endpoint = Some(endpoint.clone());
        }
    }

    fn forget_ticket(&mut self) {
        if let Some(current) = &mut self.current {
            current.ticket_state = FileState::UpToDate;
        }
        if storage::exists(&self.ticket_path) {
            storage::remove(&self.ticket_path).or_log("remove a ticket");
        }
    }

    fn flush(&mut self) {
        self.write_daily_try();
        self.write_journal();
        let Some(current) = &mut self.current else { return };
        if current.missing_file.is_some() {
            return;
        }
        // The hash of the fleet is about to be sent. If the fleet were then lost in a power cut, it could never be
        // revealed to prove the answers honest. So this flush waits for the disk.
        let is_fleet_new = std::mem::take(&mut current.is_fleet_new);
        let is_committing = is_fleet_new && matches!(current.ticket, Some(Ticket::Online(_)));
        let flushed = if is_committing { current.recording.flush_to_disk() } else { current.recording.flush() };

        let was_failing = current.recording_state == FileState::Failing;
        current.recording_state = if flushed.is_ok() { FileState::UpToDate } else { FileState::Failing };
        match flushed {
            Err(error) if !was_failing => self.tell_not_recording(&error),
            Ok(()) if was_failing => self.updates.push(Update::Recording(current.recording.path().map(PathBuf::from))),
            _ => {}
        }
        self.write_ticket();
        if is_committing {
            storage::sync_folder_of(&self.ticket_path);
        }
    }

    /// The session calls this before it hands out its updates, so a result is in the record before it is shown.
    fn catch_up(&mut self, now: Millis) {
        if self.retry_at.take_if(|at| *at <= now).is_some() {
            self.make_missing_file();
            self.flush();
        }
        if self.retry_at.is_none() {
            self.write_results();
        }
        if self.closes_at().is_some_and(|at| at <= now) {
            self.close_recording(now);
        } else if let Some(current) = &mut self.current {
            current.recording.sync_if_due(now);
        }
        if self.retry_at.is_none() && self.is_behind() {
            self.retry_at = Some(now + RETRY_AFTER);
        }
    }

    fn deadline(&self) -> Option<Millis> {
        let sync_at = self.current.as_ref().and_then(|current| current.recording.sync_at());
        [self.closes_at(), sync_at, self.retry_at].into_iter().flatten().min()
    }

    fn close_recording(&mut self, now: Millis) {
        if self.make_missing_file() {
            self.flush();
        }
        let Some(current) = self.current.take() else { return };
        let has_ended = current.recording.has_ended();
        if let Err(error) = current.recording.finish(now)
            && current.recording_state != FileState::Failing
        {
            self.tell_not_recording(&error);
        }
        if has_ended {
            self.write_results();
            // While the ticket is there, a later run can still count the match from its recording.
            if !self.results.is_behind() {
                self.forget_ticket();
            }
        }
    }

    fn leave(&mut self, now: Millis, exit: Exit) -> bool {
        self.make_missing_file();
        self.flush();
        self.write_results();
        let notices = self.results.finish();
        self.tell(notices);

        // A match whose file could still not be made has nothing to close.
        self.current.take_if(|current| current.missing_file.is_some());
        let Some(current) = &self.current else {
            // A ticket that is there only because a result could not be counted has no match to go on with.
            return storage::exists(&self.ticket_path) && !self.results.is_behind();
        };
        let path = current.recording.path().map(PathBuf::from).unwrap_or_default();
        let has_ended = current.recording.has_ended();
        let is_discarded = current.recording.is_empty()
            // A resumed recording with no shots may be an early copy of a match that has some.
            && !current.was_resumed
            && match exit {
                // A file that the player named is kept.
                Exit::Chosen => is_in_library(&path, &self.folders),
                // After a failure of the network even a named file goes, or its name would be taken at the next try.
                Exit::NetworkFailed => true,
                Exit::Forced => false,
            };
        self.close_recording(now);
        if is_discarded && storage::is_file(&path) {
            storage::remove(&path).or_log("remove an empty recording");
            self.forget_ticket();
            self.updates.push(Update::Recording(None));
        }

        let is_resumable = !has_ended && storage::exists(&self.ticket_path);
        if is_resumable && storage::details(&path).is_ok_and(|file| file.length > 0) {
            // A recording that a full disk cut short still resumes, from where it stops.
            self.updates.push(Update::Recording(Some(path)));
        }
        is_resumable
    }

    fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }
}

impl DiskStore {
    /// `ticket_name` names the ticket's file, and must be random. No file is made until a match begins.
    pub fn new(
        destination: RecordTo,
        folders: Folders,
        endpoint: Option<Endpoint>,
        ticket_name: Token,
        practice: PracticeReasons,
    ) -> Self {
        let ticket_path = tickets::new_path(&folders, ticket_name);
        Self::with_ticket_at(ticket_path, destination, folders, endpoint, practice)
    }

    /// Goes on with a recording that holds `replay`. With `auto`, the computer plays for the player from now on.
    pub fn resume(
        recorder: Recorder,
        replay: &Replay,
        folders: Folders,
        ticket_path: PathBuf,
        ticket_file: TicketFile,
        auto: bool,
    ) -> Self {
        let path = recorder.path().to_owned();
        let destination = if is_in_library(&path, &folders) {
            RecordTo::Library
        } else {
            RecordTo::File(path.clone(), Existing::Keep)
        };
        let next_practice = PracticeReasons { taken_over: false, auto };
        let mut store =
            Self::with_ticket_at(ticket_path, destination.next(), folders, ticket_file.endpoint, next_practice);
        store.prepare_career();

        let state = Match::after(&replay.events);
        tracing::info!("a match is resumed: {:?}, {}", state.setup.mode, state.setup.rules.id());
        let id = ticket_file.id.unwrap_or_else(|| store.new_id());
        let practice = PracticeReasons { taken_over: ticket_file.taken_over, auto: ticket_file.auto || auto };
        store.daily_try = DailyTry::new(state.clone(), practice.auto);
        if practice.is_empty() {
            store.results.follow(id.clone(), ticket_file.date, Some(path.clone()), state);
        }
        store.updates.push(Update::Recording(Some(path)));
        store.current = Some(CurrentMatch {
            id,
            date: ticket_file.date,
            practice,
            was_resumed: true,
            recording: Recording::resume(recorder, &replay.events),
            recording_state: FileState::UpToDate,
            missing_file: None,
            ticket: Some(ticket_file.ticket),
            ticket_state: FileState::Due,
            is_fleet_new: false,
        });
        // The ticket must say that the computer plays before the recording holds any of its moves.
        store.write_ticket();
        store
    }

    /// Where the next recording goes.
    pub fn next_destination(&self) -> &RecordTo {
        &self.next_destination
    }

    /// Tells the player of files that were found damaged.
    pub fn report(&mut self, repairs: &[Repair]) {
        self.tell(notices_of(repairs));
    }

    fn with_ticket_at(
        ticket_path: PathBuf,
        next_destination: RecordTo,
        folders: Folders,
        endpoint: Option<Endpoint>,
        next_practice: PracticeReasons,
    ) -> Self {
        Self {
            results: Results::new(folders.clone()),
            daily_try: DailyTry::default(),
            folders,
            next_destination,
            next_practice,
            endpoint,
            ticket_path,
            current: None,
            journal: None,
            retry_at: None,
            updates: Vec::new(),
        }
    }

    /// Closes the last match's recording, and starts the next.
    fn begin(&mut self, setup: &Setup) {
        tracing::info!("a match begins: {:?}, {}", setup.mode, setup.rules.id());
        self.close_recording(self.closes_at().unwrap_or_default());
        self.results.stop_following();
        self.daily_try = DailyTry::new(Match::default(), self.next_practice.auto);
        if matches!(self.next_destination, RecordTo::Nowhere) {
            self.updates.push(Update::Recording(None));
            return;
        }
        self.prepare_career();

        let date = Timestamp::now();
        let id = self.new_id();
        if self.next_practice.is_empty() {
            self.results.follow(id.clone(), date.as_second(), None, Match::default());
        }
        let file = FileToMake { destination: self.next_destination.clone(), label: self.label(setup.mode), date };
        self.current = Some(CurrentMatch {
            id,
            date: date.as_second(),
            practice: self.next_practice,
            was_resumed: false,
            recording: Recording::without_file(),
            recording_state: FileState::UpToDate,
            missing_file: Some(file),
            ticket: None,
            ticket_state: FileState::UpToDate,
            is_fleet_new: false,
        });
        self.make_missing_file();
        self.next_destination = self.next_destination.next();
    }

    /// Makes the file of the current recording if it has none, and says whether it did.
    fn make_missing_file(&mut self) -> bool {
        let Some(current) = &mut self.current else { return false };
        let Some(file) = &mut current.missing_file else { return false };
        let Some(made) = file.destination.begin_dated(&self.folders, &file.label, file.date) else { return false };
        match made {
            Ok(recorder) => {
                self.results.set_recording(recorder.path().to_owned());
                self.updates.push(Update::Recording(Some(recorder.path().to_owned())));
                current.recording.give_file(recorder);
                current.recording_state = FileState::UpToDate;
                current.missing_file = None;
                true
            }
            Err(error) => {
                // By the next try, the file there may be the match that another copy of the game was recording.
                file.destination = file.destination.without_replacing();
                if current.recording_state != FileState::Failing {
                    current.recording_state = FileState::Failing;
                    self.tell_not_recording(&error);
                }
                false
            }
        }
    }

    /// How the name of a recording in the library ends.
    fn label(&self, mode: Mode) -> String {
        let kind = match mode {
            Mode::Solo(_) => "solo",
            Mode::Classic => "classic",
            Mode::Online => "online",
            Mode::Voyage(_) => "voyage",
            Mode::Hunt(_) => "hunt",
        };
        if self.next_practice.is_empty() { kind.to_owned() } else { format!("{PRACTICE_LABEL}-{kind}") }
    }

    /// A name for a match in the record. The ticket's name is random, and the time tells apart the matches of a series.
    fn new_id(&self) -> String {
        let name = self.ticket_path.file_stem().unwrap_or_default().to_string_lossy();
        format!("{name}-{}", Timestamp::now().as_microsecond())
    }

    /// Brings the record up to date with all that came before this match.
    ///
    /// A failure is only logged, because writing this match's result will meet it again and tell the player.
    fn prepare_career(&mut self) {
        let mut repairs = Vec::new();
        // Counts any earlier match that ended without reaching the record.
        count_unrecorded_results(&self.folders, &mut repairs);
        career::prepare(&self.folders).or_log("fill the record");
        self.report(&repairs);
    }

    fn write_ticket(&mut self) {
        let Some(current) = &mut self.current else { return };
        if current.ticket_state == FileState::UpToDate {
            return;
        }
        // A recording that goes to a device cannot be resumed, so it needs no ticket.
        let path = current.recording.path().filter(|path| storage::is_file(path));
        let (Some(path), Some(ticket)) = (path, &current.ticket) else {
            current.ticket_state = FileState::UpToDate;
            return;
        };
        let ticket_file = TicketFile {
            version: tickets::VERSION,
            id: Some(current.id.clone()),
            recording: tickets::full_name(path),
            date: current.date,
            setup_hash: current.recording.setup_hash(),
            endpoint: self.endpoint.clone(),
            ticket: ticket.clone(),
            taken_over: current.practice.taken_over,
            auto: current.practice.auto,
        };
        match ticket_file.write(&self.ticket_path) {
            Ok(()) => current.ticket_state = FileState::UpToDate,
            Err(_) if current.ticket_state == FileState::Failing => {}
            Err(error) => {
                current.ticket_state = FileState::Failing;
                self.updates.push(Update::Notice(Notice::NotResumable(without_folders(&error))));
            }
        }
    }

    fn write_daily_try(&mut self) {
        let recording = self.current.as_ref().and_then(|current| current.recording.path());
        let notices = self.daily_try.write(&self.folders, recording);
        self.tell(notices);
    }

    fn write_results(&mut self) {
        let notices = self.results.write();
        self.tell(notices);
    }

    fn tell(&mut self, notices: Vec<Notice>) {
        self.updates.extend(notices.into_iter().map(Update::Notice));
    }

    fn tell_not_recording(&mut self, error: &FileError) {
        // A whole path is shown only to a player who typed it.
        let cause =
            if matches!(self.next_destination, RecordTo::Library) { without_folders(error) } else { error.to_string() };
        self.updates.push(Update::Notice(Notice::NotRecording(cause)));
        self.updates.push(Update::Recording(None));
    }

    /// When the current recording is to be closed, once its match has ended.
    fn closes_at(&self) -> Option<Millis> {
        self.current.as_ref()?.recording.closes_at()
    }

    /// Whether a write has failed, and has yet to be made good.
    fn is_behind(&self) -> bool {
        if self.daily_try.is_behind() {
            return true;
        }
        let is_failing =
            |current: &CurrentMatch| [current.recording_state, current.ticket_state].contains(&FileState::Failing);
        let is_journal_failing = self.journal.as_ref().is_some_and(JournalKeeper::is_failing);
        self.results.is_behind() || is_journal_failing || self.current.as_ref().is_some_and(is_failing)
    }
}

fn is_in_library(path: &Path, folders: &Folders) -> bool {
    let library = tickets::full_name(&folders.recordings());
    Path::new(&tickets::full_name(path)).parent() == Some(Path::new(&library))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::battle::{Sector, Side};
    use crate::keys::ComboBook;
    use crate::replay_files;

    fn start_match(destination: RecordTo, folders: &Folders) -> DiskStore {
        let mut store = DiskStore::new(destination, folders.clone(), None, Token::of("ticket"), Default::default());
        store.record_event(&Timed { at: 0, what: Event::Began(Setup::default()) });
        store.keep_ticket(Ticket::Solo(String::new()));
        store.record_event(&Timed { at: 5, what: Event::Fired(Side::Player, Sector::MIDDLE) });
        store.flush();
        store.catch_up(5);
        store
    }

    #[test]
    fn a_recording_that_could_not_be_made_is_made_later_with_all_its_events_and_its_ticket() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        let path = home.path().join("later").join("match.replay");
        let mut store = start_match(RecordTo::File(path.clone(), Existing::Keep), &folders);
        let told = store.take_updates();
        assert!(matches!(told[..], [Update::Notice(Notice::NotRecording(_)), Update::Recording(None)]), "{told:?}");

        store.catch_up(5 + RETRY_AFTER);
        assert!(store.take_updates().is_empty(), "the player is told only once");

        fs::create_dir(home.path().join("later")).unwrap();
        store.catch_up(store.deadline().unwrap());
        assert!(matches!(&store.take_updates()[..], [Update::Recording(Some(made))] if *made == path));
        assert!(store.leave(3000, Exit::Chosen));
        let replay = replay_files::open(&path, &ComboBook::built_in()).unwrap().replay;
        assert_eq!(replay.events.len(), 2);
        assert!(find_ticket(&folders, &path, &replay).is_ok());
    }

    #[test]
    fn a_later_try_never_replaces_what_another_copy_has_recorded_meanwhile() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("match.replay");
        let other_copy = Recorder::create(&path, Existing::Keep).unwrap();
        let mut store = start_match(RecordTo::File(path.clone(), Existing::Replace), &Folders::under(home.path()));
        other_copy.finish(0).unwrap();
        let recorded = fs::read(&path).unwrap();

        store.catch_up(5 + RETRY_AFTER);
        assert!(!store.leave(2000, Exit::Chosen));
        assert_eq!(fs::read(&path).unwrap(), recorded);
    }
}
