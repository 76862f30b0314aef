//! The baseline: two iroh endpoints, and a stream that one of them echoes.

use std::time::Instant;

use iroh::endpoint::presets;
use iroh::{Endpoint, EndpointAddr, RelayConfig, RelayMode};
use test_support::measure::ms_since;
use tokio::runtime;
use tokio::time::sleep;

use crate::timing::{PAUSE, SETTLING, SHOTS, hand_in};

const ALPN: &[u8] = b"echo";
const SHOT: [u8; 12] = *b"Disparo:3:4\n";

fn run(work: impl Future<Output = ()>) {
    runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work);
}

async fn open(relay: &str) -> Endpoint {
    let relays = RelayMode::Custom(RelayConfig::new(relay.parse().unwrap(), None).into());
    Endpoint::builder(presets::Minimal).relay_mode(relays).alpns(vec![ALPN.to_vec()]).bind().await.unwrap()
}

pub fn echo(relay: &str) {
    run(async {
        let endpoint = open(relay).await;
        println!("{}", endpoint.id());
        let connection = endpoint.accept().await.unwrap().await.unwrap();
        let (mut send, mut receive) = connection.accept_bi().await.unwrap();
        _ = tokio::io::copy(&mut receive, &mut send).await;
    });
}

pub fn call(relay: &str, id: &str) {
    let start = Instant::now();
    run(async {
        let endpoint = open(relay).await;
        let host = EndpointAddr::new(id.parse().unwrap()).with_relay_url(relay.parse().unwrap());
        let connection = endpoint.connect(host, ALPN).await.unwrap();
        let (mut send, mut receive) = connection.open_bi().await.unwrap();
        let mut exchange = async || {
            let start = Instant::now();
            send.write_all(&SHOT).await.unwrap();
            receive.read_exact(&mut [0; SHOT.len()]).await.unwrap();
            ms_since(start)
        };
        exchange().await;
        let connecting = ms_since(start);
        sleep(SETTLING).await;
        let mut shots = Vec::new();
        for _ in 0..SHOTS {
            sleep(PAUSE).await;
            shots.push(exchange().await);
        }
        hand_in(connection.paths().iter().any(|path| path.is_selected() && path.is_relay()), connecting, shots);
    });
}
