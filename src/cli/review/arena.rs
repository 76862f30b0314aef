//! `arena`: how many shots the computer needs.

use std::num::NonZeroUsize;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::battle::Ruleset;
use crate::cli::args;
use crate::computer::Arena;
use crate::output::{self, Failure};
use crate::text::tr;

#[derive(Serialize)]
struct Report {
    level: &'static str,
    fleet: &'static str,
    seed: u64,
    games: u64,
    mean_shots: f64,
    median_shots: f64,
    std_dev: f64,
    std_error: f64,
    min_shots: u64,
    max_shots: u64,
    move_p99_ms: f64,
}

pub fn arena(args: &args::Arena, rules: Ruleset, seed: Option<u64>) -> Result<(), Failure> {
    // A seed of 32 bits is short to type again, and survives readers of JSON that have only floats.
    let seed = seed.map_or_else(|| getrandom::u32().map(u64::from), Ok);
    let seed = seed.map_err(|error| Failure::Cannot(tr!("arena-no-seed", cause = error.to_string())))?;
    let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);

    // The bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
    let bar = ProgressBar::new(args.games).with_style(style);
    let tally = Arena { level: args.level, rules, games: args.games, seed }.run(threads, || bar.inc(1));
    bar.finish_and_clear();

    let report = Report {
        level: args.level.id(),
        fleet: rules.fleet.id(),
        seed,
        games: tally.shots.count(),
        mean_shots: tally.shots.mean(),
        median_shots: tally.shots.median(),
        std_dev: tally.shots.std_dev(),
        std_error: tally.shots.std_error(),
        min_shots: tally.shots.percentile(0),
        max_shots: tally.shots.percentile(100),
        move_p99_ms: tally.move_micros.percentile(99) as f64 / 1000.0,
    };
    if args.json {
        return output::json(&report);
    }
    output::say(tr!(
        "arena-report",
        level = args.level.to_string(),
        fleet = rules.to_string(),
        games = report.games,
        seed = seed.to_string(),
        mean = format!("{:.2}", report.mean_shots),
        error = format!("{:.2}", report.std_error),
        median = report.median_shots,
        deviation = format!("{:.2}", report.std_dev),
        least = report.min_shots,
        most = report.max_shots,
        time = format!("{:.3}", report.move_p99_ms),
    ))
}
