//! Ctrl-C, SIGTERM and a hangup in the console.

use std::process::Command;

use rustix::process::Signal;
use test_support::{Home, assert_contains, assert_lacks, at_terminal, free_port, game_path, wait_for};

#[test]
fn a_signal_finishes_the_recording_and_says_how_to_resume() {
    for signal in [Signal::INT, Signal::TERM] {
        let home = Home::new();
        let mut game = home.start("solo --record m.replay");
        game.write("/random\n0,0\n");
        game.wait_for("You fire at");
        game.stop_by(signal);
        assert!(home.recording("m.replay").complete);
        assert_contains(&game.stdout(), "bnv2 resume");
        home.run("resume m.replay --auto easy", 0);
    }
}

#[test]
fn a_waiting_host_that_is_stopped_leaves_no_ticket() {
    for record in ["", " --record m.replay"] {
        let home = Home::new();
        let mut host = home.start(&format!("host --port {} --password sardina{record}", free_port()));
        wait_for("a ticket", || home.tickets().pop());
        host.stop_by(Signal::INT);
        assert!(home.tickets().is_empty(), "{}", host.stdout());
        assert_lacks(&host.stdout(), "bnv2 resume");
    }
}

#[test]
fn a_match_under_nohup_outlives_a_hangup() {
    let home = Home::new();
    let mut nohup = Command::new("nohup");
    nohup.arg(game_path());
    let mut game = home.start_through(nohup, "solo");
    game.wait_for("Where does your");
    game.signal(Signal::HUP);
    game.write("/random\n0,0\n0,1\n/quit\n");
    game.expect_exit(0);
    assert_eq!(game.stdout().matches("You fire at").count(), 2);
}

#[test]
fn the_opponent_is_told_that_a_player_has_left_on_purpose() {
    let [home, other] = [Home::new(), Home::new()];
    let port = free_port();
    let mut host = home.start(&format!("host --port {port} --record m.replay"));
    let mut guest = other.start(&format!("join 127.0.0.1:{port} --record m.replay"));
    for game in [&mut host, &mut guest] {
        game.write("/random\n0,9\n");
    }
    host.wait_for("You fire at");
    guest.stop_by(Signal::INT);
    host.wait_for("The opponent has left, and may come back");
    host.write("/resign\n");
    host.expect_exit(0);
    assert_lacks(&host.stderr(), "was lost");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_takes_an_offer_of_a_rematch_back() {
    let [home, other] = [Home::new(), Home::new()];
    let port = free_port();
    let mut host = home.start_through(at_terminal(Command::new("sh")), &format!("host --port {port} --bind 127.0.0.1"));
    let mut guest = other.start_through(at_terminal(Command::new("sh")), &format!("join 127.0.0.1:{port}"));
    guest.wait_for("Where does your");
    guest.write("/resign\n");
    guest.wait_for("A rematch (y/n)?");
    guest.write("y\n");
    host.wait_for("the opponent wants a rematch");
    guest.write("\x03");
    host.wait_for("The opponent has left, with the score");
    host.expect_exit(0);
}
