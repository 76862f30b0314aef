//! Polls a session in a task of the page, which is woken by the player's inputs, the transport's news and a timer.
//!
//! Frames play no part in it, so a hidden tab, which draws none, still answers shots.

use std::future::pending;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use n0_future::time::sleep_until;
use tokio::sync::Notify;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use super::Runner;
use crate::net::NetworkTransport;
use crate::session::handle::WindowChannels;
use crate::session::{Handle, Update};

/// The task that polls a session. Dropping it ends the session at once, so that the next one finds its files closed.
pub struct Polling {
    running: Shared,
    signal: Arc<Notify>,
}

/// A session with the channels to its window, until it ends.
#[derive(Clone)]
struct Shared(Arc<Mutex<Option<Running>>>);

struct Running {
    runner: Runner,
    window: WindowChannels,
}

impl Runner {
    /// Plays until the handle is dropped, and calls `wake` when there are updates. A browser has no console.
    pub fn spawn(mut self, _has_console: bool, wake: impl Fn() + Send + 'static) -> Handle {
        self.session.set_played_in_window();
        // One signal wakes the task for news and for inputs alike.
        let signal = self.session.transport().map(NetworkTransport::news_signal).unwrap_or_default();
        Handle::start(self.clock.clone(), Box::new(wake), |window| {
            let running = Shared(Arc::new(Mutex::new(Some(Running { runner: self, window }))));
            spawn_local(poll_until_ended(running.clone(), signal.clone()));
            Ok(Polling { running, signal })
        })
    }
}

impl Polling {
    /// Makes the task look at the window's channels.
    pub fn wake(&self) {
        self.signal.notify_one();
    }
}

impl Drop for Polling {
    fn drop(&mut self) {
        if let Some(mut running) = self.running.lock().take() {
            running.catch_up();
            running.runner.session.leave(running.runner.clock.now());
        }
        // The task finds the session gone, and ends.
        self.wake();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Option<Running>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Running {
    /// Handles all the inputs and news that are waiting, and whatever is due.
    fn catch_up(&mut self) {
        loop {
            if let Ok(input) = self.window.inputs.try_recv() {
                let updates = self.runner.session.handle(input, self.runner.clock.now());
                self.report(updates);
            }
            let updates = self.runner.session.poll(self.runner.clock.now());
            self.report(updates);
            let has_news = self.runner.session.transport().is_some_and(NetworkTransport::has_news);
            if !has_news && self.window.inputs.is_empty() {
                return;
            }
        }
    }

    fn report(&mut self, updates: Vec<Update>) {
        self.runner.clock.set_epoch(self.runner.session.duel().epoch());
        self.window.outlet.send(updates);
    }

    fn next_poll(&self) -> Option<Instant> {
        self.runner.session.next_poll().map(|due| self.runner.clock.instant_of(due))
    }
}

async fn poll_until_ended(running: Shared, signal: Arc<Notify>) {
    loop {
        let next_poll = match running.lock().as_mut() {
            Some(running) => {
                running.catch_up();
                running.next_poll()
            }
            None => return,
        };
        let timer = async {
            match next_poll {
                Some(due) => sleep_until(due).await,
                None => pending().await,
            }
        };
        tokio::select! {
            () = signal.notified() => {}
            () = timer => {}
        }
    }
}
