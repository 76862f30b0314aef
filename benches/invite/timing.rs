//! What both kinds of caller measure, and how they hand it in.

use std::time::Duration;

use test_support::measure::median;

pub const SHOTS: usize = 30;
/// Before the first shot, so that the link has found its route.
pub const SETTLING: Duration = Duration::from_secs(2);
/// Before each shot, so that the other side is asleep, as it is in a real match.
pub const PAUSE: Duration = Duration::from_millis(30);

/// Prints the route and the times, for the copy of this program that makes the table.
pub fn hand_in(is_relayed: bool, connecting: f64, shots: Vec<f64>) {
    println!("{} {connecting} {}", if is_relayed { "relayed" } else { "direct" }, median(shots));
}
