//! Tickets: what resuming needs beyond a recording, kept in the user's data folder.
//!
//! A recording holds nothing that points to its ticket. The ticket knows its recording by the date and by a hash of
//! the events that set the match up, so the two find each other after a move or a rename.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::Timed;
use crate::battle::{Event, Match};
use crate::career::{self, Finished, Record, Repair};
use crate::duel::Ticket;
use crate::keys::ComboBook;
use crate::log::OrLog;
use crate::net::{Code, Endpoint};
use crate::protocol::proof::Token;
use crate::replay::Replay;
use crate::replay_files::library;
use crate::replay_files::{self, Recorder, ReplayError};
use crate::storage::{self, FileError, Folders, files_in, shown};
use crate::text::tr;

/// The version of the ticket's format.
pub const VERSION: u32 = 1;
/// A draft is the temporary file that a ticket is written to before it is renamed. One older than this is abandoned.
const DRAFT_LIFE: Duration = Duration::from_secs(3600);
const SIZE_LIMIT: u64 = 1 << 20;
/// How many of the library's newest files are searched for a recording that was renamed.
const FILES_SEARCHED: usize = 20;

/// A ticket as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TicketFile {
    pub version: u32,
    /// The match's name in the record. A ticket from an older release may have none.
    pub id: Option<String>,
    /// Where the recording was last seen.
    pub recording: String,
    /// The recording's date in seconds since 1970. It may differ by a second from the one in the recording.
    pub date: i64,
    #[serde(rename = "opening")]
    pub setup_hash: SetupHash,
    pub endpoint: Option<Endpoint>,
    pub ticket: Ticket,
    /// Whether the match goes on from the recording of another.
    #[serde(default)]
    pub taken_over: bool,
    /// Whether the computer has played some of it for the player.
    #[serde(default)]
    pub auto: bool,
}

/// A hash of the events that set a match up, with their times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetupHash(Token);

impl SetupHash {
    /// The hash before any event.
    pub fn blank() -> Self {
        Self(Token::of("bnv2 opening"))
    }

    /// The hash after one more event. An event that sets nothing up leaves it as it is.
    pub fn then(self, Timed { at, what }: &Timed<Event>) -> Self {
        Self(match what {
            Event::Began(setup) => {
                Self::blank().0.sign(format_args!("{at} began {} {}", setup.rules.fleet.id(), setup.player))
            }
            Event::Met(name) => self.0.sign(format_args!("{at} met {name}")),
            Event::Placed(ship) => {
                self.0.sign(format_args!("{at} placed {} {}", ship.ship().wire_name(), ship.origin()))
            }
            Event::Ready => self.0.sign(format_args!("{at} ready")),
            _ => self.0,
        })
    }
}

/// Why a recording has no ticket to go on with.
pub enum NoTicket {
    Missing,
    /// No usable ticket fits, and this one, which might have, cannot be read.
    Bad(BadTicket),
    /// The recording has lost the fleet that its ticket was written for.
    CutTooEarly,
}

/// A ticket that cannot be used.
#[derive(Debug)]
pub enum BadTicket {
    Unreadable(FileError),
    Damaged(PathBuf),
    Newer(PathBuf),
}

impl fmt::Display for BadTicket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(error) => error.to_string(),
            Self::Damaged(path) => tr!("ticket-damaged", file = shown(path)),
            Self::Newer(path) => tr!("ticket-newer", file = shown(path)),
        })
    }
}

impl TicketFile {
    fn read(path: &Path) -> Result<Self, BadTicket> {
        let bytes = storage::read(path, SIZE_LIMIT).map_err(BadTicket::Unreadable)?;
        let damaged = |_| BadTicket::Damaged(path.to_owned());
        let json: serde_json::Value = serde_json::from_slice(&bytes).map_err(damaged)?;
        if json["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(BadTicket::Newer(path.to_owned()));
        }
        serde_json::from_value(json).map_err(damaged)
    }

    fn is_dated_like(&self, replay: &Replay) -> bool {
        replay.date.is_some_and(|date| date.abs_diff(self.date) <= 1)
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        let json = serde_json::to_vec_pretty(self).map_err(|error| FileError::Write(path.to_owned(), error.into()))?;
        if differs_only_in_count(path, &json) && storage::overwrite(path, &json).is_ok() {
            return Ok(());
        }
        storage::write_private(path, &json).or_else(|error| self.write_in_place(path).map_err(|_| error))
    }

    /// A full disk has no room for a second file, but without its indents a ticket fits where the last one was.
    fn write_in_place(&self, path: &Path) -> io::Result<()> {
        let mut json = serde_json::to_vec(self)?;
        let room = storage::details(path)?.length as usize;
        if json.len() > room {
            return Err(io::ErrorKind::StorageFull.into());
        }
        json.resize(room, b' ');
        storage::overwrite(path, &json)?;
        storage::sync(path)
    }
}

