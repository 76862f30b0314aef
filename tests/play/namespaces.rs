//! Two computers on one cable, and a full disk, in namespaces. Nothing here reaches the real network.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bnv2::battle::Verdict;
use bnv2::storage::files_in;
use test_support::network::Namespace;
use test_support::{Home, Program, free_port, game_path, wait_for, wait_until};

use crate::support::assert_agreed;

/// A network namespace, and the home of the user who plays in it.
struct Computer {
    namespace: Namespace,
    home: Home,
}

impl Computer {
    fn pair() -> [Self; 2] {
        Namespace::pair(["10.77.0.1", "10.77.0.2"]).map(|namespace| Self { namespace, home: Home::with_figure() })
    }

    fn start(&self, words: &str) -> Program {
        self.home.start_through(self.namespace.command(game_path()), words)
    }

    /// What `bnv2 join` lists.
    fn browse(&self) -> String {
        let mut browser = self.start("join");
        browser.expect_exit(0);
        browser.stdout()
    }
}

#[test]
#[ignore = "needs root and ip"]
fn a_match_is_found_and_outlives_a_pulled_cable_between_two_namespaces() {
    let [here, there] = Computer::pair();
    let private = here.start("host --port 7421 --bind 127.0.0.1 --name Privada");
    let mut host = here.start("host --name Ana --fleet grand --password ahoy --record m.replay");
    private.wait_for("only this computer");
    host.wait_for("bnv2 join 10.77.0.1:7420");
    let listed =
        wait_for("the match in the list", || Some(there.browse()).filter(|listed| listed.contains("10.77.0.1")));
    assert_eq!(Vec::from_iter(listed.lines().skip(1)), ["  bnv2 join 10.77.0.1:7420   Ana · Grand · needs --password"]);

    let plain = here.start("host --port 7422 --plain");
    wait_until("the plain match is listed", || there.browse().contains("bnv2 join 10.77.0.1:7422 --plain"));
    drop(plain);

    let mut guest = there.start("join 10.77.0.1 --password ahoy --auto normal --record m.replay");
    host.write("/random\n0,0\n0,1\n");
    host.wait_for_times("You fire at", 2);
    assert!(there.browse().contains("No match is waiting"));

    there.namespace.ip("link set cable down");
    host.fire_everywhere();
    for game in [&host, &guest] {
        game.wait_for("was lost");
    }
    there.namespace.ip("link set cable up");
    for game in [&mut host, &mut guest] {
        game.expect_exit(0);
    }
    let [ours, theirs] = [&here, &there].map(|computer| computer.home.recorded("m.replay"));
    assert_agreed(&ours, &theirs);
    assert_eq!([ours.verdict, theirs.verdict], [Verdict::Honest; 2]);

    // A classic battle takes calls from its peer's address alone.
    let classic = here.start("ship.dat ship.dat ship.dat 5001 127.0.0.1 5002");
    let _caller = there.start("ship.dat ship.dat ship.dat 5002 10.77.0.1 5001");
    classic.wait_for("did not come from the opponent's address");
}

#[test]
#[ignore = "needs root"]
fn a_ticket_is_kept_up_to_date_on_a_full_disk_in_namespaces() {
    let host_home = Home::new();
    let home = Home::new();
    let port = free_port();
    let mut host = host_home.start(&format!("host --port {port}"));
    let (mut guest, disk) = on_a_small_disk(&home, &format!("join 127.0.0.1:{port} --record guest.replay"));
    fill(&disk);

    for game in [&mut host, &mut guest] {
        game.write("/random\n");
    }
    wait_for("the toss", || home.recorded("guest.replay").starter);
    let ticket = files_in(&disk.join("tickets")).remove(0);
    let ticket: serde_json::Value = serde_json::from_slice(&fs::read(ticket).unwrap()).unwrap();
    assert!(ticket["ticket"]["online"]["round"]["their_coin"].is_string(), "{ticket}");
}

#[test]
#[ignore = "needs root"]
fn ctrl_c_on_a_full_disk_says_how_to_resume_in_namespaces() {
    let host_home = Home::new();
    let home = Home::new();
    let port = free_port();
    let mut host = host_home.start(&format!("host --port {port}"));
    let (mut guest, disk) = on_a_small_disk(&home, &format!("join 127.0.0.1:{port}"));
    for game in [&mut host, &mut guest] {
        game.write("/random\n0,0\n");
    }
    // A match that is left before any shot is not kept.
    guest.wait_for("You fire at");
    let recording = files_in(&disk.join("replays")).remove(0);
    fill(&disk);

    // Chat is recorded, and soon uses up what was left of the recording's last block.
    wait_until("the recording fails", || {
        host.write(&format!("/say {}\n", "la ".repeat(60)));
        std::thread::sleep(std::time::Duration::from_millis(200));
        guest.stderr().contains("not being recorded")
    });
    guest.stop_by(rustix::process::Signal::INT);
    let name = recording.file_name().unwrap().to_str().unwrap();
    let last_line = guest.stdout().lines().last().unwrap().to_owned();
    assert!(last_line.contains("bnv2 resume "), "{last_line}");
    assert!(last_line.contains(name), "{last_line}");
}

/// Starts the game with a data folder on a small disk that only it can see, and gives the way to that disk.
fn on_a_small_disk(home: &Home, words: &str) -> (Program, PathBuf) {
    let script = r#"mkdir bnv2 && mount -t tmpfs -o size=64k disk bnv2 && exec "$0" "$@""#;
    let mut command = Command::new("unshare");
    command.args(["--mount", "sh", "-c", script]).arg(game_path());
    let game = home.start_through(command, words);
    game.wait_for("Where does your");
    let disk = PathBuf::from(format!("/proc/{}/root{}", game.id(), home.game_folder().display()));
    (game, disk)
}

fn fill(disk: &Path) {
    assert!(fs::write(disk.join("filler"), [0; 100_000]).is_err());
}
