//! Runs a fuzz test on one seeded input after another. The program's own fuzz tests use this file too.
//!
//! Each test tries a fixed number of inputs, or goes on for `BNV2_FUZZ_SECONDS`. An input follows from
//! its number alone, so `BNV2_FUZZ_FROM` with the number of one that failed tries it again first.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub type Dice = Xoshiro256PlusPlus;

/// Tries inputs. `attempt` makes one, checks it, and says whether it got past the reader's first refusals.
pub fn fuzz(quick_inputs: u64, attempt: impl Fn(&mut Dice) -> bool) {
    let limit = setting("BNV2_FUZZ_SECONDS").map(Duration::from_secs);
    let first = setting("BNV2_FUZZ_FROM").unwrap_or(0);
    let started = Instant::now();
    let mut tried = 0;
    let mut accepted = 0;
    let mut slowest_time = Duration::ZERO;
    let mut slowest_number = first;
    while limit.map_or(tried < quick_inputs, |limit| started.elapsed() < limit) {
        let number = first.wrapping_add(tried);
        let began = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| attempt(&mut Dice::seed_from_u64(number))));
        let Ok(is_accepted) = outcome else { panic!("try this input again with BNV2_FUZZ_FROM={number}") };
        tried += 1;
        accepted += u64::from(is_accepted);
        if began.elapsed() > slowest_time {
            slowest_time = began.elapsed();
            slowest_number = number;
        }
    }
    println!("{tried} inputs, {accepted} accepted; the slowest was number {slowest_number}, at {slowest_time:?}");
    assert!(accepted * 20 >= tried, "the mutations are too harsh to reach the code behind the reader");
}

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}
