//! The real program in real windows, played with real clicks and keys. `tests/run` runs these.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod battle;
mod commands;
mod desktops;
mod dojo;
mod theatre;
mod viewing;
