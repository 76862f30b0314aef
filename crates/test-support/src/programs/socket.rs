//! Ports and connections on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process;
use std::sync::atomic::{AtomicU32, Ordering};

use socket2::{Domain, Type};

use crate::{PATIENCE, wait_for};

/// The ports of tests lie below those that the system hands out, so that no outgoing connection takes one.
const FIRST_PORT: u32 = 22_000;
const PORT_COUNT: u32 = 10_000;
/// Test programs that run at the same time begin this far apart, by their process ids.
const PORTS_FOR_EACH_PROCESS: u32 = 200;

/// A port that nothing listens on, and that no other test of this program is given.
pub fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let start = process::id() % (PORT_COUNT / PORTS_FOR_EACH_PROCESS) * PORTS_FOR_EACH_PROCESS;
    wait_for("a free port", || {
        let offset = (start + TRIED.fetch_add(1, Ordering::Relaxed)) % PORT_COUNT;
        let port = (FIRST_PORT + offset) as u16;
        is_free(port).then_some(port)
    })
}

/// The socket is bound but never listens. A process that another test is starting just then holds a copy of it
/// for a moment, and a copy that listened would keep the game from the port.
fn is_free(port: u16) -> bool {
    let socket = socket2::Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_reuse_address(cfg!(unix)).unwrap();
    socket.bind(&SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into()).is_ok()
}

/// The test's end of a connection on loopback.
pub struct Socket(BufReader<TcpStream>);

impl Socket {
    /// Connects as soon as something listens on `port`.
    #[track_caller]
    pub fn dial(port: u16) -> Self {
        Self::new(wait_for("a listener", || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok()))
    }

    /// A listener for [`Self::accept`], and its port.
    pub fn listen() -> (TcpListener, u16) {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        (listener, port)
    }

    #[track_caller]
    pub fn accept(listener: &TcpListener) -> Self {
        let (stream, _caller) = wait_for("a call", || listener.accept().ok());
        Self::new(stream)
    }

    fn new(stream: TcpStream) -> Self {
        stream.set_nonblocking(false).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn stream(&self) -> &TcpStream {
        self.0.get_ref()
    }

    /// Ignores a failure. The other side may have gone, which the next read will show.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        let _ = self.0.get_mut().write_all(bytes.as_ref());
    }

    /// The next line with its end, or an empty string once the other side has closed.
    #[track_caller]
    pub fn read_line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line
    }

    /// All that comes until the other side closes.
    #[track_caller]
    pub fn read_to_end(&mut self) -> String {
        let mut text = String::new();
        self.0.read_to_string(&mut text).unwrap();
        text
    }
}
