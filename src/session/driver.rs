//! A duel joined to its transport, its disk and its clock.

use std::sync::Arc;

use super::clock::Clock;
use super::logging;
use super::store::{Exit, Store};
use super::trace::Tracer;
use super::{SessionError, Update};
use crate::Millis;
use crate::battle::Mode;
use crate::duel::{Duel, Input, Link, Notice, Output, Status, Stranger, Ticket};
use crate::net::{Announcer, Endpoint, News, Order, Seat, Transport};
use crate::protocol::{Route, Traffic};

pub struct Driver {
    pub duel: Duel,
    pub clock: Arc<Clock>,
    pub transport: Option<Transport>,
    /// Where the transport listens or dials. The ticket takes it only once the opponent has been met there,
    /// so that a `resume --plain` by mistake does not leave the match unencrypted for good.
    pub endpoint: Option<Endpoint>,
    pub store: Store,
    announcer: Option<Announcer>,
    /// Only a classic battle has a trace.
    tracer: Option<Tracer>,
    /// What the console and the window have yet to be told.
    updates: Vec<Update>,
    status: Option<Status>,
    route: Option<Route>,
    exit: Exit,
}

impl Driver {
    /// `updates` tell of what happened before a match was resumed.
    pub fn new(duel: Duel, transport: Option<Transport>, store: Store, updates: Vec<Update>) -> Self {
        let (clock, exit) = (Arc::new(Clock::starting_at(duel.now())), Exit::Chosen);
        let tracer = (duel.state().setup.mode == Mode::Classic).then(Tracer::default);
        let endpoint = store.endpoint.clone();
        Self {
            duel,
            clock,
            transport,
            endpoint,
            store,
            announcer: None,
            tracer,
            updates,
            status: None,
            route: None,
            exit,
        }
    }

    /// Hands the duel one input, and carries out what comes of it: first the disk, then the wire.
    pub fn step(&mut self, input: Input) {
        self.duel.handle(input, self.clock.now());
        self.clock.set_epoch(self.duel.epoch());
        let outputs: Vec<Output> = std::iter::from_fn(|| self.duel.poll()).collect();
        if self.store.endpoint != self.endpoint && matches!(self.duel.status().link, Link::Up { .. }) {
            self.store.endpoint.clone_from(&self.endpoint);
        }
        for output in &outputs {
            match output {
                Output::Event(event) => self.store.event(event),
                Output::Key(event) => self.store.key(event),
                Output::Keep(ticket) => self.store.keep((**ticket).clone()),
                _ => {}
            }
        }
        self.store.flush();
        for output in outputs {
            self.carry_out(output);
        }
    }

    /// Does the work that no peer should wait for, and gives the updates since the last time.
    pub fn settle(&mut self) -> Vec<Update> {
        self.store.settle(self.clock.match_time());
        self.updates.append(&mut self.store.news);
        let mut status = self.duel.status();
        status.route = self.route.filter(|_| matches!(status.link, Link::Up { .. } | Link::Quiet));
        if self.status.replace(status) != Some(status) {
            self.updates.push(Update::Status(status));
        }
        self.announcer.take_if(|_| status.link != Link::Connecting);
        for update in &self.updates {
            logging::note(update, status, self.duel.state().shots.len());
        }
        std::mem::take(&mut self.updates)
    }

    /// When a tick is next wanted.
    pub fn deadline(&self) -> Option<Millis> {
        let closing = self.store.deadline().map(|at| at + self.duel.epoch());
        self.duel.next_deadline().into_iter().chain(closing).min()
    }

    pub fn hear(&mut self, news: News) {
        if let (Some(tracer), News::Traffic(traffic)) = (&mut self.tracer, &news) {
            self.updates.extend(tracer.traffic(traffic, self.clock.match_time()).map(Update::Trace));
        }
        match news {
            News::Traffic(Traffic::Closed(conn)) => {
                // The peer may have closed only its own half, and still read what this step writes.
                self.step(Input::Traffic(Traffic::Closed(conn)));
                self.order(Order::Close(conn));
            }
            News::Traffic(traffic) => self.step(Input::Traffic(traffic)),
            News::Route(route) => self.route = Some(route),
            News::NoRelay(error) => self.updates.push(Update::Notice(Notice::NoRelay(error.to_string()))),
            News::RelayReached => self.updates.push(Update::Notice(Notice::RelayReached)),
            News::Latecomer => self.updates.push(Update::Notice(Notice::TurnedAway(Stranger::Latecomer))),
            News::Failed(error) => self.fail(error.into()),
        }
    }

