//! The one loop: it feeds an engine from the console, the window and the clock, and tells them its news.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossbeam_channel::{Receiver, Select, Sender, TryRecvError, bounded};

use super::console::Console;
use super::engine::Engine;
use super::update::Outlet;
use crate::cli::output::Failure;
use crate::duel::Input;
use crate::protocol::Traffic;

pub struct Runner {
    engine: Arc<Mutex<Engine>>,
    console: Option<Console>,
    window: Option<Window>,
    /// Rings when a socket's thread has stepped the engine.
    bell: (Sender<()>, Receiver<()>),
}

/// The session's end of a [`Handle`](super::Handle).
pub struct Window {
    pub inputs: Receiver<Input>,
    pub outlet: Outlet,
}

impl Runner {
    /// Runs until the window goes, or with none, until the console is done. Says if the match ended.
    pub fn run(mut engine: Engine, console: Option<Console>, window: Option<Window>) -> Result<bool, Failure> {
        if window.is_some() {
            engine.duel.take_it_easy();
        }
        engine.announce();
        engine.step(Input::Tick);
        let mut runner = Self { engine: Arc::new(Mutex::new(engine)), console, window, bell: bounded(1) };
        let result = loop {
            match runner.report() {
                Ok(false) if runner.obey_console() || runner.wait() => {}
                done => break done,
            }
        };
        let mut engine = lock(&runner.engine);
        let resumable = engine.leave();
        runner.console.iter_mut().for_each(|console| console.part(&engine.settle(), resumable));
        result.map(|_| engine.duel.state().ending.is_some())
    }

    /// Passes the engine's news on. Gives `true` when a console that is alone has no more to do.
    fn report(&mut self) -> Result<bool, Failure> {
        let mut engine = lock(&self.engine);
        let (updates, status, is_settled) = (engine.settle(), engine.duel.status(), engine.duel.is_settled());
        // Printing may wait on a terminal, and answers must not.
        drop(engine);
        let shown = self.console.as_mut().map_or(Ok(false), |console| console.show(&updates, status, is_settled));
        let Some(window) = &mut self.window else { return shown };
        // A console that nobody reads any more is no reason to stop the window.
        self.console.take_if(|_| shown.is_err());
        updates.into_iter().for_each(|update| window.outlet.push(update));
        window.outlet.flush();
        Ok(false)
    }

    /// Carries out the console's next line, if it is due.
    fn obey_console(&mut self) -> bool {
        let mut engine = lock(&self.engine);
        let intent = self.console.as_mut().and_then(|console| console.next_intent(engine.duel.status().phase));
        intent.map(|intent| engine.step(Input::Intent(intent))).is_some()
    }

    /// Sleeps until anything happens, and takes one thing from each source, so that none starves
    /// another. Gives `false` once the window has gone.
    fn wait(&mut self) -> bool {
        if !self.console.as_ref().is_some_and(Console::has_news) {
            self.sleep();
        }
        let _ = self.bell.1.try_recv();
        self.console.iter_mut().for_each(Console::listen);
        let mut engine = lock(&self.engine);
        engine.hear(self.reader());
        match self.window.as_ref().map(|window| window.inputs.try_recv()) {
            Some(Ok(input)) => engine.step(input),
            Some(Err(TryRecvError::Disconnected)) => return false,
            _ => {}
        }
        if engine.deadline().is_some_and(|deadline| deadline <= engine.clock.now()) {
            engine.step(Input::Tick);
        }
        true
    }

    fn sleep(&self) {
        let engine = lock(&self.engine);
        let deadline = engine.deadline().map(|deadline| engine.clock.instant_of(deadline));
        let arrivals = engine.network.as_ref().map(|network| network.arrivals().clone());
        drop(engine);
        let mut select = Select::new();
        select.recv(&self.bell.1);
        arrivals.iter().for_each(|arrivals| _ = select.recv(arrivals));
        self.console.iter().filter_map(Console::wanted).for_each(|lines| _ = select.recv(lines));
        if let Some(window) = &self.window {
            select.recv(&window.inputs);
            window.outlet.clogged().into_iter().for_each(|updates| _ = select.send(updates));
        }
        match deadline {
            Some(deadline) => _ = select.ready_deadline(deadline),
            None => _ = select.ready(),
        }
    }

    /// What a socket's thread does with the bytes that it reads.
    fn reader(&self) -> impl Fn(Traffic) + Send + 'static {
        let (engine, bell) = (self.engine.clone(), self.bell.0.clone());
        move |traffic| {
            lock(&engine).step(Input::Traffic(traffic));
            // If it is ringing already, that will do.
            let _ = bell.try_send(());
        }
    }
}

fn lock(engine: &Mutex<Engine>) -> MutexGuard<'_, Engine> {
    engine.lock().unwrap_or_else(PoisonError::into_inner)
}
