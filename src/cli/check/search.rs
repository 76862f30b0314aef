//! Finds the files to mark among files and folders.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::text::tr;

pub enum Found {
    File(PathBuf),
    Unreadable(PathBuf, io::Error),
    /// A folder that was named, and holds nothing to mark.
    Empty(PathBuf),
}

/// Each file that is named, and those that are `wanted` at any depth in each folder, in order of name.
pub fn search(paths: &[PathBuf], wanted: fn(&Path) -> bool) -> Vec<Found> {
    let mut found = Vec::new();
    for path in paths {
        let before = found.len();
        if path.is_dir() {
            search_folder(path, wanted, &mut found);
        } else {
            found.push(file(path.clone()));
        }
        if found.len() == before {
            found.push(Found::Empty(path.clone()));
        }
    }
    found
}

fn search_folder(folder: &Path, wanted: fn(&Path) -> bool, found: &mut Vec<Found>) {
    let mut entries: Vec<fs::DirEntry> = match fs::read_dir(folder).and_then(Iterator::collect) {
        Ok(entries) => entries,
        Err(error) => return found.push(Found::Unreadable(folder.to_owned(), error)),
    };
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        // Version control, and the twin that macOS gives each file in an archive, are hidden.
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        let path = entry.path();
        // A link to a folder is not followed, since it may lead round in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search_folder(&path, wanted, found);
        } else if wanted(&path) {
            found.push(file(path));
        }
    }
}

/// Opening a pipe or a terminal would wait for ever.
fn file(path: PathBuf) -> Found {
    match path.metadata() {
        Ok(metadata) if metadata.is_file() => Found::File(path),
        Ok(_) => Found::Unreadable(path, io::Error::other(tr!("cause-not-a-file"))),
        Err(error) => Found::Unreadable(path, error),
    }
}
