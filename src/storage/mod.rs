//! The user's folders, and reading and writing files safely.

mod decoding;
mod error;
mod folders;
pub mod lock;
mod names;
mod reading;
mod writing;

pub use decoding::{decode, decoded_stdin};
pub use error::FileError;
pub use folders::{Folders, make_parent};
pub use names::{is_device_name, name_of, numbered, shell_word, shown, vacant, without_folders};
pub use reading::{MIB, read, read_text, with_line_ends_of};
pub use writing::{
    Existing, check_name, check_not_input, check_writable, make_private, open_recording, private_file, rename_to_new,
    write, write_private,
};
