//! The session itself. It acts only when it is called, and each call brings the time.

use super::store::{Exit, Store};
use super::trace::Tracer;
use super::{SessionError, Update, logging};
use crate::Millis;
use crate::battle::Mode;
use crate::duel::{Duel, Input, Link, Notice, Output, Phase, Status, Stranger, Ticket};
use crate::net::{Endpoint, News, Order, Seat, Transport};
use crate::protocol::{Route, Traffic};

/// A duel, the store that keeps it, and the transport that reaches its opponent.
///
/// Call [`handle`](Self::handle) with what the player does. Call [`poll`](Self::poll) when the transport has news, and
/// at the time that [`next_poll`](Self::next_poll) gives. Times are the duel's, and go on from [`Duel::now`].
pub struct Session<S, T> {
    duel: Duel,
    store: S,
    /// There is none against the computer, and none once the connections have been closed for good.
    transport: Option<T>,
    /// Lists the traffic on the connections, for a student to read. Only a classic battle has one.
    tracer: Option<Tracer>,
    /// What the player has yet to be told.
    updates: Vec<Update>,
    /// The status that was last told. There is none before the first call.
    status: Option<Status>,
    /// How the bytes travel, as the transport last reported.
    route: Option<Route>,
    /// Why the session would end, if it were left now.
    exit: Exit,
}

/// What is left to say when a session has ended.
pub struct Parting {
    pub updates: Vec<Update>,
    pub is_resumable: bool,
}

