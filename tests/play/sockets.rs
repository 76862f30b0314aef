//! The program on loopback, with another copy or with a bare socket.

use bnv2::battle::{Ending, Outcome, Side, Verdict};
use serde_json::json;
use test_support::{Home, Program, Socket, assert_contains, free_port, wait_until};

use crate::support::{Client, OURS, THEIRS, answer, assert_agreed, shot, targets, water};

const PLACES: &str = "1,2\n6,5\n9,0\n";

/// The six arguments of a classic battle, which is recorded under the number of its port.
fn classic_arguments(local_port: u16, host: &str, remote_port: u16) -> String {
    format!("ship.dat ship.dat ship.dat {local_port} {host} {remote_port} --record {local_port}.replay")
}

/// Greets a host as its guest, and gives the connection.
fn join_as_guest(port: u16, client: &mut Client) -> Socket {
    let mut socket = Socket::dial(port);
    socket.write(Client::hello());
    assert_eq!(socket.read_line(), "BNV2 1\n");
    let join = client.join(&serde_json::from_str(&socket.read_line()).unwrap());
    socket.write(format!("{join}\n{}\n", json!({"type": "sync", "round": 1, "history": ""})));
    assert!(socket.read_line().contains("welcome"));
    assert!(socket.read_line().contains("sync"));
    socket
}

#[test]
fn two_classic_copies_agree_whichever_starts_first() {
    let home = Home::with_figure();
    let one = free_port();
    let other = free_port();
    let start = |here, there| home.start(&format!("{} --auto normal", classic_arguments(here, "localhost", there)));
    let mut early = start(one, other);
    early.wait_for("Listening on port");
    start(other, one).expect_exit(0);
    early.expect_exit(0);
    assert_agreed(&home.recorded(format!("{one}.replay")), &home.recorded(format!("{other}.replay")));
}

#[test]
fn a_classic_battle_writes_the_three_messages_and_nothing_else() {
    let home = Home::with_figure();
    let port = free_port();
    let (listener, peer_port) = Socket::listen();
    let mut game = home.start(&classic_arguments(port, "127.0.0.1", peer_port));
    game.write(PLACES);
    for target in water() {
        game.write(&format!("{target}\n"));
    }
    let mut peer = Socket::accept(&listener);
    for (ours, theirs) in water().zip(targets(OURS)) {
        assert_eq!(peer.read_line(), shot(ours));
        peer.write(format!("¿qué?{}\0\0{}", answer(THEIRS, ours).trim(), shot(theirs).trim()));
        assert_eq!(peer.read_line(), answer(OURS, theirs));
    }
    assert_eq!(peer.read_line(), "");
    game.expect_exit(0);
    assert_eq!(game.stderr().lines().count(), 1);
    assert_eq!(game.stdout().matches("Connected to").count(), 1);
    assert_eq!(home.recorded(format!("{port}.replay")).outcome(), Outcome::Lost);
}

#[test]
fn a_classic_peer_that_floods_or_vanishes_is_named_and_the_recording_is_kept() {
    for (shots, cause, ending) in [(200, "more than 100 shots", Some(Ending::Flooded)), (1, "opponent is gone", None)] {
        let home = Home::with_figure();
        let port = free_port();
        let mut game = home.start(&classic_arguments(port, "127.0.0.1", free_port()));
        let mut peer = Socket::dial(port);
        peer.write("Disparo:1:2\n".repeat(shots));
        drop(peer);
        game.expect_exit(1);
        assert_contains(&game.stderr(), cause);
        assert_eq!(home.recorded(format!("{port}.replay")).ending.map(|ending| ending.what), ending);
    }
}

#[test]
fn a_busy_port_an_unknown_host_and_dialling_oneself_each_have_their_message_and_leave_no_file() {
    let home = Home::with_figure();
    let (_listener, busy) = Socket::listen();
    let port = free_port();
    for (words, cause) in [
        (classic_arguments(busy, "127.0.0.1", port), format!("Port {busy} is busy")),
        (format!("host --port {busy} --record {busy}.replay"), format!("Port {busy} is busy")),
        // An empty label makes it unknown without any query.
        (classic_arguments(port, "no..host", busy), "“no..host” is unknown".into()),
        (classic_arguments(port, "localhost", port), "dialling yourself".into()),
    ] {
        let err = home.run_typing(&words, PLACES, 1).stderr();
        assert_contains(&err, &cause);
    }
    assert!([busy, port].iter().all(|port| !home.path(format!("{port}.replay")).exists()));
}

#[test]
fn an_online_match_is_played_despite_strangers_and_its_recordings_are_safe_to_share() {
    let home = Home::new();
    let port = free_port();
    let mut host = home.start(&format!("host --port {port} --password tigres --fleet grand --record host.replay"));
    let join = |words: &str| -> Program { home.start(&format!("join 127.0.0.1:{port} --auto normal {words}")) };
    let _silent: Vec<Socket> = (0..50).map(|_| Socket::dial(port)).collect();
    let mut browser = Socket::dial(port);
    browser.write("GET / HTTP/1.1\r\n\r\n");
    host.wait_for("such as a browser");
    let mut wrong = join("--password leones");
    wrong.expect_exit(1);
    let mut guest = join("--password tigres --name \x1b[2JBruno --record guest.replay");
    host.wait_for("Your opponent: [2JBruno");
    let mut third = join("--password tigres");
    third.expect_exit(1);
    assert_contains(&wrong.stderr(), "password is wrong");
    assert_contains(&third.stderr(), "already has its two players");

    host.write("/say ¡Suerte!\n/random\n");
    host.fire_everywhere();
    for game in [&mut host, &mut guest] {
        game.expect_exit(0);
    }
    assert_contains(&guest.stdout(), "says: ¡Suerte!");
    assert_contains(&guest.stdout(), "Honest");
    assert_agreed(&home.recorded("host.replay"), &home.recorded("guest.replay"));
    for name in ["host.replay", "guest.replay"] {
        let bytes = String::from_utf8_lossy(&home.read(name)).into_owned();
        assert!(["tigres", "127.0.0.1", name].iter().all(|secret| !bytes.contains(secret)));
    }
}

#[test]
fn a_guest_that_never_reads_or_never_ends_a_line_is_dropped_and_can_come_back() {
    let home = Home::new();
    let port = free_port();
    let mut client = Client::default();
    let mut host = home.start(&format!("host --port {port} --plain --auto easy --record m.replay"));
    for (flood, drops) in [(format!("{}\n", json!({"type": "ping", "stamp": u64::MAX})), 1), ("x".into(), 2)] {
        let mut socket = join_as_guest(port, &mut client);
        let flood = flood.repeat(10_000);
        socket.stream().set_nonblocking(true).unwrap();
        wait_until("the host has dropped the guest", || {
            socket.write(&flood);
            host.stderr().matches("was lost").count() == drops
        });
    }
    let mut socket = join_as_guest(port, &mut client);
    socket.write(format!("{}\n{}\n", client.commit(THEIRS), Client::reveal(OURS)));
    socket.read_to_end();
    host.expect_exit(0);
    let state = home.recorded("m.replay");
    assert!(matches!(state.verdict, Verdict::Cheated(_)));
    assert_contains(&host.stdout(), "Cheated");
    assert_eq!(state.outcome(), Outcome::Won);
    assert_eq!(state.shots_by(Side::Opponent).count(), 0);
}
