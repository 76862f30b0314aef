//! A transport is a pair of bounded channels: orders go in, and traffic comes out.

use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender, bounded, never};

use super::NetError;
use crate::protocol::{Conn, Traffic};

const ORDERS: usize = 256;
/// Beyond this, what a peer sends waits in the system.
const TRAFFIC: usize = 32;

/// What a session asks of a transport. An order for a connection that is gone does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Dial(Conn),
    Send(Conn, Vec<u8>),
    Close(Conn),
}

/// Dropping it closes everything, after what was ordered has been written.
pub struct Transport {
    pub orders: Sender<Order>,
    /// A connection's `Opened` comes before its bytes, and its `Closed` is answered with an
    /// [`Order::Close`]. After an error nothing more comes.
    pub traffic: Receiver<Result<Traffic, NetError>>,
    thread: Option<JoinHandle<()>>,
}

impl Transport {
    /// Gives the other ends to `serve`, on a thread of its own, until the orders end.
    ///
    /// It must go on taking orders while the traffic is full, since the session may be waiting to give one.
    pub fn spawn(
        serve: impl FnOnce(Receiver<Order>, &Sender<Result<Traffic, NetError>>) -> Result<(), NetError> + Send + 'static,
    ) -> Result<Self, NetError> {
        let ((orders, ordered), (report, traffic)) = (bounded(ORDERS), bounded(TRAFFIC));
        let run = move || {
            if let Err(error) = serve(ordered, &report) {
                _ = report.send(Err(error));
            }
        };
        let thread = thread::Builder::new().name("transport".into()).spawn(run).map_err(NetError::NoThread)?;
        Ok(Self { orders, traffic, thread: Some(thread) })
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        (self.orders, self.traffic) = (bounded(0).0, never());
        // A panic there has been reported already.
        _ = self.thread.take().map(JoinHandle::join);
    }
}
