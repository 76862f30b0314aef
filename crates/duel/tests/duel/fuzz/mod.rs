//! Seeded mutation fuzzing of the readers of replays, of the codes of hunts and of both protocols.

mod codes;
mod replays;
mod wire;
