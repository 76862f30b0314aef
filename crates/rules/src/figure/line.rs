//! The numbered lines of a data file.

use crate::untrusted::tidy;

/// The most characters of a line that a message quotes.
const QUOTE_LIMIT: usize = 60;
/// DOS programs end a file with it.
const CTRL_Z: char = '\u{1A}';

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// The line as a message quotes it. A character that cannot be seen is shown as `�`, since it may be the fault.
    pub fn quoted(self) -> String {
        let visible = self.text.replace('\t', " ").replace(is_invisible, "\u{FFFD}");
        tidy(&visible, QUOTE_LIMIT)
    }
}

/// Joining two files can leave a byte order mark in the middle.
fn is_invisible(character: char) -> bool {
    character.is_control() || character == '\u{FEFF}'
}

/// A line may end with LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = without_end_mark(text).split("\r\n").flat_map(|part| part.split(['\n', '\r']));
    (1..).zip(lines).map(|(number, text)| Line { number, text })
}

/// Drops a last Ctrl-Z, and the line `e` that ends data copied from a gnuplot script.
fn without_end_mark(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z);
    match text.strip_suffix('e') {
        Some(before) if before.ends_with(['\n', '\r']) => before,
        _ => text,
    }
}
