//! The one loop, on the one thread that owns the duel. Everything reaches it through a channel.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crossbeam_channel::{Receiver, Select, Sender, TryRecvError, bounded};

use super::SessionError;
use super::console::Console;
use super::driver::Driver;
use super::update::Outlet;
use crate::duel::Input;
use crate::output::Failure;
use crate::{log, signal};

pub struct Runner {
    driver: Driver,
    console: Option<Console>,
    window: Option<Window>,
    panics: Receiver<Sender<()>>,
    /// Gets a message at Ctrl-C, unless there is a window to see to that.
    stops: Receiver<()>,
}

/// The session's end of a [`Handle`](super::Handle).
pub struct Window {
    pub inputs: Receiver<Input>,
    pub outlet: Outlet,
}

impl Runner {
    /// Runs until the window goes, or with none, until the console is done. Says if the match ended.
    pub fn run(mut driver: Driver, console: Option<Console>, window: Option<Window>) -> Result<bool, Failure> {
        if window.is_some() {
            driver.duel.set_played_in_window();
        }
        let (stop, stops) = bounded(1);
        let ask_to_stop = stop.clone();
        let _watch = window.is_none().then(|| signal::on_stop(move || _ = ask_to_stop.try_send(())));
        let mut runner = Self { driver, console, window, panics: log::watch_panics(), stops };
        let result = catch_unwind(AssertUnwindSafe(|| runner.play())).unwrap_or_else(|_| {
            runner.stop_after_panic();
            runner.report().map(drop)
        });
        let resumable = runner.driver.leave();
        let parted = runner.console.map_or(Ok(()), |console| console.part(&runner.driver.settle(), resumable));
        result.and(parted).map(|()| runner.driver.duel.state().ending.is_some())
    }

    fn play(&mut self) -> Result<(), Failure> {
        tracing::info!("bnv2 {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        self.driver.announce();
        self.driver.step(Input::Tick);
        while !self.report()? && (self.carry_out_line() || self.wait()) {}
        Ok(())
    }

    /// Passes the news on. Gives `true` when a console that is alone has no more to do.
    fn report(&mut self) -> Result<bool, Failure> {
        let (updates, duel) = (self.driver.settle(), &self.driver.duel);
        let shown = self.console.as_mut().map_or(Ok(false), |it| it.show(&updates, duel.status(), duel.is_settled()));
        let Some(window) = &mut self.window else { return shown };
        window.outlet.send(updates);
        Ok(false)
    }

    /// Carries out the console's next line, if it is due.
    fn carry_out_line(&mut self) -> bool {
        let status = self.driver.duel.status();
        let Some(intent) = self.console.as_mut().and_then(|console| console.next_intent(status)) else { return false };
        self.driver.step(Input::Intent(intent));
        true
    }

    /// Sleeps until anything happens, and takes one thing from each source, so that none starves
    /// another. Gives `false` once the window has gone, or at Ctrl-C.
    fn wait(&mut self) -> bool {
        if !self.console.as_ref().is_some_and(Console::has_news) {
            self.sleep();
        }
        match self.driver.transport.as_ref().map(|transport| transport.news.try_recv()) {
            Some(Ok(news)) => self.driver.hear(news),
            Some(Err(TryRecvError::Disconnected)) => self.stop_after_panic(),
            _ => {}
        }
        if let Ok(_panicking_thread) = self.panics.try_recv() {
            self.stop_after_panic();
        }
        if let Some(console) = &mut self.console {
            console.listen();
        }
        match self.window.as_ref().map(|window| window.inputs.try_recv()) {
            Some(Ok(input)) => self.driver.step(input),
            Some(Err(TryRecvError::Disconnected)) => return false,
            _ => {}
        }
        if self.driver.deadline().is_some_and(|deadline| deadline <= self.driver.clock.now()) {
            self.driver.step(Input::Tick);
        }
        self.stops.is_empty()
    }

    fn sleep(&self) {
        let mut select = Select::new();
        select.recv(&self.panics);
        select.recv(&self.stops);
        if let Some(transport) = &self.driver.transport {
            select.recv(&transport.news);
        }
        if let Some(lines) = self.console.as_ref().and_then(Console::wanted) {
            select.recv(lines);
        }
        if let Some(window) = &self.window {
            select.recv(&window.inputs);
            if let Some(updates) = window.outlet.clogged() {
                select.send(updates);
            }
        }
        match self.driver.deadline() {
            Some(deadline) => _ = select.ready_deadline(self.driver.clock.instant_of(deadline)),
            None => _ = select.ready(),
        }
    }

    /// The recording is finished first, since the process may not last.
    fn stop_after_panic(&mut self) {
        self.panics = crossbeam_channel::never();
        self.driver.store.close(self.driver.clock.match_time());
        self.driver.fail(SessionError::Crashed);
    }
}
