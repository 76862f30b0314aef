//! Questions at a terminal, or answered by piped lines.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::output::{self, Failure};
use crate::storage::{MIB, decoded_stdin};
use crate::text::{cause, tidy, tr};

/// The most bytes in an answer.
const LINE_LIMIT: u64 = 4 * MIB;
/// The most characters of a piped answer that are printed after its question.
const ECHO_LIMIT: usize = 200;

/// Asks until `parse` accepts an answer. Each error that it gives is shown as a warning.
pub fn ask<T>(question: &str, mut parse: impl FnMut(&str) -> Result<T, String>) -> Result<T, Failure> {
    loop {
        match parse(&answer(question)?) {
            Ok(value) => return Ok(value),
            Err(reason) => output::warn(reason),
        }
    }
}

/// Asks for a yes or a no. An empty answer is a no.
pub fn confirm(question: &str) -> Result<bool, Failure> {
    ask(question, |answer| match answer.trim().to_lowercase().as_str() {
        "" | "n" | "no" => Ok(false),
        word if tr!("ask-words-for-yes").split(' ').any(|yes| yes == word) => Ok(true),
        _ => Err(tr!("ask-yes-or-no")),
    })
}

fn answer(question: &str) -> Result<String, Failure> {
    output::print(format_args!("{question} "))?;
    let mut bytes = Vec::new();
    let read = decoded_stdin().by_ref().take(LINE_LIMIT + 1).read_until(b'\n', &mut bytes);
    let line = String::from_utf8_lossy(&bytes).into_owned();
    // A terminal has already shown the answer and its line end, but a pipe has not.
    if !io::stdin().is_terminal() || !line.ends_with('\n') {
        output::say(tidy(&line, ECHO_LIMIT))?;
    }
    match read {
        Ok(0) => Err(Failure::Cannot(tr!("ask-input-ended"))),
        Ok(length) if length as u64 > LINE_LIMIT => Err(Failure::Cannot(tr!("ask-too-long", mib = LINE_LIMIT / MIB))),
        Ok(_) => Ok(line),
        Err(error) => Err(Failure::Cannot(tr!("ask-unreadable", cause = cause(&error)))),
    }
}
