//! The window's end of a session, which is polled apart from the window's frames.

use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, bounded};
use web_time::Instant;

use super::clock::Clock;
use super::outlet::Outlet;
use super::runner::Polling;
use super::{SessionError, Update};
use crate::Millis;
use crate::duel::{Input, Intent};
use crate::keys::{Key, KeyClock};
use crate::log::OrLog;

/// The inputs that may wait: far more than a person can make while the session is busy with anything.
const INPUT_QUEUE: usize = 4096;
/// The updates that the channel holds. Any more wait in the [`Outlet`].
const UPDATE_QUEUE: usize = 1024;

/// Sends a session what the player does, and receives its updates. None of its methods ever waits.
///
/// Dropping it ends the session, and waits until its recording and sockets are closed. A thread that must not wait
/// calls [`stop`](Self::stop) first.
pub struct Handle {
    /// There is none once the session has been told to stop.
    inputs: Option<Sender<Input>>,
    updates: Receiver<Update>,
    clock: Arc<Clock>,
    polling: Option<Polling>,
}

/// A session that has been told to stop. Dropping this waits until it has.
pub struct Stopping {
    _polling: Option<Polling>,
}

/// The session's ends of the channels of a [`Handle`].
pub(super) struct WindowChannels {
    pub inputs: Receiver<Input>,
    pub outlet: Outlet,
}

impl Handle {
    /// Gives the other ends of the channels to `start_polling`. `wake` tells the window of new updates.
    pub(super) fn start(
        clock: Arc<Clock>,
        wake: Box<dyn Fn() + Send>,
        start_polling: impl FnOnce(WindowChannels) -> Result<Polling, SessionError>,
    ) -> Self {
        let (input_sender, inputs) = bounded(INPUT_QUEUE);
        let (update_sender, updates) = bounded(UPDATE_QUEUE);
        let window = WindowChannels { inputs, outlet: Outlet::new(update_sender.clone(), wake) };
        let polling = match start_polling(window) {
            Ok(polling) => Some(polling),
            Err(error) => {
                _ = update_sender.try_send(Update::Failed(error));
                None
            }
        };
        Self { inputs: Some(input_sender), updates, clock, polling }
    }

    pub fn send(&self, intent: Intent) {
        self.input(Input::Intent(intent));
    }

    /// Sends a press or a release that happened at the instant `at`. `clock` says where that time came from: the
    /// system's own event, or the frame that saw it.
    pub fn key(&self, key: Key, down: bool, at: Instant, clock: KeyClock) {
        self.input(Input::Key { key, down, at: self.clock.time_of(at), clock });
    }

    /// The same, for an arrow: it moves as `key` does, and never makes a combo.
    pub fn arrow(&self, key: Key, down: bool, at: Instant, clock: KeyClock) {
        self.input(Input::Arrow { key, down, at: self.clock.time_of(at), clock });
    }

    /// The same, for a swipe or a tap: it makes combos as `key` does, and neither aims nor fires.
    pub fn gesture(&self, key: Key, down: bool, at: Instant, clock: KeyClock) {
        self.input(Input::Gesture { key, down, at: self.clock.time_of(at), clock });
    }

    /// The updates that have arrived.
    pub fn updates(&self) -> impl Iterator<Item = Update> + '_ {
        if self.updates.is_full() {
            // More may be waiting for room.
            self.wake_session();
        }
        self.updates.try_iter()
    }

    /// The time in the current match's recording.
    pub fn now(&self) -> Millis {
        self.clock.match_time()
    }

    /// Tells the session to end, once it has handled all that was sent to it. Whatever is sent later is dropped.
    pub fn stop(&mut self) -> Stopping {
        self.inputs = None;
        Stopping { _polling: self.polling.take() }
    }

    fn input(&self, input: Input) {
        if let Some(inputs) = &self.inputs {
            inputs.try_send(input).or_log("pass an input on");
            self.wake_session();
        }
    }

    fn wake_session(&self) {
        if let Some(polling) = &self.polling {
            polling.wake();
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        drop(self.stop());
    }
}
