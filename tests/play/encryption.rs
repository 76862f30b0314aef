//! `host` and `join` on loopback, with someone on the path who reads, damages or opens the link.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};

use bnv2::battle::{Match, Verdict};
use serde_json::{Value, json};
use test_support::{Home, Program, Socket, assert_contains, assert_lacks, free_port, wait_until};

use crate::support::{Client, Meddling, Proxy, assert_agreed, tls_as_guest, tls_as_host};

/// A waiting host, a proxy in front of it, and a home for its guest.
struct ProxiedHost {
    host_home: Home,
    guest_home: Home,
    host: Program,
    proxy: Proxy,
}

impl ProxiedHost {
    fn new(host_flags: &str, meddling: impl Fn(usize) -> Meddling + Send + 'static) -> Self {
        let port = free_port();
        let host_home = Home::new();
        let host = host_home.start(format!("host --port {port} --name Marinera --record m.replay {host_flags}").trim());
        host.wait_for("Waiting for a player");
        Self { host_home, guest_home: Home::new(), host, proxy: Proxy::start(port, meddling) }
    }

    fn join(&self, flags: &str) -> Program {
        let words = format!("join 127.0.0.1:{} --record m.replay {flags}", self.proxy.port);
        self.guest_home.start(words.trim())
    }

    /// Lets the guest join, and both sides place their fleets and fire twice.
    fn begin(&mut self, flags: &str) -> Program {
        let mut guest = self.join(flags);
        guest.write("/random\n0,0\n0,1\n");
        self.host.write("/random\n0,0\n0,1\n");
        guest.wait_for_times("You fire at", 2);
        self.host.wait_for_times("You fire at", 2);
        guest
    }

    #[track_caller]
    fn assert_ends_well(&mut self, mut guest: Program) {
        guest.fire_everywhere();
        self.host.fire_everywhere();
        guest.expect_exit(0);
        self.host.expect_exit(0);
        let [host, guest]: [Match; 2] = [&self.host_home, &self.guest_home].map(|home| home.recorded("m.replay"));
        assert_agreed(&host, &guest);
        assert_eq!([host.verdict, guest.verdict], [Verdict::Honest; 2]);
    }
}

/// The types of the notes in some text.
fn note_types(text: &str) -> BTreeSet<String> {
    let notes = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    notes.filter_map(|note| note["type"].as_str().map(str::to_owned)).collect()
}

#[test]
fn the_path_reads_nothing_unless_both_sides_ask_for_plain() {
    for (flags, route) in [("", "encrypted and direct"), ("--plain", "not encrypted")] {
        let mut proxied = ProxiedHost::new(flags, |_| Meddling::Listen);
        let mut guest = proxied.begin(flags);
        guest.write("/say a secret\n");
        proxied.host.wait_for("says: a secret");
        guest.wait_for(route);
        proxied.assert_ends_well(guest);
        let seen = proxied.proxy.seen();
        for words in ["BNV2 1", "Marinera", "a secret", "Disparo", "reveal"] {
            assert_eq!(seen.contains(words), flags == "--plain", "{words}");
        }
    }
}

#[test]
fn a_damaged_byte_is_a_cut_link_wherever_it_falls() {
    // The first byte, the handshake, the greeting, and the shots.
    const OFFSETS: [usize; 6] = [0, 20, 400, 900, 2000, 3000];
    let mut proxied = ProxiedHost::new("--auto easy --fleet grand", |call| match OFFSETS.get(call / 2) {
        Some(&offset) if call % 2 == 0 => Meddling::FlipGuests(offset),
        Some(&offset) => Meddling::FlipHosts(offset),
        None => Meddling::Listen,
    });
    let mut guest = proxied.join("--auto easy");
    guest.expect_exit(0);
    proxied.host.expect_exit(0);
    assert_eq!(proxied.proxy.flips(), 2 * OFFSETS.len());
    let [host, guest] = [&proxied.host_home, &proxied.guest_home].map(|home| home.recorded("m.replay"));
    assert_agreed(&host, &guest);
    assert_eq!([host.verdict, guest.verdict], [Verdict::Honest; 2]);
}

#[test]
fn whoever_opens_the_link_is_stopped_before_anything_that_could_test_a_password() {
    for (flags, complaint) in [("--password sardina", "password is wrong"), ("", "did not prove")] {
        let mut proxied = ProxiedHost::new(flags, |call| if call == 0 { Meddling::OpenTls } else { Meddling::Listen });
        let mut guest = proxied.join(flags);
        guest.expect_exit(1);
        assert_contains(&guest.stderr(), complaint);
        assert_eq!(note_types(&proxied.proxy.seen()), ["confirm", "knock", "refuse", "share"].map(String::from).into());

        let guest = proxied.begin(flags);
        proxied.assert_ends_well(guest);
    }
}

