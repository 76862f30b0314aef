//! Seeded mutation fuzzing of the figure reader, and of the sentences about a damaged replay.

mod figures;
#[path = "../../crates/duel/tests/duel/fuzz/mutate.rs"]
mod mutate;
mod replays;
#[path = "../../crates/duel/tests/duel/fuzz/runner.rs"]
mod runner;