/// Whether `json` differs from the ticket at `path` only in a few digits, as when its count of shots has gone up. The
/// count changes at every shot, so it is written in place, with no wait for the disk. Half of such a write still leaves
/// a good ticket.
fn differs_only_in_count(path: &Path, json: &[u8]) -> bool {
    const MOST_DIGITS: usize = 3;

    let Ok(before) = storage::read(path, SIZE_LIMIT) else { return false };
    let changes: Vec<(&u8, &u8)> = before.iter().zip(json).filter(|(old, new)| old != new).collect();
    let are_digits = changes.iter().all(|(old, new)| old.is_ascii_digit() && new.is_ascii_digit());
    before.len() == json.len() && changes.len() <= MOST_DIGITS && are_digits
}

/// A path for a new ticket.
pub fn new_path(folders: &Folders, name: Token) -> PathBuf {
    folder(folders).join(format!("{:.16}.json", name.to_string()))
}

/// How a ticket names the recording at `path`.
pub fn full_name(path: &Path) -> String {
    storage::resolved(path).to_string_lossy().into_owned()
}

/// The ticket of the recording at `path`, and where it is kept.
pub fn find_ticket(folders: &Folders, path: &Path, replay: &Replay) -> Result<(PathBuf, TicketFile), NoTicket> {
    let (usable, bad) = read_all(folders);
    if let Some(found) = best_fit(&usable, path, replay) {
        return Ok(found.clone());
    }
    if !Match::after(&replay.events).ready {
        // The recording lacks some of the events that its ticket knows it by.
        let name = full_name(path);
        let same_date: Vec<_> = usable.into_iter().filter(|(_, stored)| stored.is_dated_like(replay)).collect();
        // Against the computer, the player can simply place the fleet again. Online, its hash was already sent.
        let can_go_on = |stored: &TicketFile| stored.recording == name && matches!(stored.ticket, Ticket::Solo(_));
        if let Some(found) = same_date.iter().find(|(_, stored)| can_go_on(stored)) {
            return Ok(found.clone());
        }
        if !same_date.is_empty() {
            return Err(NoTicket::CutTooEarly);
        }
    }
    Err(bad.into_iter().next().map_or(NoTicket::Missing, NoTicket::Bad))
}

/// Adds to the record the matches that ended and never reached it, because of a crash or a full disk.
/// Any damaged files that it meets are noted in `repairs`.
///
/// A match keeps its ticket until it has been counted, so one that fails here is tried again the next time.
pub fn count_unrecorded_results(folders: &Folders, repairs: &mut Vec<Repair>) {
    remove_drafts(folders);
    let (tickets, _) = read_all(folders);
    for (ticket_path, stored) in tickets {
        let Some(finished) = uncounted_match(&stored) else { continue };
        if career::count(&finished, folders, repairs).or_log("count a match").is_some() {
            storage::remove(&ticket_path).or_log("remove a ticket");
            repairs.extend(career::start_judging(finished, folders).finish().unwrap_or_default());
        }
    }
}

/// A crash in the middle of writing a ticket leaves its draft behind, with a match's secrets in it.
fn remove_drafts(folders: &Folders) {
    for path in files_in(&folder(folders)) {
        let is_draft = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(".tmp"));
        let is_stale = storage::written_at(&path).is_some_and(|time| time.elapsed().is_ok_and(|age| age > DRAFT_LIFE));
        if is_draft && is_stale {
            storage::remove(&path).or_log("remove the draft of a ticket");
        }
    }
}

/// The match of this ticket, if it is the player's own and its recording shows that it has ended.
fn uncounted_match(stored: &TicketFile) -> Option<Finished> {
    let path = Path::new(&stored.recording);
    if stored.taken_over || stored.auto || !storage::is_file(path) || Recorder::is_in_use(path) {
        return None;
    }
    let id = stored.id.clone()?;
    let replay = replay_files::open(path, &ComboBook::built_in()).ok()?.replay;
    let state = Match::after(&replay.events);
    if state.ending.is_none() || !stored.is_dated_like(&replay) || !setup_hashes(&replay).contains(&stored.setup_hash) {
        return None;
    }
    let ended = storage::written_at(path);
    Some(Finished { id, began: stored.date, ended, recording: Some(path.to_owned()), state })
}

