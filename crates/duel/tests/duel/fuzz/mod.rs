//! Seeded mutation fuzzing of the readers of replays and of both protocols.

mod mutate;
mod replays;
mod runner;
mod wire;
