//! The transport over TCP. One thread carries out the orders, and others accept, dial and read.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, at, bounded, never, select};
use socket2::{SockRef, TcpKeepalive};

use super::listener::Listener;
use super::pacing::Pacer;
use super::{Endpoint, NetError, News, Order, Seat, Transport, peer};
use crate::log::OrLog;
use crate::protocol::{Conn, Route, Traffic, Trouble};

/// Arrivals that may wait. Beyond that, callers queue in the system.
const QUEUE: usize = 32;
const CHUNK: usize = 4096;
/// A write waits only when the peer has left a whole socket buffer unread. It is dropped then.
const WRITE_LIMIT: Duration = Duration::from_millis(50);
const STACK: usize = 512 << 10;
/// Classic peers send no pings, so it is TCP that has to notice one that vanishes.
const KEEPALIVE: Duration = Duration::from_secs(5);

type Report = Sender<News>;

enum Arrival {
    Resolved(Result<Vec<SocketAddr>, NetError>),
    Accepted(TcpStream, IpAddr),
    Dialled(Conn, TcpStream),
}

struct Sockets {
    // Dropped before the listeners, which frees a thread of theirs that is waiting to send.
    arrivals: (Sender<Arrival>, Receiver<Arrival>),
    listeners: Vec<Listener>,
    report: Report,
    endpoint: Endpoint,
    /// The peer's addresses, once they are known.
    peer: Option<Vec<SocketAddr>>,
    /// Dials that were ordered before then.
    deferred: Vec<Conn>,
    streams: HashMap<Conn, Arc<TcpStream>>,
    accepted: u64,
    pacer: Pacer<(TcpStream, IpAddr)>,
    /// Where each accepted connection came from.
    callers: HashMap<Conn, IpAddr>,
}

/// Listens at once, and looks the peer's name up in the background.
pub fn start(endpoint: Endpoint) -> Result<Transport, NetError> {
    let mut listeners = Vec::new();
    if let Endpoint::Classic { bind, local_port: port, .. } | Endpoint::Host { bind, port } = endpoint {
        listeners = Listener::bind_all(bind, port)?;
    }
    if let Endpoint::Guest { address } = &endpoint {
        peer::split_address(address)?;
    }
    if matches!(&endpoint, Endpoint::Classic { host, .. } if host.parse::<IpAddr>().is_ok()) {
        endpoint.look_up()?;
    }
    Transport::spawn(move |orders, report| {
        _ = report.send(News::Route(Route::Plain));
        let (arrivals, report, pacer) = (bounded(QUEUE), report.clone(), Pacer::new());
        let (peer, deferred, streams, accepted, callers) = Default::default();
        Sockets { arrivals, listeners, report, endpoint, peer, deferred, streams, accepted, pacer, callers }
            .serve(&orders)
    })
}

impl Sockets {
    fn serve(&mut self, orders: &Receiver<Order>) -> Result<(), NetError> {
        let (endpoint, arrive) = (self.endpoint.clone(), self.arrivals.0.clone());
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
                    Ok(Order::Distrust(conn)) => self.distrust(conn),
                    // From now on it takes the match's secret to get in, which nobody can guess.
                    Ok(Order::Seat(Seat::Taken(_))) => self.pacer = Pacer::new(),
                    Ok(Order::Seat(_)) => {}
                    Err(_) => return Ok(()),
                },
                recv(self.arrivals.1) -> arrival => self.take(arrival.expect("a sender is kept"))?,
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
            // It is only a warning, and can be left out when the session is busy.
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
                    let fail = move || _ = report.send(News::Traffic(Traffic::Failed(conn, Trouble::Mute)));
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

    fn distrust(&mut self, conn: Conn) {
        if let Some(&address) = self.callers.get(&conn) {
            self.pacer.distrust(address, Instant::now());
        }
    }

