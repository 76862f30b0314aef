//! The program on loopback, with another copy or with a bare socket.

use std::io::Read;

use bnv2::battle::{Ending, Outcome, Side, Verdict};
use serde_json::json;

use crate::support::{
    Client, Home, OURS, Program, Socket, THEIRS, answer, assert_agreed, free_port, shot, targets, until, water,
};

const PLACES: &str = "1,2\n6,5\n9,0\n";

fn six(local_port: u16, host: &str, remote_port: u16) -> String {
    format!("ship.dat ship.dat ship.dat {local_port} {host} {remote_port} --record {local_port}.replay")
}

/// Takes the guest's seat, and gives its connection.
fn sit_down(port: u16, client: &mut Client) -> Socket {
    let mut socket = Socket::dial(port);
    socket.write(Client::hello());
    assert_eq!(socket.line(), "BNV2 1\n");
    let join = client.join(&serde_json::from_str(&socket.line()).unwrap());
    socket.write(format!("{join}\n{}\n", json!({"type": "sync", "round": 1, "history": ""})));
    assert!(socket.line().contains("welcome") && socket.line().contains("sync"));
    socket
}

#[test]
fn two_classic_copies_agree_whichever_starts_first() {
    let (home, one, other) = (Home::new(), free_port(), free_port());
    let start = |here, there| home.start(&format!("{} --auto normal", six(here, "localhost", there)));
    let mut early = start(one, other);
    early.says("Listening on port", 1);
    start(other, one).ends(0);
    early.ends(0);
    assert_agreed(&home.recorded(&format!("{one}.replay")), &home.recorded(&format!("{other}.replay")));
}

#[test]
fn a_classic_battle_writes_the_three_messages_and_nothing_else() {
    let (home, port, (listener, peer_port)) = (Home::new(), free_port(), Socket::listen());
    let mut game = home.start(&six(port, "127.0.0.1", peer_port));
    game.write(PLACES);
    water().for_each(|target| game.write(&format!("{target}\n")));
    let mut peer = Socket::accept(&listener);
    for (ours, theirs) in water().zip(targets(OURS)) {
        assert_eq!(peer.line(), shot(ours));
        peer.write(format!("¿qué?{}\0\0{}", answer(THEIRS, ours).trim(), shot(theirs).trim()));
        assert_eq!(peer.line(), answer(OURS, theirs));
    }
    assert_eq!(peer.line(), "");
    game.ends(0);
    assert_eq!((game.err().lines().count(), game.out().matches("Connected to").count()), (1, 1));
    assert_eq!(home.recorded(&format!("{port}.replay")).outcome(), Outcome::Lost);
}

#[test]
fn a_classic_peer_that_floods_or_vanishes_is_named_and_the_recording_is_kept() {
    for (shots, cause, ending) in [(200, "more than 100 shots", Some(Ending::Flooded)), (1, "opponent is gone", None)] {
        let (home, port) = (Home::new(), free_port());
        let mut game = home.start(&six(port, "127.0.0.1", free_port()));
        let mut peer = Socket::dial(port);
        peer.write("Disparo:1:2\n".repeat(shots));
        drop(peer);
        game.ends(1);
        assert!(game.err().contains(cause), "{}", game.err());
        assert_eq!(home.recorded(&format!("{port}.replay")).ending.map(|ending| ending.what), ending);
    }
}

#[test]
fn a_busy_port_an_unknown_host_and_dialling_oneself_each_have_their_message_and_leave_no_file() {
    let (home, (_listener, busy), port) = (Home::new(), Socket::listen(), free_port());
    for (words, cause) in [
        (six(busy, "127.0.0.1", port), format!("Port {busy} is busy")),
        (format!("host --port {busy} --record {busy}.replay"), format!("Port {busy} is busy")),
        // An empty label makes it unknown without any query.
        (six(port, "no..host", busy), "“no..host” is unknown".into()),
        (six(port, "localhost", port), "dialling yourself".into()),
    ] {
        let err = home.run(&words, PLACES, 1).err();
        assert!(err.contains(&cause), "{err}");
    }
    assert!([busy, port].iter().all(|port| !home.path(&format!("{port}.replay")).exists()));
}

#[test]
fn an_online_match_is_played_despite_strangers_and_its_recordings_are_safe_to_share() {
    let (home, port) = (Home::new(), free_port());
    let mut host = home.start(&format!("host --port {port} --password tigres --fleet grand --record host.replay"));
    let join = |words: &str| -> Program { home.start(&format!("join 127.0.0.1:{port} --auto normal {words}")) };
    let _silent: Vec<Socket> = (0..50).map(|_| Socket::dial(port)).collect();
    let mut browser = Socket::dial(port);
    browser.write("GET / HTTP/1.1\r\n\r\n");
    host.says("such as a browser", 1);
    let mut wrong = join("--password leones");
    wrong.ends(1);
    let mut guest = join("--password tigres --name \x1b[2JBruno --record guest.replay");
    host.says("Your opponent: [2JBruno", 1);
    let mut third = join("--password tigres");
    third.ends(1);
    assert!(wrong.err().contains("password is wrong") && third.err().contains("already has its two players"));

    host.write("/say ¡Suerte!\n/random\n");
    (0..100).for_each(|index| host.write(&format!("{index:02}\n")));
    [&mut host, &mut guest].into_iter().for_each(|game| game.ends(0));
    assert!(guest.out().contains("says: ¡Suerte!") && guest.out().contains("Honest"));
    assert_agreed(&home.recorded("host.replay"), &home.recorded("guest.replay"));
    for name in ["host.replay", "guest.replay"] {
        let bytes = String::from_utf8_lossy(&std::fs::read(home.path(name)).unwrap()).into_owned();
        assert!(["tigres", "127.0.0.1", name].iter().all(|secret| !bytes.contains(secret)));
    }
}

#[test]
fn a_guest_that_never_reads_or_never_ends_a_line_is_dropped_and_can_come_back() {
    let (home, port, mut client) = (Home::new(), free_port(), Client::default());
    let mut host = home.start(&format!("host --port {port} --plain --auto easy --record m.replay"));
    for (flood, drops) in [(format!("{}\n", json!({"type": "ping", "stamp": u64::MAX})), 1), ("x".into(), 2)] {
        let (mut socket, flood) = (sit_down(port, &mut client), flood.repeat(10_000));
        socket.0.get_ref().set_nonblocking(true).unwrap();
        until(|| {
            socket.write(&flood);
            (host.err().matches("was lost").count() == drops).then_some(())
        });
    }
    let mut socket = sit_down(port, &mut client);
    socket.write(format!("{}\n{}\n", client.commit(THEIRS), Client::reveal(OURS)));
    socket.0.read_to_end(&mut Vec::new()).unwrap();
    host.ends(0);
    let state = home.recorded("m.replay");
    assert!(matches!(state.verdict, Verdict::Cheated(_)) && host.out().contains("Cheated"));
    assert_eq!((state.outcome(), state.shots_by(Side::Opponent).count()), (Outcome::Won, 0));
}
