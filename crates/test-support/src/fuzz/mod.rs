//! Seeded mutation fuzzing, for everything that reads a stranger's bytes.
//!
//! Each test tries a fixed number of inputs, or goes on for `BNV2_FUZZ_SECONDS`. An input follows from
//! its number alone, so `BNV2_FUZZ_FROM` with the number of one that failed tries it again first.

mod mutate;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use bnv2_rules::figure::Figure;

use crate::{SeededRng, rng};
pub use mutate::{mutate, span, words};

/// A test fails unless its reader accepts at least one input in so many.
const LEAST_ACCEPTED: u64 = 20;

/// Calls `attempt` many times. It makes one input, checks it, and says whether the reader accepted it.
pub fn fuzz(usual_inputs: u64, attempt: impl Fn(&mut SeededRng) -> bool) {
    let time_limit = number_in_variable("BNV2_FUZZ_SECONDS").map(Duration::from_secs);
    let first = number_in_variable("BNV2_FUZZ_FROM").unwrap_or(0);
    let started = Instant::now();
    let mut tried = 0;
    let mut accepted = 0;
    let mut slowest = (Duration::ZERO, first);
    while time_limit.map_or(tried < usual_inputs, |limit| started.elapsed() < limit) {
        let number = first.wrapping_add(tried);
        let began = Instant::now();
        match catch_unwind(AssertUnwindSafe(|| attempt(&mut rng(number)))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => panic!("try this input again with BNV2_FUZZ_FROM={number}"),
        }
        slowest = slowest.max((began.elapsed(), number));
        tried += 1;
    }
    let (time, number) = slowest;
    println!("{tried} inputs, {accepted} accepted; the slowest was number {number}, at {time:?}");
    assert!(accepted * LEAST_ACCEPTED >= tried, "the mutations are too harsh to reach the code behind the reader");
}

/// Asserts that a figure keeps all its points, and stays inside, when it is fitted to a box of 3 by 1.
#[track_caller]
pub fn assert_fits(figure: &Figure) {
    let fitted = figure.fitted(3.0, 1.0).concat();
    assert_eq!(fitted.len(), figure.points().count());
    assert!(fitted.iter().all(|[x, y]| x.abs() <= 1.501 && y.abs() <= 0.501), "{figure:?} is fitted as {fitted:?}");
}

fn number_in_variable(name: &str) -> Option<u64> {
    let value = std::env::var(name).ok()?;
    Some(value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}
