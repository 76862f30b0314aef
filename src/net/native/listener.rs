//! A listening socket, and the thread that accepts on it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, Type};

use crate::log::{OrLog, cause};
use crate::net::NetError;

/// How many connections the system may queue until they are accepted.
const BACKLOG: i32 = 128;
/// The wait after a failed accept, which is usually for want of file descriptors.
const PAUSE: Duration = Duration::from_millis(50);

pub struct Listener {
    socket: Arc<TcpListener>,
    stopping: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    /// Listens on `bind`, or else on every interface of each family that this computer has.
    pub fn bind_all(bind: Option<IpAddr>, port: u16) -> Result<Vec<Self>, NetError> {
        let listen_on = |ip: IpAddr| {
            let address = SocketAddr::new(ip, port);
            Self::bind(address, bind.is_none()).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => NetError::PortBusy(port),
                _ => NetError::CannotListen(address.to_string(), error),
            })
        };
        if let Some(ip) = bind {
            return Ok(vec![listen_on(ip)?]);
        }
        match [listen_on(Ipv4Addr::UNSPECIFIED.into()), listen_on(Ipv6Addr::UNSPECIFIED.into())] {
            [Err(busy @ NetError::PortBusy(_)), _] | [_, Err(busy @ NetError::PortBusy(_))] => Err(busy),
            [Err(error), Err(_)] => Err(error),
            bound => Ok(bound.into_iter().filter_map(|one| one.or_log("listen")).collect()),
        }
    }

    /// Hands each connection to `deliver`. Until this is called they queue in the system.
    pub fn start(&mut self, deliver: impl Fn(TcpStream, IpAddr) + Send + 'static) -> io::Result<()> {
        let socket = self.socket.clone();
        let stopping = self.stopping.clone();
        let accept = move || {
            while !stopping.load(Ordering::Acquire) {
                match socket.accept() {
                    Ok((stream, from)) => deliver(stream, from.ip().to_canonical()),
                    Err(error) if !stopping.load(Ordering::Acquire) => {
                        tracing::warn!("cannot accept: {}", cause(&error));
                        thread::park_timeout(PAUSE);
                    }
                    Err(_) => {}
                }
            }
        };
        self.thread = Some(thread::Builder::new().name("accept".into()).spawn(accept)?);
        Ok(())
    }

    fn bind(address: SocketAddr, one_family: bool) -> io::Result<Self> {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // On Unix this only lets a port be used again straight after a match, in spite of `TIME_WAIT`. On Windows it
        // would let two programs share a port.
        socket.set_reuse_address(cfg!(unix))?;
        if address.is_ipv6() {
            socket.set_only_v6(one_family)?;
        }
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        Ok(Self { socket: Arc::new(socket.into()), stopping: Arc::default(), thread: None })
    }

    /// Makes a blocked `accept` return. On Linux, shutting the socket down does that. Where that fails, this connects
    /// to the socket instead.
    fn interrupt(&self) -> io::Result<()> {
        SockRef::from(&*self.socket).shutdown(Shutdown::Both).or_else(|_| {
            let mut own = self.socket.local_addr()?;
            if own.ip().is_unspecified() {
                own.set_ip(if own.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
            }
            TcpStream::connect_timeout(&own, PAUSE).map(drop)
        })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.stopping.store(true, Ordering::Release);
        let Some(thread) = self.thread.take() else { return };
        // A thread that cannot be interrupted would never be joined.
        if self.interrupt().or_log("stop listening").is_some() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}
