//! `replay create`: a key-sequence file, from options or from questions.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::questions::{ask, confirm};
use super::{combos, destination, report};
use crate::Millis;
use crate::cli::args::Create;
use crate::keys::{ComboBook, Key, Sequence, parse_duration};
use crate::output::{self, Failure};
use crate::replay::{self, EncodeError, Opened, PRESS_LIMIT, Part, Replay, Section, hex};
use crate::sentences::{self, Describe};
use crate::storage::{self, Existing, FileError, Folders, shown};
use crate::text::tr;

/// The most skipped characters that a warning names.
const SKIPPED_SHOWN: usize = 40;

pub fn create(args: Create, existing: Existing, folders: &Folders) -> Result<(), Failure> {
    let book = combos(folders);
    // The options are checked first, so that a wrong one is refused before any question is asked.
    let path = args.file.as_deref().map(destination).transpose().map_err(|error| Failure::Usage(error.to_string()))?;
    let keys = args.keys.as_deref().map(|text| keys_in(text, &book)).transpose().map_err(Failure::Usage)?;
    let duration = args.duration.as_deref().map(duration_in).transpose().map_err(Failure::Usage)?;

    let has_questions = path.is_none() || keys.is_none() || duration.is_none();
    if has_questions {
        output::say(report::boxed(&tr!("create-title"), &[]))?;
    }
    let (path, existing) = match path {
        Some(path) if has_questions || io::stdin().is_terminal() => {
            check_replaceable(&path)?;
            let existing = ask_to_replace(&path, existing)?.ok_or_else(|| FileError::Exists(path.clone()))?;
            (path, existing)
        }
        Some(path) => (path, existing),
        None => ask_path(existing)?,
    };
    let keys = match keys {
        Some(keys) => keys,
        None => ask(&tr!("create-ask-keys"), |text| keys_in(text, &book))?,
    };
    let encode = |duration| {
        // `spread` spaces the presses out over the duration.
        replay::encode(&Replay::spread(&keys, duration, &book), args.format).map_err(|error| error.describe())
    };
    let bytes = match duration {
        Some(duration) => encode(duration).map_err(Failure::Cannot)?,
        None => ask(&tr!("create-ask-duration"), |text| encode(duration_in(text)?))?,
    };

    storage::write(&path, &bytes, existing)?;
    // The report is made from the bytes, so that it shows what the file really holds.
    let written = replay::decode(&bytes, &book).map_err(|error| Failure::Cannot(error.describe()))?;
    let report = describe(&written, &bytes, &path);
    output::print(format_args!("{}{report}", if has_questions { "\n" } else { "" }))
}

fn ask_path(existing: Existing) -> Result<(PathBuf, Existing), Failure> {
    loop {
        let path = ask(&tr!("create-ask-file"), |text| {
            let path = destination(Path::new(text)).map_err(|error| error.to_string())?;
            check_replaceable(&path).map_err(|error| error.to_string())?;
            Ok(path)
        })?;
        if let Some(existing) = ask_to_replace(&path, existing)? {
            return Ok((path, existing));
        }
    }
}

/// Refuses a file that could not be written even if the user agreed to replace it.
fn check_replaceable(path: &Path) -> Result<(), FileError> {
    storage::check_writable(path, Existing::Replace)
}

/// How `path` may be written, or `None` if the user would rather keep what is there.
fn ask_to_replace(path: &Path, existing: Existing) -> Result<Option<Existing>, Failure> {
    if existing == Existing::Replace || path.symlink_metadata().is_err() {
        return Ok(Some(existing));
    }
    let agrees = confirm(&tr!("create-ask-replace", file = shown(path)))?;
    Ok(agrees.then_some(Existing::Replace))
}

fn keys_in(text: &str, book: &ComboBook) -> Result<Vec<Key>, String> {
    let Sequence { keys, skipped } = book.sequence(text).map_err(|fault| fault.describe())?;
    if !skipped.is_empty() {
        let mut named: Vec<String> = skipped.iter().take(SKIPPED_SHOWN).map(|c| format!("{c:?}")).collect();
        if skipped.len() > SKIPPED_SHOWN {
            named.push("…".to_owned());
        }
        output::warn(tr!("create-skipped", count = skipped.len(), characters = named.join(", ")));
    }
    match keys.len() {
        0 => Err(tr!("create-no-keys")),
        1..=PRESS_LIMIT => Ok(keys),
        _ => Err(EncodeError::TooLarge.describe()),
    }
}

fn duration_in(text: &str) -> Result<Millis, String> {
    parse_duration(text).map_err(|error| error.describe())
}

fn describe(opened: &Opened, bytes: &[u8], path: &Path) -> String {
    let key_line = |key: Key| {
        tr!("create-key", key = key.name(), meaning = sentences::keys::meaning(key), byte = hex(&[key.byte()]))
    };
    let key_lines = Key::ALL.map(|key| key_line(key) + "\n");
    let presses: String = opened.replay.keys.presses().iter().map(|press| &*key_lines[press.key as usize]).collect();
    let sections: String = opened.sections.iter().filter_map(progress_line).map(|line| format!("✓ {line}\n")).collect();
    [
        format!("--- {} ---\n{presses}", tr!("create-processing")),
        format!("--- {} ---\n{sections}", tr!("create-writing")),
        format!("{}\n{}\n", tr!("create-done", file = shown(path)), tr!("create-size", bytes = bytes.len())),
        report::structure(opened, bytes),
        report::saved(path) + "\n",
    ]
    .join("\n")
}

/// The line that reports a written part of the file, if one ends with this section. The header, for one, is three
/// sections: the magic, the version and the reserved bytes.
fn progress_line(Section { bytes, part }: &Section) -> Option<String> {
    Some(match part {
        Part::Reserved => tr!("create-wrote-header", bytes = bytes.end),
        // The metadata are the count of keys and the duration, which take the same number of bytes.
        Part::Duration(_) => tr!("create-wrote-metadata", bytes = 2 * bytes.len()),
        Part::Keys => tr!("create-wrote-keys", bytes = bytes.len()),
        Part::Checksum(checksum) => tr!("create-wrote-checksum", value = hex(&[checksum.stored])),
        Part::Records(_) => tr!("create-wrote-records", bytes = bytes.len()),
        Part::Closing(_) => tr!("create-wrote-closing", bytes = bytes.len()),
        Part::Magic | Part::Version(_) | Part::Count(_) | Part::Unread => return None,
    })
}
