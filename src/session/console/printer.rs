//! Prints on a thread of its own, so that a terminal that has stopped stops no answer.

use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};

use super::Seat;
use crate::log::OrLog;
use crate::output::{self, Failure};

/// More than any match prints.
const BACKLOG: usize = 4096;
/// How long a window that is closing waits for the last lines.
const LAST_LINES: Duration = Duration::from_millis(200);

pub enum Text {
    Lines(String),
    Warning(String),
    /// A line for standard error, with no label.
    Aside(String),
}

pub struct Printer {
    seat: Seat,
    texts: Sender<Text>,
    /// It disconnects when the thread ends.
    failure: Receiver<Failure>,
}

impl Printer {
    pub fn start(seat: Seat) -> Self {
        let ((texts, queued), (failed, failure)) = (bounded(BACKLOG), bounded(1));
        let print = move || {
            for text in queued {
                match text {
                    Text::Lines(lines) => _ = output::print(lines).map_err(|failure| failed.try_send(failure)),
                    Text::Warning(words) => output::warn(words),
                    Text::Aside(line) => output::aside(line),
                }
            }
        };
        thread::Builder::new().name("printer".into()).spawn(print).or_log("start a thread");
        Self { seat, texts, failure }
    }

    /// Gives the failure of an earlier text. Beside a window, what finds no room is left out.
    pub fn print(&self, text: Text) -> Result<(), Failure> {
        match self.seat {
            Seat::Alone => _ = self.texts.send(text),
            Seat::BesideWindow => _ = self.texts.try_send(text),
        }
        self.failure.try_recv().map_or(Ok(()), Err)
    }

    /// Waits until all is printed.
    pub fn finish(self) -> Result<(), Failure> {
        drop(self.texts);
        let patience = if self.seat == Seat::Alone { Duration::MAX } else { LAST_LINES };
        let mut failure = Ok(());
        while let Ok(latest) = self.failure.recv_timeout(patience) {
            failure = Err(latest);
        }
        failure
    }
}
