//! Results to standard output, and warnings and errors to standard error.

mod desktop;
mod queue;

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Once;

use anstyle::{AnsiColor, Style};
pub use desktop::is_from_launcher;
pub use queue::{finish, print_in_background, print_in_background_with_short_wait};

use crate::text::{cause, is_unsafe_to_show, tr};

/// Why a command did not do its job.
#[derive(Debug)]
pub enum Failure {
    /// It could not be done: status 1.
    Cannot(String),
    /// The arguments are wrong: status 2.
    Usage(String),
    /// What the command has printed already describes the fault, so nothing more is said: status 1.
    Reported,
    /// Whoever was reading the results has stopped, which is no fault.
    PipeClosed,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Cannot(error.to_string())
    }
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (words, status) = match self {
            Self::Cannot(words) => (words, 1),
            Self::Usage(words) => (format!("{words}\n{}", tr!("usage-see-help")), 2),
            Self::Reported => return ExitCode::FAILURE,
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        error(&words);
        ExitCode::from(status)
    }
}

/// Prints `text` as it is. Its colours reach only a terminal that wants them.
pub fn print(text: impl Display) -> Result<(), Failure> {
    if !queue::is_started() {
        return write_to_stdout(|out| write!(out, "{text}"));
    }
    let text = text.to_string();
    queue::run(move || {
        // A match goes on when its output fails, with one warning.
        static WARNED: Once = Once::new();
        if let Err(Failure::Cannot(words)) = write_to_stdout(|out| out.write_all(text.as_bytes())) {
            WARNED.call_once(|| write_to_stderr(&warning(&words)));
        }
    });
    Ok(())
}

/// The text is printed as it is made, since a long result might not fit in memory twice.
fn write_to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Cannot(tr!("output-failed", cause = cause(&error))),
    })
}

/// Prints a line.
pub fn say(line: impl Display) -> Result<(), Failure> {
    print(format_args!("{line}\n"))
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> Result<(), Failure> {
    write_to_stdout(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

pub fn warn(words: impl Display) {
    note(warning(&words));
}

/// Prints an error, and shows it on the desktop too if the player has no terminal.
pub fn error(words: &str) {
    if is_from_launcher() {
        tracing::error!("an error is shown on the desktop");
        desktop::notify(&printable(&words));
    }
    note(labelled(AnsiColor::Red, &tr!("label-error"), &words));
}

/// Prints a line to standard error, with no label.
pub fn note(line: impl Display) {
    let line = line.to_string();
    queue::run(move || write_to_stderr(&line));
}

fn write_to_stderr(line: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

fn warning(words: &dyn Display) -> String {
    labelled(AnsiColor::Yellow, &tr!("label-warning"), words)
}

fn labelled(colour: AnsiColor, label: &str, words: &dyn Display) -> String {
    let style: Style = colour.on_default().bold();
    format!("{style}{label}:{style:#} {}", printable(words))
}

/// Drops the characters that could control a terminal, since the words may quote an argument, a file or a peer.
fn printable(words: &dyn Display) -> String {
    words.to_string().replace(|c| is_unsafe_to_show(c) && c != '\n', "")
}
