//! The user's folders, and reading and writing files safely.
//!
//! Files are on a disk, or in a browser's storage. `native` and `browser` offer the same functions for the two, and
//! the rest of the program touches files only through them.

#[cfg(target_family = "wasm")]
mod browser;
mod data_file;
mod decoding;
mod details;
mod error;
mod folders;
mod names;
#[cfg(not(target_family = "wasm"))]
mod native;
mod reading;

#[cfg(target_family = "wasm")]
pub use browser::*;
pub use data_file::{DataError, DataFile, Repair};
pub use decoding::{decode, decoded_stdin};
pub use details::{Details, written_at};
pub use error::FileError;
pub use folders::Folders;
pub use names::{check_name, is_device_name, name_of, numbered, shell_word, shown, vacant, without_folders};
#[cfg(not(target_family = "wasm"))]
pub use native::*;
pub use reading::{MIB, read_text, text_of, with_line_ends_of};

/// Whether a write may take the place of a file that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}
