//! Reads a replay from its file.

use std::path::Path;

use super::ReplayError;
use crate::keys::ComboBook;
use crate::replay::{self, FILE_LIMIT, Opened};
use crate::storage;

/// Reads a file. `book` finds the combos in the formats that do not store them.
pub fn open(path: &Path, book: &ComboBook) -> Result<Opened, ReplayError> {
    let (opened, _bytes) = read(path, book)?;
    Ok(opened)
}

/// As [`open`], with the file's bytes too.
pub fn read(path: &Path, book: &ComboBook) -> Result<(Opened, Vec<u8>), ReplayError> {
    let bytes = storage::read(path, FILE_LIMIT)?;
    let opened = replay::decode(&bytes, book).map_err(|error| ReplayError::Refused(path.to_owned(), error))?;
    Ok((opened, bytes))
}
