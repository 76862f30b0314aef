//! Long work in a browser: in slices on the page's one thread, or in the worker of `web/work.js`.
//!
//! The worker runs a second instance of this very module, so a function has the same address in both. That address
//! is how the page says which function to call.

use std::cell::Cell;
use std::time::Duration;

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use crate::log::OrLog;

/// How long work may hold the page before it lets frames, keys and sockets through.
const SLICE: Duration = Duration::from_millis(12);

thread_local! {
    /// When work last came back from a pause.
    static RESUMED_AT: Cell<Instant> = Cell::new(Instant::now());
}

#[wasm_bindgen(raw_module = "./work.js")]
extern "C" {
    #[wasm_bindgen(js_name = nextTask)]
    async fn next_task();

    #[wasm_bindgen(js_name = askWorker, catch)]
    async fn ask_worker(adapter: usize, function: usize, input: Uint8Array) -> Result<JsValue, JsValue>;
}

/// Calls the function at an address, with bytes for its input and its output. Each type of function has its own.
type Adapter = unsafe fn(usize, Vec<u8>) -> Vec<u8>;

/// Lets the page do other things, if work has held it for a slice.
pub async fn pause() {
    if RESUMED_AT.get().elapsed() > SLICE {
        on_page(next_task()).await;
        RESUMED_AT.set(Instant::now());
    }
}

/// Calls `function` in the worker, or on the page if the worker fails. It must touch no file and make no sentence.
pub async fn run<I, O>(function: fn(I) -> O, input: I) -> O
where
    I: Serialize + DeserializeOwned + Send + 'static,
    O: Serialize + DeserializeOwned + Send + 'static,
{
    if let Some(json) = serde_json::to_vec(&input).or_log("hand work to the worker")
        && let Some(answer) = in_worker(call_with_json::<I, O>, function as usize, &json).await
        && let Some(output) = serde_json::from_slice(&answer).or_log("read the worker's answer")
    {
        return output;
    }
    function(input)
}

/// The same for an input and an output that are bytes already.
pub async fn run_on_bytes(function: fn(Vec<u8>) -> Vec<u8>, input: Vec<u8>) -> Vec<u8> {
    let answer = in_worker(call_with_bytes, function as usize, &input).await;
    answer.unwrap_or_else(|| function(input))
}

fn in_worker(adapter: Adapter, function: usize, input: &[u8]) -> impl Future<Output = Option<Vec<u8>>> + Send + use<> {
    let input = Uint8Array::from(input);
    on_page(async move {
        let answer = ask_worker(adapter as usize, function, input).await.or_log("use the worker")?;
        Some(answer.unchecked_into::<Uint8Array>().to_vec())
    })
}

/// What `web/worker.js` calls, with the arguments that the page gave to `askWorker`.
#[wasm_bindgen(js_name = doWork)]
#[expect(unsafe_code, reason = "a function comes to the worker as its address")]
pub fn do_work(adapter: usize, function: usize, input: Vec<u8>) -> Vec<u8> {
    // SAFETY: `in_worker` sent the address of an `Adapter`, and of a function of the type that this adapter expects.
    unsafe { std::mem::transmute::<usize, Adapter>(adapter)(function, input) }
}

/// It answers with no bytes if the JSON fails either way.
///
/// # Safety
///
/// `function` must be the address of a `fn(I) -> O`.
#[expect(unsafe_code, reason = "a function comes to the worker as its address")]
unsafe fn call_with_json<I: DeserializeOwned, O: Serialize>(function: usize, json: Vec<u8>) -> Vec<u8> {
    let function = unsafe { std::mem::transmute::<usize, fn(I) -> O>(function) };
    serde_json::from_slice(&json).and_then(|input| serde_json::to_vec(&function(input))).unwrap_or_default()
}

/// # Safety
///
/// `function` must be the address of a `fn(Vec<u8>) -> Vec<u8>`.
#[expect(unsafe_code, reason = "a function comes to the worker as its address")]
unsafe fn call_with_bytes(function: usize, input: Vec<u8>) -> Vec<u8> {
    let function = unsafe { std::mem::transmute::<usize, fn(Vec<u8>) -> Vec<u8>>(function) };
    function(input)
}

/// Makes a future that holds JavaScript values into one that is `Send`, as code that is shared with a desktop needs.
pub fn on_page<T: Send + 'static>(work: impl Future<Output = T> + 'static) -> impl Future<Output = T> + Send {
    let result = Errand::spawn(work);
    async move { result.await.expect("a task of the page is never dropped") }
}

/// Work that goes on by itself.
pub struct Errand<T>(oneshot::Receiver<T>);

impl<T: Send + 'static> Errand<T> {
    pub fn start(_name: &str, work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Self::spawn(work))
    }

    /// The result, if the work is done. A page cannot wait, so otherwise the work goes on and its result is dropped.
    pub fn finish(mut self) -> Option<T> {
        self.0.try_recv().ok()
    }

    fn spawn(work: impl Future<Output = T> + 'static) -> oneshot::Receiver<T> {
        let (sender, result) = oneshot::channel();
        spawn_local(async move { _ = sender.send(work.await) });
        result
    }
}

/// Short jobs that are done in order, as soon as the frame that queued them is over.
pub struct Queue;

impl Queue {
    pub fn start() -> Self {
        Self
    }

    pub fn push(&self, job: impl FnOnce() + Send + 'static) {
        spawn_local(async move { job() });
    }

    /// The same for a job that has pauses. Later jobs may be done during those.
    pub fn push_async(&self, job: impl Future<Output = ()> + Send + 'static) {
        spawn_local(job);
    }

    /// A page cannot wait. Nor need it, since the jobs are done even if the queue is dropped.
    pub fn wait(&self) {}
}
