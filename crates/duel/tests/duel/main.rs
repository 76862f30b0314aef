//! Duels played in memory, with a clock that the test moves, and the fuzzing of what they read.
//!
//! These are one test program, because each further one would have to be linked.

mod actions;
mod cheats;
mod classic;
mod company;
mod fairness;
mod fuzz;
mod greeting;
mod holds;
mod hunts;
mod keys;
mod loadouts;
mod rulesets;
mod simulation;
mod solo;
mod support;
