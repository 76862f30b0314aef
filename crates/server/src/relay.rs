//! The iroh relay, which passes the encrypted packets of a match between its two players.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use hyper::body::Incoming;
use hyper::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, HeaderValue};
use hyper::service::Service;
use hyper::{HeaderMap, Request, StatusCode};
use iroh_base::EndpointId;
use iroh_relay::KeyCache;
use iroh_relay::http::{RELAY_PATH, RELAY_PROBE_PATH};
use iroh_relay::server::http_server::{Handlers, RelayService, RelayServiceWithNotify};
use iroh_relay::server::{Access, AccessControl, ClientRateLimit, ClientRequest, ConnectionId};

use crate::limits::Source;
use crate::response::{self, Response};

/// iroh asks for this path, with a challenge, to learn whether a network's login page stands in the way.
const PORTAL_PROBE_PATH: &str = "/generate_204";
const CHALLENGE_HEADER: &str = "x-iroh-challenge";
const CHALLENGE_ANSWER_HEADER: &str = "x-iroh-response";
/// The relay shows [`Seats`] a request's headers, but not its socket. The server writes the source in this one.
const SOURCE_HEADER: &str = "x-bnv2-source";

/// What one player may send. A match needs a small part of it.
const BYTES_PER_SECOND: NonZeroU32 = NonZeroU32::new(128 * 1024).unwrap();
const BURST_BYTES: NonZeroU32 = NonZeroU32::new(1024 * 1024).unwrap();

pub struct Relay(RelayServiceWithNotify);

impl Relay {
    pub fn new(most_players: usize) -> Self {
        let mut rate = ClientRateLimit::new(BYTES_PER_SECOND);
        rate.max_burst_bytes = Some(BURST_BYTES);
        let service = RelayService::new(
            Handlers::default(),
            HeaderMap::new(),
            Some(rate),
            KeyCache::new(most_players),
            Arc::new(Seats::new(most_players)),
            Arc::default(),
        );
        Self(RelayServiceWithNotify::new(service, Arc::default()))
    }

    pub fn has_path(path: &str) -> bool {
        [RELAY_PATH, RELAY_PROBE_PATH, PORTAL_PROBE_PATH].contains(&path)
    }

    /// Answers a probe, or a request to join. The relay keeps the latter until its handshake is over.
    pub async fn answer(&self, mut request: Request<Incoming>, source: Source) -> Response {
        if request.uri().path() != RELAY_PATH {
            return answer_probe(&request);
        }
        let source = HeaderValue::try_from(source.ip().to_string()).expect("an address is plain ASCII");
        request.headers_mut().insert(SOURCE_HEADER, source);
        match self.0.call(request).await {
            Ok(answer) => answer.map(response::body),
            Err(_) => response::of_status(StatusCode::BAD_REQUEST),
        }
    }
}

fn answer_probe(request: &Request<Incoming>) -> Response {
    let is_portal_probe = request.uri().path() == PORTAL_PROBE_PATH;
    let mut answer = response::empty(if is_portal_probe { StatusCode::NO_CONTENT } else { StatusCode::OK });
    let headers = answer.headers_mut();
    // A page of another site probes this relay too, when a link names it.
    headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    if let Some(challenge) = request.headers().get(CHALLENGE_HEADER)
        && let Ok(echo) = HeaderValue::from_bytes(&[b"response ", challenge.as_bytes()].concat())
    {
        headers.insert(CHALLENGE_ANSWER_HEADER, echo);
    }
    answer
}

/// Who is on the relay. One source may take at most half of the seats.
#[derive(Debug)]
struct Seats {
    capacity: usize,
    /// The [`SOURCE_HEADER`] of each connection.
    taken: Mutex<HashMap<ConnectionId, Option<HeaderValue>>>,
}

impl Seats {
    fn new(capacity: usize) -> Self {
        Self { capacity, taken: Mutex::default() }
    }
}

impl AccessControl for Seats {
    async fn on_connect(&self, request: &ClientRequest) -> Access {
        let source = request.headers().get(SOURCE_HEADER).cloned();
        let mut taken = self.taken.lock().unwrap();
        let taken_by_source = taken.values().filter(|other| **other == source).count();
        if taken.len() >= self.capacity || taken_by_source >= self.capacity / 2 {
            return Access::Deny { reason: Some("the relay is full".into()) };
        }
        taken.insert(request.connection_id(), source);
        Access::Allow
    }

    fn on_disconnect(&self, _player: EndpointId, connection: ConnectionId) {
        self.taken.lock().unwrap().remove(&connection);
    }
}

#[cfg(test)]
mod tests {
    use iroh_base::SecretKey;
    use iroh_relay::http::ProtocolVersion;

    use super::*;

    fn request_from(source: &str) -> ClientRequest {
        let (head, ()) = Request::builder().header(SOURCE_HEADER, source).body(()).unwrap().into_parts();
        ClientRequest::new(SecretKey::generate().public(), ProtocolVersion::V2, head)
    }

    async fn admits(seats: &Seats, source: &str) -> bool {
        seats.on_connect(&request_from(source)).await == Access::Allow
    }

    #[tokio::test]
    async fn one_source_gets_half_of_the_seats_and_a_seat_is_free_once_its_player_leaves() {
        let seats = Seats::new(2);
        let first = request_from("192.0.2.1");
        assert_eq!(seats.on_connect(&first).await, Access::Allow);
        assert!(!admits(&seats, "192.0.2.1").await);
        assert!(admits(&seats, "192.0.2.2").await);
        assert!(!admits(&seats, "192.0.2.3").await);

        seats.on_disconnect(first.endpoint_id(), first.connection_id());
        assert!(admits(&seats, "192.0.2.3").await);
    }
}
