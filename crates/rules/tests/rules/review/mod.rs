//! How a finished match is judged.

mod decisions;
mod grades;
mod puzzles;
mod result;
