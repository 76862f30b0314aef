//! What the session shares with the tasks of the links: its orders for them, and their news for it.
//!
//! A *link* is one QUIC connection to the peer, and a `Conn` is the duel's name for it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossbeam_channel::{Sender, TrySendError};
use n0_future::time::sleep;
use tokio::sync::{Notify, mpsc, watch};

use crate::net::invite::Seat;
use crate::net::transport::{News, Order};
use crate::protocol::{Conn, Traffic};

/// Writes that may wait for one link. A peer that leaves more than these unread is dropped.
const BACKLOG: usize = 1024;
/// How often the channel of news is tried again while it is full. Blocking on it would stop every link's timers.
const RETRY: Duration = Duration::from_millis(2);

/// Where the transport's tasks take the session's orders from, and leave their news for it.
pub struct Hub {
    news: Sender<News>,
    /// Notified at each piece of news, for a session that cannot sleep on the channel.
    news_signal: Arc<Notify>,
    /// For each open link, the way to the task that writes to it.
    links: Mutex<HashMap<Conn, mpsc::Sender<Vec<u8>>>>,
    /// Whether the invitation's code still admits a guest, or only the secret of the match does.
    seat: watch::Sender<Seat>,
    /// The dial that has been ordered, until the guest's task takes it.
    dial: watch::Sender<Option<Conn>>,
    /// Whether a guest goes on calling a host whom it has never met.
    waits_for_host: AtomicBool,
    stopped: watch::Sender<bool>,
}

impl Hub {
    pub fn new(news: Sender<News>, seat: Seat) -> Self {
        Self {
            news,
            news_signal: Arc::default(),
            links: Mutex::default(),
            seat: watch::Sender::new(seat),
            dial: watch::Sender::new(None),
            waits_for_host: AtomicBool::new(false),
            stopped: watch::Sender::new(false),
        }
    }

    /// Passes an order on. It never waits.
    pub fn order(&self, order: Order) {
        match order {
            Order::Dial(conn) => _ = self.dial.send_replace(Some(conn)),
            Order::Send(conn, bytes) => {
                let mut links = self.links();
                if links.get(&conn).is_some_and(|link| link.try_send(bytes).is_err()) {
                    links.remove(&conn);
                }
            }
            Order::Close(conn) => self.forget(conn),
            // An invitation has no password to guess.
            Order::SlowDownCaller(_) => {}
            Order::Seat(seat) => _ = self.seat.send_replace(seat),
            Order::WaitForHost => self.waits_for_host.store(true, Ordering::Relaxed),
        }
    }

    /// There will be no more orders. Each link writes what it has been given, and closes.
    pub fn stop(&self) {
        let mut links = self.links();
        self.stopped.send_replace(true);
        links.clear();
    }

    pub async fn stopped(&self) {
        let _ = self.stopped.subscribe().wait_for(|&stopped| stopped).await;
    }

    /// Waits for the next order to dial, and takes it. The duel orders only one at a time.
    pub async fn dial(&self) -> Option<Conn> {
        let _ = self.dial.subscribe().wait_for(Option::is_some).await;
        self.dial.send_replace(None)
    }

    pub fn seat(&self) -> Seat {
        *self.seat.borrow()
    }

    /// Whether a guest gives up after a call that nobody answers.
    pub fn gives_up(&self) -> bool {
        self.seat() == Seat::Open && !self.waits_for_host.load(Ordering::Relaxed)
    }

    #[cfg(target_family = "wasm")]
    pub fn news_signal(&self) -> Arc<Notify> {
        self.news_signal.clone()
    }

    /// Registers a new link, and gives the channel of what is to be written on it. That ends when the link is to close.
    pub fn adopt(&self, conn: Conn) -> mpsc::Receiver<Vec<u8>> {
        let (sender, writes) = mpsc::channel(BACKLOG);
        let mut links = self.links();
        if !*self.stopped.borrow() {
            links.insert(conn, sender);
        }
        writes
    }

    pub fn has_links(&self) -> bool {
        !self.links().is_empty()
    }

    #[cfg(target_family = "wasm")]
    pub fn close_links(&self) {
        self.links().clear();
    }

    /// Ends the writes of a link, which closes it.
    pub fn forget(&self, conn: Conn) {
        self.links().remove(&conn);
    }

    /// Reports what has happened on a connection.
    pub async fn report_traffic(&self, traffic: Traffic) {
        self.report(News::Traffic(traffic)).await;
    }

    /// Sends news to the session. It waits for room, unless the session has stopped listening.
    pub async fn report(&self, mut news: News) {
        while let Err(TrySendError::Full(returned)) = self.news.try_send(news) {
            if *self.stopped.borrow() {
                return;
            }
            news = returned;
            sleep(RETRY).await;
        }
        self.news_signal.notify_one();
    }

    fn links(&self) -> MutexGuard<'_, HashMap<Conn, mpsc::Sender<Vec<u8>>>> {
        self.links.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
