//! The time from a shot to its answer, on loopback.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use test_support::desktop::Desktop;
use test_support::{Process, free_port};

use super::peer::Peer;
use super::{child, median, row, side_by_side, timed};

const SHOTS: usize = 80;
/// Before each shot, so that the other side is asleep, as it is in a real match.
const PAUSE: Duration = Duration::from_millis(10);

/// The baseline: a process that dials this port and sends each line back.
pub fn echo(port: &str) {
    let mut peer = Peer::new(TcpStream::connect(format!("127.0.0.1:{port}")).unwrap());
    while peer.hear().and_then(|line| peer.say(&line)).is_some() {}
}

/// The median time of a shot. `start` launches whatever is to dial the port that it is given.
/// If that `fires_back`, its shot is answered before each of ours.
fn round_trip(fires_back: bool, start: impl FnOnce(u16) -> Process) -> f64 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _process = start(listener.local_addr().unwrap().port());
    let mut peer = Peer::new(listener.accept().unwrap().0);
    median((0..SHOTS).map(|turn| {
        if fires_back {
            peer.answer().unwrap();
        }
        sleep(PAUSE);
        timed(|| peer.fire(turn).unwrap())
    }))
}

/// Types into the game's console a fleet that is never hit, and shots that never hit.
fn type_match(game: &mut Process) {
    let shots: String = (0..=SHOTS).map(|turn| format!("{},{}\n", turn % 10, 9 - turn / 10)).collect();
    write!(game.stdin(), "0,0\n3,0\n5,0\n{shots}").unwrap();
}

pub fn answers(desktop: &Desktop) {
    let ships = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ships/classic");
    for (what, has_window, minimised) in
        [("`--no-window`", false, false), ("with a window", true, false), ("minimised", true, true)]
    {
        let play = |port: u16| {
            let mut command = desktop.game(if has_window { "" } else { "--no-window" });
            command
                .args(["carrier", "cruiser", "submarine"].map(|ship| format!("{ships}/{ship}.dat")))
                .stdin(Stdio::piped());
            command.args([&free_port().to_string(), "127.0.0.1", &port.to_string()]);
            let mut process =
                if has_window { desktop.open(&mut command).process } else { Process::spawn(&mut command) };
            if minimised {
                desktop.xdotool("getactivewindow windowminimize --sync");
            }
            type_match(&mut process);
            process
        };
        let echo = |port: u16| Process::spawn(&mut child(desktop, &["echo", &port.to_string()]));
        let (ours, baseline) = side_by_side(5, || round_trip(true, play), || round_trip(false, echo));
        row(&format!("Shot to answer, {what}, against a TCP echo"), "ms", ours, baseline);
    }
}