#[test]
fn after_the_first_meeting_nobody_on_the_path_gets_in_or_ends_the_match() {
    let mut proxied = ProxiedHost::new("", |call| match call {
        1 => Meddling::OpenTls,
        2 => Meddling::Say("BNV2 1\n{\"type\":\"refuse\",\"reason\":\"full\"}\n"),
        3 => Meddling::Say("HTTP/1.1 400 Bad Request\r\n"),
        _ => Meddling::Listen,
    });
    let guest = proxied.begin("");
    proxied.proxy.cut();
    wait_until("the guest has called four more times", || proxied.proxy.calls() > 4);
    guest.wait_for("is not your opponent");
    let seen = proxied.proxy.seen();
    assert_contains(&seen, "\"knock\"");
    assert_lacks(&seen, "\"hello\"");
    assert_lacks(&seen, "\"admit\"");
    proxied.assert_ends_well(guest);
}

#[test]
fn whoever_poses_as_the_host_gets_three_guesses_at_most() {
    let (listener, port) = Socket::listen();
    let home = Home::new();
    let mut guest = home.start(&format!("join 127.0.0.1:{port} --password sardina"));
    for _ in 0..3 {
        let socket = Socket::accept(&listener);
        let mut link = BufReader::new(tls_as_host(socket.stream()).unwrap());
        // Any point of the curve will do for a share.
        let share = json!({"type": "share", "share": format!("58{}", "66".repeat(31)), "locked": true});
        write!(link.get_mut(), "BNV2 1\n{share}\n").unwrap();
        let heard: Vec<String> = link.lines().take(3).map(Result::unwrap).collect();
        assert_eq!(note_types(&heard.join("\n")), ["confirm", "knock"].map(String::from).into());
    }
    guest.expect_exit(1);
    assert_contains(&guest.stderr(), "did not prove");
    assert!(listener.accept().is_err());
}

#[test]
fn a_client_written_from_the_manual_gets_in_over_tls() {
    let home = Home::new();
    let port = free_port();
    let host = home.start(&format!("host --port {port} --password sardina"));
    let socket = Socket::dial(port);
    let mut link = BufReader::new(tls_as_guest(socket.stream()).unwrap());
    let mut client = Client::default();
    client.password = "sardina".into();
    client.name = "Bruno".into();
    assert_eq!(client.knock(&mut link)["type"], "admit");

    link.get_mut().write_all(Client::hello().strip_prefix("BNV2 1\n").unwrap().as_bytes()).unwrap();
    let challenge = serde_json::from_str(&link.by_ref().lines().next().unwrap().unwrap()).unwrap();
    let sync = json!({"type": "sync", "round": 1, "history": ""});
    write!(link.get_mut(), "{}\n{sync}\n", client.join(&challenge)).unwrap();
    host.wait_for("Your opponent: Bruno");
}

#[test]
fn a_missing_or_needless_password_is_named() {
    for (hosts, guests, complaint) in
        [("--password sardina", "", "needs a password"), ("", "--password sardina", "has no password")]
    {
        let proxied = ProxiedHost::new(hosts, |_| Meddling::Listen);
        let mut guest = proxied.join(guests);
        guest.expect_exit(1);
        assert_contains(&guest.stderr(), complaint);
    }
}

#[test]
fn each_side_that_meets_the_other_kind_names_the_flag_and_nothing_falls_back() {
    for (hosts, guests, advice) in [("--plain", "", "add --plain"), ("", "--plain", "Leave out --plain")] {
        let mut proxied = ProxiedHost::new(hosts, |_| Meddling::Listen);
        let mut guest = proxied.join(guests);
        guest.expect_exit(1);
        assert_contains(&guest.stderr(), advice);
        proxied.host.wait_for("was turned away");
        assert_contains(&proxied.host.stderr(), "use --plain");
        assert_eq!(proxied.proxy.calls(), 1);
        assert!(!proxied.proxy.seen().contains("challenge"));

        let guest = proxied.begin(hosts);
        proxied.assert_ends_well(guest);
    }
}

#[test]
fn an_older_guest_gets_a_reason_that_fits_what_it_shows_and_names_the_flag() {
    for language in ["en", "es"] {
        let home = Home::new();
        let port = free_port();
        let _host = home.start(&format!("host --port {port} --lang {language}"));
        let mut socket = Socket::dial(port);
        socket.write(Client::hello());
        assert_eq!(socket.read_line(), "BNV2 1\n");
        let refusal: Value = serde_json::from_str(&socket.read_line()).unwrap();
        let reason = refusal["reason"].as_str().unwrap();
        assert!(reason.contains("--plain"), "{reason}");
        assert!(reason.chars().count() <= 80, "{reason}");
    }
}

#[test]
fn the_ticket_remembers_plain_but_not_a_resume_that_asked_for_it_in_vain() {
    for flags in ["--plain", ""] {
        let mut proxied = ProxiedHost::new(flags, |_| Meddling::Listen);
        drop(proxied.begin(flags));
        if flags.is_empty() {
            let refused = proxied.guest_home.run("resume m.replay --plain", 1);
            assert_contains(&refused.stderr(), "Leave out --plain");
        }
        let guest = proxied.guest_home.start("resume m.replay");
        proxied.assert_ends_well(guest);
    }
}

#[test]
fn plain_is_refused_where_there_is_no_such_link() {
    let home = Home::new();
    for words in ["host --invite --plain", "join ancla-faro-brisa-timon-coral-vela --plain", "solo --plain"] {
        assert!(home.run(words, 2).stderr().contains("--plain"), "{words}");
    }
}
