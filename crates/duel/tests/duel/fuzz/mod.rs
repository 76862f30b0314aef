//! Seeded mutation fuzzing of the readers of replays and of both protocols.

mod replays;
mod wire;
