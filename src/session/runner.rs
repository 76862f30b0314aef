//! The one loop: it feeds a duel from the sockets, the console, the window and the clock.

use std::sync::Arc;

use crossbeam_channel::{Receiver, Select, TryRecvError};

use super::clock::Clock;
use super::console::Console;
use super::scribe::{Exit, Scribe};
use super::update::Outlet;
use super::{SessionError, Update};
use crate::cli::output::Failure;
use crate::duel::{Duel, Input, Link, Notice, Output, Status, Stranger};
use crate::net::{Announcer, Endpoint, NetError, Network};

pub struct Runner {
    duel: Duel,
    clock: Arc<Clock>,
    network: Option<Network>,
    announcer: Option<Announcer>,
    scribe: Scribe,
    /// What the console and the window have yet to be told.
    updates: Vec<Update>,
    status: Option<Status>,
    exit: Exit,
}

/// The session's end of a [`Handle`](super::Handle).
pub struct Window {
    pub inputs: Receiver<Input>,
    pub outlet: Outlet,
}

impl Runner {
    /// `updates` tell of what happened before a match was resumed.
    pub fn new(duel: Duel, network: Option<Network>, scribe: Scribe, updates: Vec<Update>) -> Self {
        let clock = Arc::new(Clock::starting_at(duel.now()));
        Self { duel, clock, network, announcer: None, scribe, updates, status: None, exit: Exit::Chosen }
    }

    pub fn clock(&self) -> Arc<Clock> {
        self.clock.clone()
    }

    pub fn is_automatic(&self) -> bool {
        self.duel.is_automatic()
    }

    pub fn resolve_now(&mut self) -> Result<(), NetError> {
        self.network.iter_mut().try_for_each(Network::resolve_now)
    }

    /// Runs until the window goes, or with none, until the console is done. Says if the match ended.
    pub fn run(mut self, mut console: Option<Console>, mut window: Option<Window>) -> Result<bool, Failure> {
        if window.is_some() {
            self.duel.take_it_easy();
        }
        self.announce();
        if let Some(console) = &mut console {
            console.endpoint = self.network.as_ref().map(|network| network.endpoint().clone());
        }
        self.step(Input::Tick);
        let result = loop {
            let shown = console.as_mut().map_or(Ok(false), |console| console.show(&self.updates, &self.duel));
            match (&mut window, shown) {
                (None, Ok(false)) => self.updates.clear(),
                (None, done) => break done.map(drop),
                (Some(window), shown) => {
                    // A console that nobody reads any more is no reason to stop the window.
                    console.take_if(|_| shown.is_err());
                    self.updates.drain(..).for_each(|update| window.outlet.push(update));
                    window.outlet.flush();
                }
            }
            if let Some(intent) = console.as_mut().and_then(|console| console.next_intent(&self.duel)) {
                self.step(Input::Intent(intent));
            } else if !self.wait(console.as_mut(), window.as_ref()) {
                break Ok(());
            }
        };
        self.updates.clear();
        let resumable = self.scribe.leave(self.clock.match_time(), self.exit);
        self.step(Input::Leave { for_good: !resumable });
        console.iter_mut().for_each(|console| console.part(&self.updates, resumable));
        result.map(|()| self.duel.state().ending.is_some())
    }

    /// Sleeps until anything happens, and takes one thing from each source, so that none starves
    /// another. Gives `false` once the window has gone.
    fn wait(&mut self, console: Option<&mut Console>, window: Option<&Window>) -> bool {
        let closing = self.scribe.deadline().map(|at| at + self.duel.epoch());
        let deadline = self.duel.next_deadline().into_iter().chain(closing).min();
        let mut select = Select::new();
        self.network.iter().for_each(|network| _ = select.recv(network.arrivals()));
        console.as_ref().and_then(|console| console.wanted()).into_iter().for_each(|lines| _ = select.recv(lines));
        if let Some(window) = window {
            select.recv(&window.inputs);
            window.outlet.clogged().into_iter().for_each(|updates| _ = select.send(updates));
        }
        match deadline {
            _ if console.as_ref().is_some_and(|console| console.has_news()) => {}
            Some(deadline) => _ = select.ready_deadline(self.clock.instant_of(deadline)),
            None => _ = select.ready(),
        }
        self.hear();
        console.into_iter().for_each(Console::listen);
        match window.map(|window| window.inputs.try_recv()) {
            Some(Ok(input)) => self.step(input),
            Some(Err(TryRecvError::Disconnected)) => return false,
            _ => {}
        }
        if deadline.is_some_and(|deadline| deadline <= self.clock.now()) {
            self.step(Input::Tick);
        }
        true
    }

