//! The window's end of a session that runs on its own thread.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, bounded};

use super::Update;
use super::clock::Clock;
use super::console::Console;
use super::driver::Driver;
use super::runner::{Runner, Window};
use super::update::Outlet;
use crate::Millis;
use crate::duel::{Input, Intent};
use crate::keys::{Key, KeyClock};
use crate::log::OrLog;
use crate::net::NetError;
use crate::text::in_this_locale;

/// Far more than a person can do while the session is busy with anything.
const INPUTS: usize = 4096;
const UPDATES: usize = 1024;

/// None of its methods ever waits. Dropping it ends the session, and closes its recording and sockets.
pub struct Handle {
    inputs: Option<Sender<Input>>,
    updates: Receiver<Update>,
    clock: Arc<Clock>,
    thread: Option<JoinHandle<()>>,
}

impl Handle {
    pub(super) fn spawn(driver: Driver, console: Option<Console>, wake: Box<dyn Fn() + Send>) -> Self {
        let ((inputs, received), (sender, updates)) = (bounded(INPUTS), bounded(UPDATES));
        let (clock, window) =
            (driver.clock.clone(), Window { inputs: received, outlet: Outlet::new(sender.clone(), wake) });
        // Behind a window, whatever goes wrong arrives as an update.
        let run = in_this_locale(move || _ = Runner::run(driver, console, Some(window)));
        let spawned = thread::Builder::new().name("session".into()).spawn(run);
        let thread = spawned.map_err(|error| _ = sender.send(Update::Failed(NetError::NoThread(error).into()))).ok();
        Self { inputs: Some(inputs), updates, clock, thread }
    }

    pub fn send(&self, intent: Intent) {
        self.input(Input::Intent(intent));
    }

    /// A press or a release that happened `at` this instant, as told by `clock`.
    pub fn key(&self, key: Key, down: bool, at: Instant, clock: KeyClock) {
        self.input(Input::Key { key, down, at: self.clock.time_of(at), clock });
    }

    /// The same, for an arrow: it moves as `key` does, and never makes a combo.
    pub fn arrow(&self, key: Key, down: bool, at: Instant, clock: KeyClock) {
        self.input(Input::Arrow { key, down, at: self.clock.time_of(at), clock });
    }

    /// The updates that have arrived.
    pub fn updates(&self) -> impl Iterator<Item = Update> + '_ {
        self.updates.try_iter()
    }

    /// The time in the current match's recording.
    pub fn now(&self) -> Millis {
        self.clock.match_time()
    }

    fn input(&self, input: Input) {
        if let Some(inputs) = &self.inputs {
            inputs.try_send(input).or_log("pass an input on");
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.inputs = None;
        // A panic there has been reported already.
        _ = self.thread.take().map(JoinHandle::join);
    }
}
