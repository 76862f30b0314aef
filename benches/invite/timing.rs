//! What both kinds of caller measure, and how they hand it in.

use std::time::{Duration, Instant};

pub const SHOTS: usize = 30;
/// Before the first shot, so that the link has found its route.
pub const SETTLING: Duration = Duration::from_secs(2);
/// Before each shot, so that the other side is asleep, as it is in a real match.
pub const PAUSE: Duration = Duration::from_millis(30);

pub fn ms_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn hand_in(is_relayed: bool, connecting: f64, shots: Vec<f64>) {
    println!("{} {connecting} {}", if is_relayed { "relayed" } else { "direct" }, median(shots));
}
