//! A transport is a pair of bounded channels: orders go in, and news comes out.

use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender, bounded, never};

use super::{NetError, RelayError, Seat};
use crate::protocol::{Conn, Route, Traffic};

const ORDERS: usize = 256;
/// Beyond this, what a peer sends waits in the system.
const NEWS: usize = 32;

/// What a session asks of a transport. An order for a connection that is gone does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Dial(Conn),
    Send(Conn, Vec<u8>),
    Close(Conn),
    /// It gave a wrong password, so further calls from its address are to be slowed.
    Distrust(Conn),
    /// Whom an invitation admits from now on.
    Seat(Seat),
}

/// What a transport tells a session.
#[derive(Debug)]
pub enum News {
    /// A connection's `Opened` comes before its bytes, and its `Closed` is answered with an [`Order::Close`].
    Traffic(Traffic),
    /// How the bytes travel from now on.
    Route(Route),
    /// A host cannot reach its relay, so its code works only on the local network.
    NoRelay(RelayError),
    /// After that, it has reached it.
    RelayReached,
    /// Someone else came with the code, after the guest.
    Latecomer,
    /// Nothing more comes.
    Failed(NetError),
}

/// Dropping it closes everything, after what was ordered has been written.
pub struct Transport {
    pub orders: Sender<Order>,
    pub news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
}

impl Transport {
    /// Gives the other ends to `serve`, on a thread of its own, until the orders end.
    ///
    /// It must go on taking orders while the news is full, since the session may be waiting to give one.
    pub fn spawn(
        serve: impl FnOnce(Receiver<Order>, &Sender<News>) -> Result<(), NetError> + Send + 'static,
    ) -> Result<Self, NetError> {
        let ((orders, ordered), (report, news)) = (bounded(ORDERS), bounded(NEWS));
        let run = move || {
            if let Err(error) = serve(ordered, &report) {
                _ = report.send(News::Failed(error));
            }
        };
        let thread = thread::Builder::new().name("transport".into()).spawn(run).map_err(NetError::NoThread)?;
        Ok(Self { orders, news, thread: Some(thread) })
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        (self.orders, self.news) = (bounded(0).0, never());
        // A panic there has been reported already.
        _ = self.thread.take().map(JoinHandle::join);
    }
}
