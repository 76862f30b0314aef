//! Runs the game and the baseline turn about, so that both meet the same noise, and prints the medians.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use test_support::measure::{median, ms_since};
use test_support::network::{Internet, Namespace, Nat};
use test_support::{Home, Process, game_path};

const ROUNDS: usize = 5;
/// As a host does while its code is on its way to a friend.
const HEAD_START: Duration = Duration::from_secs(2);
const WAITING: Duration = Duration::from_secs(30);

/// The game or the echo, waiting for a call.
struct Host {
    process: Process,
    /// The code, or the endpoint's id.
    name: String,
    /// Which of this program's callers suits it.
    caller: &'static str,
    _home: Home,
}

impl Host {
    fn start(is_game: bool, computer: &Namespace, relay: &str) -> Self {
        let home = Home::new();
        let (program, words, caller) = if is_game {
            let words = "host --invite --no-window --lang en --fleet grand --auto easy --relay";
            (game_path(), words, "guest")
        } else {
            (std::env::current_exe().unwrap(), "echo", "call")
        };
        let mut command = computer.command(program);
        command.args(words.split(' ')).arg(relay).stdin(Stdio::null()).stdout(Stdio::piped());
        home.adopt(&mut command);
        let mut process = Process::spawn(&mut command);
        let mut name = String::new();
        BufReader::new(process.stdout()).read_line(&mut name).unwrap();
        sleep(HEAD_START);
        Self { process, name: name.trim().into(), caller, _home: home }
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
        self.process.cpu_time().as_secs_f64() * 1000.0
    }
}

fn row(what: &str, unit: &str, [ours, bare]: [f64; 2]) {
    println!("| {what} | {ours:.2} {unit} | {bare:.2} {unit} | {:.2} |", ours / bare);
}

pub fn print() {
    let internet = Internet::start();
    let relay = internet.relay(3340);
    let routers = [(); 2].map(|()| internet.add_router(Nat::Steady));
    let [here, next_door, far_away] = [0, 0, 1].map(|router| routers[router].add_computer());
    println!("| What | bnv2 | Bare iroh | Ratio |\n|---|---|---|---|");

    for (route, there) in [("relayed", &far_away), ("direct", &next_door)] {
        let measure = |is_game| Host::start(is_game, &here, &relay.url).call(there, &relay.url, route);
        let rounds: Vec<[[f64; 2]; 2]> = (0..ROUNDS).map(|_| [true, false].map(measure)).collect();
        for (figure, what) in ["From the code to placing ships", "Shot to answer"].into_iter().enumerate() {
            let medians = [0, 1].map(|side| median(rounds.iter().map(|round| round[side][figure])));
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
