//! Tells what a file is from its name and its first bytes.

use crate::storage;

const REPLAY_EXTENSIONS: &[&str] = &["replay", "replay.txt"];
const FIGURE_EXTENSIONS: &[&str] = &["dat", "data", "txt", "csv", "tsv", "cor", "gp", "gnu", "gnuplot", "plt"];
const ARCHIVE_EXTENSIONS: &[&str] = &["7z", "bz2", "cab", "dmg", "gz", "iso", "rar", "tar", "tgz", "xz", "zipx", "zst"];
/// How RAR, 7-Zip, gzip and xz files begin.
const ARCHIVE_SIGNATURES: &[&[u8]] = &[b"Rar!\x1A", b"7z\xBC\xAF", b"\x1F\x8B\x08", b"\xFD7zXZ"];
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// Some of these are zip files inside, and some begin as text does.
const DOCUMENT_EXTENSIONS: &[&str] =
    &["docx", "epub", "jar", "key", "numbers", "odp", "ods", "odt", "pages", "pdf", "pptx", "rtf", "url", "xlsx"];
const COMPILED_EXTENSIONS: &[&str] = &["class", "o", "pyc"];
/// What systems and tools leave in a folder, in lower case.
const CLUTTER: &[&str] = &[
    "__macosx",
    "desktop.ini",
    "thumbs.db",
    ".ds_store",
    ".git",
    ".gradle",
    ".hg",
    ".idea",
    ".metadata",
    ".svn",
    ".venv",
    ".vs",
    ".vscode",
];
/// How far into a file the magic of a replay is looked for.
const HEADER_LENGTH: usize = 24;
/// The magic number that a replay begins with.
const MAGIC: &[u8] = b"KEYS";
/// What a student's program writes if it stores the magic as an integer in the wrong byte order.
const MAGIC_BACKWARDS: &[u8] = b"SYEK";

/// The kind of file that students were asked to hand in: a key file, or the gnuplot data of a ship's figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Assignment {
    Replay,
    Figure,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A file of the assignment, which is to be checked.
    Wanted,
    Zip,
    OtherArchive,
    /// What usually lies beside the work: source code, notes, or a file of the other assignment.
    Companion,
    /// A document, a picture or anything else, which may have been handed in instead of the work.
    Other,
}

impl Assignment {
    pub fn kind_of(self, name: &str, start: &[u8]) -> Kind {
        let is_document = has_extension(name, DOCUMENT_EXTENSIONS);
        let begins_as_archive = ARCHIVE_SIGNATURES.iter().any(|signature| start.starts_with(signature));
        if start.starts_with(ZIP_SIGNATURE) && !is_document {
            Kind::Zip
        } else if begins_as_archive {
            Kind::OtherArchive
        } else if self.has_usual_extension(name) || self.has_usual_start(name, start) {
            Kind::Wanted
        } else if has_extension(name, &["zip"]) {
            Kind::Zip
        } else if has_extension(name, ARCHIVE_EXTENSIONS) {
            Kind::OtherArchive
        } else if is_document {
            Kind::Other
        } else if is_text(start) || begins_as_replay(start) || has_extension(name, COMPILED_EXTENSIONS) {
            Kind::Companion
        } else {
            Kind::Other
        }
    }

    pub fn has_usual_extension(self, name: &str) -> bool {
        match self {
            Self::Replay => has_extension(name, REPLAY_EXTENSIONS),
            Self::Figure => has_extension(name, FIGURE_EXTENSIONS),
        }
    }

    fn has_usual_start(self, name: &str, start: &[u8]) -> bool {
        match self {
            Self::Replay => begins_as_replay(start),
            Self::Figure => begins_as_figure(name, start),
        }
    }
}

/// Whether a system or a tool made the file, and not a student. macOS gives each file a twin that begins with `._`, and
/// the lock files of Emacs begin with `.#`.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with("._") || name.starts_with(".#") || CLUTTER.contains(&name.to_lowercase().as_str())
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    // A name that a program read from the keyboard may end in a space or a line end.
    let name = name.trim_end().to_lowercase();
    extensions.iter().any(|extension| name.strip_suffix(extension).is_some_and(|stem| stem.ends_with('.')))
}

fn is_text(start: &[u8]) -> bool {
    !storage::decode(start).contains('\0')
}

/// Whether its first letters are the magic, in any case or backwards.
fn begins_as_replay(start: &[u8]) -> bool {
    let header = &start[..start.len().min(HEADER_LENGTH)];
    let letters: Vec<u8> = header.iter().copied().filter(u8::is_ascii_alphabetic).take(MAGIC.len()).collect();
    let has_magic = letters.eq_ignore_ascii_case(MAGIC) || letters == MAGIC_BACKWARDS;
    // A text file may begin with the word "keys" too, but it has no zero bytes.
    has_magic && header.contains(&0)
}

/// Looks at the first line that is no comment. In a file with no extension, it is enough that it begins with a
/// number. In any other file, it must hold nothing but numbers.
fn begins_as_figure(name: &str, start: &[u8]) -> bool {
    let text = storage::decode(start);
    let Some(line) = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#')) else {
        return false;
    };
    if !name.contains('.') {
        return line.trim_start_matches(['-', '+', '.']).starts_with(char::is_numeric);
    }
    let columns: Vec<&str> = line.split([' ', '\t', ',', ';']).filter(|column| !column.is_empty()).collect();
    columns.len() > 1 && columns.iter().all(|column| column.parse::<f64>().is_ok())
}
