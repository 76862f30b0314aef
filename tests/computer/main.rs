//! The commands that show the computer's play, the review, the record and the rival, and their sentences.

mod career;
mod commands;
mod sentences;
