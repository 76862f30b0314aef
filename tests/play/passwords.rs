//! Guessing at the password of a host on loopback.

use std::io::{BufRead, BufReader};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;
use std::time::Instant;

use test_support::{Home, Socket, free_port, wait_until};

use crate::support::{Client, tls_as_guest};

const GUESSERS: u32 = 4;

/// Gives the host's answer to a wrong password, or nothing if it hung up first.
fn guess_over_tls(port: u16) -> String {
    let socket = Socket::dial(port);
    match tls_as_guest(socket.stream()) {
        Ok(link) => Client::default().knock(&mut BufReader::new(link)).to_string(),
        Err(_) => String::new(),
    }
}

/// The same, at a host that does not encrypt.
fn guess_in_plain(port: u16) -> String {
    let mut socket = Socket::dial(port);
    socket.write(Client::hello());
    let mut lines = BufReader::new(socket.stream().try_clone().unwrap()).lines().map_while(Result::ok);
    if let Some(challenge) = lines.nth(1) {
        let challenge = serde_json::from_str(&challenge).unwrap();
        socket.write(format!("{}\n", Client::default().join(&challenge)));
    }
    lines.next().unwrap_or_default()
}

#[test]
fn guesses_are_slowed_and_the_real_guest_still_gets_in() {
    assert_slowed("--password sardina", guess_over_tls);
    assert_slowed("--password sardina --plain", guess_in_plain);
}

fn assert_slowed(flags: &str, guess: fn(u16) -> String) {
    let home = Home::new();
    let port = free_port();
    let start = Instant::now();
    let _host = home.start(&format!("host --port {port} {flags}"));
    let refusals = AtomicU32::new(0);
    let guest_is_in = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..GUESSERS {
            scope.spawn(|| {
                while !guest_is_in.load(Ordering::SeqCst) && guess(port).contains("password") {
                    refusals.fetch_add(1, Ordering::SeqCst);
                }
            });
        }
        wait_until("each guesser has been refused twice", || refusals.load(Ordering::SeqCst) >= 2 * GUESSERS);
        let guest = home.start(&format!("join 127.0.0.1:{port} {flags}"));
        guest.wait_for("Where does your");
        guest_is_in.store(true, Ordering::SeqCst);
    });
    // A slow computer only lowers the count.
    let allowed = GUESSERS + start.elapsed().as_millis() as u32 / 300;
    assert!(refusals.into_inner() <= allowed);
}
