//! The name of a replay's file, as a person types it.

use std::path::{PathBuf, is_separator};

/// The extension of a replay's file.
pub const EXTENSION: &str = "replay";

/// Drops the quotes around a name, and adds `.replay` if it has no extension.
pub fn file_name(typed: &str) -> Option<PathBuf> {
    let typed = typed.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»')];
    let unquoted = quotes.into_iter().find_map(|(open, close)| typed.strip_prefix(open)?.strip_suffix(close));
    let name = unquoted.unwrap_or(typed).trim();
    let last = name.rsplit(is_separator).next().unwrap_or_default();
    if last.trim_matches('.').is_empty() || name.contains(char::is_control) {
        return None;
    }
    let path = PathBuf::from(name);
    let has_extension = path.extension().is_some_and(|extension| !extension.is_empty());
    Some(if has_extension { path } else { path.with_extension(EXTENSION) })
}
