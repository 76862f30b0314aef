//! Sessions with a store and a transport in memory, and a time that the test steps.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Exit, Session, SessionError, Store, Update};
use crate::battle::{Event, Level, Match, Ruleset, Sector, Setup, Side};
use crate::computer::Habits;
use crate::duel::{Duel, Input, Intent, Options, Phase, Ticket};
use crate::keys::{ComboBook, KeyEvent};
use crate::net::{DiscoveryError, Endpoint, NetError, News, Order, Transport};
use crate::protocol::proof::Token;
use crate::protocol::{Conn, Route, Traffic};
use crate::{Millis, Timed};

/// The two names of the one connection between a host and its guest.
const AT_HOST: Conn = Conn::Accepted(1);
const AT_GUEST: Conn = Conn::Dialled(0);

/// Everything outside one session. Its store, its transport and the test all share it.
#[derive(Default)]
struct Outside {
    /// The events that have been flushed.
    events: Vec<Timed<Event>>,
    ticket: Option<Ticket>,
    has_unflushed: bool,
    store_deadline: Option<Millis>,
    is_recording_closed: bool,
    exit: Option<Exit>,
    news: VecDeque<News>,
    orders: Vec<Order>,
    is_announced: bool,
}

type Shared = Rc<RefCell<Outside>>;

struct MemoryStore {
    outside: Shared,
    unflushed: Vec<Timed<Event>>,
}

impl Store for MemoryStore {
    fn record_event(&mut self, event: &Timed<Event>) {
        self.unflushed.push(event.clone());
        self.outside.borrow_mut().has_unflushed = true;
    }

    fn record_key(&mut self, _: &Timed<KeyEvent>) {}

    fn keep_ticket(&mut self, ticket: Ticket) {
        let mut outside = self.outside.borrow_mut();
        outside.ticket = Some(ticket);
        outside.has_unflushed = true;
    }

    fn keep_endpoint(&mut self, _: &Endpoint) {}

    fn forget_ticket(&mut self) {
        self.outside.borrow_mut().ticket = None;
    }

    fn flush(&mut self) {
        let mut outside = self.outside.borrow_mut();
        outside.events.append(&mut self.unflushed);
        outside.has_unflushed = false;
    }

    fn catch_up(&mut self, now: Millis) {
        self.outside.borrow_mut().store_deadline.take_if(|due| *due <= now);
    }

    fn deadline(&self) -> Option<Millis> {
        self.outside.borrow().store_deadline
    }

    fn close_recording(&mut self, _: Millis) {
        self.outside.borrow_mut().is_recording_closed = true;
    }

    fn leave(&mut self, _: Millis, exit: Exit) -> bool {
        let mut outside = self.outside.borrow_mut();
        outside.exit = Some(exit);
        outside.ticket.is_some()
    }

    fn take_updates(&mut self) -> Vec<Update> {
        Vec::new()
    }
}

struct MemoryTransport {
    outside: Shared,
    endpoint: Endpoint,
}

impl Transport for MemoryTransport {
    fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    fn order(&mut self, order: Order) {
        let mut outside = self.outside.borrow_mut();
        assert!(!outside.has_unflushed, "{order:?} was given before the store was flushed");
        outside.orders.push(order);
    }

    fn next_news(&mut self) -> Option<News> {
        self.outside.borrow_mut().news.pop_front()
    }

    fn announce(&mut self, _: &Setup, _: bool) -> Result<(), DiscoveryError> {
        self.outside.borrow_mut().is_announced = true;
        Ok(())
    }

    fn stop_announcing(&mut self) {
        self.outside.borrow_mut().is_announced = false;
    }
}

/// A session, and what its player has been told.
struct Player {
    session: Session<MemoryStore, MemoryTransport>,
    outside: Shared,
    told: Vec<Update>,
}

