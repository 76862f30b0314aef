//! The whole game in a headless `App`: real key and mouse messages in, what a player would see out.
#![cfg(feature = "gui")]

mod battle;
mod dojo;
mod layout;
mod library;
mod rig;
mod settings;
mod theatre;
