//! Whole matches between two homes, and what others see of them.

use std::fs;
use std::process::Stdio;

use rustix::process::Signal;
use test_support::network::{Namespace, Nat, SERVER};
use test_support::{Process, Program, assert_contains, assert_lacks, game_path, wait_until};

use crate::players::{Friends, Player, assert_fair_end, code_of, open_fire, sweep};

/// All that crosses the interfaces of one namespace.
struct Capture {
    file: tempfile::NamedTempFile,
    _tcpdump: Process,
}

impl Capture {
    fn start(namespace: &Namespace, filter: &str) -> Self {
        let [file, log] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let mut command = namespace.command("tcpdump");
        command.args(["-n", "-i", "any", "--immediate-mode", "-B", "65536", "-U", "-w", "-", filter]);
        command.stdin(Stdio::null()).stdout(file.reopen().unwrap()).stderr(log.reopen().unwrap());
        let tcpdump = Process::spawn(&mut command);
        wait_until("tcpdump listens", || fs::read_to_string(&log).unwrap().contains("listening on"));
        Self { file, _tcpdump: tcpdump }
    }

    fn holds(&self, words: &str) -> bool {
        String::from_utf8_lossy(&fs::read(&self.file).unwrap()).contains(words)
    }
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_match_is_relayed_between_two_homes() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, mut guest) = friends.begin(&relay.url);
    friends.finish(&mut host, &mut guest);
    for game in [host, guest] {
        assert_contains(&game.stdout(), "encrypted and relayed, with a round trip of");
        assert_lacks(&game.stdout(), "direct");
        assert!(game.stderr().is_empty(), "{}{}", game.stdout(), game.stderr());
    }
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_match_goes_direct_once_the_relay_tells_the_addresses() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    let (mut host, mut guest) = friends.begin(&relay.url);
    host.wait_for("encrypted and direct");
    guest.wait_for("encrypted and direct");
    drop(relay);
    friends.finish(&mut host, &mut guest);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_match_stays_on_the_relay_where_the_routers_allow_nothing_else() {
    let friends = Friends::behind(Nat::Random);
    let relay = friends.internet.relay_with_certificate();
    let (mut host, mut guest) = friends.begin(&relay.url);
    friends.finish(&mut host, &mut guest);
    assert_contains(&guest.stdout(), "relayed");
    assert_lacks(&guest.stdout(), "direct");
}

/// The public relay is several too, and a host waits only at the nearest.
#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_guest_finds_the_host_at_any_of_its_relays() {
    let friends = Friends::behind(Nat::Steady);
    let relays = [3340, 3341].map(|port| friends.internet.relay(port));
    let (mut host, code) = friends.ana.invite(&relays[1].url, "--auto easy");
    let mut guest = friends.beto.accept(&code, &format!("http://{SERVER}:9,{},{}", relays[0].url, relays[1].url));
    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut guest)]);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_the_relay_may_be_named_in_the_settings() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    for player in [&friends.ana, &friends.beto] {
        player.home.write("bnv2/settings.toml", format!("relay = '{}'\n", relay.url));
    }
    let mut host = friends.ana.start("host --invite --lang es --auto easy --record m.replay");
    let spoken = code_of(&host).replace('-', " ").replace('o', "ó").to_uppercase();
    let mut guest = friends.beto.start(&format!("join {spoken} --auto easy --record m.replay"));
    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut guest)]);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_rematch_is_played_on_the_same_link() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let host = friends.ana.start_at_terminal(&format!("host --invite --relay {}", relay.url));
    let guest = friends.beto.start_at_terminal(&format!("join {} --relay {}", code_of(&host), relay.url));
    let mut games = [host, guest];
    for round in 1..=2 {
        for game in &mut games {
            game.wait_for_times("Your opponent:", round);
            game.write("/random\n");
        }
        wait_until("one side has the turn", || {
            let this_round = |game: &Program| game.stdout().rsplit("Your opponent:").next().unwrap().to_owned();
            games.iter().any(|game| this_round(game).contains("Your turn"))
        });
        games[round - 1].write("/resign\n");
        for (game, score) in games.iter_mut().zip(if round == 1 { ["0–1", "1–0"] } else { ["1–1"; 2] }) {
            game.wait_for(&format!("The score is {score}"));
            if round == 1 {
                game.write("y\n");
            }
        }
    }
    assert_eq!(games[1].stdout().matches("The link is encrypted").count(), 1);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_capture_at_the_relay_holds_no_name_chat_or_shot() {
    const PRIVATE: [&str; 5] = ["Anacleta", "Bartolome", "the treasure is under the mast", "Disparo", "BNV2"];
    let Friends { ana, beto, internet, routers: _routers } = Friends::behind(Nat::Steady);
    let talk = |host: &mut Program, guest: &mut Program| {
        open_fire(host);
        host.write(&format!("/say {}\n", PRIVATE[2]));
        guest.wait_for(&format!("Anacleta says: {}", PRIVATE[2]));
        sweep(host);
        host.expect_exit(0);
        guest.expect_exit(0);
    };
    // It has no certificate, so only the link's own encryption hides anything.
    let relay = internet.relay(3340);
    let capture = Capture::start(internet.server(), "ip");
    let (mut host, code) = ana.invite(&relay.url, "--name Anacleta");
    talk(&mut host, &mut beto.start(&format!("join {code} --relay {} --name Bartolome --auto easy", relay.url)));
    // Once this shows, the capture has all that came before it.
    ana.computer.command("bash").args(["-c", &format!("echo the-end > /dev/udp/{SERVER}/9")]).status().unwrap();
    wait_until("the capture has its last packet", || capture.holds("the-end"));
    assert!(capture.holds("GET /relay"));
    for private in PRIVATE.into_iter().chain([code.as_str()]) {
        assert!(!capture.holds(private), "{private}");
    }

    for player in [&ana, &beto] {
        let log = player.home.log();
        assert_contains(&log, "Online");
        assert_lacks(&log, &code);
        assert!(PRIVATE.iter().all(|private| !log.contains(private)), "{log}");
    }

    // The same capture shows them all in a match over plain TCP.
    let mut host = ana.home.start_through(internet.server().command(game_path()), "host --plain --name Anacleta");
    talk(&mut host, &mut beto.start(&format!("join {SERVER} --plain --name Bartolome --auto easy")));
    wait_until("the capture shows every private word", || PRIVATE.iter().all(|private| capture.holds(private)));
    assert_contains(&host.stdout(), "not encrypted");
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_host_that_stops_waiting_leaves_the_list_of_the_local_network() {
    let friends = Friends::behind(Nat::Steady);
    let brother = Player::at(friends.routers[0].add_computer(), &friends.internet);
    for is_joined in [true, false] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut tcpdump = brother.computer.command("tcpdump");
        tcpdump.args(["-n", "-l", "-vvv", "--immediate-mode", "-i", "cable", "udp port 5353"]);
        let _tcpdump = Process::spawn(tcpdump.stdout(log.reopen().unwrap()).stderr(Stdio::null()));
        let has_seen = |record: &str| fs::read_to_string(&log).unwrap().contains(record);
        let mut host = friends.ana.start("host --no-record");
        wait_until("the match is announced", || has_seen("_bnv2._tcp.local. [1h15m] PTR"));
        let guest = is_joined.then(|| brother.start("join 192.168.1.10 --no-record"));
        if guest.is_none() {
            host.stop_by(Signal::INT);
        }
        wait_until("the announcement is withdrawn", || has_seen("_bnv2._tcp.local. [0s] PTR"));
    }
}
