//! How a finished match is judged.

mod decisions;
mod grades;
mod result;