    fn hear(&mut self) {
        let Some(network) = &mut self.network else { return };
        let Ok(arrival) = network.arrivals().try_recv() else { return };
        let had_turned_away = network.has_turned_away();
        match network.take(arrival) {
            Ok(Some(traffic)) => self.step(Input::Traffic(traffic)),
            Ok(None) if network.has_turned_away() && !had_turned_away => {
                self.updates.push(Update::Notice(Notice::TurnedAway(Stranger::Elsewhere)));
            }
            Ok(None) => {}
            Err(error) => self.fail(error.into()),
        }
    }

    /// Hands the duel one input, and carries out what comes of it: first the disk, then the wire.
    fn step(&mut self, input: Input) {
        self.duel.handle(input, self.clock.now());
        self.clock.set_epoch(self.duel.epoch());
        let outputs: Vec<Output> = std::iter::from_fn(|| self.duel.poll()).collect();
        for output in &outputs {
            match output {
                Output::Event(event) => self.scribe.event(event),
                Output::Key(event) => self.scribe.key(event),
                Output::Keep(ticket) => self.scribe.keep((**ticket).clone()),
                _ => {}
            }
        }
        self.scribe.flush();
        outputs.into_iter().for_each(|output| self.carry_out(output));
        self.scribe.settle(self.clock.match_time());
        self.updates.append(&mut self.scribe.news);
        let status = self.duel.status();
        if self.status.replace(status) != Some(status) {
            self.updates.push(Update::Status(status));
        }
        self.announcer.take_if(|_| status.link != Link::Connecting);
    }

    fn carry_out(&mut self, output: Output) {
        let update = match (output, &mut self.network) {
            (Output::Event(event), _) => Update::Event(event),
            (Output::Key(event), _) => Update::Key(event),
            (Output::Refused(refusal), _) => Update::Refused(refusal),
            (Output::Notice(notice), _) => Update::Notice(notice),
            (Output::Pause, _) => Update::Pause,
            (Output::Failed(fault), _) => {
                if fault.is_final() {
                    self.scribe.forget_ticket();
                }
                return self.fail(SessionError::Duel(fault));
            }
            (Output::HangUp, network) => return *network = None,
            (Output::Send(conn, bytes), Some(network)) => return network.send(conn, &bytes),
            (Output::Close(conn), Some(network)) => return network.close(conn),
            (Output::Dial(conn), Some(network)) => match network.dial(conn) {
                Ok(()) => return,
                Err(error) => return self.fail(error.into()),
            },
            (Output::Keep(_), _) | (_, None) => return,
        };
        self.updates.push(update);
    }

    fn fail(&mut self, error: SessionError) {
        self.duel.halt();
        self.network = None;
        self.exit = if matches!(error, SessionError::Net(_)) { Exit::FalseStart } else { Exit::Forced };
        self.updates.push(Update::Failed(error));
    }

    /// Announces a host that is waiting, unless it listens on this computer alone.
    fn announce(&mut self) {
        if let Some(locked) = self.duel.waits_for_guest()
            && let Some(&Endpoint::Host { bind, port }) = self.network.as_ref().map(Network::endpoint)
            && !bind.is_some_and(|ip| ip.is_loopback())
        {
            let setup = &self.duel.state().setup;
            match Announcer::start(&setup.player, setup.rules, locked, bind, port) {
                Ok(announcer) => self.announcer = Some(announcer),
                Err(error) => self.updates.push(Update::Notice(Notice::NotAnnounced(error.0))),
            }
        }
    }
}
