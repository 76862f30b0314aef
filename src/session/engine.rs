//! A duel joined to its sockets, its disk and its clock.
//!
//! It is shared behind a lock, so that the thread that reads a shot also answers it.

use std::sync::Arc;

use super::clock::Clock;
use super::scribe::{Exit, Scribe};
use super::{SessionError, Update};
use crate::Millis;
use crate::duel::{Duel, Input, Link, Notice, Output, Status, Stranger};
use crate::net::{Announcer, Endpoint, Network};
use crate::protocol::Traffic;

pub struct Engine {
    pub duel: Duel,
    pub clock: Arc<Clock>,
    pub network: Option<Network>,
    /// Whether the network is only waiting to be dropped, which its own threads must not do.
    has_hung_up: bool,
    announcer: Option<Announcer>,
    scribe: Scribe,
    /// What the console and the window have yet to be told.
    updates: Vec<Update>,
    status: Option<Status>,
    exit: Exit,
}

impl Engine {
    /// `updates` tell of what happened before a match was resumed.
    pub fn new(duel: Duel, network: Option<Network>, scribe: Scribe, updates: Vec<Update>) -> Self {
        let (clock, exit) = (Arc::new(Clock::starting_at(duel.now())), Exit::Chosen);
        Self { duel, clock, network, has_hung_up: false, announcer: None, scribe, updates, status: None, exit }
    }

    /// Hands the duel one input, and carries out what comes of it: first the disk, then the wire.
    pub fn step(&mut self, input: Input) {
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
    }

    /// Does the work that no peer should wait for, and gives the updates since the last time.
    pub fn settle(&mut self) -> Vec<Update> {
        self.network.take_if(|_| self.has_hung_up);
        self.scribe.settle(self.clock.match_time());
        self.updates.append(&mut self.scribe.news);
        let status = self.duel.status();
        if self.status.replace(status) != Some(status) {
            self.updates.push(Update::Status(status));
        }
        self.announcer.take_if(|_| status.link != Link::Connecting);
        std::mem::take(&mut self.updates)
    }

    /// When a tick is next wanted.
    pub fn deadline(&self) -> Option<Millis> {
        let closing = self.scribe.deadline().map(|at| at + self.duel.epoch());
        self.duel.next_deadline().into_iter().chain(closing).min()
    }

    /// Takes in the network's next arrival, if there is one. A new connection gives its bytes to `reader`.
    pub fn hear(&mut self, reader: impl Fn(Traffic) + Send + 'static) {
        let Some(network) = &mut self.network else { return };
        let Ok(arrival) = network.arrivals().try_recv() else { return };
        let had_turned_away = network.has_turned_away();
        match network.take(arrival, reader) {
            Ok(Some(traffic)) => self.step(Input::Traffic(traffic)),
            Ok(None) if network.has_turned_away() && !had_turned_away => {
                self.updates.push(Update::Notice(Notice::TurnedAway(Stranger::Elsewhere)));
            }
            Ok(None) => {}
            Err(error) => self.fail(error.into()),
        }
    }

    /// Announces a host that is waiting, unless it listens on this computer alone.
    pub fn announce(&mut self) {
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

    /// Closes the recording and the sockets, and says whether the match can be resumed.
    pub fn leave(&mut self) -> bool {
        let resumable = self.scribe.leave(self.clock.match_time(), self.exit);
        self.step(Input::Leave { for_good: !resumable });
        self.duel.halt();
        (self.network, self.announcer) = (None, None);
        resumable
    }

    fn carry_out(&mut self, output: Output) {
        let update = match (output, self.network.as_mut().filter(|_| !self.has_hung_up)) {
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
            (Output::HangUp, _) => return self.has_hung_up = true,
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
        self.has_hung_up = true;
        self.exit = if matches!(error, SessionError::Net(_)) { Exit::FalseStart } else { Exit::Forced };
        self.updates.push(Update::Failed(error));
    }
}
