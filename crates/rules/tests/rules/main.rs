//! The tests of the rules. They are one program, which is quicker to build than several.

mod battle;
mod computer;
mod figures;
mod keys;
mod review;
mod scans_and_guards;
mod support;
mod tables;
mod voyage;
