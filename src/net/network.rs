//! The sockets of one duel. Threads read and dial; whoever owns the [`Network`] writes.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use serde::{Deserialize, Serialize};
use socket2::{SockRef, TcpKeepalive};

use super::listener::Listener;
use super::{NetError, peer};
use crate::protocol::{Conn, Traffic, Trouble};

/// Arrivals that may wait. Beyond that, callers queue in the system.
const QUEUE: usize = 32;
const CHUNK: usize = 4096;
/// A write waits only when the peer has left a whole socket buffer unread. It is dropped then.
const WRITE_LIMIT: Duration = Duration::from_millis(50);
const READER_STACK: usize = 512 << 10;
/// Classic peers send no pings, so it is TCP that has to notice one that vanishes.
const KEEPALIVE: Duration = Duration::from_secs(5);

/// This side's place on the network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Endpoint {
    Classic {
        bind: Option<IpAddr>,
        local_port: u16,
        host: String,
        remote_port: u16,
    },
    Host {
        bind: Option<IpAddr>,
        port: u16,
    },
    /// `HOST` or `HOST:PORT`.
    Guest {
        address: String,
    },
}

/// Something from a socket's thread, for [`Network::take`].
pub struct Arrival(News);

enum News {
    Resolved(Result<Vec<SocketAddr>, NetError>),
    Accepted(TcpStream, IpAddr),
    Dialled(Conn, TcpStream),
    Traffic(Traffic),
}

pub struct Network {
    // Dropped before the listeners, which frees a thread of theirs that is waiting to send.
    arrivals: Receiver<Arrival>,
    sender: Sender<Arrival>,
    listeners: Vec<Listener>,
    endpoint: Endpoint,
    /// The peer's addresses, once they are known. A host needs none.
    peer: Option<Arc<[SocketAddr]>>,
    /// Dials that were asked for before then.
    deferred: Vec<Conn>,
    streams: HashMap<Conn, Arc<TcpStream>>,
    accepted: u64,
    turned_away: bool,
}

impl Network {
    /// Listens at once, and looks the peer's name up in the background.
    pub fn open(endpoint: Endpoint) -> Result<Self, NetError> {
        let (listeners, remote) = match &endpoint {
            Endpoint::Classic { bind, local_port, host, remote_port } => {
                (Listener::bind_all(*bind, *local_port)?, Some((host.clone(), *remote_port)))
            }
            Endpoint::Host { bind, port } => (Listener::bind_all(*bind, *port)?, None),
            Endpoint::Guest { address } => (Vec::new(), Some(peer::split_address(address)?)),
        };
        let (sender, arrivals) = bounded(QUEUE);
        let (deferred, streams) = Default::default();
        let mut network = Self {
            arrivals,
            sender,
            listeners,
            endpoint,
            peer: None,
            deferred,
            streams,
            accepted: 0,
            turned_away: false,
        };
        match remote {
            None => network.start(Vec::new())?,
            Some((host, port)) if host.parse::<IpAddr>().is_ok() => network.start(peer::resolve(&host, port)?)?,
            Some((host, port)) => {
                network
                    .run("resolve", move || News::Resolved(peer::resolve(&host, port)))
                    .map_err(NetError::NoThread)?;
            }
        }
        Ok(network)
    }

