//! A finished match, in the form that the record and the rival take it, and how to find those of the library.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

use crate::battle::{Match, Outcome};
use crate::keys::ComboBook;
use crate::replay_files::{self, Recorder, library};
use crate::storage::{self, Folders};

/// The word in a recording's name that marks its match as practice: one that was taken over from a replay, or that the
/// computer played for the player. The record and the rival leave such matches out.
pub const PRACTICE_LABEL: &str = "practice";

/// A file that was made within this many seconds of its recording's date is the original, and not a copy.
const SAME_MOMENT: u64 = 2;

/// A match that the player played to its end.
#[derive(Clone, Debug)]
pub struct Finished {
    /// Tells it from any other match, so that adding it to the record again corrects its entry and makes no second one.
    pub id: String,
    /// The date of its recording, in seconds since 1970.
    pub began: i64,
    /// When it ended, for a match that is added to the record some time afterwards. One that has only just ended has
    /// none, and goes last in the record even if the clock has been set back.
    pub ended: Option<SystemTime>,
    pub recording: Option<PathBuf>,
    pub state: Match,
}

/// The finished matches of the library, each once and in no order. It leaves out practice, the recording `except`, and
/// any that is still being written, whose session will add it.
pub(super) fn in_library(folders: &Folders, except: Option<&Path>) -> impl Iterator<Item = Finished> {
    let except = except.map(storage::resolved);
    let mut paths = library::replays_in(&folders.recordings());
    paths.retain(|path| !is_practice(path) && !Recorder::is_in_use(path));
    paths.retain(|path| except.as_ref().is_none_or(|except| storage::resolved(path) != *except));
    // Of a match and its copies, the original comes first.
    paths.sort_by_cached_key(|path| (storage::written_at(path), path.clone()));

    let book = ComboBook::built_in();
    let mut seen = HashSet::new();
    paths.into_iter().filter_map(move |path| read(path, &book)).filter(move |finished| seen.insert(finished.id.clone()))
}

/// Whether the name of a recording says that its match was practice.
pub fn is_practice(path: &Path) -> bool {
    path.file_stem().unwrap_or_default().to_string_lossy().contains(&format!("-{PRACTICE_LABEL}-"))
}

/// The match in a recording, if it was played to its end.
fn read(path: PathBuf, book: &ComboBook) -> Option<Finished> {
    let replay = replay_files::open(&path, book).ok()?.replay;
    let state = Match::after(&replay.events);
    if state.outcome() == Outcome::Unfinished {
        return None;
    }
    let file = storage::details(&path).ok()?;
    let written = file.written;
    let began = replay.date.unwrap_or_else(|| seconds(written));

    // A resumed match may have ended long after its date plus its length. The time of the file's last write is right
    // even then, unless the file is a copy.
    let is_original = file.made.is_some_and(|made| seconds(made).abs_diff(began) <= SAME_MOMENT);
    let by_length = u64::try_from(began).ok().and_then(|began| {
        let length = Duration::from_millis(replay.duration);
        UNIX_EPOCH.checked_add(Duration::from_secs(began).checked_add(length)?)
    });
    let ended = if is_original { written } else { by_length.unwrap_or(written) };

    let content = blake3::hash(format!("{:?} {:?}", state.fleet, state.shots).as_bytes());
    let id = format!("{:.16}-{began}", content.to_hex());
    Some(Finished { id, began, ended: Some(ended), recording: Some(path), state })
}

/// The seconds from 1970 to `time`.
pub(super) fn seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs() as i64)
}
