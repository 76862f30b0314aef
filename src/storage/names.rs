//! The names of files: showing them, and choosing free ones.

use std::cell::Cell;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::FileError;
use crate::text::{is_unsafe_to_show, tidy, tr};

/// A path as it appears in a message: safe to show, and without its folders while [`without_folders`] runs.
pub fn shown(path: &Path) -> String {
    let text = match path.file_name() {
        Some(name) if OMITS_FOLDERS.get() => name,
        _ => path.as_os_str(),
    };
    tidy(&text.to_string_lossy(), usize::MAX)
}

/// A message that calls each file by its name alone, for a player who never typed a path.
pub fn without_folders(message: &impl Display) -> String {
    let before = OMITS_FOLDERS.replace(true);
    let text = message.to_string();
    OMITS_FOLDERS.set(before);
    text
}

/// What the window calls a file.
pub fn name_of(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}

thread_local! {
    /// Set while [`without_folders`] formats a message. `Display` takes no options, and errors nest inside one another,
    /// so this is how [`shown`] learns that it should leave the folders out.
    static OMITS_FOLDERS: Cell<bool> = const { Cell::new(false) };
}

/// A path as one word of a command that can be pasted into a shell, if there is a safe way to write it.
pub fn shell_word(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|text| !text.contains(is_unsafe_to_show))?;
    // A leading dash would make it an option.
    let text = if text.starts_with('-') { format!("./{text}") } else { text.to_owned() };
    if cfg!(windows) {
        // No way of quoting these characters works in both cmd and PowerShell.
        let is_unsafe = text.contains(['$', '%', '`', '!', '"', '“', '”', '„']);
        if is_unsafe { None } else { Some(format!("\"{text}\"")) }
    } else {
        shlex::try_quote(&text).ok().map(String::from)
    }
}

/// Whether Windows takes this file for a device, as it does `CON` and `nul.replay`.
pub fn is_device_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(number) => matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')),
        None => ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem),
    }
}

/// On Windows, refuses the name of a device, where whatever is written would be lost.
pub fn check_name(path: &Path) -> Result<(), FileError> {
    if cfg!(windows) && is_device_name(path) {
        return Err(FileError::Write(path.to_owned(), io::Error::other(tr!("cause-device-name"))));
    }
    Ok(())
}

/// `match.replay` as `match-2.replay`.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// `path`, or the first numbered name after it that no file has.
pub fn vacant(path: &Path) -> PathBuf {
    let mut names = std::iter::once(path.to_owned()).chain((2..).map(|number| numbered(path, number)));
    names.find(|name| !super::is_name_taken(name)).unwrap_or_default()
}
