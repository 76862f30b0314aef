//! The parts that the reports on replays share.

use std::path::Path;

use crate::replay::{Opened, Section, hex};
use crate::sentences::Describe;
use crate::storage::shell_word;
use crate::text::tr;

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
    const SHOWN: usize = 4;
    let last = opened.sections.last().map_or(0, |section| section.bytes.start);
    let width = format!("{last:#06X}").len();
    let row = |Section { bytes: range, part }: &Section| {
        let more = if range.len() > SHOWN { " ..." } else { "" };
        let content = hex(&bytes[range.start..range.end.min(range.start + SHOWN)]) + more;
        format!("{:#0width$X} | {content:15} | {}", range.start, part.describe())
    };
    let (offset, content) = (tr!("structure-offset"), tr!("structure-content"));
    let mut lines = vec![format!("{offset:width$} | {content:15} | {}", tr!("structure-description"))];
    lines.extend(opened.sections.iter().map(row));
    boxed(&tr!("structure-title"), &lines)
}

/// Says that a replay is saved, with a command to paste that plays it.
pub fn saved(path: &Path) -> String {
    let word = shell_word(path).unwrap_or_else(|| "FILE".into());
    tr!("report-saved", command = format!("bnv2 replay play {word}"))
}
