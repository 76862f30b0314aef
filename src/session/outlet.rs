//! Sends updates to the window, with a queue for when the window is not listening.

use std::collections::VecDeque;
use std::mem::discriminant;

use crossbeam_channel::{Sender, TrySendError};

use super::{TRACE_KEPT, Update};

/// The sending end of the updates. It never blocks, and never loses an event.
pub struct Outlet {
    sender: Sender<Update>,
    /// Wakes the window, whose loop sleeps while nothing moves.
    wake: Box<dyn Fn() + Send>,
    /// What the channel has had no room for, oldest first.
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
                self.backlog.retain(|older| !supersedes(&update, older));
            }
            self.backlog.push_back(update);
        }
        let waiting = self.backlog.len();
        while let Some(update) = self.backlog.pop_front() {
            if let Err(TrySendError::Full(update)) = self.sender.try_send(update) {
                self.backlog.push_front(update);
                break;
            }
        }
        if self.backlog.len() < waiting {
            (self.wake)();
        }
        self.shorten_trace();
    }

    /// The channel, if there is something that it has had no room for.
    #[cfg(not(target_family = "wasm"))]
    pub fn full_channel(&self) -> Option<&Sender<Update>> {
        (!self.backlog.is_empty()).then_some(&self.sender)
    }

    /// Drops the oldest waiting lines of the trace, which lists the traffic with a classic peer. Otherwise a peer could
    /// fill the memory while the window takes no updates.
    fn shorten_trace(&mut self) {
        let is_trace = |update: &Update| matches!(update, Update::Trace(_));
        let mut excess = self.backlog.iter().filter(|update| is_trace(update)).count().saturating_sub(TRACE_KEPT);
        self.backlog.retain(|update| {
            let is_dropped = excess > 0 && is_trace(update);
            excess -= usize::from(is_dropped);
            !is_dropped
        });
    }
}

/// Whether `older` no longer matters once `newer` is known.
fn supersedes(newer: &Update, older: &Update) -> bool {
    match (newer, older) {
        (Update::Notice(newer), Update::Notice(older)) => newer == older,
        (Update::Status(_) | Update::Refused(_) | Update::OpenPauseMenu, _) => {
            discriminant(newer) == discriminant(older)
        }
        _ => false,
    }
}
