//! Findings as text, JSON and a CSV spreadsheet.

use std::fmt;
use std::path::Path;

use anstyle::AnsiColor;
use serde::Serialize;

use crate::output::Failure;
use crate::text::{tidy, tr};

/// One thing that a check has to say.
#[derive(Debug, Serialize)]
pub struct Finding {
    /// Its name, such as `no-files`, which is the same in every language.
    pub code: &'static str,
    /// Whether it fails the check. If not, it is a remark.
    pub fault: bool,
    pub message: String,
    /// The byte of a replay that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
    /// The line of a figure's file that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What a peer sent, escaped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<String>,
}

impl Finding {
    pub fn fault(code: &'static str, message: String) -> Self {
        Self { code, fault: true, message, offset: None, line: None, bytes: None }
    }

    pub fn remark(code: &'static str, message: String) -> Self {
        Self { fault: false, ..Self::fault(code, message) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { code, message, .. } = self;
        match self.offset {
            _ if !self.fault => write!(f, "{code} ({}): {message}", tr!("check-remark")),
            Some(offset) => write!(f, "{code} ({offset:#06X}): {message}"),
            None => write!(f, "{code}: {message}"),
        }
    }
}

/// One row of the report: a file or a submission that has been checked.
#[derive(Debug, Serialize)]
pub struct Marked {
    pub file: String,
    pub passed: bool,
    pub findings: Vec<Finding>,
}

impl Marked {
    pub fn new(path: &Path, findings: Vec<Finding>) -> Self {
        let passed = !findings.iter().any(|finding| finding.fault);
        Self { file: path.to_string_lossy().into_owned(), passed, findings }
    }
}

/// A line that says whether `subject` passed, and its findings below it.
pub fn verdict(subject: &str, passed: bool, findings: &[Finding]) -> String {
    let (colour, word) =
        if passed { (AnsiColor::Green, tr!("check-pass")) } else { (AnsiColor::Red, tr!("check-fail")) };
    let style = colour.on_default().bold();
    let mut text = format!("{style}{word}{style:#}  {}\n", tidy(subject, usize::MAX));
    for finding in findings {
        for line in finding.to_string().lines() {
            text += &format!("      {line}\n");
        }
    }
    text
}

pub fn list(marked: &[Marked]) -> String {
    let verdicts: String = marked.iter().map(|file| verdict(&file.file, file.passed, &file.findings)).collect();
    let passed = marked.iter().filter(|file| file.passed).count();
    format!("{verdicts}{}\n", tr!("check-summary", passed = passed, failed = marked.len() - passed))
}

/// The report as CSV, with a row for each file. It begins with the byte order mark by which Excel knows UTF-8.
pub fn sheet(marked: &[Marked]) -> Result<String, Failure> {
    let mut builder = csv::WriterBuilder::new();
    // Every cell is quoted, since some spreadsheets would split one at a semicolon.
    builder.quote_style(csv::QuoteStyle::Always).terminator(csv::Terminator::CRLF);
    let mut sheet = builder.from_writer("\u{FEFF}".as_bytes().to_vec());
    sheet.write_record(["file", "passed", "faults", "findings"])?;
    for file in marked {
        let faults: Vec<&str> =
            file.findings.iter().filter(|finding| finding.fault).map(|finding| finding.code).collect();
        // Each of these begins with its code, and so cannot be a formula.
        let findings: Vec<String> = file.findings.iter().map(ToString::to_string).collect();
        sheet.write_record([name_cell(&file.file), file.passed.to_string(), faults.join(" "), findings.join(" | ")])?;
    }
    Ok(String::from_utf8(sheet.into_inner()?)?)
}

/// A path that no spreadsheet takes for a formula, a number, a date or a truth value: `./=1+1`, `./007`.
fn name_cell(path: &str) -> String {
    let path = tidy(path, usize::MAX);
    let extension = Path::new(&path).extension().unwrap_or_default().to_string_lossy();
    let has_extension_or_folder = extension.contains(char::is_alphabetic) || path.contains('\\');
    let begins_as_a_path = ["/", "\\", "./", "../"].iter().any(|start| path.starts_with(start));
    let is_text = begins_as_a_path || (path.starts_with(char::is_alphabetic) && has_extension_or_folder);
    if is_text { path } else { format!("./{path}") }
}

/// How a check ends once its report is `printed`. A fault gives status 1 even if the output was a pipe that closed.
pub fn status(printed: Result<(), Failure>, passed: bool) -> Result<(), Failure> {
    match printed {
        Ok(()) | Err(Failure::PipeClosed) if !passed => Err(Failure::Reported),
        printed => printed,
    }
}
