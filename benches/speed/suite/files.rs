//! Reading files, seeking in them, and how both grow with size.

use std::fs;
use std::path::{Path, PathBuf};

use bnv2::Timed;
use bnv2::battle::{Event, Match, Sector};
use bnv2::figure_file;
use bnv2::keys::{ComboBook, Key};
use bnv2::replay::{self, Format, Replay, Timeline};
use bnv2::replay_files::{self, library};
use test_support::desktop::Desktop;

use super::{SAMPLES, child_figures, median, memory, row, side_by_side, timed};

const HOUR: u64 = 3_600_000;

pub fn all(desktop: &Desktop) {
    replay_info(desktop);
    seeking();
    growth(desktop, "recording", "10 hours against 1");
    growth(desktop, "figure", "400,000 points against 40,000");
    growth(desktop, "library", "10,000 files against 1,000");
}

fn sample_match() -> PathBuf {
    Path::new(SAMPLES).join("match.replay")
}

fn replay_info(desktop: &Desktop) {
    let sample = sample_match();
    let info = || {
        timed(|| assert!(desktop.game("replay info").arg(&sample).env_remove("DISPLAY").status().unwrap().success()))
    };
    let (ours, baseline) = side_by_side(51, info, || timed(|| desktop.command("true").status().unwrap()));
    row("`replay info` on the sample match, against `true`", "ms", ours, baseline);
}

fn seeking() {
    let timeline = Timeline::new(lasting(HOUR));
    // All through the hour, and not at round times.
    let times = || (1..=500).map(|i| HOUR * i / 500 - i);
    let from_start = |time: u64| Match::after(timeline.replay().events.iter().take_while(|event| event.at <= time));
    let seek = median(times().map(|time| timed(|| timeline.at(time))));
    let baseline = median(times().map(|time| timed(|| from_start(time))));
    row("A seek in a one-hour recording, against playing up to it", "ms", seek, Some(baseline));
}

/// Compares reading a file of this `kind` with reading one a tenth of its size.
fn growth(desktop: &Desktop, kind: &str, sizes: &str) {
    let [large, small] = [10, 1].map(|scale| {
        let path = desktop.home().path(format!("{kind}-{scale}"));
        make(kind, scale, &path);
        path.to_string_lossy().into_owned()
    });
    let mut large_rounds = Vec::new();
    let mut small_rounds = Vec::new();
    for _ in 0..7 {
        large_rounds.push(child_figures(desktop, &["load", kind, &large]));
        small_rounds.push(child_figures(desktop, &["load", kind, &small]));
    }
    for (column, (name, unit)) in [("Time", "ms"), ("Memory", "MB")].into_iter().enumerate() {
        let large = median(large_rounds.iter().map(|figures| figures[column]));
        let small = median(small_rounds.iter().map(|figures| figures[column]));
        row(&format!("{name} to read a {kind}, {sizes}"), unit, large, Some(small));
    }
}

/// The sample match drawn out to this length, with ten moves of the cursor and five presses a second.
fn lasting(duration: u64) -> Replay {
    let book = ComboBook::built_in();
    let sample = replay_files::open(&sample_match(), &book).unwrap().replay;
    let mut events: Vec<_> =
        sample.events.into_iter().map(|event| Timed { at: event.at * duration / sample.duration, ..event }).collect();
    let moves = (events[0].at + 1..duration - 60_000).step_by(100).zip(Sector::all().cycle());
    events.extend(moves.map(|(at, sector)| Timed { at, what: Event::Aimed(sector) }));
    events.sort_by_key(|event| event.at);
    let keys: Vec<Key> = Key::ALL.into_iter().cycle().take(duration as usize / 200).collect();
    Replay { events, ..Replay::spread(&keys, duration, &book) }
}

/// Writes a file of this `kind`, or a library's folder, that is `scale` times the smallest size.
fn make(kind: &str, scale: u32, path: &Path) {
    match kind {
        "recording" => {
            fs::write(path, replay::encode(&lasting(HOUR * u64::from(scale)), Format::Recording).unwrap()).unwrap()
        }
        "figure" => {
            let point = |i: u32| format!("{:.4} {:.4}\n", f64::from(i).cos() * 3.0, f64::from(i).sin());
            fs::write(path, (0..40_000 * scale).map(point).collect::<String>()).unwrap();
        }
        _ => {
            fs::create_dir(path).unwrap();
            for number in 0..1000 * scale {
                fs::copy(sample_match(), path.join(format!("{number}.replay"))).unwrap();
            }
        }
    }
}

/// Prints the time that reading takes, and the most heap and stack that it then holds.
pub fn load(kind: &str, path: &Path) {
    let book = ComboBook::built_in();
    let before = memory("self", "VmRSS") - memory("self", "RssFile");
    let time = match kind {
        "figure" => timed(|| figure_file::open(path).unwrap().0.fitted(3.0, 1.0)),
        "recording" => timed(|| Timeline::new(replay_files::open(path, &book).unwrap().replay)),
        _ => timed(|| assert!(library::scan(path, &book).iter().all(|entry| entry.summary.is_ok()))),
    };
    println!("{time} {}", memory("self", "VmHWM") - memory("self", "RssFile") - before);
}
