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
    let (started, mut tried, mut deep, mut slowest) = (Instant::now(), 0, 0, (Duration::ZERO, first));
    while limit.map_or(tried < quick_inputs, |limit| started.elapsed() < limit) {
        let (number, began) = (first.wrapping_add(tried), Instant::now());
        let outcome = catch_unwind(AssertUnwindSafe(|| attempt(&mut Dice::seed_from_u64(number))));
        deep += u64::from(outcome.unwrap_or_else(|_| panic!("try this input again with BNV2_FUZZ_FROM={number}")));
        slowest = slowest.max((began.elapsed(), number));
        tried += 1;
    }
    println!("{tried} inputs, {deep} accepted; the slowest was number {}, at {:?}", slowest.1, slowest.0);
    assert!(deep * 20 >= tried, "the mutations are too harsh to reach the code behind the reader");
}

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}
