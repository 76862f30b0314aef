//! Output that is closed, full or stopped ends no match, and errors reach a player who has no terminal.

use std::fs;
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::process::Stdio;

use bnv2::battle::Verdict;
use rustix::process::Signal;
use test_support::{Home, Program, assert_contains, assert_lacks, free_port, wait_for};

/// A host that prints to `output`, once its guest has seen the match to its end.
fn host_printing_to(output: impl Into<Stdio>, home: &Home) -> Program {
    let port = free_port();
    let words = format!("host --port {port} --auto easy --record host.replay");
    let host = home.start_printing_to(output, &words);
    home.run(&format!("join 127.0.0.1:{port} --auto easy --record guest.replay"), 0);
    assert_eq!(home.recorded("guest.replay").verdict, Verdict::Honest);
    host
}

/// An output that takes no more, as a terminal after Ctrl-S, and its other end.
fn stopped_output() -> (Stdio, UnixStream) {
    let (mut output, reader) = UnixStream::pair().unwrap();
    output.set_nonblocking(true).unwrap();
    while output.write(b"\n").is_ok() {}
    output.set_nonblocking(false).unwrap();
    (std::os::fd::OwnedFd::from(output).into(), reader)
}

#[test]
fn a_host_whose_pipe_is_closed_plays_its_match_quietly() {
    let home = Home::new();
    let (_, output) = io::pipe().unwrap();
    let mut host = host_printing_to(output, &home);
    host.expect_exit(0);
    assert_eq!(host.stderr(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_disk_is_one_warning() {
    let home = Home::new();
    let mut host = host_printing_to(fs::File::create("/dev/full").unwrap(), &home);
    host.expect_exit(0);
    assert_eq!(host.stderr().lines().count(), 1, "{}", host.stderr());
    assert!(host.stderr().contains("disk"), "{}", host.stderr());
}

#[test]
fn stopped_output_holds_up_no_match_and_loses_no_line() {
    let home = Home::new();
    let (output, mut reader) = stopped_output();
    let mut host = host_printing_to(output, &home);
    let mut printed = String::new();
    reader.read_to_string(&mut printed).unwrap();
    host.expect_exit(0);
    assert_eq!(printed.matches(" at ").count(), home.recorded("host.replay").shots.len(), "{printed}");
}

#[test]
fn a_signal_ends_a_program_whose_output_is_stopped() {
    let home = Home::new();
    let (output, _reader) = stopped_output();
    let mut game = home.start_printing_to(output, "solo --record m.replay");
    wait_for("a ticket", || home.tickets().pop());
    game.stop_by(Signal::TERM);
    assert!(home.recording("m.replay").complete);
}

#[test]
#[cfg(target_os = "linux")]
fn an_error_is_shown_on_the_desktop_only_when_nobody_reads_it() {
    let home = Home::new();
    let notifier = home.path("notify-send");
    let shown = home.path("shown");
    fs::write(&notifier, "#!/bin/sh\necho \"$4\" >> shown\n").unwrap();
    fs::set_permissions(&notifier, fs::Permissions::from_mode(0o755)).unwrap();
    for (word, errors) in [("piped", Stdio::piped()), ("<launched>", Stdio::null())] {
        let mut command = home.game(word);
        command.env("PATH", home.root()).stdin(Stdio::null()).stderr(errors);
        assert_eq!(command.output().unwrap().status.code(), Some(2));
    }
    let words = wait_for("the notification", || {
        fs::read_to_string(&shown).ok().filter(|words| words.contains("&lt;launched>"))
    });
    assert!(!words.contains("piped"), "{words}");
    let log = home.log();
    assert_contains(&log, "an error is shown");
    assert_lacks(&log, "launched");
}

#[test]
fn the_log_of_an_online_match_holds_no_password_name_or_chat() {
    let home = Home::new();
    let port = free_port();
    let mut host = home.start(&format!("host --port {port} --password sardina --name Anacleta --record gone/m.replay"));
    home.run(&format!("join 127.0.0.1:{port} --password boqueron --no-record"), 1);
    let mut guest = home.start(&format!("join 127.0.0.1:{port} --password sardina --name Bartolome --auto easy"));
    host.wait_for("Bartolome");
    host.write("/random\n/say treasure\n/resign\n");
    host.expect_exit(0);
    guest.expect_exit(0);
    let log = home.log();
    assert_contains(&log, "WrongPassword");
    assert_contains(&log, "NotRecording");
    for secret in ["sardina", "boqueron", "Anacleta", "Bartolome", "treasure", "m.replay", "127.0.0.1"] {
        assert_lacks(&log, secret);
    }
    let longest_hex = log.split(|c: char| !c.is_ascii_hexdigit()).map(str::len).max();
    assert!(longest_hex < Some(16), "{log}");
}
