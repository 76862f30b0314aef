//! One TCP connection, plain or encrypted: writing to it, and the loop of the thread that reads it.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{SendError, Sender};
use socket2::{SockRef, TcpKeepalive};

use super::tls::{Cipher, Config};
use crate::log::OrLog;
use crate::net::News;
use crate::protocol::online::{BANNER_START, refusal_of_plain};
use crate::protocol::{Conn, Tls, Traffic};
use crate::text::tr;

/// The most bytes in one read.
const CHUNK: usize = 4096;
/// A write waits only when the peer has left a whole socket buffer unread. After this long, the peer is dropped.
const WRITE_LIMIT: Duration = Duration::from_millis(50);
/// Classic peers send no pings, so it is TCP that has to notice one that vanishes.
const KEEPALIVE: Duration = Duration::from_secs(5);

pub struct Stream {
    conn: Conn,
    socket: TcpStream,
    cipher: Option<Cipher>,
}

/// Why reading has to stop.
enum Stop {
    Closed,
    Failed(io::Error),
    /// The session has dropped its end of the channel.
    NobodyListens,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<SendError<News>> for Stop {
    fn from(_: SendError<News>) -> Self {
        Self::NobodyListens
    }
}

impl Stream {
    pub fn new(conn: Conn, socket: TcpStream, tls: Option<&Config>) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        socket.set_write_timeout(Some(WRITE_LIMIT))?;
        SockRef::from(&socket).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE).with_interval(KEEPALIVE))?;
        // No keepalive is sent while a write is unconfirmed, and Linux would retry the write for a quarter of an hour.
        #[cfg(target_os = "linux")]
        SockRef::from(&socket).set_tcp_user_timeout(Some(3 * KEEPALIVE)).or_log("limit the retries of TCP");
        let cipher = tls.map(Config::start).transpose().map_err(io::Error::other)?;
        Ok(Self { conn, socket, cipher })
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match &self.cipher {
            Some(cipher) => cipher.send(bytes, &self.socket),
            None => (&self.socket).write_all(bytes),
        }
    }

    /// Makes closing discard what is unsent. An orderly close would queue behind it, and never reach the peer.
    pub fn discard_unsent(&self) {
        SockRef::from(&self.socket).set_linger(Some(Duration::ZERO)).or_log("reset a connection");
    }

    pub fn shut(&self) {
        match self.socket.shutdown(Shutdown::Both) {
            Err(error) if error.kind() == ErrorKind::NotConnected => {}
            done => _ = done.or_log("close a connection"),
        }
    }

    /// Reports all of the connection's traffic, straight to the session, for as long as that listens.
    pub fn report_traffic(self: &Arc<Self>, report: &Sender<News>) {
        let tell = |traffic| report.send(News::Traffic(traffic));
        let outcome = match &self.cipher {
            Some(cipher) => self.read_encrypted(cipher, tell),
            None => self.read_plain(tell),
        };
        match outcome {
            Err(Stop::NobodyListens) => return,
            Err(Stop::Failed(error)) => tracing::warn!("cannot read from the peer: {}", error.kind()),
            Ok(()) | Err(Stop::Closed) => {}
        }
        _ = tell(Traffic::Closed(self.conn));
    }

    fn read_plain(self: &Arc<Self>, tell: impl Fn(Traffic) -> Result<(), SendError<News>>) -> Result<(), Stop> {
        tell(Traffic::Opened(self.conn))?;
        loop {
            tell(Traffic::Received(self.conn, self.read()?))?;
        }
    }

    fn read_encrypted(
        self: &Arc<Self>,
        cipher: &Cipher,
        tell: impl Fn(Traffic) -> Result<(), SendError<News>>,
    ) -> Result<(), Stop> {
        let tell_step = |step| tell(Traffic::Tls(self.conn, step));
        tell_step(Tls::AwaitingFirstBytes)?;
        cipher.open(&self.socket)?;

        // The first bytes show whether the other side encrypts too: without TLS, it begins with the protocol's banner.
        let mut first = Vec::new();
        while first.len() < BANNER_START.len() {
            first.extend(self.read()?);
        }
        if first.starts_with(BANNER_START.as_bytes()) {
            if !self.conn.is_dialled() {
                (&self.socket).write_all(&refusal_of_plain(tr!("refuse-plain")))?;
            }
            return Ok(tell_step(Tls::PeerIsPlain)?);
        }
        // Any other text is some other protocol. TLS begins with several unprintable bytes, so one damaged byte cannot
        // make it pass for text.
        if first[..BANNER_START.len()].iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) {
            return Ok(tell_step(Tls::OtherProtocol)?);
        }
        tell_step(Tls::Begun)?;

        let mut text = cipher.receive(&first, &self.socket)?;
        // Reads until the handshake is over. That yields the binding, a value that only this link's two ends share.
        let binding = loop {
            match cipher.binding() {
                Some(binding) => break binding,
                None => text.extend(cipher.receive(&self.read()?, &self.socket)?),
            }
        };
        tell_step(Tls::Ready(binding))?;
        loop {
            if !text.is_empty() {
                tell(Traffic::Received(self.conn, text))?;
            }
            text = cipher.receive(&self.read()?, &self.socket)?;
        }
    }

    /// Waits for at least one byte.
    fn read(self: &Arc<Self>) -> Result<Vec<u8>, Stop> {
        let mut buffer = [0; CHUNK];
        loop {
            #[cfg(windows)]
            self.wait_until_readable();
            match (&self.socket).read(&mut buffer) {
                Ok(0) => return Err(Stop::Closed),
                Ok(count) => return Ok(buffer[..count].to_vec()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// On Windows a shutdown fails the next read, but does not wake one that is blocked. So this
    /// waits in its stead, until there is something to read or the transport has let go of the stream.
    #[cfg(windows)]
    fn wait_until_readable(self: &Arc<Self>) {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        const LOOK_AGAIN: Timespec = Timespec { tv_sec: 0, tv_nsec: 250_000_000 };
        let mut watched = [PollFd::new(&self.socket, PollFlags::IN)];
        while Arc::strong_count(self) > 1 && poll(&mut watched, Some(&LOOK_AGAIN)) == Ok(0) {}
    }
}
