//! The parts that the reports on replays share.

use std::path::Path;

use crate::replay::{Opened, Section, hex};
use crate::sentences::Describe;
use crate::storage::shell_word;
use crate::text::tr;

/// How many bytes of each section the table shows.
const BYTES_SHOWN: usize = 4;
/// Room for those bytes in hexadecimal, and for the dots after them.
const CONTENT_WIDTH: usize = 15;

/// A title in a box, with some lines under it.
pub fn boxed(title: &str, lines: &[String]) -> String {
    let width = lines.iter().map(|line| line.chars().count()).fold(title.chars().count(), usize::max);
    let rule = "═".repeat(width + 2);
    let divider = if lines.is_empty() { String::new() } else { format!("╠{rule}╣\n") };
    let body: String = lines.iter().map(|line| format!("║ {line:width$} ║\n")).collect();
    format!("╔{rule}╗\n║ {title:^width$} ║\n{divider}{body}╚{rule}╝\n")
}

/// The table of a file's sections.
pub fn structure(opened: &Opened, bytes: &[u8]) -> String {
    let last_offset = opened.sections.last().map_or(0, |section| section.bytes.start);
    let offset_width = format!("{last_offset:#06X}").len();
    let row = |offset: String, content: String, description: String| {
        format!("{offset:offset_width$} | {content:CONTENT_WIDTH$} | {description}")
    };

    let mut lines = vec![row(tr!("structure-offset"), tr!("structure-content"), tr!("structure-description"))];
    for Section { bytes: range, part } in &opened.sections {
        let offset = format!("{:#0offset_width$X}", range.start);
        lines.push(row(offset, first_bytes(&bytes[range.clone()]), part.describe()));
    }
    boxed(&tr!("structure-title"), &lines)
}

fn first_bytes(section: &[u8]) -> String {
    if section.len() > BYTES_SHOWN { format!("{} ...", hex(&section[..BYTES_SHOWN])) } else { hex(section) }
}

/// Says that a replay is saved, with a command to paste that plays it.
pub fn saved(path: &Path) -> String {
    let word = shell_word(path).unwrap_or_else(|| "FILE".into());
    tr!("report-saved", command = format!("bnv2 replay play {word}"))
}