impl<S: Store, T: Transport> Session<S, T> {
    /// `history` tells what happened before a match was resumed, and is empty for a new one.
    pub fn new(duel: Duel, store: S, transport: Option<T>, history: Vec<Update>) -> Self {
        // A guest's match has the default mode, which is the classic one, until its host has answered.
        let is_classic = duel.state().setup.mode == Mode::Classic && duel.status().phase != Phase::Joining;
        let tracer = is_classic.then(Tracer::default);
        Self { duel, store, transport, tracer, updates: history, status: None, route: None, exit: Exit::Chosen }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn transport(&self) -> Option<&T> {
        self.transport.as_ref()
    }

    /// Says that a person plays at a window: the computer pauses before each move, and a peer that is lost, or has yet
    /// to come, is never given up.
    pub fn set_played_in_window(&mut self) {
        self.duel.set_played_in_window();
        if self.is_by_invitation() {
            self.order(Order::WaitForHost, self.duel.now());
        }
    }

    /// Carries out something that the player did, and gives what the player must be told.
    pub fn handle(&mut self, input: Input, now: Millis) -> Vec<Update> {
        if !self.has_started() {
            self.start(now);
        }
        self.step(input, now);
        self.conclude(now)
    }

    /// Takes one piece of news from the transport, does whatever is due, and gives what the player must be told.
    ///
    /// Taking only one keeps a peer that floods the link from shutting the player out.
    pub fn poll(&mut self, now: Millis) -> Vec<Update> {
        if !self.has_started() {
            self.start(now);
            return self.conclude(now);
        }
        if let Some(news) = self.transport.as_mut().and_then(T::next_news) {
            self.hear(news, now);
        }
        if self.next_poll().is_some_and(|due| due <= now) {
            self.step(Input::Tick, now);
        }
        self.conclude(now)
    }

    /// When the session wants to be polled, even if nothing has happened by then.
    pub fn next_poll(&self) -> Option<Millis> {
        if !self.has_started() {
            return Some(self.duel.now());
        }
        // The store counts from the start of the current match, which in the duel's time is its epoch.
        let for_store = self.store.deadline().map(|match_time| self.duel.epoch() + match_time);
        self.duel.next_deadline().into_iter().chain(for_store).min()
    }

    /// Stops the match because some thread has panicked.
    pub fn stop_after_panic(&mut self, now: Millis) -> Vec<Update> {
        self.crash(now);
        self.conclude(now)
    }

    /// Finishes the recording, takes leave of the opponent, and closes the transport.
    pub fn leave(mut self, now: Millis) -> Parting {
        // A host that never had a guest has no match to resume. Its ticket is removed, since it holds the invitation or
        // the key made from the password.
        if self.duel.waits_for_guest().is_some() {
            self.store.forget_ticket();
        }
        let is_resumable = self.store.leave(self.match_time(now), self.exit);
        self.step(Input::Leave { for_good: !is_resumable }, now);
        self.duel.halt();
        self.transport = None;
        Parting { updates: self.conclude(now), is_resumable }
    }

    fn has_started(&self) -> bool {
        self.status.is_some()
    }

    fn start(&mut self, now: Millis) {
        if let Some(host) = self.duel.waits_for_guest()
            && let Some(transport) = &mut self.transport
            && let Err(error) = transport.announce(&self.duel.state().setup, host.has_password)
        {
            self.notify(Notice::NotAnnounced(error.0));
        }
        self.step(Input::Tick, now);
    }

    /// Gives the duel one input, and carries out its outputs. All of them are stored before any is sent.
    fn step(&mut self, input: Input, now: Millis) {
        self.duel.handle(input, now);
        let outputs: Vec<Output> = std::iter::from_fn(|| self.duel.poll()).collect();
        self.store_outputs(&outputs);
        for output in outputs {
            self.carry_out(output, now);
        }
    }

    fn store_outputs(&mut self, outputs: &[Output]) {
        // An endpoint is kept only once it has led to the opponent. Otherwise a `resume --plain` that was typed by
        // mistake would leave the match unencrypted for good.
        if let Some(transport) = &self.transport
            && matches!(self.duel.status().link, Link::Up { .. })
        {
            self.store.keep_endpoint(transport.endpoint());
        }
        for output in outputs {
            match output {
                Output::Event(event) => self.store.record_event(event),
                Output::Key(event) => self.store.record_key(event),
                Output::Keep(ticket) => self.store.keep_ticket(Ticket::clone(ticket)),
                _ => {}
            }
        }
        self.store.flush();
    }

    fn carry_out(&mut self, output: Output, now: Millis) {
        match output {
            Output::Event(event) => self.updates.push(Update::Event(event)),
            Output::Key(event) => self.updates.push(Update::Key(event)),
            Output::Refused(refusal) => self.updates.push(Update::Refused(refusal)),
            Output::Notice(Notice::Stalled(_)) if self.is_by_invitation() => self.notify(Notice::StillLooking),
            Output::Notice(notice) => self.notify(notice),
            Output::OpenPauseMenu => self.updates.push(Update::OpenPauseMenu),
            Output::Failed(fault) => {
                if fault.is_final() {
                    self.store.forget_ticket();
                }
                self.fail(SessionError::Duel(fault));
            }
            Output::Dial(conn) => self.order(Order::Dial(conn), now),
            Output::Send(conn, bytes) => self.order(Order::Send(conn, bytes), now),
            Output::Close(conn) => self.order(Order::Close(conn), now),
            Output::SlowDownCaller(conn) => self.order(Order::SlowDownCaller(conn), now),
            Output::HangUp => self.hang_up(now),
            Output::Keep(ticket) => self.order(Order::Seat(seat_of(&ticket)), now),
        }
    }

    fn hear(&mut self, news: News, now: Millis) {
        match news {
            News::Traffic(traffic) => self.hear_traffic(traffic, now),
            News::Route(route) => self.route = Some(route),
            News::NoRelay(error) => self.notify(Notice::NoRelay(error.to_string())),
            News::RelayReached => self.notify(Notice::RelayReached),
            News::Latecomer => self.notify(Notice::TurnedAway(Stranger::Latecomer)),
            News::Failed(error) => self.fail(error.into()),
            News::Crashed => self.crash(now),
        }
    }

    fn hear_traffic(&mut self, traffic: Traffic, now: Millis) {
        let at = self.match_time(now);
        if let Some(tracer) = &mut self.tracer {
            self.updates.extend(tracer.traffic(&traffic, at).map(Update::Trace));
        }
        if let Traffic::Closed(conn) = traffic {
            // The peer may have closed only its own half, and still read what this step writes.
            self.step(Input::Traffic(traffic), now);
            self.order(Order::Close(conn), now);
        } else {
            self.step(Input::Traffic(traffic), now);
        }
    }

    fn order(&mut self, order: Order, now: Millis) {
        let at = self.match_time(now);
        if let Some(tracer) = &mut self.tracer {
            self.updates.extend(tracer.order(&order, at).map(Update::Trace));
        }
        if let Some(transport) = &mut self.transport {
            transport.order(order);
        }
    }

    /// Closes every connection for good.
    fn hang_up(&mut self, now: Millis) {
        self.transport = None;
        let at = self.match_time(now);
        if let Some(tracer) = &mut self.tracer {
            self.updates.extend(tracer.hang_up(at).map(Update::Trace));
        }
    }

    /// Stops the match after a panic. The recording is finished first, since the process may not last.
    fn crash(&mut self, now: Millis) {
        self.store.close_recording(self.match_time(now));
        self.fail(SessionError::Crashed);
    }

    fn fail(&mut self, error: SessionError) {
        self.duel.halt();
        self.transport = None;
        self.exit = if matches!(error, SessionError::Net(_)) { Exit::NetworkFailed } else { Exit::Forced };
        self.updates.push(Update::Failed(error));
    }

    /// Ends a call, and gives the updates that have gathered. All is sent by now, so the store may do its slow work,
    /// such as counting a result.
    fn conclude(&mut self, now: Millis) -> Vec<Update> {
        self.store.catch_up(self.match_time(now));
        self.updates.extend(self.store.take_updates());

        let mut status = self.duel.status();
        let is_connected = matches!(status.link, Link::Up { .. } | Link::Quiet);
        status.route = if is_connected { self.route } else { None };
        if self.status != Some(status) {
            self.status = Some(status);
            self.updates.push(Update::Status(status));
        }
        if status.link != Link::Connecting
            && let Some(transport) = &mut self.transport
        {
            transport.stop_announcing();
        }

        for update in &self.updates {
            logging::note(update, status, self.duel.state().shots.len());
        }
        std::mem::take(&mut self.updates)
    }

    fn notify(&mut self, notice: Notice) {
        self.updates.push(Update::Notice(notice));
    }

    fn is_by_invitation(&self) -> bool {
        self.transport.as_ref().is_some_and(|transport| matches!(transport.endpoint(), Endpoint::Invite(_)))
    }

    /// The time since the current match began. A rematch starts again from zero.
    fn match_time(&self, now: Millis) -> Millis {
        now.saturating_sub(self.duel.epoch())
    }
}

/// Whom a transport admits to the match of this ticket. At first that is anyone who has the invitation code. Once host
/// and guest have agreed on a secret for the match, it is only someone who knows that secret.
pub fn seat_of(ticket: &Ticket) -> Seat {
    match ticket {
        Ticket::Online(agreement) => Seat::new(agreement.secret, agreement.has_met()),
        Ticket::Solo(_) => Seat::Open,
    }
}
