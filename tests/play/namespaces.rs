//! Two computers on one cable, and a full disk, in namespaces. Nothing here reaches the real network.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bnv2::battle::Verdict;
use bnv2::replay_files::library::files_in;

use crate::support::{Home, Program, assert_agreed, free_port, until};

/// A network namespace, and the home of the user who plays in it.
struct Computer {
    name: String,
    home: Home,
}

fn ip(words: &str) {
    assert!(Command::new("ip").args(words.split(' ')).status().expect("ip is installed").success(), "ip {words}");
}

impl Computer {
    fn pair() -> [Self; 2] {
        let pair =
            [1, 2].map(|number| Self { name: format!("bnv2-{}-{number}", std::process::id()), home: Home::new() });
        pair.iter().for_each(|computer| ip(&format!("netns add {}", computer.name)));
        pair[0].ip(&format!("link add cable type veth peer name cable netns {}", pair[1].name));
        for (computer, number) in pair.iter().zip(1..) {
            computer.ip(&format!("address add 10.77.0.{number}/24 dev cable"));
            computer.ip("link set lo up");
            computer.ip("link set cable up");
        }
        pair
    }

    fn ip(&self, words: &str) {
        ip(&format!("-netns {} {words}", self.name));
    }

    fn start(&self, words: &str) -> Program {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &self.name, env!("CARGO_BIN_EXE_bnv2")]);
        self.home.launch(command, words)
    }

    /// What `bnv2 join` lists.
    fn browse(&self) -> String {
        let mut browser = self.start("join");
        browser.ends(0);
        browser.out()
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        let _ = Command::new("ip").args(["netns", "delete", &self.name]).status();
    }
}

#[test]
#[ignore = "needs root and ip"]
fn a_match_is_found_and_outlives_a_pulled_cable_between_two_namespaces() {
    let [here, there] = Computer::pair();
    let private = here.start("host --port 7421 --bind 127.0.0.1 --name Privada");
    let mut host = here.start("host --name Ana --fleet grand --password ahoy --record m.replay");
    private.says("only this computer", 1);
    host.says("bnv2 join 10.77.0.1:7420", 1);
    let listed = until(|| Some(there.browse()).filter(|listed| listed.contains("10.77.0.1")));
    assert_eq!(Vec::from_iter(listed.lines().skip(1)), ["  bnv2 join 10.77.0.1:7420   Ana · Grand · needs --password"]);

    let plain = here.start("host --port 7422 --plain");
    until(|| there.browse().contains("bnv2 join 10.77.0.1:7422 --plain").then_some(()));
    drop(plain);

    let mut guest = there.start("join 10.77.0.1 --password ahoy --auto normal --record m.replay");
    host.write("/random\n0,0\n0,1\n");
    host.says("You fire at", 2);
    assert!(there.browse().contains("No match is waiting"));

    there.ip("link set cable down");
    (2..100).for_each(|index| host.write(&format!("{index:02}\n")));
    [&host, &guest].into_iter().for_each(|game| game.says("was lost", 1));
    there.ip("link set cable up");
    [&mut host, &mut guest].into_iter().for_each(|game| game.ends(0));
    let [ours, theirs] = [&here, &there].map(|computer| computer.home.recorded("m.replay"));
    assert_agreed(&ours, &theirs);
    assert_eq!([ours.verdict, theirs.verdict], [Verdict::Honest; 2]);

    // A classic battle takes calls from its peer's address alone.
    let classic = here.start("ship.dat ship.dat ship.dat 5001 127.0.0.1 5002");
    let _caller = there.start("ship.dat ship.dat ship.dat 5002 10.77.0.1 5001");
    classic.says("did not come from the opponent's address", 1);
}

#[test]
#[ignore = "needs root"]
fn a_ticket_is_kept_up_to_date_on_a_full_disk_in_namespaces() {
    let (host_home, home, port) = (Home::new(), Home::new(), free_port());
    let mut host = host_home.start(&format!("host --port {port}"));
    let (mut guest, disk) = on_a_small_disk(&home, &format!("join 127.0.0.1:{port} --record guest.replay"));
    fill(&disk);

    [&mut host, &mut guest].into_iter().for_each(|game| game.write("/random\n"));
    until(|| home.recorded("guest.replay").starter);
    let ticket = files_in(&disk.join("tickets")).remove(0);
    let ticket: serde_json::Value = serde_json::from_slice(&fs::read(ticket).unwrap()).unwrap();
    assert!(ticket["ticket"]["online"]["round"]["their_coin"].is_string(), "{ticket}");
}

#[test]
#[ignore = "needs root"]
fn ctrl_c_on_a_full_disk_says_how_to_resume_in_namespaces() {
    let (host_home, home, port) = (Home::new(), Home::new(), free_port());
    let mut host = host_home.start(&format!("host --port {port}"));
    let (mut guest, disk) = on_a_small_disk(&home, &format!("join 127.0.0.1:{port}"));
    [&mut host, &mut guest].into_iter().for_each(|game| game.write("/random\n0,0\n"));
    // A match that is left before any shot is not kept.
    guest.says("You fire at", 1);
    let recording = files_in(&disk.join("replays")).remove(0);
    fill(&disk);

    // Chat is recorded, and soon uses up what was left of the recording's last block.
    until(|| {
        host.write(&format!("/say {}\n", "la ".repeat(60)));
        std::thread::sleep(std::time::Duration::from_millis(200));
        guest.err().contains("not being recorded").then_some(())
    });
    guest.stop_by(rustix::process::Signal::INT);
    let name = recording.file_name().unwrap().to_str().unwrap();
    let last_line = guest.out().lines().last().unwrap().to_owned();
    assert!(last_line.contains("bnv2 resume ") && last_line.contains(name), "{last_line}");
}

/// Starts the game with a data folder on a small disk that only it can see, and gives the way to that disk.
fn on_a_small_disk(home: &Home, words: &str) -> (Program, PathBuf) {
    let script = r#"mkdir bnv2 && mount -t tmpfs -o size=64k disk bnv2 && exec "$0" "$@""#;
    let mut command = Command::new("unshare");
    command.args(["--mount", "sh", "-c", script, env!("CARGO_BIN_EXE_bnv2")]);
    let game = home.launch(command, words);
    game.says("Where does your", 1);
    let disk = PathBuf::from(format!("/proc/{}/root{}", game.id(), home.data().display()));
    (game, disk)
}

fn fill(disk: &Path) {
    assert!(fs::write(disk.join("filler"), [0; 100_000]).is_err());
}