    fn dial(&mut self, conn: Conn) -> Result<(), NetError> {
        let Some(addresses) = self.peer.clone() else {
            self.deferred.push(conn);
            return Ok(());
        };
        // A classic peer accepts only the address that it dials.
        let from = if let Endpoint::Classic { bind, .. } = self.endpoint { bind } else { None };
        let (arrive, report) = (self.arrivals.0.clone(), self.report.clone());
        let dial = move || match peer::dial(&addresses, from) {
            Ok(stream) => _ = arrive.send(Arrival::Dialled(conn, stream)),
            Err(trouble) => _ = report.send(News::Traffic(Traffic::Failed(conn, trouble))),
        };
        spawn("dial", dial).map_err(NetError::NoThread)
    }

    /// A connection that cannot be written to is closed, and its reader will say so.
    fn send(&mut self, conn: Conn, bytes: &[u8]) {
        if let Some(stream) = self.streams.get(&conn)
            && (&**stream).write_all(bytes).or_log("write to the peer").is_none()
        {
            // An orderly close would queue behind the unread bytes, and the peer would never learn of it.
            SockRef::from(&**stream).set_linger(Some(Duration::ZERO)).or_log("reset a connection");
            self.close(conn);
        }
    }

    fn close(&mut self, conn: Conn) {
        if let Some(stream) = self.streams.remove(&conn) {
            shut(&stream);
        }
    }

    fn start(&mut self, addresses: Vec<SocketAddr>) -> Result<(), NetError> {
        self.peer = Some(addresses);
        for listener in &mut self.listeners {
            let arrive = self.arrivals.0.clone();
            let deliver = move |stream, from| _ = arrive.send(Arrival::Accepted(stream, from));
            listener.start(deliver).map_err(NetError::NoThread)?;
        }
        for conn in std::mem::take(&mut self.deferred) {
            self.dial(conn)?;
        }
        Ok(())
    }

    fn admits(&self, from: IpAddr) -> bool {
        matches!(self.endpoint, Endpoint::Host { .. })
            || self.peer.as_ref().is_some_and(|own| peer::is_one_of(from, own))
    }

    fn adopt(&mut self, conn: Conn, stream: TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(WRITE_LIMIT))?;
        SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE).with_interval(KEEPALIVE))?;
        // Keepalive rests while a write is unconfirmed, and Linux would retry that for a quarter of an hour.
        #[cfg(target_os = "linux")]
        SockRef::from(&stream).set_tcp_user_timeout(Some(3 * KEEPALIVE)).or_log("limit the retries of TCP");
        let (stream, report) = (Arc::new(stream), self.report.clone());
        let reading = stream.clone();
        spawn("read", move || _ = read(conn, &reading, &report))?;
        self.streams.insert(conn, stream);
        Ok(())
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        for stream in self.streams.values() {
            shut(stream);
        }
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.into()).stack_size(STACK).spawn(work).map(drop)
}

fn shut(stream: &TcpStream) {
    match stream.shutdown(Shutdown::Both) {
        Err(error) if error.kind() == ErrorKind::NotConnected => {}
        done => _ = done.or_log("close a connection"),
    }
}

/// Reports all of one connection's traffic, straight to the session, for as long as that listens.
fn read(conn: Conn, stream: &Arc<TcpStream>, report: &Report) -> Option<()> {
    report.send(News::Traffic(Traffic::Opened(conn))).ok()?;
    let mut buffer = [0; CHUNK];
    loop {
        #[cfg(windows)]
        wait_until_readable(stream);
        match (&**stream).read(&mut buffer) {
            Ok(count @ 1..) => report.send(News::Traffic(Traffic::Received(conn, buffer[..count].to_vec()))).ok()?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            end => {
                end.or_log("read from the peer");
                return report.send(News::Traffic(Traffic::Closed(conn))).ok();
            }
        }
    }
}

/// On Windows a shutdown fails the next read, but does not wake one that is blocked. So this
/// waits in its stead, until there is something to read or the transport has let go of the stream.
#[cfg(windows)]
fn wait_until_readable(stream: &Arc<TcpStream>) {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    const LOOK_AGAIN: Timespec = Timespec { tv_sec: 0, tv_nsec: 250_000_000 };
    let mut watched = [PollFd::new(&**stream, PollFlags::IN)];
    while Arc::strong_count(stream) > 1 && poll(&mut watched, Some(&LOOK_AGAIN)) == Ok(0) {}
}