    /// Waits until the peer's name has been looked up.
    pub fn resolve_now(&mut self) -> Result<(), NetError> {
        // Until then nothing else can arrive.
        match self.peer.is_none().then(|| self.arrivals.recv()) {
            Some(Ok(arrival)) => self.take(arrival, drop).map(drop),
            _ => Ok(()),
        }
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    pub fn arrivals(&self) -> &Receiver<Arrival> {
        &self.arrivals
    }

    /// What an arrival means for the protocol, if anything.
    ///
    /// A new connection's bytes go straight to `reader` on its own thread, which saves waking another.
    pub fn take(
        &mut self,
        Arrival(news): Arrival,
        reader: impl Fn(Traffic) + Send + 'static,
    ) -> Result<Option<Traffic>, NetError> {
        Ok(match news {
            News::Resolved(addresses) => self.start(addresses?).map(|()| None)?,
            News::Accepted(_, from) if !self.admits(from) => {
                self.turned_away = true;
                None
            }
            News::Accepted(stream, _) => {
                self.accepted += 1;
                self.adopt(Conn::Accepted(self.accepted), stream, reader).ok()
            }
            News::Dialled(conn, stream) => {
                Some(self.adopt(conn, stream, reader).unwrap_or(Traffic::Failed(conn, Trouble::Mute)))
            }
            News::Traffic(traffic) => {
                if let Traffic::Closed(conn) = traffic {
                    self.close(conn);
                }
                Some(traffic)
            }
        })
    }

    /// Whether a connection from the wrong address has been refused.
    pub fn has_turned_away(&self) -> bool {
        self.turned_away
    }

    pub fn dial(&mut self, conn: Conn) -> Result<(), NetError> {
        let Some(addresses) = self.peer.clone() else {
            self.deferred.push(conn);
            return Ok(());
        };
        // A classic peer accepts only the address that it dials.
        let from = if let Endpoint::Classic { bind, .. } = self.endpoint { bind } else { None };
        let dial = move || match peer::dial(&addresses, from) {
            Ok(stream) => News::Dialled(conn, stream),
            Err(trouble) => News::Traffic(Traffic::Failed(conn, trouble)),
        };
        self.run("dial", dial).map_err(NetError::NoThread)
    }

    /// A connection that cannot be written to is closed, and its reader will say so.
    pub fn send(&mut self, conn: Conn, bytes: &[u8]) {
        if let Some(stream) = self.streams.get(&conn)
            && (&**stream).write_all(bytes).is_err()
        {
            // An orderly close would queue behind the unread bytes, and the peer would never learn of it.
            let _ = SockRef::from(&**stream).set_linger(Some(Duration::ZERO));
            self.close(conn);
        }
    }

    pub fn close(&mut self, conn: Conn) {
        if let Some(stream) = self.streams.remove(&conn) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    fn start(&mut self, addresses: Vec<SocketAddr>) -> Result<(), NetError> {
        if let Endpoint::Classic { bind, local_port, .. } = self.endpoint
            && addresses.iter().any(|&address| peer::is_oneself(address, bind, local_port))
        {
            return Err(NetError::DiallingOneself(local_port));
        }
        self.peer = Some(addresses.into());
        for listener in &mut self.listeners {
            let sender = self.sender.clone();
            let deliver = move |stream, from| _ = sender.send(Arrival(News::Accepted(stream, from)));
            listener.start(deliver).map_err(NetError::NoThread)?;
        }
        std::mem::take(&mut self.deferred).into_iter().try_for_each(|conn| self.dial(conn))
    }

    fn admits(&self, from: IpAddr) -> bool {
        matches!(self.endpoint, Endpoint::Host { .. })
            || self.peer.as_ref().is_some_and(|own| peer::is_one_of(from, own))
    }

    fn adopt(
        &mut self,
        conn: Conn,
        stream: TcpStream,
        reader: impl Fn(Traffic) + Send + 'static,
    ) -> io::Result<Traffic> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(WRITE_LIMIT))?;
        SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE).with_interval(KEEPALIVE))?;
        // Keepalive rests while a write is unconfirmed, and Linux would retry that for a quarter of an hour.
        #[cfg(target_os = "linux")]
        let _ = SockRef::from(&stream).set_tcp_user_timeout(Some(3 * KEEPALIVE));
        let (stream, sender) = (Arc::new(stream), self.sender.clone());
        let reading = stream.clone();
        thread::Builder::new()
            .name("read".into())
            .stack_size(READER_STACK)
            .spawn(move || read(conn, &reading, reader, &sender))?;
        self.streams.insert(conn, stream);
        Ok(Traffic::Opened(conn))
    }

    /// Does something slow on a thread of its own.
    fn run(&self, name: &str, work: impl FnOnce() -> News + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().name(name.into()).spawn(move || _ = sender.send(Arrival(work()))).map(drop)
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.streams.keys().copied().collect::<Vec<_>>().into_iter().for_each(|conn| self.close(conn));
    }
}

fn read(conn: Conn, mut stream: &TcpStream, reader: impl Fn(Traffic), sender: &Sender<Arrival>) {
    let mut buffer = [0; CHUNK];
    loop {
        match stream.read(&mut buffer) {
            Ok(count @ 1..) => reader(Traffic::Received(conn, buffer[..count].to_vec())),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => break,
        }
    }
    let _ = sender.send(Arrival(News::Traffic(Traffic::Closed(conn))));
}
