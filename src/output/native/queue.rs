//! Prints on a thread of its own, so that a terminal that is paused does not hold up a match.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Sender, bounded, unbounded};

/// The most jobs that may wait, which is far more than a match prints. Any further ones are dropped.
const BACKLOG_LIMIT: usize = 20_000;
/// How long a window that has closed waits for the last lines.
const SHORT_WAIT: Duration = Duration::from_millis(500);

type Job = Box<dyn FnOnce() + Send>;

/// The channel to the printing thread, set once printing moves there. It holds `None` if the thread could not start.
static QUEUE: OnceLock<Option<Sender<Job>>> = OnceLock::new();
/// Whether [`finish`] gives up after [`SHORT_WAIT`].
static WAITS_BRIEFLY: AtomicBool = AtomicBool::new(false);

/// From now on printing never waits and never fails. [`finish`] waits for it all.
pub fn print_in_background() {
    QUEUE.get_or_init(|| {
        let (queue, jobs) = unbounded::<Job>();
        let work = move || {
            for job in jobs {
                job();
            }
        };
        match thread::Builder::new().name("printer".into()).spawn(work) {
            Ok(_) => Some(queue),
            Err(error) => {
                tracing::warn!("cannot start a thread: {}", error.kind());
                None
            }
        }
    });
}

/// As [`print_in_background`], but [`finish`] will wait only a moment, so that a window closes promptly.
pub fn print_in_background_with_short_wait() {
    WAITS_BRIEFLY.store(true, Ordering::Relaxed);
    print_in_background();
}

/// Waits until all is printed.
pub fn finish() {
    let Some(queue) = queue() else { return };
    // The last job drops the sender, which wakes the receiver.
    let (sender, printed) = bounded::<()>(0);
    if queue.send(Box::new(move || drop(sender))).is_ok() {
        let patience = if WAITS_BRIEFLY.load(Ordering::Relaxed) { SHORT_WAIT } else { Duration::MAX };
        _ = printed.recv_timeout(patience);
    }
}

pub fn is_started() -> bool {
    queue().is_some()
}

/// Runs `job` after those before it: at once, unless printing is in the background.
pub fn run(job: impl FnOnce() + Send + 'static) {
    match queue() {
        None => job(),
        Some(queue) if queue.len() < BACKLOG_LIMIT => _ = queue.send(Box::new(job)),
        Some(_) => {}
    }
}

fn queue() -> Option<&'static Sender<Job>> {
    QUEUE.get()?.as_ref()
}
