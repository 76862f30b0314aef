//! Guessing at the password of a host on loopback.

use std::io::{BufRead, BufReader};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;
use std::time::Instant;

use crate::support::{Client, Home, Socket, free_port, until};

const GUESSERS: u32 = 4;

/// Gives the host's answer to a wrong password, or nothing if it hung up first.
fn guess(port: u16) -> String {
    let mut socket = Socket::dial(port);
    socket.write(Client::hello());
    let mut lines = BufReader::new(socket.0.get_ref().try_clone().unwrap()).lines().map_while(Result::ok);
    if let Some(challenge) = lines.nth(1) {
        let challenge = serde_json::from_str(&challenge).unwrap();
        socket.write(format!("{}\n", Client::default().join(&challenge)));
    }
    lines.next().unwrap_or_default()
}

#[test]
fn guesses_are_slowed_and_the_real_guest_still_gets_in() {
    let (home, port, start) = (Home::new(), free_port(), Instant::now());
    let _host = home.start(&format!("host --port {port} --password sardina"));
    let (refusals, is_seated) = (AtomicU32::new(0), AtomicBool::new(false));
    thread::scope(|scope| {
        for _ in 0..GUESSERS {
            scope.spawn(|| {
                while !is_seated.load(Ordering::SeqCst) && guess(port).contains("password") {
                    refusals.fetch_add(1, Ordering::SeqCst);
                }
            });
        }
        until(|| (refusals.load(Ordering::SeqCst) >= 2 * GUESSERS).then_some(()));
        let guest = home.start(&format!("join 127.0.0.1:{port} --password sardina"));
        guest.says("Where does your", 1);
        is_seated.store(true, Ordering::SeqCst);
    });
    // A slow computer only lowers the count.
    let allowed = GUESSERS + start.elapsed().as_millis() as u32 / 300;
    assert!(refusals.into_inner() <= allowed);
}
