//! The transport over TCP. One thread carries out the orders, and others accept, dial and read.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, at, bounded, never, select};

use super::listener::Listener;
use super::pacing::Pacer;
use super::stream::Stream;
use super::{peer, tls};
use crate::log::OrLog;
use crate::net::{Endpoint, NetError, News, Order, Seat};
use crate::protocol::{Conn, DialFailure, Route, Traffic};

/// Arrivals that may wait. Beyond that, callers queue in the system.
const ARRIVAL_QUEUE: usize = 32;
/// The stack of each small thread, in bytes.
const STACK: usize = 512 << 10;

/// What the threads that look up, accept and dial hand to the transport's thread.
enum Arrival {
    /// The peer's addresses.
    Resolved(Result<Vec<SocketAddr>, NetError>),
    Accepted(TcpStream, IpAddr),
    Dialled(Conn, TcpStream),
}

/// The state of the transport's thread. A "call" is a connection that comes in, and answering it starts to read it.
struct Sockets {
    // Dropped before the listeners, which frees a thread of theirs that is waiting to send.
    arrivals: Receiver<Arrival>,
    arrival_sender: Sender<Arrival>,
    listeners: Vec<Listener>,
    report: Sender<News>,
    endpoint: Endpoint,
    /// What every connection is encrypted with, unless they are plain.
    tls: Option<tls::Config>,
    /// The peer's addresses, once they are known.
    peer: Option<Vec<SocketAddr>>,
    /// Dials that were ordered before then.
    deferred: Vec<Conn>,
    streams: HashMap<Conn, Arc<Stream>>,
    /// How many calls have been answered. It numbers their connections.
    accepted: u64,
    /// Delays the calls from addresses that have given a wrong password.
    pacer: Pacer<(TcpStream, IpAddr)>,
    /// Where each accepted connection came from.
    callers: HashMap<Conn, IpAddr>,
}

/// Listens at once, and gives the work for the transport's thread, which lasts until the orders end.
///
/// That thread must go on taking orders while the news is full, since the session may be waiting to give one.
pub fn prepare(
    endpoint: Endpoint,
    orders: Receiver<Order>,
    report: Sender<News>,
) -> Result<impl FnOnce() -> Result<(), NetError>, NetError> {
    let mut listeners = Vec::new();
    if let Endpoint::Classic { bind, local_port: port, .. } | Endpoint::Host { bind, port, .. } = endpoint {
        listeners = Listener::bind_all(bind, port)?;
    }
    if let Endpoint::Guest { address, .. } = &endpoint {
        peer::split_address(address)?;
    }
    // An address in digits needs no DNS, so a battle against oneself is refused at once.
    if matches!(&endpoint, Endpoint::Classic { host, .. } if host.parse::<IpAddr>().is_ok()) {
        endpoint.look_up()?;
    }
    let tls = match endpoint {
        Endpoint::Host { plain: false, .. } => Some(tls::Config::host().map_err(NetError::NoTls)?),
        Endpoint::Guest { plain: false, .. } => Some(tls::Config::guest().map_err(NetError::NoTls)?),
        _ => None,
    };
    Ok(move || {
        let (arrival_sender, arrivals) = bounded(ARRIVAL_QUEUE);
        _ = report.send(News::Route(if tls.is_some() { Route::Direct } else { Route::Plain }));
        let mut sockets = Sockets {
            arrivals,
            arrival_sender,
            listeners,
            report,
            endpoint,
            tls,
            peer: None,
            deferred: Vec::new(),
            streams: HashMap::new(),
            accepted: 0,
            pacer: Pacer::new(),
            callers: HashMap::new(),
        };
        sockets.serve(&orders)
    })
}

impl Sockets {
    fn serve(&mut self, orders: &Receiver<Order>) -> Result<(), NetError> {
        let endpoint = self.endpoint.clone();
        let arrive = self.arrival_sender.clone();
        spawn("resolve", move || _ = arrive.send(Arrival::Resolved(endpoint.look_up()))).map_err(NetError::NoThread)?;
        loop {
            select! {
                recv(orders) -> order => match order {
                    Ok(Order::Send(conn, bytes)) => self.send(conn, &bytes),
                    Ok(Order::Close(conn)) => {
                        self.callers.remove(&conn);
                        self.close(conn);
                    }
                    Ok(Order::Dial(conn)) => self.dial(conn)?,
                    Ok(Order::SlowDownCaller(conn)) => self.slow_down_caller(conn),
                    // The guest has joined. From now on it takes the match's secret to get in, which nobody can guess,
                    // so calls need no more delaying.
                    Ok(Order::Seat(Seat::Taken(_))) => self.pacer = Pacer::new(),
                    Ok(Order::Seat(_) | Order::WaitForHost) => {}
                    Err(_) => return Ok(()),
                },
                recv(self.arrivals) -> arrival => self.take(arrival.expect("a sender is kept"))?,
                recv(self.pacer.deadline().map_or_else(never, at)) -> _ => {
                    let due = self.pacer.take_due(Instant::now());
                    self.answer(due);
                }
            }
        }
    }

