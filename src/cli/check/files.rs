//! `check replay` and `check figure`: marks files, one by one.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::report::{self, Finding, Marked};
use super::search::{Found, search};
use crate::cli::check_args::Files;
use crate::figure::{Figure, FigureError, FigureWarning};
use crate::keys::{ComboBook, Key, Sequence, parse_duration};
use crate::output::{self, Failure};
use crate::replay::{self, Wanted};
use crate::storage::{self, FileError, Folders};
use crate::text::{tidy, tr};

const FIGURE_EXTENSIONS: [&str; 10] = ["dat", "data", "txt", "csv", "tsv", "cor", "gp", "gnu", "gnuplot", "plt"];

pub fn replays(files: &Files, keys: Option<&str>, duration: Option<&str>, folders: &Folders) -> Result<(), Failure> {
    let duration = duration.map(parse_duration).transpose();
    let duration = duration.map_err(|error| Failure::Usage(format!("--duration: {error}")))?;
    let keys = keys.map(|text| wanted_keys(text, folders)).transpose()?;
    conclude(&mark_replays(&files.paths, &Wanted { keys, duration }), files)
}

pub fn figures(files: &Files) -> Result<(), Failure> {
    conclude(&mark(search(&files.paths, is_figure), in_figure), files)
}

fn mark_replays(paths: &[PathBuf], wanted: &Wanted) -> Vec<Marked> {
    let book = ComboBook::built_in();
    mark(search(paths, is_replay), |path| match storage::read(path, replay::FILE_LIMIT) {
        Ok(bytes) => {
            let findings = replay::findings(&replay::decode(&bytes, &book), &bytes, wanted);
            findings
                .into_iter()
                .map(|it| Finding { offset: Some(it.offset), ..Finding::fault(it.code, it.message) })
                .collect()
        }
        Err(error) => vec![unreadable(&error)],
    })
}

fn wanted_keys(text: &str, folders: &Folders) -> Result<Vec<Key>, Failure> {
    let (book, fault) = ComboBook::load(folders);
    if let Some(fault) = fault {
        output::warn(fault);
    }
    let Sequence { keys, skipped } = Sequence::parse(text, &book);
    if keys.is_empty() && !skipped.is_empty() {
        return Err(Failure::Usage(format!("--keys: {}", tr!("create-no-keys"))));
    }
    if !skipped.is_empty() {
        let characters = tidy(&String::from_iter(&skipped), 60);
        output::warn(format_args!("--keys: {}", tr!("create-skipped", count = skipped.len(), characters = characters)));
    }
    Ok(keys)
}

/// Whether a file in a folder is named as a replay, or begins much as one does. A text has no zero bytes.
fn is_replay(path: &Path) -> bool {
    let is_header = |start: Vec<u8>| {
        let letters: Vec<u8> = start.iter().copied().filter(u8::is_ascii_alphabetic).take(4).collect();
        letters.eq_ignore_ascii_case(b"KEYS") && start.contains(&0)
    };
    has_extension(path, replay::EXTENSION) || start_of(path, 24).is_some_and(is_header)
}

/// Whether a file in a folder is named as a figure, or has no extension and begins with a number.
fn is_figure(path: &Path) -> bool {
    let has_points = |start: Vec<u8>| {
        let text = storage::decode(&start);
        let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
        first.is_some_and(|line| line.trim_start_matches(['-', '+', '.']).starts_with(char::is_numeric))
    };
    FIGURE_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
        || path.extension().is_none() && start_of(path, 4096).is_some_and(has_points)
}

fn start_of(path: &Path, length: u64) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    path.is_file().then(|| File::open(path))?.ok()?.take(length).read_to_end(&mut start).ok()?;
    Some(start)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn in_figure(path: &Path) -> Vec<Finding> {
    match Figure::open(path) {
        Ok((_, None)) => Vec::new(),
        Ok((_, Some(FigureWarning(_, title)))) => {
            vec![Finding { line: Some(title.line), ..Finding::remark("doubtful-title", title.to_string()) }]
        }
        Err(FigureError::Flawed(_, flaw)) => {
            vec![Finding { line: flaw.line(), ..Finding::fault(flaw.code(), flaw.to_string()) }]
        }
        Err(FigureError::File(error)) => vec![unreadable(&error)],
    }
}

fn unreadable(error: &FileError) -> Finding {
    let code = if matches!(error, FileError::TooLarge(..)) { "too-large" } else { "unreadable" };
    Finding::fault(code, error.to_string())
}

fn mark(found: Vec<Found>, examine: impl Fn(&Path) -> Vec<Finding>) -> Vec<Marked> {
    // The bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template parses");
    let bar = ProgressBar::new(found.len() as u64).with_style(style);
    let mut marked = Vec::new();
    for found in found {
        marked.push(match found {
            Found::File(path) => Marked::new(&path, examine(&path)),
            Found::Unreadable(path, error) => {
                Marked::new(&path, vec![unreadable(&FileError::Read(path.clone(), error))])
            }
            Found::Empty(path) => Marked::new(&path, vec![Finding::fault("no-files", tr!("check-no-files"))]),
        });
        bar.inc(1);
    }
    bar.finish_and_clear();
    marked
}

fn conclude(marked: &[Marked], files: &Files) -> Result<(), Failure> {
    let printed = if files.json {
        output::json(&marked)
    } else if files.csv {
        output::print(report::sheet(marked)?)
    } else {
        output::print(report::list(marked))
    };
    report::status(printed, marked.iter().all(|file| file.passed))
}
