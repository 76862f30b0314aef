//! Long work, done in ways that suit both a desktop and a browser.
//!
//! A desktop has threads. A page has only one, which must never be held for long. So long work is written as an
//! `async` function that either calls [`pause`] between its steps, or hands one step to a worker with [`run`]. On a
//! desktop both of those return at once, since the function already has a thread of its own.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;
mod review;

#[cfg(target_family = "wasm")]
pub use browser::{Errand, Queue, on_page, pause, run, run_on_bytes};
#[cfg(not(target_family = "wasm"))]
pub use native::{Errand, Queue, block_on, pause, run, run_on_bytes};
pub use review::{review, review_side};
