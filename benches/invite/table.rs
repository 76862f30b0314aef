//! Runs the game and the baseline turn about, so that both meet the same noise, and prints the medians.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{ChildStdout, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::rig::{Internet, Namespace, Nat, Running};
use crate::timing::{median, ms_since};

const ROUNDS: usize = 5;
/// As a host does while its code is on its way to a friend.
const HEAD_START: Duration = Duration::from_secs(2);
const WAITING: Duration = Duration::from_secs(30);

/// The game or the echo, waiting for a call.
struct Host {
    process: Running,
    /// The code, or the endpoint's id.
    name: String,
    /// Which of this program's callers suits it.
    caller: &'static str,
    _output: BufReader<ChildStdout>,
    _home: TempDir,
}

impl Host {
    fn start(is_game: bool, computer: &Namespace, relay: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (program, words, caller) = if is_game {
            let words = "host --invite --no-window --lang en --fleet grand --auto easy --relay";
            (env!("CARGO_BIN_EXE_bnv2").into(), words, "guest")
        } else {
            (std::env::current_exe().unwrap(), "echo", "call")
        };
        let mut command = computer.command(program);
        command.args(words.split(' ')).arg(relay).stdin(Stdio::null()).stdout(Stdio::piped());
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, home.path())));
        let mut process = Running(command.spawn().unwrap());
        let (mut output, mut name) = (BufReader::new(process.0.stdout.take().unwrap()), String::new());
        output.read_line(&mut name).unwrap();
        sleep(HEAD_START);
        Self { process, name: name.trim().into(), caller, _output: output, _home: home }
    }

    /// The ms to connect, and those from a shot to its answer.
    fn call(&self, from: &Namespace, relay: &str, route: &str) -> [f64; 2] {
        let mut command = from.command(std::env::current_exe().unwrap());
        let output = command.args([self.caller, relay, &self.name]).stderr(Stdio::inherit()).output().unwrap();
        let line = String::from_utf8(output.stdout).unwrap();
        let words: Vec<&str> = line.split_whitespace().collect();
        assert_eq!(words.first(), Some(&route));
        [words[1], words[2]].map(|word| word.parse().unwrap())
    }

    /// The ms that its threads have run for.
    fn cpu_time(&self) -> f64 {
        let mut nanoseconds = 0.0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap() {
            let counts = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
            nanoseconds += counts.split(' ').next().unwrap().parse::<f64>().unwrap();
        }
        nanoseconds / 1e6
    }
}

fn row(what: &str, unit: &str, [ours, bare]: [f64; 2]) {
    println!("| {what} | {ours:.2} {unit} | {bare:.2} {unit} | {:.2} |", ours / bare);
}

pub fn print() {
    let internet = Internet::new();
    let relay = internet.relay(3340);
    let routers = [(); 2].map(|()| internet.home(Nat::Steady));
    let [here, next_door, far_away] = [0, 0, 1].map(|router| routers[router].computer());
    println!("| What | bnv2 | Bare iroh | Ratio |\n|---|---|---|---|");

    for (route, there) in [("relayed", &far_away), ("direct", &next_door)] {
        let measure = |is_game| Host::start(is_game, &here, &relay.url).call(there, &relay.url, route);
        let rounds: Vec<[[f64; 2]; 2]> = (0..ROUNDS).map(|_| [true, false].map(measure)).collect();
        for (figure, what) in ["From the code to placing ships", "Shot to answer"].into_iter().enumerate() {
            let medians = [0, 1].map(|side| median(rounds.iter().map(|round| round[side][figure]).collect()));
            row(&format!("{what}, {route}"), "ms", medians);
        }
    }

    let hosts = [true, false].map(|is_game| Host::start(is_game, &here, &relay.url));
    // Short-lived threads have ended by then, and a thread that ends takes its time along.
    sleep(WAITING / 2);
    let (start, before) = (Instant::now(), hosts.each_ref().map(Host::cpu_time));
    sleep(WAITING);
    row(
        "A waiting host's CPU",
        "%",
        [0, 1].map(|side| 100.0 * (hosts[side].cpu_time() - before[side]) / ms_since(start)),
    );
}
