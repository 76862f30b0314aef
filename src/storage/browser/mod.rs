//! Files in a browser. `web/storage.js` holds them in memory, and copies each change to IndexedDB.
//!
//! So a write never fails here. If the copying does, [`watch_health`] says so, and it is tried again. There are no
//! links, devices or empty folders, and only one tab plays at a time.

mod disk;
mod files;
mod growing;
mod health;
mod script;

pub use disk::{download, pick_file, save_for_player, watch_drops};
pub(super) use files::WriteLock;
pub use files::{
    absolute, check_writable, details, exists, files_in, is_file, is_folder, is_name_taken, make_parent, overwrite,
    read, remove, rename_to_new, resolved, sync, sync_folder_of, write, write_private,
};
pub use growing::{GrowingFile, is_being_recorded};
pub use health::{Health, committed, set_notice_for_displaced_tab, watch_health};
