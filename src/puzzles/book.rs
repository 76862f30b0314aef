//! The puzzles that the player has yet to solve. They are kept in `puzzles.json`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::battle::{Day, Match, Side};
use crate::computer::Puzzle;
use crate::hunt::calendar::as_date;
use crate::storage::DataFile;
use crate::text::tr;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleBook {
    /// Those of the newest match come first.
    puzzles: Vec<Entry>,
    /// The matches whose puzzles have been put in. So one that has been solved is not put in again.
    searched: BTreeSet<Fingerprint>,
}

/// A puzzle with its place in the book.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The match that it is from.
    source: Fingerprint,
    /// There is none until it has been missed.
    returns: Option<ReturnDay>,
    #[serde(with = "as_recording")]
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ReturnDay(#[serde(with = "as_date")] Day);

/// Tells one match from another, whatever its recording is called and wherever it lies.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    /// It is stored, so it must come out the same in every release.
    pub fn of(state: &Match) -> Self {
        let mut hasher = blake3::Hasher::new();
        for shot in &state.shots {
            let is_hit = shot.answer.is_some_and(|answer| answer.what.is_hit());
            hasher.update(&[u8::from(shot.by == Side::Player), shot.target.x(), shot.target.y(), u8::from(is_hit)]);
        }
        Self(format!("{:.16}", hasher.finalize().to_hex()))
    }
}

impl Entry {
    pub fn new(source: Fingerprint, puzzle: Puzzle) -> Self {
        Self { source, returns: None, puzzle }
    }

    pub fn was_missed(&self) -> bool {
        self.returns.is_some()
    }

    fn is_due(&self, today: Day) -> bool {
        self.returns.is_none_or(|ReturnDay(day)| day <= today)
    }

    fn is_same_puzzle(&self, other: &Self) -> bool {
        self.source == other.source && self.puzzle.position().action_count() == other.puzzle.position().action_count()
    }
}

impl DataFile for PuzzleBook {
    const NAME: &'static str = "puzzles";
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.puzzles.len() <= Self::LIMIT
    }

    /// For a match that both have searched, this one knows best which of its puzzles are left.
    fn merge(&mut self, other: Self) {
        self.puzzles.extend(other.puzzles.into_iter().filter(|entry| !self.searched.contains(&entry.source)));
        self.searched.extend(other.searched);
        self.trim();
    }
}

impl PuzzleBook {
    /// The most puzzles that it holds.
    pub const LIMIT: usize = 60;

    pub fn has_searched(&self, source: &Fingerprint) -> bool {
        self.searched.contains(source)
    }

    /// Puts in the puzzles of the newest match so far, unless that has been done before.
    pub fn add(&mut self, source: &Fingerprint, puzzles: &[Entry]) {
        if self.searched.insert(source.clone()) {
            self.puzzles.splice(0..0, puzzles.iter().cloned());
            self.trim();
        }
    }

    /// The puzzles that can be tried `today`. Those that have come back are first.
    pub fn due(&self, today: Day) -> Vec<&Entry> {
        let mut due: Vec<&Entry> = self.puzzles.iter().filter(|entry| entry.is_due(today)).collect();
        due.sort_by_key(|entry| Reverse(entry.was_missed()));
        due
    }

    /// A sentence on the puzzles that are due or on how to get some, and one on any that come back later.
    pub fn standing(&self, today: Day) -> Vec<String> {
        let due = self.due(today).len();
        let waiting = self.puzzles.len() - due;
        let mut sentences = vec![match due {
            0 if self.searched.is_empty() => tr!("puzzles-none-yet"),
            0 => tr!("puzzles-none-left"),
            _ => tr!("puzzles-due", count = due),
        }];
        if waiting > 0 {
            sentences.push(tr!("puzzles-waiting", count = waiting));
        }
        sentences
    }

    /// A puzzle that is solved leaves the book, and one that is missed returns tomorrow.
    ///
    /// Solving one before the day that it returns changes nothing, since the player has only just seen its answer.
    pub fn note_answer(&mut self, answered: &Entry, is_solved: bool, today: Day) {
        if is_solved {
            self.puzzles.retain(|entry| !(entry.is_same_puzzle(answered) && entry.is_due(today)));
            return;
        }
        let returns = Some(ReturnDay(today.next().unwrap_or(today)));
        match self.puzzles.iter_mut().find(|entry| entry.is_same_puzzle(answered)) {
            Some(entry) => entry.returns = returns,
            None => self.puzzles.insert(0, Entry { returns, ..answered.clone() }),
        }
        self.trim();
    }

    /// Drops the oldest puzzles that are over the limit. Those that were missed go only when no other is left.
    fn trim(&mut self) {
        while self.puzzles.len() > Self::LIMIT {
            let oldest_untried = self.puzzles.iter().rposition(|entry| !entry.was_missed());
            self.puzzles.remove(oldest_untried.unwrap_or(self.puzzles.len() - 1));
        }
    }
}

/// Stores a [`Puzzle`] as a recording of its events, in Base64.
mod as_recording {
    use base64::Engine;
    use base64::engine::general_purpose::STANDARD;
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    use crate::computer::Puzzle;
    use crate::keys::ComboBook;
    use crate::replay::{self, Format, Replay};

    pub fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
        let replay = Replay { events: puzzle.events().to_vec(), ..Replay::default() };
        let bytes = replay::encode(&replay, Format::Recording).map_err(|_| ser::Error::custom("too long a match"))?;
        serializer.serialize_str(&STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let bytes = STANDARD.decode(String::deserialize(deserializer)?).map_err(de::Error::custom)?;
        // A recording that is cut short may end with an earlier shot, which was no mistake.
        let opened = replay::decode(&bytes, &ComboBook::built_in()).ok().filter(|opened| opened.complete);
        opened.and_then(|opened| Puzzle::new(opened.replay.events)).ok_or_else(|| de::Error::custom("not a puzzle"))
    }
}
