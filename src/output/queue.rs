//! Prints on a thread of its own, so that a terminal that has stopped stops no match.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Sender, bounded, unbounded};

/// Far more than any match prints. What comes on top of it is left out.
const BACKLOG: usize = 20_000;
/// How long a window that has closed waits for the last lines.
const LAST_LINES: Duration = Duration::from_millis(500);

type Job = Box<dyn FnOnce() + Send>;

/// It holds `None` if the system would not start the thread.
static QUEUE: OnceLock<Option<Sender<Job>>> = OnceLock::new();
static IS_HURRIED: AtomicBool = AtomicBool::new(false);

/// From now on printing never waits and never fails. [`finish`] waits for it all.
pub fn print_in_background() {
    QUEUE.get_or_init(|| {
        let (queue, jobs) = unbounded::<Job>();
        let work = move || {
            for job in jobs {
                job();
            }
        };
        let spawned = thread::Builder::new().name("printer".into()).spawn(work);
        spawned.inspect_err(|error| tracing::warn!("cannot start a thread: {}", error.kind())).ok().map(|_| queue)
    });
}

/// The same for a window, after which [`finish`] waits only a moment.
pub fn stop_waiting() {
    IS_HURRIED.store(true, Ordering::Relaxed);
    print_in_background();
}

/// Waits until all is printed.
pub fn finish() {
    let (sender, printed) = bounded::<()>(0);
    if let Some(queue) = queue()
        && queue.send(Box::new(move || drop(sender))).is_ok()
    {
        _ = printed.recv_timeout(if IS_HURRIED.load(Ordering::Relaxed) { LAST_LINES } else { Duration::MAX });
    }
}

pub fn is_started() -> bool {
    queue().is_some()
}

/// Runs `job` after those before it: at once, unless printing is in the background.
pub fn run(job: impl FnOnce() + Send + 'static) {
    match queue() {
        None => job(),
        Some(queue) if queue.len() < BACKLOG => _ = queue.send(Box::new(job)),
        Some(_) => {}
    }
}

fn queue() -> Option<&'static Sender<Job>> {
    QUEUE.get()?.as_ref()
}
