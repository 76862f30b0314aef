//! The replays in a folder: listing, renaming and deleting them.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use web_time::{SystemTime, UNIX_EPOCH};

use super::{EXTENSION, ReplayError, file_name, open};
use crate::Millis;
use crate::battle::{Match, Mode, Outcome, Ruleset, Side};
use crate::keys::ComboBook;
use crate::log::OrLog;
use crate::replay::Opened;
use crate::sentences::battle::opponent_title_in;
use crate::storage::{self, FileError, is_device_name};
use crate::text::tidy;
use crate::work;

/// The characters that some system forbids in a name, or reads as a path.
pub const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// The most characters of a typed name that an error quotes.
const QUOTE_LIMIT: usize = 60;

/// One file of a folder.
#[derive(Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// When it was recorded or else last written, in seconds since 1970.
    pub date: i64,
    pub summary: Result<Summary, ReplayError>,
}

/// What a list shows of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub duration: Millis,
    pub presses: usize,
    pub combos: usize,
    /// Whether the file was closed properly, and not cut short.
    pub complete: bool,
    /// There is none for a file that holds only keys.
    pub battle: Option<BattleSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleSummary {
    pub mode: Mode,
    pub rules: Ruleset,
    /// The name that the opponent gave, if any.
    pub opponent: String,
    pub outcome: Outcome,
    /// The player's answered shots.
    pub shots: usize,
    pub hits: usize,
    /// The turns that the player had.
    pub turns: usize,
}

impl BattleSummary {
    /// Sums up a match as it stands.
    pub fn of(state: &Match) -> Self {
        Self {
            mode: state.setup.mode,
            rules: state.setup.rules,
            opponent: state.opponent.clone(),
            outcome: state.outcome(),
            shots: state.answers(Side::Player).count(),
            hits: state.chart(Side::Player).struck().len(),
            turns: state.turns_of(Side::Player),
        }
    }

    pub fn opponent_title(&self) -> String {
        opponent_title_in(self.mode, &self.opponent)
    }
}

impl Summary {
    fn of(Opened { replay, complete, .. }: Opened) -> Self {
        let has_match = !replay.events.is_empty();
        Self {
            duration: replay.duration,
            presses: replay.keys.presses().len(),
            combos: replay.keys.combos().len(),
            complete,
            battle: has_match.then(|| BattleSummary::of(&Match::after(&replay.events))),
        }
    }
}

impl Entry {
    /// The entry for the file at `path`, if there is one. `book` finds the combos in formats that do not store them.
    pub fn read(path: PathBuf, book: &ComboBook) -> Option<Self> {
        if !storage::is_file(&path) {
            return None;
        }
        entry(path, book).map(|(entry, _)| entry)
    }

    /// The match that it holds, if it can be read and holds one.
    pub fn battle(&self) -> Option<&BattleSummary> {
        self.summary.as_ref().ok()?.battle.as_ref()
    }
}

/// Every `.replay` file in `folder`, newest first. A folder that cannot be listed has none.
pub fn scan(folder: &Path, book: &ComboBook) -> Vec<Entry> {
    newest_first(replays_in(folder).into_iter().filter_map(|path| entry(path, book)).collect())
}

/// The same, with a pause after each file.
pub async fn scan_with_pauses(folder: &Path, book: &ComboBook) -> Vec<Entry> {
    let mut entries = Vec::new();
    for path in replays_in(folder) {
        entries.extend(entry(path, book));
        work::pause().await;
    }
    newest_first(entries)
}

fn newest_first(mut entries: Vec<(Entry, SystemTime)>) -> Vec<Entry> {
    entries.sort_by_cached_key(|(entry, written)| Reverse((entry.date, *written, entry.path.clone())));
    entries.into_iter().map(|(entry, _)| entry).collect()
}

/// The `.replay` files in `folder`, in no order.
pub fn replays_in(folder: &Path) -> Vec<PathBuf> {
    storage::files_in(folder).into_iter().filter(|path| is_replay(path)).collect()
}

/// The entry for a file, and the time that it was last written.
fn entry(path: PathBuf, book: &ComboBook) -> Option<(Entry, SystemTime)> {
    let written = storage::details(&path).or_log("read the date of a file")?.written;
    let opened = open(&path, book);
    let recorded = opened.as_ref().ok().and_then(|opened| opened.replay.date);
    let date = recorded.unwrap_or_else(|| written.duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs() as i64));
    Some((Entry { path, date, summary: opened.map(Summary::of) }, written))
}

/// The path in `folder` for a replay whose name a person has typed. An absolute path is taken as it is.
pub fn path_for(folder: &Path, typed: &str) -> Result<PathBuf, ReplayError> {
    let quoted = || tidy(typed, QUOTE_LIMIT);
    let mut path = file_name(typed).ok_or_else(|| ReplayError::BadName(quoted()))?;
    let name = if path.is_absolute() { path.file_name().unwrap_or_default() } else { path.as_os_str() };
    if name.to_string_lossy().contains(FORBIDDEN) || is_device_name(&path) {
        return Err(ReplayError::UnportableName(quoted()));
    }
    if !is_replay(&path) {
        // A name such as "round 1.5" seems to have an extension, but only `.replay` files are listed.
        path.add_extension(EXTENSION);
    }
    Ok(folder.join(path))
}

/// Gives a file a new name in the same folder, and returns its new path.
pub fn rename(path: &Path, new_name: &str) -> Result<PathBuf, ReplayError> {
    let target = path_for(path.parent().unwrap_or(path), new_name)?;
    if target.parent() != path.parent() {
        return Err(ReplayError::UnportableName(tidy(new_name, QUOTE_LIMIT)));
    }
    check_idle(path)?;
    if target == path {
        return Ok(target);
    }
    if differ_in_case_alone(path, &target) {
        // On a file system that ignores case, the new name counts as taken by this very file. So the file is moved to a
        // temporary name first.
        let aside = storage::vacant(path);
        move_file(path, &aside)?;
        move_file(&aside, &target).inspect_err(|_| _ = move_file(&aside, path).or_log("restore a name"))?;
    } else {
        move_file(path, &target)?;
    }
    Ok(target)
}

fn differ_in_case_alone(one: &Path, other: &Path) -> bool {
    one.to_string_lossy().to_lowercase() == other.to_string_lossy().to_lowercase()
}

fn move_file(from: &Path, to: &Path) -> Result<(), ReplayError> {
    storage::rename_to_new(from, to).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => ReplayError::NameTaken(to.to_owned()),
        _ => FileError::Write(to.to_owned(), error).into(),
    })
}

pub fn delete(path: &Path) -> Result<(), ReplayError> {
    check_idle(path)?;
    storage::remove(path).map_err(|error| FileError::Write(path.to_owned(), error).into())
}

/// Refuses a file that is being recorded into.
fn check_idle(path: &Path) -> Result<(), ReplayError> {
    if storage::is_being_recorded(path) { Err(ReplayError::InUse(path.to_owned())) } else { Ok(()) }
}

fn is_replay(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}
