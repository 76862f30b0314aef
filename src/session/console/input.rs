//! The line of standard input that the console is about to act on.

use std::io::{self, IsTerminal};

use crossbeam_channel::{Receiver, TryRecvError};

use super::stdin::{self, Company};

/// Holds one line at a time, so that piped lines wait in their pipe until their turn comes.
pub struct LineInput {
    /// Whether a window is open too, which changes how a terminal is read.
    company: Company,
    is_terminal: bool,
    state: State,
}

enum State {
    AwaitsLine,
    Holds(String),
    Ended,
    /// The computer plays and no person is there, so the input is left unread.
    Ignored,
}

impl LineInput {
    /// `is_automatic` says that the computer plays for the player.
    pub fn new(company: Company, is_automatic: bool) -> Self {
        let is_terminal = io::stdin().is_terminal();
        let state = if is_automatic && !is_terminal { State::Ignored } else { State::AwaitsLine };
        Self { company, is_terminal, state }
    }

    /// Whether a person types the lines. Otherwise they come from a pipe or a file.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    /// The channel of lines, if another would be taken now.
    pub fn wanted_lines(&self) -> Option<&'static Receiver<String>> {
        matches!(self.state, State::AwaitsLine).then(|| stdin::lines(self.company))
    }

    /// Takes the next line, if it is wanted and has come. It never waits.
    pub fn listen(&mut self) {
        match self.wanted_lines().map(Receiver::try_recv) {
            Some(Ok(line)) => self.state = State::Holds(line),
            Some(Err(TryRecvError::Disconnected)) => self.state = State::Ended,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
    }

    pub fn line(&self) -> Option<&str> {
        match &self.state {
            State::Holds(line) => Some(line),
            _ => None,
        }
    }

    /// Drops the line that it holds, and wants the next.
    pub fn advance(&mut self) {
        self.state = State::AwaitsLine;
    }
}
