//! `check replay` and `check figure`: what is wrong with each file.

use super::kind::Assignment;
use super::report::{self, Finding};
use super::search::{Results, search};
use crate::cli::check_args::Files;
use crate::combo_file;
use crate::figure::Figure;
use crate::keys::{ComboBook, Key, Sequence, parse_duration};
use crate::output::{self, Failure};
use crate::replay::{self, Wanted};
use crate::sentences::Describe;
use crate::storage::{self, Folders};
use crate::text::{tidy, tr};

/// The most skipped characters that a warning quotes.
const QUOTE_LIMIT: usize = 60;

pub fn replays(files: &Files, keys: Option<&str>, duration: Option<&str>, folders: &Folders) -> Result<(), Failure> {
    let duration = duration.map(parse_duration).transpose();
    let duration = duration.map_err(|error| Failure::Usage(format!("--duration: {}", error.describe())))?;
    let keys = keys.map(|text| wanted_keys(text, folders)).transpose()?;
    let wanted = Wanted { keys, duration };
    let book = ComboBook::built_in();
    print_report(search(&files.paths, Assignment::Replay, &|bytes| findings_in_replay(bytes, &wanted, &book)), files)
}

pub fn figures(files: &Files) -> Result<(), Failure> {
    print_report(search(&files.paths, Assignment::Figure, &findings_in_figure), files)
}

/// The keys that `--keys` says each replay must hold. Characters that stand for no key are skipped with a warning.
fn wanted_keys(text: &str, folders: &Folders) -> Result<Vec<Key>, Failure> {
    let (book, fault) = combo_file::load(folders);
    if let Some(fault) = fault {
        output::warn(fault);
    }
    let Sequence { keys, skipped } =
        book.sequence(text).map_err(|fault| Failure::Usage(format!("--keys: {}", fault.describe())))?;
    if keys.is_empty() && !skipped.is_empty() {
        return Err(Failure::Usage(format!("--keys: {}", tr!("create-no-keys"))));
    }
    if !skipped.is_empty() {
        let characters = tidy(&String::from_iter(&skipped), QUOTE_LIMIT);
        output::warn(format_args!("--keys: {}", tr!("create-skipped", count = skipped.len(), characters = characters)));
    }
    Ok(keys)
}

fn findings_in_replay(bytes: &[u8], wanted: &Wanted, book: &ComboBook) -> Vec<Finding> {
    let findings = replay::findings(&replay::decode(bytes, book), bytes, wanted);
    findings
        .into_iter()
        .map(|finding| Finding { offset: Some(finding.offset), ..Finding::fault(finding.code, finding.describe()) })
        .collect()
}

fn findings_in_figure(bytes: &[u8]) -> Vec<Finding> {
    match Figure::examine(&storage::decode(bytes)) {
        Ok((_, None)) => Vec::new(),
        Ok((_, Some(title))) => {
            vec![Finding { line: Some(title.line), ..Finding::remark("doubtful-title", title.describe()) }]
        }
        Err(flaw) => vec![Finding { line: flaw.line(), ..Finding::fault(flaw.code(), flaw.describe()) }],
    }
}

fn print_report(Results { rows, passed_over }: Results, files: &Files) -> Result<(), Failure> {
    let printed = if files.json {
        output::json(&rows)
    } else if files.csv {
        output::print(report::sheet(&rows)?)
    } else {
        output::print(report::list(&rows))
    };
    // These files were not checked. One may be all that a student handed in, so each is named in a warning.
    for name in passed_over {
        output::warn(tr!("check-passed-over", file = tidy(&name, usize::MAX)));
    }
    report::status(printed, rows.iter().all(|row| row.passed))
}
