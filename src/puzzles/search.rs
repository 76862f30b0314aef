//! Looks through matches for puzzles. It is long work, with pauses.

use std::cmp::Reverse;

use super::{Entry, Fingerprint, PuzzleBook};
use crate::battle::{Event, Match, Outcome, Side};
use crate::computer::Puzzle;
use crate::keys::ComboBook;
use crate::replay_files::{self, library};
use crate::storage::{self, DataError, DataFile, Folders, Repair};
use crate::{Timed, career, work};

/// How many of the library's newest matches are searched.
const MATCHES_SEARCHED: usize = 5;

/// The puzzles of one match, in the order that they came up.
pub struct Findings {
    source: Fingerprint,
    pub entries: Vec<Entry>,
}

impl Findings {
    /// Puts them in the player's book, unless that match has been searched before.
    pub fn keep(&self, folders: &Folders, repairs: &mut Vec<Repair>) -> Result<PuzzleBook, DataError> {
        PuzzleBook::change(folders, repairs, |book| book.add(&self.source, &self.entries))
    }
}

pub async fn search_match(events: &[Timed<Event>]) -> Findings {
    let state = Match::after(events);
    let review = work::review_side(&state, Side::Player).await;
    let source = Fingerprint::of(&state);
    let mut entries = Vec::new();
    for puzzle in Puzzle::of_match(events, &review) {
        entries.push(Entry::new(source.clone(), puzzle));
        work::pause().await;
    }
    // A later position would give away where the ships of an earlier one lie.
    entries.sort_by_key(|entry| entry.puzzle.position().action_count());
    Findings { source, entries }
}

/// The player's book, once it has the puzzles of the newest matches in the library.
pub async fn search_library(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<PuzzleBook, DataError> {
    let mut book = PuzzleBook::read(folders, repairs)?;
    for events in newest_matches(folders).await.iter().rev() {
        if !book.has_searched(&Fingerprint::of(&Match::after(events))) {
            book = search_match(events).await.keep(folders, repairs)?;
        }
    }
    Ok(book)
}

/// The events of the last few matches that the player fired in and finished, newest first. Practice is left out, and
/// so is a file that cannot be read.
async fn newest_matches(folders: &Folders) -> Vec<Vec<Timed<Event>>> {
    let mut paths = library::replays_in(&folders.recordings());
    paths.retain(|path| !career::is_practice(path));
    paths.sort_by_cached_key(|path| Reverse((storage::written_at(path), path.clone())));

    let combos = ComboBook::built_in();
    let mut matches = Vec::new();
    for path in paths {
        work::pause().await;
        let Ok(opened) = replay_files::open(&path, &combos) else { continue };
        let state = Match::after(&opened.replay.events);
        if state.outcome() != Outcome::Unfinished && state.answers(Side::Player).next().is_some() {
            matches.push(opened.replay.events);
        }
        if matches.len() == MATCHES_SEARCHED {
            break;
        }
    }
    matches
}
