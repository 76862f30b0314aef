//! Whole numbers, tallied so that threads can pool them.

use std::collections::BTreeMap;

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

    pub(super) fn add(&mut self, value: u64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&value, &times) in &other.0 {
            self.add(value, times);
        }
    }
}
