//! The tests of the rules. They are one program, which is quicker to build than several.

mod battle;
mod computer;
mod figures;
mod keys;
mod review;
mod support;
mod tables;
