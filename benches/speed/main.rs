//! Measures the game against its targets, side by side with baselines. See `docs/performance.md`.
//!
//! `cargo bench --bench speed` prints every table, and with `-- frames wire` only those named. The
//! program starts copies of itself for whatever needs a process of its own.

#[cfg(target_os = "linux")]
mod suite;

fn main() {
    #[cfg(target_os = "linux")]
    suite::main();
}
