//! What a session tells the window, and the queue that waits for a window that is not listening.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::path::PathBuf;

use crossbeam_channel::{Sender, TrySendError};

use super::{SessionError, TRACE_KEPT, TraceLine};
use crate::Timed;
use crate::battle::{Event, Refusal};
use crate::duel::{Notice, Status};
use crate::keys::KeyEvent;

#[derive(Debug)]
pub enum Update {
    Event(Timed<Event>),
    Key(Timed<KeyEvent>),
    /// Sent only when it changes.
    Status(Status),
    Refused(Refusal),
    Notice(Notice),
    /// The file being written: none when recording is off or has failed.
    Recording(Option<PathBuf>),
    /// What happens on the connections with a classic peer.
    Trace(TraceLine),
    /// The ENTER key asks for the pause menu.
    Pause,
    /// The match cannot go on.
    Failed(SessionError),
}

impl Update {
    /// Whether `older` no longer matters once this is known.
    fn supersedes(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Notice(new), Self::Notice(old)) => new == old,
            (Self::Status(_) | Self::Refused(_) | Self::Pause, _) => discriminant(self) == discriminant(older),
            _ => false,
        }
    }
}

/// The sending end of the updates. It never blocks, and never loses an event.
pub struct Outlet {
    sender: Sender<Update>,
    wake: Box<dyn Fn() + Send>,
    backlog: VecDeque<Update>,
}

impl Outlet {
    pub fn new(sender: Sender<Update>, wake: Box<dyn Fn() + Send>) -> Self {
        Self { sender, wake, backlog: VecDeque::new() }
    }

    /// Passes on as much as the channel takes, and wakes the window if that is anything.
    pub fn send(&mut self, updates: Vec<Update>) {
        for update in updates {
            if !matches!(update, Update::Event(_) | Update::Key(_) | Update::Trace(_)) {
                self.backlog.retain(|older| !update.supersedes(older));
            }
            self.backlog.push_back(update);
        }
        let before = self.backlog.len();
        while let Some(update) = self.backlog.pop_front() {
            if let Err(TrySendError::Full(update)) = self.sender.try_send(update) {
                self.backlog.push_front(update);
                break;
            }
        }
        if self.backlog.len() < before {
            (self.wake)();
        }
        self.shorten_trace();
    }

    /// Drops the oldest lines of the trace, so that a peer cannot fill the memory behind a window that is asleep.
    fn shorten_trace(&mut self) {
        let is_trace = |update: &Update| matches!(update, Update::Trace(_));
        let mut excess = self.backlog.iter().filter(|update| is_trace(update)).count().saturating_sub(TRACE_KEPT);
        self.backlog.retain(|update| {
            let is_dropped = excess > 0 && is_trace(update);
            excess -= usize::from(is_dropped);
            !is_dropped
        });
    }

    /// The channel, if there is something that it has had no room for.
    pub fn clogged(&self) -> Option<&Sender<Update>> {
        (!self.backlog.is_empty()).then_some(&self.sender)
    }
}
