//! Counts of whole numbers, which threads can keep apart and then merge.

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
        let squares = self.sum_of(|value| (value - mean).powi(2));
        let degrees_of_freedom = self.count().max(2) - 1;
        (squares / degrees_of_freedom as f64).sqrt()
    }

    /// The standard error of the mean.
    pub fn std_error(&self) -> f64 {
        self.std_dev() / (self.count().max(1) as f64).sqrt()
    }

    pub fn median(&self) -> f64 {
        // With an odd count, these two are the same.
        let lower = self.ranked(self.count().div_ceil(2));
        let upper = self.ranked(self.count() / 2 + 1);
        (lower + upper) as f64 / 2.0
    }

    /// The least value that at least `percent` in a hundred do not exceed.
    pub fn percentile(&self, percent: u64) -> u64 {
        self.ranked(self.count().saturating_mul(percent).div_ceil(100))
    }

    /// The value at `rank`, counted from 1 for the least.
    fn ranked(&self, rank: u64) -> u64 {
        let mut seen = 0;
        for (&value, &times) in &self.0 {
            seen += times;
            if seen >= rank {
                return value;
            }
        }
        0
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
