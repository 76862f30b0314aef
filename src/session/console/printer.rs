//! Gathers the console's lines, so that they are printed in one write.

use std::fmt::Display;

use crate::output::{self, Failure};

#[derive(Default)]
pub struct Printer {
    /// What is to be printed next on standard output.
    pending: String,
}

impl Printer {
    /// Adds a line.
    pub fn say(&mut self, line: &str) {
        self.pending.push_str(line);
        self.pending.push('\n');
    }

    /// The text that is waiting, for whoever writes whole lines into it.
    pub fn pending(&mut self) -> &mut String {
        &mut self.pending
    }

    /// Prints a warning on standard error, after the lines that came before it.
    pub fn warn(&mut self, words: &impl Display) -> Result<(), Failure> {
        self.flush()?;
        output::warn(words);
        Ok(())
    }

    /// As [`warn`](Self::warn), but without the label of a warning.
    pub fn aside(&mut self, line: &impl Display) -> Result<(), Failure> {
        self.flush()?;
        output::note(line);
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        if self.pending.is_empty() {
            return Ok(());
        }
        output::print(std::mem::take(&mut self.pending))
    }
}