impl Player {
    fn new(duel: Duel, endpoint: Option<Endpoint>) -> Self {
        let outside = Shared::default();
        let store = MemoryStore { outside: outside.clone(), unflushed: Vec::new() };
        let transport = endpoint.map(|endpoint| MemoryTransport { outside: outside.clone(), endpoint });
        Self { session: Session::new(duel, store, transport, Vec::new()), outside, told: Vec::new() }
    }

    fn solo() -> Self {
        let mut player = Self::new(Duel::solo(Level::EASY, Ruleset::CLASSIC, options("Ana")), None);
        player.session.set_played_in_window();
        player
    }

    fn host() -> Self {
        let endpoint = Endpoint::Host { bind: None, port: 1, plain: true };
        Self::new(Duel::host(Ruleset::CLASSIC, None, options("Ana")), Some(endpoint))
    }

    fn guest() -> Self {
        let endpoint = Endpoint::Guest { address: "host".into(), plain: true };
        Self::new(Duel::join(None, options("Bruno")), Some(endpoint))
    }

    fn ask(&mut self, intent: Intent, now: Millis) {
        self.told.extend(self.session.handle(Input::Intent(intent), now));
    }

    /// Places the fleet at random, and confirms it.
    fn deploy(&mut self, now: Millis) {
        self.ask(Intent::Shuffle, now);
        self.ask(Intent::Ready, now);
    }

    /// Polls until the transport has no more news.
    fn poll(&mut self, now: Millis) {
        self.told.extend(self.session.poll(now));
        while self.session.transport().is_some() && !self.outside.borrow().news.is_empty() {
            self.told.extend(self.session.poll(now));
        }
    }

    fn hear(&self, news: News) {
        self.outside.borrow_mut().news.push_back(news);
    }

    fn take_orders(&self) -> Vec<Order> {
        std::mem::take(&mut self.outside.borrow_mut().orders)
    }

    fn recorded(&self) -> Match {
        Match::after(&self.outside.borrow().events)
    }

    fn phase(&self) -> Phase {
        self.session.duel().status().phase
    }
}

fn options(name: &str) -> Options {
    Options {
        name: name.into(),
        auto: None,
        seed: 1,
        entropy: Token::of(name),
        combos: ComboBook::built_in(),
        habits: Habits::default(),
        refusal_for_old_version: String::new(),
    }
}

/// Carries each side's orders to the other, until neither has any more.
fn exchange(host: &mut Player, guest: &mut Player, now: Millis) {
    loop {
        host.poll(now);
        guest.poll(now);
        let from_host = host.take_orders();
        let from_guest = guest.take_orders();
        if from_host.is_empty() && from_guest.is_empty() {
            return;
        }
        for order in from_host {
            if let Order::Send(_, bytes) = order {
                guest.hear(News::Traffic(Traffic::Received(AT_GUEST, bytes)));
            }
        }
        for order in from_guest {
            match order {
                Order::Dial(conn) => {
                    assert_eq!(conn, AT_GUEST);
                    guest.hear(News::Traffic(Traffic::Opened(AT_GUEST)));
                    host.hear(News::Traffic(Traffic::Opened(AT_HOST)));
                }
                Order::Send(_, bytes) => host.hear(News::Traffic(Traffic::Received(AT_HOST, bytes))),
                _ => {}
            }
        }
    }
}

/// A host and a guest who have met and placed their fleets.
fn pair() -> (Player, Player) {
    let mut host = Player::host();
    let mut guest = Player::guest();
    exchange(&mut host, &mut guest, 0);
    host.deploy(0);
    guest.deploy(0);
    exchange(&mut host, &mut guest, 0);
    (host, guest)
}

