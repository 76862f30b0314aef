//! Accepts connections, and hands each request to the relay or to the site.

use std::convert::Infallible;
use std::net::Shutdown;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::BodyExt;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use iroh_relay::server::streams::MaybeTlsStream;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::limits::{Capacity, Pace, Source, Visit, Visits};
use crate::relay::Relay;
use crate::response::{self, Response};
use crate::site::Site;

/// The most that is held of one connection's request, or of its answer. A longer head is refused.
const BUFFER_BYTES: usize = 64 * 1024;
/// Accepting fails for as long as the system lacks files or memory, so it is not tried again at once.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

pub struct Server {
    site: Site,
    relay: Relay,
    visits: Visits,
    pace: Pace,
}

impl Server {
    pub fn new(site: Site) -> Self {
        let capacity = Capacity::claim();
        Self { site, relay: Relay::new(capacity.players), visits: Visits::new(capacity.visits), pace: Pace::default() }
    }

    pub async fn run(self, listener: TcpListener) -> ! {
        let server = Arc::new(self);
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let visit = server.visits.begin(Source::of(peer.ip()));
                    tokio::spawn(server.clone().attend(stream, visit));
                    // A connection that was displaced gets the chance to close before another is opened.
                    tokio::task::yield_now().await;
                }
                Err(_) => sleep(PAUSE_AFTER_FAILURE).await,
            }
        }
    }

    /// Serves a connection until it closes, joins the relay, or must end.
    async fn attend(self: Arc<Self>, stream: TcpStream, visit: Arc<Visit>) {
        // The relay takes the stream for its handshake and sets no time limit. This second handle can still end it.
        if let Ok(socket) = SockRef::from(&stream).try_clone() {
            let _ = socket.set_tcp_nodelay(true);
            tokio::select! {
                () = self.serve(stream, &visit) => {}
                () = visit.must_end() => {
                    let _ = socket.shutdown(Shutdown::Both);
                }
            }
        }
        self.visits.end(&visit);
    }

    async fn serve(&self, stream: TcpStream, visit: &Arc<Visit>) {
        // Each request carries a sender. So the channel closes once the relay has let go of the last request, which
        // it does as its handshake ends.
        let (sender, mut requests_in_hand) = mpsc::channel::<Infallible>(1);
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(sender.clone());
            async move { Ok::<_, Infallible>(self.answer(request, visit).await) }
        });
        // The relay takes over only a stream of this very type.
        let stream = TokioIo::new(MaybeTlsStream::Plain(stream));
        // An error here is the other side's, such as a malformed request, and ends only this connection.
        let _ =
            http1::Builder::new().max_buf_size(BUFFER_BYTES).serve_connection(stream, service).with_upgrades().await;
        requests_in_hand.recv().await;
    }

    async fn answer(&self, request: Request<Incoming>, visit: &Arc<Visit>) -> Response {
        visit.note_progress();
        let delay = self.pace.delay(visit.source(), Instant::now());
        if !delay.is_zero() {
            sleep(delay).await;
        }
        if Relay::has_path(request.uri().path()) {
            return self.relay.answer(request, visit.source()).await;
        }
        let answer = self.site.answer(request.map(drop)).await;
        answer.map(|body| noting_progress(body, visit.clone()))
    }
}

/// A piece of a body is asked for only when the earlier ones have been sent, so each shows that the other side reads.
fn noting_progress(body: response::Body, visit: Arc<Visit>) -> response::Body {
    response::body(body.map_frame(move |piece| {
        visit.note_progress();
        piece
    }))
}
