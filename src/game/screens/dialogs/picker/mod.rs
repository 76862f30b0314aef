//! Asks the player for a file: in a dialog of the game's own on a desktop, and with the system's picker in a browser.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod system;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::battle::Ship;

pub fn plugin(app: &mut App) {
    app.add_message::<Pick>().add_message::<Picked>().add_plugins(system::plugin);
}

/// Asks the player for a file, and says what it is for.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Replay,
    /// A replay whose keys the player will try to copy in the dojo.
    Trial,
    /// A gnuplot data file with the drawing of this ship.
    Figure(Ship),
    /// A backup to load.
    Backup,
    /// The folder to save a backup in. A browser has one for all its downloads, so there the player is not asked.
    BackupFolder,
}

/// The file that the player chose.
#[derive(Message)]
pub struct Picked {
    pub purpose: Pick,
    pub path: PathBuf,
}