/// Deletes a recording, and its ticket too unless it was only a copy. Its match stays in the record.
pub fn delete(path: &Path, folders: &Folders, repairs: &mut Vec<Repair>) -> Result<(), ReplayError> {
    count_unrecorded_results(folders, repairs);
    if let Some(record) = Record::read(folders, repairs).or_log("read the record") {
        // If the match has not been reviewed for the record yet, this is the last chance.
        repairs.extend(record.start_judging(path, folders).finish().unwrap_or_default());
    }
    let (tickets, _) = read_all(folders);
    let name = full_name(path);
    let ticket = match replay_files::open(path, &ComboBook::built_in()) {
        Ok(opened) => best_fit(&tickets, path, &opened.replay),
        Err(_) => tickets.iter().find(|(_, stored)| stored.recording == name),
    };
    library::delete(path)?;
    if let Some((ticket, stored)) = ticket
        && !storage::exists(Path::new(&stored.recording))
    {
        storage::remove(ticket).map_err(|error| FileError::Write(ticket.clone(), error))?;
    }
    Ok(())
}

/// The newest match that can be resumed, and that no running copy has open.
pub fn unfinished(folders: &Folders) -> Option<PathBuf> {
    let (tickets, _) = read_all(folders);
    newest_unfinished(folders, tickets)
}

/// The same, among the matches by the invitation that has this code.
pub fn unfinished_by_invitation(folders: &Folders, code: Code) -> Option<PathBuf> {
    let (mut tickets, _) = read_all(folders);
    tickets.retain(|(_, stored)| matches!(&stored.endpoint, Some(Endpoint::Invite(invite)) if invite.code == code));
    newest_unfinished(folders, tickets)
}

fn newest_unfinished(folders: &Folders, tickets: Vec<(PathBuf, TicketFile)>) -> Option<PathBuf> {
    let mut candidates: Vec<PathBuf> = tickets.iter().map(|(_, stored)| PathBuf::from(&stored.recording)).collect();
    if candidates.iter().any(|path| !storage::exists(path)) {
        candidates.extend(newest_first(files_in(&folders.recordings())).take(FILES_SEARCHED));
    }
    let book = ComboBook::built_in();
    newest_first(candidates).filter(|path| storage::is_file(path) && !Recorder::is_in_use(path)).find(|path| {
        replay_files::open(path, &book).is_ok_and(|opened| {
            Match::after(&opened.replay.events).ending.is_none() && best_fit(&tickets, path, &opened.replay).is_some()
        })
    })
}

/// The ticket of the recording at `path`. Of several that fit, one that names this very file wins, and then the one
/// whose hash covers the most events.
fn best_fit<'a>(
    tickets: &'a [(PathBuf, TicketFile)],
    path: &Path,
    replay: &Replay,
) -> Option<&'a (PathBuf, TicketFile)> {
    let hashes = setup_hashes(replay);
    let name = full_name(path);
    let fit = |stored: &TicketFile| {
        let events_known = hashes.iter().rposition(|hash| *hash == stored.setup_hash)?;
        let names_this_file = stored.recording == name;
        let knows_whole_setup = events_known == hashes.len() - 1;
        // A ticket may have been written before the setup was complete. But recordings that start in the same second
        // can begin alike, so such a ticket is not taken while the recording that it names still exists.
        let is_own = names_this_file || knows_whole_setup || !storage::exists(Path::new(&stored.recording));
        (is_own && stored.is_dated_like(replay)).then_some((names_this_file, events_known))
    };
    let fitting = tickets.iter().filter_map(|ticket| Some((fit(&ticket.1)?, ticket)));
    fitting.max_by_key(|(fit, _)| *fit).map(|(_, ticket)| ticket)
}

/// The hash before the first event, and after each one.
fn setup_hashes(replay: &Replay) -> Vec<SetupHash> {
    let mut hash = SetupHash::blank();
    let mut hashes = vec![hash];
    for event in &replay.events {
        hash = hash.then(event);
        hashes.push(hash);
    }
    hashes
}

/// The tickets that this version can use, and the others, which are left as they are. The newest come first.
fn read_all(folders: &Folders) -> (Vec<(PathBuf, TicketFile)>, Vec<BadTicket>) {
    let (mut usable, mut bad) = (Vec::new(), Vec::new());
    for path in newest_first(files_in(&folder(folders))) {
        if path.extension().is_some_and(|end| end == "json") {
            match TicketFile::read(&path) {
                Ok(stored) => usable.push((path, stored)),
                Err(ticket) => bad.push(ticket),
            }
        }
    }
    (usable, bad)
}

fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("tickets")
}

fn newest_first(mut paths: Vec<PathBuf>) -> impl Iterator<Item = PathBuf> {
    paths.sort_by_cached_key(|path| Reverse(storage::written_at(path)));
    paths.into_iter()
}