    /// Announces a host that is waiting, unless it listens on this computer alone.
    pub fn announce(&mut self) {
        if let Some(locked) = self.duel.waits_for_guest()
            && let Some(Endpoint::Host { bind, port, plain }) = self.endpoint
            && !bind.is_some_and(|ip| ip.is_loopback())
        {
            let setup = &self.duel.state().setup;
            match Announcer::start(&setup.player, setup.rules, locked, plain, bind, port) {
                Ok(announcer) => self.announcer = Some(announcer),
                Err(error) => self.updates.push(Update::Notice(Notice::NotAnnounced(error.0))),
            }
        }
    }

    /// Closes the recording and the transport, and says whether the match can be resumed.
    pub fn leave(&mut self) -> bool {
        // Nobody is left to come back to, and the ticket holds the code or the password's key.
        if self.duel.waits_for_guest().is_some() {
            self.store.forget_ticket();
        }
        let resumable = self.store.leave(self.clock.match_time(), self.exit);
        self.step(Input::Leave { for_good: !resumable });
        self.duel.halt();
        (self.transport, self.announcer) = (None, None);
        resumable
    }

    pub fn fail(&mut self, error: SessionError) {
        self.duel.halt();
        self.transport = None;
        self.exit = if matches!(error, SessionError::Net(_)) { Exit::FalseStart } else { Exit::Forced };
        self.updates.push(Update::Failed(error));
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Event(event) => self.updates.push(Update::Event(event)),
            Output::Key(event) => self.updates.push(Update::Key(event)),
            Output::Refused(refusal) => self.updates.push(Update::Refused(refusal)),
            Output::Notice(Notice::Stalled(_)) if matches!(self.store.endpoint, Some(Endpoint::Invite(_))) => {
                self.updates.push(Update::Notice(Notice::StillLooking));
            }
            Output::Notice(notice) => self.updates.push(Update::Notice(notice)),
            Output::Pause => self.updates.push(Update::Pause),
            Output::Failed(fault) => {
                if fault.is_final() {
                    self.store.forget_ticket();
                }
                self.fail(SessionError::Duel(fault));
            }
            Output::Dial(conn) => self.order(Order::Dial(conn)),
            Output::Send(conn, bytes) => self.order(Order::Send(conn, bytes)),
            Output::Close(conn) => self.order(Order::Close(conn)),
            Output::Distrust(conn) => self.order(Order::Distrust(conn)),
            Output::HangUp => self.hang_up(),
            Output::Keep(ticket) => self.order(Order::Seat(seat_of(&ticket))),
        }
    }

    fn hang_up(&mut self) {
        self.transport = None;
        if let Some(tracer) = &mut self.tracer {
            self.updates.extend(tracer.hang_up(self.clock.match_time()).map(Update::Trace));
        }
    }

    fn order(&mut self, order: Order) {
        if let Some(tracer) = &mut self.tracer {
            self.updates.extend(tracer.order(&order, self.clock.match_time()).map(Update::Trace));
        }
        // A transport that has stopped says why in its news.
        if self.transport.as_ref().is_some_and(|transport| transport.orders.send(order).is_ok()) {
            // Where the transport's thread wakes on this core, it writes before the console is served.
            std::thread::yield_now();
        }
    }
}

/// Whom an invitation admits to the match of this ticket.
pub fn seat_of(ticket: &Ticket) -> Seat {
    match ticket {
        Ticket::Online(agreement) => Seat::new(agreement.secret, agreement.has_met()),
        Ticket::Solo(_) => Seat::Open,
    }
}