    fn take(&mut self, arrival: Arrival) -> Result<(), NetError> {
        match arrival {
            Arrival::Resolved(addresses) => self.start(addresses?)?,
            // A call from a stranger is dropped. The news of it is only a warning, so it is left out if the session's
            // channel is full.
            Arrival::Accepted(_, from) if !self.admits(from) => {
                _ = self.report.try_send(News::Traffic(Traffic::TurnedAway))
            }
            Arrival::Accepted(stream, from) => {
                let admitted = self.pacer.admit(from, (stream, from));
                self.answer(admitted);
            }
            Arrival::Dialled(conn, stream) => {
                if self.adopt(conn, stream).or_log("use a connection").is_none() {
                    let report = self.report.clone();
                    let fail = move || _ = report.send(News::Traffic(Traffic::Failed(conn, DialFailure::Mute)));
                    spawn("dial", fail).map_err(NetError::NoThread)?;
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, call: Option<(TcpStream, IpAddr)>) {
        let Some((stream, from)) = call else { return };
        self.accepted += 1;
        let conn = Conn::Accepted(self.accepted);
        if self.adopt(conn, stream).or_log("take a call").is_some() {
            self.callers.insert(conn, from);
        }
    }

    /// Slows further calls from the address of `conn`, which gave a wrong password.
    fn slow_down_caller(&mut self, conn: Conn) {
        if let Some(&address) = self.callers.get(&conn) {
            self.pacer.slow_down(address, Instant::now());
        }
    }

    fn dial(&mut self, conn: Conn) -> Result<(), NetError> {
        let Some(addresses) = self.peer.clone() else {
            self.deferred.push(conn);
            return Ok(());
        };
        // A classic peer may accept only the address that it dials, so this side dials from the one that it listens on.
        let from = if let Endpoint::Classic { bind, .. } = self.endpoint { bind } else { None };
        let arrive = self.arrival_sender.clone();
        let report = self.report.clone();
        let dial = move || match peer::dial(&addresses, from) {
            Ok(stream) => _ = arrive.send(Arrival::Dialled(conn, stream)),
            Err(failure) => _ = report.send(News::Traffic(Traffic::Failed(conn, failure))),
        };
        spawn("dial", dial).map_err(NetError::NoThread)
    }

    /// A connection that cannot be written to is closed, and its reader will say so.
    fn send(&mut self, conn: Conn, bytes: &[u8]) {
        if let Some(stream) = self.streams.get(&conn)
            && stream.write(bytes).or_log("write to the peer").is_none()
        {
            stream.discard_unsent();
            self.close(conn);
        }
    }

    fn close(&mut self, conn: Conn) {
        if let Some(stream) = self.streams.remove(&conn) {
            stream.shut();
        }
    }

    /// Starts to accept and to dial, now that the peer's addresses are known.
    fn start(&mut self, addresses: Vec<SocketAddr>) -> Result<(), NetError> {
        self.peer = Some(addresses);
        for listener in &mut self.listeners {
            let arrive = self.arrival_sender.clone();
            let deliver = move |stream, from| _ = arrive.send(Arrival::Accepted(stream, from));
            listener.start(deliver).map_err(NetError::NoThread)?;
        }
        for conn in std::mem::take(&mut self.deferred) {
            self.dial(conn)?;
        }
        Ok(())
    }

    /// A host takes calls from anywhere, and a classic battle only from its peer.
    fn admits(&self, from: IpAddr) -> bool {
        matches!(self.endpoint, Endpoint::Host { .. })
            || self.peer.as_ref().is_some_and(|own| peer::is_one_of(from, own))
    }

    /// Starts the thread that reads a new connection.
    fn adopt(&mut self, conn: Conn, socket: TcpStream) -> io::Result<()> {
        let stream = Arc::new(Stream::new(conn, socket, self.tls.as_ref())?);
        let reading = stream.clone();
        let report = self.report.clone();
        spawn("read", move || reading.report_traffic(&report))?;
        self.streams.insert(conn, stream);
        Ok(())
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        for stream in self.streams.values() {
            stream.shut();
        }
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.into()).stack_size(STACK).spawn(work).map(drop)
}
