//! Marking 1,000 key files with `bnv2 check replay`, beside only reading them.
//!
//! `cargo bench --no-default-features --bench marking`

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const FILES: usize = 1000;
const RUNS: usize = 9;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let kinds = kinds_of_file();
    for number in 0..FILES {
        fs::write(folder.path().join(format!("{number:04}.replay")), &kinds[number % kinds.len()]).unwrap();
    }
    let right = FILES.div_ceil(kinds.len());
    println!("{FILES} files, {right} of them right. The median and the range of {RUNS} runs:");
    measure("only reading them", || read_all(folder.path()));
    measure("bnv2 check replay", || mark_all(folder.path(), right));
}

/// A right file, and then seven with a mistake each.
fn kinds_of_file() -> [Vec<u8>; 8] {
    let (opening, numbers, keys): (&[u8], &[u8], &[u8]) =
        (b"KEYS\x01\0\0\0", b"\0\0\0\x0B\0\0\x07\xD0", b"DDJJKKKDSJL");
    let wide: Vec<u8> = keys.iter().flat_map(|&key| [0, key]).collect();
    [
        [opening, numbers, keys, b"*"].concat(),
        [opening, numbers, keys, b"\xE7"].concat(),
        [opening, numbers, keys, b"\0\0\x03*"].concat(),
        [opening, numbers, &keys[..6]].concat(),
        [opening, numbers, &wide, b"*"].concat(),
        [opening, b"\x0B\0\0\0\xD0\x07\0\0", keys, b"*"].concat(),
        [&opening[..5], numbers, keys, b"*"].concat(),
        [b"\0\x04", opening, numbers, keys, b"*"].concat(),
    ]
}

fn read_all(folder: &Path) {
    for entry in fs::read_dir(folder).unwrap() {
        black_box(fs::read(entry.unwrap().path()).unwrap());
    }
}

/// The whole program, from its start to its last line.
fn mark_all(folder: &Path, right: usize) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bnv2"));
    let report = command.args(["check", "replay", "--lang", "en"]).arg(folder).output().unwrap().stdout;
    assert!(report.ends_with(format!("Passed: {right}. Failed: {}.\n", FILES - right).as_bytes()));
}

fn measure(name: &str, job: impl Fn()) {
    let mut times: Vec<Duration> = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        job();
        times.push(started.elapsed());
    }
    times.sort();
    println!("{name:20} {:8.1?}  ({:.1?} to {:.1?})", times[RUNS / 2], times[0], times[RUNS - 1]);
}
