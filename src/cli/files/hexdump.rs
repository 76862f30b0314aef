//! `replay hexdump`: the bytes of any file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::output::{self, Failure};
use crate::replay::hexdump_lines;
use crate::storage::FileError;

/// The bytes shown at a time, which make a whole number of lines. A file may be of any size.
const BLOCK: u64 = 64 * 1024;

pub fn hexdump(path: &Path) -> Result<(), Failure> {
    let unreadable = |error| FileError::Read(path.to_owned(), error);
    let file = File::open(path).map_err(unreadable)?;
    let mut block = Vec::new();
    let mut offset = 0;
    while (&file).take(BLOCK).read_to_end(&mut block).map_err(unreadable)? > 0 {
        output::print(hexdump_lines(&block, offset))?;
        offset += block.len() as u64;
        block.clear();
    }
    Ok(())
}
