//! Measures a level against random fleets.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Gunner;
use crate::battle::{Chart, Fleet, Level, Ruleset};
use crate::log::OrLog;

/// Moves slower than this many microseconds are tallied together, which bounds the tally.
const SLOWEST_MOVE: u64 = 100_000;

/// A series of games. Each one depends only on the seed and its number, not on the thread that plays it.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub level: Level,
    pub rules: Ruleset,
    pub games: u64,
    pub seed: u64,
}

/// What some games took.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The shots of each game.
    pub shots: Histogram,
    /// The microseconds of each move, rounded up.
    pub move_micros: Histogram,
}

impl Arena {
    /// Plays every game on up to `threads` threads, and calls `played` after each.
    pub fn run(&self, threads: NonZeroUsize, played: impl Fn() + Sync) -> Tally {
        let next = AtomicU64::new(0);
        let work = || {
            let mut tally = Tally::default();
            let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for game in games.take_while(|&game| game < self.games) {
                self.play(game, &mut tally);
                played();
            }
            tally
        };
        std::thread::scope(|scope| {
            // This thread works too, so a system that refuses more only makes the run slower.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).or_log("start a thread");
            let others: Vec<_> = (1..threads.get()).filter_map(spawn).collect();
            let mut tally = work();
            for other in others {
                let theirs = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                tally.shots.merge(&theirs.shots);
                tally.move_micros.merge(&theirs.move_micros);
            }
            tally
        })
    }

    fn play(&self, game: u64, tally: &mut Tally) {
        // The seed is scrambled first, so that the series of nearby seeds share no games.
        let series: u64 = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(series.wrapping_add(game));
        let fleet = Fleet::random(self.rules, &mut rng);
        let mut gunner = Gunner::new(self.level, rng.random());
        let mut chart = Chart::blank(self.rules);
        while !chart.all_sunk() {
            let started = Instant::now();
            let Some(target) = gunner.aim(&chart) else { break };
            tally.move_micros.add(micros(started.elapsed()), 1);
            chart.mark(target, fleet.answer(target));
        }
        tally.shots.add(chart.fired().len() as u64, 1);
    }
}

fn micros(time: Duration) -> u64 {
    time.as_nanos().div_ceil(1000).min(SLOWEST_MOVE.into()) as u64
}

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum_of(|value| value) / self.count().max(1) as f64
    }

    /// The sample standard deviation, or 0 for a single value.
    pub fn std_dev(&self) -> f64 {
        let mean = self.mean();
        (self.sum_of(|value| (value - mean).powi(2)) / (self.count().max(2) - 1) as f64).sqrt()
    }

    /// The standard error of the mean.
    pub fn std_error(&self) -> f64 {
        self.std_dev() / (self.count().max(1) as f64).sqrt()
    }

    pub fn median(&self) -> f64 {
        (self.ranked(self.count().div_ceil(2)) + self.ranked(self.count() / 2 + 1)) as f64 / 2.0
    }

    /// The least value that at least `percent` in a hundred do not exceed.
    pub fn percentile(&self, percent: u64) -> u64 {
        self.ranked(self.count().saturating_mul(percent).div_ceil(100))
    }

    /// The value at `rank`, counted from 1 for the least.
    fn ranked(&self, rank: u64) -> u64 {
        let mut seen = 0;
        let reached = self.0.iter().find(|&(_, times)| {
            seen += times;
            seen >= rank
        });
        reached.map_or(0, |(&value, _)| value)
    }

    fn sum_of(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(&value, &times)| term(value as f64) * times as f64).sum()
    }

    fn add(&mut self, value: u64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&value, &times)| self.add(value, times));
    }
}
