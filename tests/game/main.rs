//! The whole game in a headless `App`: real key and mouse messages in, what a player would see out.
#![cfg(feature = "gui")]

mod arcade;
mod battle;
mod board;
mod controls;
mod dialogs;
mod dojo;
mod fingers;
mod gamepad;
mod graphics;
mod hunts;
mod idle;
mod input;
mod languages;
mod layout;
mod library;
mod links;
mod opponent;
mod peers;
mod pictures;
mod puzzles;
mod rig;
mod settings;
mod steady;
mod theatre;
mod touch;
mod voyage;
