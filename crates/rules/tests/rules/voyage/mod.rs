//! The voyage: its course, its captains, its perks, and how hard it is.

mod balance;
mod captains;
mod course;
mod perks;