#[test]
fn a_shot_is_answered_by_a_poll_alone_and_both_sides_store_it_before_they_send() {
    let (mut host, mut guest) = pair();
    let host_starts = host.phase() == Phase::YourTurn;
    let shooter = if host_starts { &mut host } else { &mut guest };
    shooter.ask(Intent::Fire(Sector::MIDDLE), 500);
    exchange(&mut host, &mut guest, 520);

    let (shooter, target) = if host_starts { (host, guest) } else { (guest, host) };
    assert_eq!(shooter.recorded().answers(Side::Player).count(), 1);
    assert_eq!(target.recorded().answers(Side::Opponent).count(), 1);
    assert_eq!(shooter.recorded().shots[0].fired_at, 500);
    assert_eq!(target.recorded().shots[0].fired_at, 520);
}

#[test]
fn pings_tell_neither_player_anything_so_that_their_windows_sleep() {
    let (mut host, mut guest) = pair();
    exchange(&mut host, &mut guest, 1000);
    host.told.clear();
    guest.told.clear();
    for second in 2..10 {
        exchange(&mut host, &mut guest, second * 1000);
    }
    assert_eq!((host.told.len(), guest.told.len()), (0, 0));
}

#[test]
fn the_computer_fires_at_the_time_that_the_session_asks_to_be_polled() {
    let mut player = Player::solo();
    assert_eq!(player.session.next_poll(), Some(0));
    player.deploy(0);
    player.poll(0);
    assert_eq!(player.session.next_poll(), None);

    player.ask(Intent::Fire(Sector::MIDDLE), 1000);
    let due = player.session.next_poll().unwrap();
    player.poll(due - 1);
    assert_eq!(player.recorded().shots.len(), 1);
    player.poll(due);
    assert_eq!(player.recorded().shots[1].fired_at, due);
}

#[test]
fn the_session_asks_to_be_polled_for_its_store_too() {
    let mut player = Player::solo();
    player.poll(0);
    player.outside.borrow_mut().store_deadline = Some(700);
    assert_eq!(player.session.next_poll(), Some(700));
    player.poll(700);
    assert_eq!(player.session.next_poll(), None);
}

#[test]
fn a_host_is_announced_until_its_guest_comes() {
    let mut host = Player::host();
    host.poll(0);
    assert!(host.outside.borrow().is_announced);
    exchange(&mut host, &mut Player::guest(), 0);
    assert!(!host.outside.borrow().is_announced);
}

#[test]
fn a_status_is_told_only_when_it_changes() {
    let (mut host, _guest) = pair();
    host.told.clear();
    host.poll(1);
    assert!(host.told.is_empty(), "{:?}", host.told);
    host.hear(News::Route(Route::Relayed));
    host.poll(2);
    assert!(matches!(host.told[..], [Update::Status(status)] if status.route == Some(Route::Relayed)));
}

#[test]
fn a_host_can_resume_only_if_it_has_had_a_guest() {
    let mut lonely = Player::host();
    lonely.poll(0);
    assert!(lonely.outside.borrow().ticket.is_some());
    assert!(!lonely.session.leave(10).is_resumable);

    let (host, _guest) = pair();
    assert!(host.session.leave(10).is_resumable);
    assert_eq!(host.outside.borrow().exit, Some(Exit::Chosen));
}

#[test]
fn a_transport_that_fails_is_dropped_and_the_store_is_told_why_the_session_ended() {
    let mut guest = Player::guest();
    guest.hear(News::Failed(NetError::UnknownHost("host".into())));
    guest.poll(0);
    assert!(guest.told.iter().any(|update| matches!(update, Update::Failed(SessionError::Net(_)))));
    assert!(guest.session.transport().is_none());
    guest.session.leave(0);
    assert_eq!(guest.outside.borrow().exit, Some(Exit::NetworkFailed));
}

#[test]
fn a_transport_that_crashes_has_the_recording_closed_at_once() {
    let (mut host, _guest) = pair();
    host.hear(News::Crashed);
    host.poll(5);
    assert!(host.outside.borrow().is_recording_closed);
    assert!(host.told.iter().any(|update| matches!(update, Update::Failed(SessionError::Crashed))));
    assert_eq!(host.session.next_poll(), None);
}
