//! Polls a session on one thread with the real time, and sleeps on its channels in between.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Select, Sender, TryRecvError, bounded, never};

use super::Runner;
use crate::battle::{Ending, Match};
use crate::duel::Input;
use crate::net::NetError;
use crate::output::Failure;
use crate::session::console::{Company, Console};
use crate::session::handle::WindowChannels;
use crate::session::{Handle, SessionError, Update};
use crate::text::in_this_locale;
use crate::{log, signal};

/// The thread that polls a session. Dropping it waits until the session has ended.
pub struct Polling(Option<JoinHandle<()>>);

impl Polling {
    /// The thread sleeps on the window's channels, so they wake it by themselves.
    pub fn wake(&self) {}
}

impl Drop for Polling {
    fn drop(&mut self) {
        // A panic on that thread has been reported already.
        _ = self.0.take().map(JoinHandle::join);
    }
}

/// Everything besides the transport that the runner listens to, and all that it reports to.
struct Audience {
    console: Option<Console>,
    window: Option<WindowChannels>,
    /// Gets a message when another thread panics. That thread waits until the message is dropped.
    panics: Receiver<Sender<()>>,
    /// Gets a message at Ctrl-C, unless there is a window to see to that.
    stops: Receiver<()>,
}

impl Runner {
    /// Plays in the console alone, until the match is over or the player quits. It gives the match as it then stands.
    pub fn run(self) -> Result<Match, Failure> {
        // The host's name is looked up now, so that a failure does not interrupt the player's first prompt.
        if let Some(endpoint) = self.endpoint() {
            endpoint.look_up()?;
        }
        let console = self.console(Company::Alone);
        self.run_for(Some(console), None)
    }

    /// Plays on a thread of its own until the handle is dropped, and calls `wake` when there are updates.
    pub fn spawn(mut self, has_console: bool, wake: impl Fn() + Send + 'static) -> Handle {
        self.session.set_played_in_window();
        let console = has_console.then(|| self.console(Company::BesideWindow));
        Handle::start(self.clock.clone(), Box::new(wake), |window| {
            // Behind a window, whatever goes wrong arrives as an update.
            let run = in_this_locale(move || _ = self.run_for(console, Some(window)));
            let thread = thread::Builder::new().name("session".into()).spawn(run).map_err(NetError::NoThread)?;
            Ok(Polling(Some(thread)))
        })
    }

    /// Lets the computer play with no console and no window, and gives each update to `follow`.
    pub fn run_unattended(mut self, mut follow: impl FnMut(Update)) -> Result<Ending, SessionError> {
        loop {
            for update in self.session.poll(self.clock.now()) {
                match update {
                    Update::Failed(error) => return Err(error),
                    update => follow(update),
                }
            }
            if let Some(ending) = self.session.duel().state().ending {
                return Ok(ending.what);
            }
            self.sleep(Select::new());
        }
    }

    fn console(&self, company: Company) -> Console {
        Console::new(company, self.session.duel(), self.endpoint(), &self.console)
    }

    /// Runs until the window goes or, with no window, until the console is done. It gives the match as it then stands.
    fn run_for(mut self, console: Option<Console>, window: Option<WindowChannels>) -> Result<Match, Failure> {
        let (stop, stops) = bounded(1);
        // `stop` itself stays alive here, because a channel with no sender would always count as ready.
        let ask_to_stop = stop.clone();
        let _guard = window.is_none().then(|| signal::on_stop(move || _ = ask_to_stop.try_send(())));
        let mut audience = Audience { console, window, panics: log::watch_panics(), stops };

        let played = catch_unwind(AssertUnwindSafe(|| self.play(&mut audience))).unwrap_or_else(|_| {
            let updates = self.session.stop_after_panic(self.clock.now());
            self.report(updates, &mut audience).map(drop)
        });

        let state = self.session.duel().state().clone();
        let parting = self.session.leave(self.clock.now());
        let parted = audience.console.map_or(Ok(()), |console| console.part(&parting));
        played.and(parted).map(|()| state)
    }

    fn play(&mut self, audience: &mut Audience) -> Result<(), Failure> {
        tracing::info!("bnv2 {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let mut updates = self.session.poll(self.clock.now());
        loop {
            let is_console_done = self.report(updates, audience)?;
            if is_console_done {
                return Ok(());
            }
            let status = self.session.duel().status();
            if let Some(intent) = audience.console.as_mut().and_then(|console| console.next_intent(status)) {
                updates = self.session.handle(Input::Intent(intent), self.clock.now());
                continue;
            }
            if !audience.console.as_ref().is_some_and(Console::has_request) {
                self.sleep(audience.channels());
            }
            let Some(next) = self.poll_each_source(audience) else { return Ok(()) };
            updates = next;
        }
    }

    /// Sleeps until the transport or one of `channels` is ready, or until the session wants to be polled.
    fn sleep<'a>(&'a self, mut channels: Select<'a>) {
        if let Some(transport) = self.session.transport() {
            channels.recv(transport.news());
        }
        match self.session.next_poll() {
            Some(due) => _ = channels.ready_deadline(self.clock.instant_of(due)),
            None => _ = channels.ready(),
        }
    }

    /// Takes one thing from each source, so that none starves another. Gives `None` at Ctrl-C, or if the window has
    /// gone.
    fn poll_each_source(&mut self, audience: &mut Audience) -> Option<Vec<Update>> {
        if !audience.stops.is_empty() {
            return None;
        }
        if let Ok(_waiting_thread) = audience.panics.try_recv() {
            audience.panics = never();
            return Some(self.session.stop_after_panic(self.clock.now()));
        }
        if let Some(console) = &mut audience.console {
            console.listen();
        }
        let mut updates = match audience.window.as_ref().map(|window| window.inputs.try_recv()) {
            Some(Ok(input)) => self.session.handle(input, self.clock.now()),
            Some(Err(TryRecvError::Disconnected)) => return None,
            Some(Err(TryRecvError::Empty)) | None => Vec::new(),
        };
        updates.extend(self.session.poll(self.clock.now()));
        Some(updates)
    }

    /// Passes updates on. Gives `true` when a console that is alone has no more to do.
    fn report(&self, updates: Vec<Update>, audience: &mut Audience) -> Result<bool, Failure> {
        let duel = self.session.duel();
        self.clock.set_epoch(duel.epoch());
        let is_done = match &mut audience.console {
            Some(console) => console.show(&updates, duel.status(), duel.is_settled()),
            None => Ok(false),
        };
        let Some(window) = &mut audience.window else { return is_done };
        window.outlet.send(updates);
        Ok(false)
    }
}

impl Audience {
    fn channels(&self) -> Select<'_> {
        let mut channels = Select::new();
        channels.recv(&self.panics);
        channels.recv(&self.stops);
        if let Some(lines) = self.console.as_ref().and_then(Console::wanted_lines) {
            channels.recv(lines);
        }
        if let Some(window) = &self.window {
            channels.recv(&window.inputs);
            if let Some(updates) = window.outlet.full_channel() {
                channels.send(updates);
            }
        }
        channels
    }
}
