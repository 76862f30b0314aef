//! Ctrl-C, SIGTERM and a hangup in the console.

use std::process::Command;

use rustix::process::Signal;

use crate::support::{Home, at_terminal, free_port, until};

#[test]
fn a_signal_finishes_the_recording_and_says_how_to_resume() {
    for signal in [Signal::INT, Signal::TERM] {
        let home = Home::new();
        let mut game = home.start("solo --record m.replay");
        game.write("/random\n0,0\n");
        game.says("You fire at", 1);
        game.stop_by(signal);
        assert!(home.open("m.replay").complete);
        assert!(game.out().contains("bnv2 resume"), "{}", game.out());
        home.run("resume m.replay --auto easy", "", 0);
    }
}

#[test]
fn a_waiting_host_that_is_stopped_leaves_no_ticket() {
    for record in ["", " --record m.replay"] {
        let home = Home::new();
        let mut host = home.start(&format!("host --port {} --password sardina{record}", free_port()));
        until(|| home.tickets().pop());
        host.stop_by(Signal::INT);
        assert!(home.tickets().is_empty() && !host.out().contains("bnv2 resume"), "{}", host.out());
    }
}

#[test]
fn a_match_under_nohup_outlives_a_hangup() {
    let (home, mut nohup) = (Home::new(), Command::new("nohup"));
    nohup.arg(env!("CARGO_BIN_EXE_bnv2"));
    let mut game = home.launch(nohup, "solo");
    game.says("Where does your", 1);
    game.signal(Signal::HUP);
    game.write("/random\n0,0\n0,1\n/quit\n");
    game.ends(0);
    assert_eq!(game.out().matches("You fire at").count(), 2);
}

#[test]
fn the_opponent_is_told_that_a_player_has_left_on_purpose() {
    let ([home, other], port) = ([Home::new(), Home::new()], free_port());
    let mut host = home.start(&format!("host --port {port} --record m.replay"));
    let mut guest = other.start(&format!("join 127.0.0.1:{port} --record m.replay"));
    for game in [&mut host, &mut guest] {
        game.write("/random\n0,9\n");
    }
    host.says("You fire at", 1);
    guest.stop_by(Signal::INT);
    host.says("The opponent has left, and may come back", 1);
    host.write("/resign\n");
    host.ends(0);
    assert!(!host.err().contains("was lost"), "{}", host.err());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_takes_an_offer_of_a_rematch_back() {
    let ([home, other], port) = ([Home::new(), Home::new()], free_port());
    let mut host = home.launch(at_terminal(Command::new("sh")), &format!("host --port {port} --bind 127.0.0.1"));
    let mut guest = other.launch(at_terminal(Command::new("sh")), &format!("join 127.0.0.1:{port}"));
    guest.says("Where does your", 1);
    guest.write("/resign\n");
    guest.says("A rematch (y/n)?", 1);
    guest.write("y\n");
    host.says("the opponent wants a rematch", 1);
    guest.write("\x03");
    host.says("The opponent has left, with the score", 1);
    host.ends(0);
}
