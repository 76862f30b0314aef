//! The transport of a desktop: a thread that serves TCP or QUIC, and the channels to and from it.

use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};

use super::{Announcer, tcp};
use crate::battle::Setup;
use crate::net::transport::NEWS_QUEUE;
use crate::net::{DiscoveryError, Endpoint, NetError, News, Order, Seat, Transport, quic};

/// The orders that may wait for the TCP thread.
const ORDER_QUEUE: usize = 256;

pub struct NetworkTransport {
    endpoint: Endpoint,
    // These are dropped in this order. The thread ends when its orders do, unless it is stuck sending news.
    orders: Orders,
    news: Receiver<News>,
    _thread: JoinOnDrop,
    announcer: Option<Announcer>,
}

/// The channel that takes orders to the thread.
enum Orders {
    Tcp(Sender<Order>),
    Quic(quic::Remote),
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl NetworkTransport {
    /// Starts the transport, without waiting on the network. `seat` matters only to an invitation: it says whether the
    /// code still admits a guest, or only the secret of a match that has begun.
    pub fn open(endpoint: Endpoint, seat: Seat) -> Result<Self, NetError> {
        let (reporter, news) = bounded(NEWS_QUEUE);
        let (orders, thread) = if let Endpoint::Invite(invite) = &endpoint {
            let (remote, serve) = quic::prepare(invite.clone(), seat, reporter.clone());
            (Orders::Quic(remote), spawn(serve, reporter)?)
        } else {
            let (sender, orders) = bounded(ORDER_QUEUE);
            let serve = tcp::prepare(endpoint.clone(), orders, reporter.clone())?;
            (Orders::Tcp(sender), spawn(serve, reporter)?)
        };
        Ok(Self { endpoint, orders, news, _thread: thread, announcer: None })
    }

    /// The channel to sleep on until there is news.
    pub fn news(&self) -> &Receiver<News> {
        &self.news
    }
}

impl Transport for NetworkTransport {
    fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    fn order(&mut self, order: Order) {
        match &self.orders {
            // A thread that has stopped says why in its news.
            Orders::Tcp(sender) => _ = sender.send(order),
            Orders::Quic(remote) => remote.order(order),
        }
        // If the transport's thread wakes on this core, yielding lets it send before the session goes on to slower
        // work.
        thread::yield_now();
    }

    fn next_news(&mut self) -> Option<News> {
        match self.news.try_recv() {
            Ok(news) => Some(news),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(News::Crashed),
        }
    }

    /// Announces the match on the local network. Only a host that is joined by its address does so, and not if it
    /// listens on loopback alone.
    fn announce(&mut self, setup: &Setup, has_password: bool) -> Result<(), DiscoveryError> {
        if let Endpoint::Host { bind, port, plain } = self.endpoint
            && !bind.is_some_and(|ip| ip.is_loopback())
        {
            self.announcer = Some(Announcer::start(&setup.player, setup.rules, has_password, plain, bind, port)?);
        }
        Ok(())
    }

    fn stop_announcing(&mut self) {
        self.announcer = None;
    }
}

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        // A panic on that thread has been reported already.
        _ = self.0.take().map(JoinHandle::join);
    }
}

/// Calls `serve` on a thread of its own, and reports its failure as news.
fn spawn(
    serve: impl FnOnce() -> Result<(), NetError> + Send + 'static,
    reporter: Sender<News>,
) -> Result<JoinOnDrop, NetError> {
    let run = move || {
        if let Err(error) = serve() {
            _ = reporter.send(News::Failed(error));
        }
    };
    let thread = thread::Builder::new().name("transport".into()).spawn(run).map_err(NetError::NoThread)?;
    Ok(JoinOnDrop(Some(thread)))
}
