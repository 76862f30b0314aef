//! The tables, and what they share.

mod files;
mod peer;
mod scenes;
mod window;
mod wire;

use std::process::{Command, Stdio};
use std::time::Instant;

use test_support::desktop::Desktop;
use test_support::measure::median;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/samples");
/// The bare window has as many sprites as the two boards have sectors, unless it is told otherwise.
const BARE_SPRITES: i32 = 200;

/// Prints the tables that the arguments name. After the word `child`, it does one job for the copy that started it.
pub fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        ["child", "echo", port] => return wire::echo(port),
        ["child", "load", what, path] => return files::load(what, path.as_ref()),
        ["child", scene] => return scenes::run(scene, BARE_SPRITES),
        ["child", scene, sprites] => return scenes::run(scene, sprites.parse().unwrap()),
        _ => {}
    }
    let tables: [(&str, fn(&Desktop)); 8] = [
        ("idle", window::idle),
        ("frames", window::frames),
        ("start", window::start),
        ("systems", window::systems),
        ("wire", wire::answers),
        ("holds", window::holds),
        ("files", files::all),
        ("marathon", window::marathon),
    ];
    let desktop = Desktop::start();
    println!("| What | bnv2 | Baseline | Ratio |\n|---|---|---|---|");
    for (name, print_table) in tables {
        if words.is_empty() || words.contains(&name) {
            print_table(&desktop);
        }
    }
}

/// Prints a row of a table.
fn row(what: &str, unit: &str, ours: f64, baseline: Option<f64>) {
    let figure = |value: f64| format!("{} {unit}", to_three_digits(value));
    match baseline {
        Some(baseline) => println!("| {what} | {} | {} | {:.2} |", figure(ours), figure(baseline), ours / baseline),
        None => println!("| {what} | {} | | |", figure(ours)),
    }
}

/// Three significant digits, but no more than three decimals.
fn to_three_digits(value: f64) -> String {
    let magnitude = value.max(0.001).log10().floor();
    let decimals = (2.0 - magnitude).clamp(0.0, 3.0) as usize;
    format!("{value:.decimals$}")
}

/// The medians of two measurements that are taken turn about, so that both meet the same noise.
fn side_by_side(rounds: usize, mut ours: impl FnMut() -> f64, mut baseline: impl FnMut() -> f64) -> (f64, Option<f64>) {
    let (ours, baseline): (Vec<f64>, Vec<f64>) = (0..rounds).map(|_| (ours(), baseline())).unzip();
    (median(ours), Some(median(baseline)))
}

/// How many ms some work takes.
fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    let elapsed = start.elapsed();
    drop(result);
    elapsed.as_secs_f64() * 1000.0
}

/// A field of `/proc/PID/status`, in MB.
fn memory(process: impl std::fmt::Display, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    let kibibytes: f64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    kibibytes * 1024.0 / 1e6
}

/// The command that starts a copy of this program on the job that `words` name.
fn child(desktop: &Desktop, words: &[&str]) -> Command {
    let mut command = desktop.command(std::env::current_exe().unwrap());
    // The game sets this for itself where Mesa would look for a Wayland session in vain.
    command.env("NODEVICE_SELECT", "1").arg("child").args(words);
    command
}

/// Runs such a copy to its end, and gives the numbers that it printed.
fn child_figures(desktop: &Desktop, words: &[&str]) -> Vec<f64> {
    let output = child(desktop, words).stdout(Stdio::piped()).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{words:?} failed");
    String::from_utf8_lossy(&output.stdout).split_whitespace().map(|word| word.parse().unwrap()).collect()
}
