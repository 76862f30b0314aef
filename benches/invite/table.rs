//! Runs the game and the baseline in turn, so that both meet the same noise, and prints the medians.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use test_support::measure::median;
use test_support::network::{Internet, Namespace, Nat};
use test_support::{Home, Process, game_path};

const ROUNDS: usize = 5;
const RELAY_PORT: u16 = 3340;
/// A host waits this long before it is called, as it does while its code is on its way to a friend.
const HEAD_START: Duration = Duration::from_secs(2);
/// For how long the CPU time of a waiting host is measured.
const WAITING: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
enum Kind {
    Game,
    BareIroh,
}

/// What one call has measured, in ms.
struct Call {
    connecting: f64,
    shot_to_answer: f64,
}

/// The game or the echo, waiting for a call.
struct Host {
    kind: Kind,
    process: Process,
    /// The first line that it prints, which is the game's code or the endpoint's id.
    name: String,
    _home: Home,
}

impl Host {
    fn start(kind: Kind, computer: &Namespace, relay: &str) -> Self {
        let (program, words) = match kind {
            Kind::Game => (game_path(), "host --invite --no-window --lang en --fleet grand --auto easy --relay"),
            Kind::BareIroh => (std::env::current_exe().unwrap(), "echo"),
        };
        let home = Home::new();
        let mut command = computer.command(program);
        command.args(words.split(' ')).arg(relay).stdin(Stdio::null()).stdout(Stdio::piped());
        home.adopt(&mut command);
        let mut process = Process::spawn(&mut command);
        let mut name = String::new();
        BufReader::new(process.stdout()).read_line(&mut name).unwrap();
        sleep(HEAD_START);
        Self { kind, process, name: name.trim().into(), _home: home }
    }

    /// Calls it with a copy of this program. The link must take this route.
    fn call(&self, from: &Namespace, relay: &str, route: &str) -> Call {
        let caller = match self.kind {
            Kind::Game => "guest",
            Kind::BareIroh => "call",
        };
        let mut command = from.command(std::env::current_exe().unwrap());
        let output = command.args([caller, relay, &self.name]).stderr(Stdio::inherit()).output().unwrap();
        let line = String::from_utf8(output.stdout).unwrap();
        let words: Vec<&str> = line.split_whitespace().collect();
        let [route_taken, connecting, shot_to_answer] = words[..] else { panic!("the caller printed {line:?}") };
        assert_eq!(route_taken, route);
        Call { connecting: connecting.parse().unwrap(), shot_to_answer: shot_to_answer.parse().unwrap() }
    }
}

pub fn print() {
    let internet = Internet::start();
    let relay = internet.relay(RELAY_PORT);
    let our_router = internet.add_router(Nat::Steady);
    let their_router = internet.add_router(Nat::Steady);
    let here = our_router.add_computer();
    let next_door = our_router.add_computer();
    let far_away = their_router.add_computer();

    println!("| What | bnv2 | Bare iroh | Ratio |\n|---|---|---|---|");
    print_calls(&here, &far_away, &relay.url, "relayed");
    print_calls(&here, &next_door, &relay.url, "direct");
    print_waiting(&here, &relay.url);
}

fn print_calls(host: &Namespace, guest: &Namespace, relay: &str, route: &str) {
    let mut game = Vec::new();
    let mut bare = Vec::new();
    for _ in 0..ROUNDS {
        game.push(Host::start(Kind::Game, host, relay).call(guest, relay, route));
        bare.push(Host::start(Kind::BareIroh, host, relay).call(guest, relay, route));
    }
    let row = |what: &str, figure: fn(&Call) -> f64| {
        print_row(&format!("{what}, {route}"), "ms", median(game.iter().map(figure)), median(bare.iter().map(figure)));
    };
    row("From the code to placing ships", |call| call.connecting);
    row("Shot to answer", |call| call.shot_to_answer);
}

fn print_waiting(computer: &Namespace, relay: &str) {
    let game = Host::start(Kind::Game, computer, relay);
    let bare = Host::start(Kind::BareIroh, computer, relay);
    // A thread that ends takes its time along, so the short-lived ones must end first.
    sleep(WAITING / 2);
    let start = Instant::now();
    let game_before = game.process.cpu_time();
    let bare_before = bare.process.cpu_time();
    sleep(WAITING);
    let percent = |host: &Host, before: Duration| {
        100.0 * host.process.cpu_time().saturating_sub(before).div_duration_f64(start.elapsed())
    };
    print_row("A waiting host's CPU", "%", percent(&game, game_before), percent(&bare, bare_before));
}

fn print_row(what: &str, unit: &str, game: f64, bare: f64) {
    println!("| {what} | {game:.2} {unit} | {bare:.2} {unit} | {:.2} |", game / bare);
}
