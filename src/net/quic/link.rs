//! One encrypted connection: its handshake, and then the duel's bytes.
//!
//! In the handshake the guest sends one line and the host answers with one. They prove that both hold the invitation's
//! key, and decide whether the guest is admitted. The [`Hub`] joins all links to the session.

use std::error::Error;
use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, RecvStream, SendStream};
use n0_future::StreamExt;
use n0_future::time::{sleep, timeout};
use tokio::sync::mpsc;

use super::hub::Hub;
use crate::net::invite::{Admission, CodeKey, Handshake};
use crate::net::transport::News;
use crate::protocol::proof::Token;
use crate::protocol::{Conn, Route, Traffic};

/// The label under which TLS exports the binding: a value that only the two ends of one connection share. The
/// handshake's proofs include it, so they are useless on any other connection.
const BINDING_LABEL: &[u8] = b"EXPORTER-bnv2-invite";
/// The most bytes in a line of the handshake.
const LINE_LIMIT: usize = 256;
/// The most bytes in one read.
const CHUNK: usize = 4096;
/// How long the other side is given to read the last bytes.
pub const LINGER: Duration = Duration::from_secs(1);

pub type HandshakeError = Box<dyn Error + Send + Sync>;

/// A QUIC connection to the peer, with its one two-way stream.
pub struct Link {
    connection: Connection,
    send: SendStream,
    receive: RecvStream,
}

impl Link {
    /// The guest's half of the handshake.
    pub async fn request(connection: Connection, key: CodeKey, hub: &Hub) -> Result<(Self, Admission), HandshakeError> {
        let (send, receive) = connection.open_bi().await?;
        let mut link = Self { connection, send, receive };
        let handshake = link.handshake(key, hub)?;
        link.send.write_all(handshake.request().as_bytes()).await?;
        let admission = handshake.judge(&link.line().await?);
        Ok((link, admission))
    }

    /// The host's half.
    pub async fn answer(connection: Connection, key: CodeKey, hub: &Hub) -> Result<(Self, Admission), HandshakeError> {
        let (send, receive) = connection.accept_bi().await?;
        let mut link = Self { connection, send, receive };
        let request = link.line().await?;
        let (admission, answer) = link.handshake(key, hub)?.answer(&request);
        link.send.write_all(answer.as_bytes()).await?;
        Ok((link, admission))
    }

    /// Closes the link to a guest that was not admitted, once it has had time to read the host's answer.
    pub async fn turn_away(mut self) {
        let _ = self.send.finish();
        let _ = timeout(LINGER, self.connection.closed()).await;
    }

    /// Carries the duel's bytes as `conn`, until either side closes it.
    pub async fn carry(self, conn: Conn, hub: &Hub) {
        let Self { connection, send, receive } = self;
        let writes = hub.adopt(conn);
        hub.report_traffic(Traffic::Opened(conn)).await;
        tokio::select! {
            biased;
            () = follow_route(&connection, hub) => {}
            () = write(send, writes) => {}
            () = read(receive, conn, hub) => {}
        }
        if let Some(reason) = connection.close_reason() {
            let kind = match reason {
                ConnectionError::TimedOut => "timed out",
                ConnectionError::ApplicationClosed(_) => "closed by the peer",
                ConnectionError::LocallyClosed => "closed here",
                _ => "broken",
            };
            tracing::info!("a link ended: {kind}");
        }
        hub.forget(conn);
        connection.close(0_u8.into(), b"");
        hub.report_traffic(Traffic::Closed(conn)).await;
    }

    /// What this side needs for the handshake. The seat says whether the two sides already share a match's secret.
    fn handshake(&self, key: CodeKey, hub: &Hub) -> Result<Handshake, HandshakeError> {
        let mut binding = [0; 32];
        self.connection.export_keying_material(&mut binding, BINDING_LABEL, b"").map_err(|_| "TLS exports no key")?;
        Ok(Handshake { key, seat: hub.seat(), binding: Token::from_bytes(binding) })
    }

    /// Reads a byte at a time, because what follows the line is the duel's.
    async fn line(&mut self) -> Result<String, HandshakeError> {
        let mut line = Vec::new();
        let mut byte = [0];
        while byte != *b"\n" && line.len() < LINE_LIMIT {
            self.receive.read_exact(&mut byte).await?;
            line.extend(byte);
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}

async fn write(mut send: SendStream, mut writes: mpsc::Receiver<Vec<u8>>) {
    while let Some(bytes) = writes.recv().await {
        // A write waits only when the peer has left a whole flow-control window unread.
        if !matches!(timeout(LINGER, send.write_all(&bytes)).await, Ok(Ok(()))) {
            return;
        }
    }
    // Closing at once would discard what is still on its way. The other side closes when it reads the end.
    let _ = send.finish();
    sleep(LINGER).await;
}

async fn read(mut receive: RecvStream, conn: Conn, hub: &Hub) {
    let mut buffer = [0; CHUNK];
    while let Ok(Some(count)) = receive.read(&mut buffer).await {
        hub.report_traffic(Traffic::Received(conn, buffer[..count].to_vec())).await;
    }
}

/// Tells the session whether the link is direct or relayed. It never returns, so that what a closed connection has
/// already received is still read.
async fn follow_route(connection: &Connection, hub: &Hub) {
    let mut changes = connection.paths_stream();
    while let Some(paths) = changes.next().await {
        let is_relayed = paths.iter().find(|path| path.is_selected()).map(|path| path.is_relay());
        if let Some(is_relayed) = is_relayed {
            hub.report(News::Route(if is_relayed { Route::Relayed } else { Route::Direct })).await;
        }
    }
    std::future::pending().await
}
