//! A few puzzles that are tried one after another.

use super::{Entry, PuzzleBook};
use crate::battle::Day;

#[derive(Clone, Debug)]
pub struct Sitting {
    entries: Vec<Entry>,
    /// The index of the puzzle in hand.
    current: usize,
    /// Whether each puzzle that has been answered was solved.
    results: Vec<bool>,
}

impl Sitting {
    /// The most puzzles that a sitting takes from the book.
    pub const LENGTH: usize = 5;

    /// There is none without a puzzle.
    pub fn of(entries: Vec<Entry>) -> Option<Self> {
        (!entries.is_empty()).then_some(Self { entries, current: 0, results: Vec::new() })
    }

    /// The first few puzzles that are due, if any are.
    pub fn from_book(book: &PuzzleBook, today: Day) -> Option<Self> {
        Self::of(book.due(today).into_iter().take(Self::LENGTH).cloned().collect())
    }

    pub fn current(&self) -> &Entry {
        &self.entries[self.current]
    }

    /// The number of the puzzle in hand, counted from 1.
    pub fn number(&self) -> usize {
        self.current + 1
    }

    pub fn total(&self) -> usize {
        self.entries.len()
    }

    pub fn is_on_last(&self) -> bool {
        self.number() == self.total()
    }

    pub fn note_answer(&mut self, is_solved: bool) {
        self.results.push(is_solved);
    }

    /// Goes on to the next puzzle, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        if self.is_on_last() {
            return false;
        }
        self.current += 1;
        true
    }

    pub fn answered(&self) -> usize {
        self.results.len()
    }

    pub fn solved(&self) -> usize {
        self.results.iter().filter(|&&is_solved| is_solved).count()
    }
}
