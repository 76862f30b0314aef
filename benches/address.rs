//! Measures a match by address on loopback, encrypted beside `--plain`. See `docs/performance.md`.

#[path = "invite/guest.rs"]
#[expect(dead_code, reason = "it is shared with the benchmark of invitations")]
mod guest;
#[path = "invite/timing.rs"]
mod timing;

use bnv2::session::{Against, Overrides};
use test_support::measure::median;

use guest::Timings;
use test_support::{Home, free_port};

const ROUNDS: usize = 5;

fn main() {
    let mut encrypted = Vec::new();
    let mut plain = Vec::new();
    // Turn about, so that both meet the same noise.
    for _ in 0..ROUNDS {
        encrypted.push(time_match(false));
        plain.push(time_match(true));
    }
    let row = |what: &str, figure: fn(&Timings) -> f64| {
        let encrypted = median(encrypted.iter().map(figure));
        let plain = median(plain.iter().map(figure));
        println!("| {what} | {encrypted:.2} ms | {plain:.2} ms | {:.2} |", encrypted / plain);
    };
    println!("| What | Encrypted | `--plain` | Ratio |\n|---|---|---|---|");
    row("From the address to placing ships", |timings| timings.connecting);
    row("Shot to answer", |timings| median(timings.shots.clone()));
}

fn time_match(plain: bool) -> Timings {
    let home = Home::new();
    let port = free_port();
    let flag = if plain { " --plain" } else { "" };
    let host = home.start(&format!("host --port {port} --password sardina --fleet grand --auto easy{flag}"));
    host.wait_for("Waiting for a player");
    let against = Against::Join { address: format!("127.0.0.1:{port}"), password: Some("sardina".into()) };
    guest::time_match(against, Overrides { plain, ..Overrides::default() })
}
