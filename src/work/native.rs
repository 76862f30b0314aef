//! Long work on a desktop, where it has a thread of its own.

use std::thread::{self, JoinHandle};

use crossbeam_channel::{SendError, Sender, bounded, unbounded};
pub use n0_future::future::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::log::OrLog;

/// Marks a place where a page may draw a frame.
pub async fn pause() {}

/// Calls `function`. The bounds are those of a browser, where its input and output travel to a worker and back.
pub async fn run<I, O>(function: fn(I) -> O, input: I) -> O
where
    I: Serialize + DeserializeOwned + Send + 'static,
    O: Serialize + DeserializeOwned + Send + 'static,
{
    function(input)
}

/// The same for an input and an output that are bytes already.
pub async fn run_on_bytes(function: fn(Vec<u8>) -> Vec<u8>, input: Vec<u8>) -> Vec<u8> {
    function(input)
}

/// Work that goes on by itself.
pub struct Errand<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Errand<T> {
    pub fn start(name: &str, work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(thread::Builder::new().name(name.into()).spawn(move || block_on(work)).or_log("start a thread"))
    }

    /// Waits for the result. There is none if the work could not be started, or if it panicked.
    pub fn finish(self) -> Option<T> {
        self.0?.join().ok()
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Jobs that one thread does, in order.
pub struct Queue(Sender<Job>);

impl Queue {
    pub fn start() -> Self {
        let (jobs, queued) = unbounded::<Job>();
        let do_jobs = move || {
            for job in queued {
                job();
            }
        };
        thread::Builder::new().name("files".into()).spawn(do_jobs).or_log("start a thread");
        Self(jobs)
    }

    pub fn push(&self, job: impl FnOnce() + Send + 'static) {
        // If the system would not start the thread, a slow frame is better than a lost file.
        if let Err(SendError(job)) = self.0.send(Box::new(job)) {
            job();
        }
    }

    /// The same for a job that has pauses.
    pub fn push_async(&self, job: impl Future<Output = ()> + Send + 'static) {
        self.push(move || block_on(job));
    }

    /// Waits until all the jobs so far are done.
    pub fn wait(&self) {
        let (marker, reached) = bounded::<()>(0);
        // Nothing is ever sent: dropping the sender is what wakes the receiver.
        self.push(move || drop(marker));
        _ = reached.recv();
    }
}
