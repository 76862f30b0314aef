//! The tables, and what they share.

mod files;
mod peer;
mod scenes;
mod window;
mod wire;

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::desktop::Desktop;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/samples");

pub fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        ["child", "echo", port] => return wire::echo(port),
        ["child", "load", what, path] => return files::load(what, path.as_ref()),
        ["child", scene] => return scenes::run(scene, 200),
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
    tables.iter().filter(|(name, _)| words.is_empty() || words.contains(name)).for_each(|(_, table)| table(&desktop));
}

fn row(what: &str, unit: &str, ours: f64, baseline: Option<f64>) {
    let figure =
        |value: f64| format!("{value:.*} {unit}", (2.0 - value.max(0.001).log10().floor()).clamp(0.0, 3.0) as usize);
    let beside = baseline.map_or("|".into(), |baseline| format!("{} | {:.2}", figure(baseline), ours / baseline));
    println!("| {what} | {} | {beside} |", figure(ours));
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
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
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

fn child(desktop: &Desktop, words: &[&str]) -> Command {
    let mut command = desktop.command(std::env::current_exe().unwrap());
    // The game sets this for itself where Mesa would look for a Wayland session in vain.
    command.env("NODEVICE_SELECT", "1").arg("child").args(words);
    command
}

/// The numbers that a copy of this program prints.
fn ask(desktop: &Desktop, words: &[&str]) -> Vec<f64> {
    let output = child(desktop, words).stdout(Stdio::piped()).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{words:?} failed");
    String::from_utf8_lossy(&output.stdout).split_whitespace().map(|word| word.parse().unwrap()).collect()
}
