//! Files on a disk.

mod folders;
mod growing;
mod lock;
mod looking;
mod syncer;
mod write_lock;
mod writing;

pub use folders::make_parent;
pub use growing::GrowingFile;
pub use lock::is_held as is_being_recorded;
pub use looking::{absolute, details, exists, files_in, is_file, is_folder, is_name_taken, read, resolved};
pub use syncer::sync_folder_of;
pub(super) use write_lock::WriteLock;
pub use writing::{
    check_not_input, check_writable, export_private, overwrite, private_file, remove, rename_to_new, save_for_player,
    sync, write, write_private,
};
