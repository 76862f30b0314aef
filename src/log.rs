//! What a bug report needs: a small log in the data folder, and word of any panic.
//!
//! Nothing that a player types, a peer sends or a ticket holds may be logged.

use std::fmt::Debug;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use tracing::Level;
use tracing_subscriber::filter::{EnvFilter, Targets};
use tracing_subscriber::fmt::layer;
use tracing_subscriber::prelude::*;

use crate::output;
use crate::storage::{Folders, shown};
use crate::text::tr;

/// A longer log takes the place of the one before it, and a new one begins.
const SIZE_LIMIT: u64 = 256 << 10;
/// How long a thread that panics waits for a recording to be finished.
const GRACE: Duration = Duration::from_secs(2);

/// The threads to tell of a panic. Each drops what it is sent once it has saved its work.
static WATCHERS: Mutex<Vec<(ThreadId, Sender<Sender<()>>)>> = Mutex::new(Vec::new());

/// Starts logging, and reporting panics. The file is made when there is something to put in it.
pub fn install(folders: &Folders) {
    let path = folders.data.join("bnv2.log");
    // Other libraries log addresses and keys.
    let kept = [("bnv2", Level::INFO), ("bevy", Level::INFO), ("wgpu", Level::WARN), ("winit", Level::WARN)];
    let log_file = LogFile(path.clone());
    let file = layer()
        .with_ansi(false)
        .log_internal_errors(false)
        .with_writer(Mutex::new(log_file))
        .with_filter(Targets::from_iter(kept));
    let asked = EnvFilter::try_from_default_env().ok();
    let console = asked.map(|filter| layer().with_ansi(false).with_writer(io::stderr).with_filter(filter));
    if tracing_subscriber::registry().with(file).with(console).try_init().is_ok() {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Printing comes last, since a terminal that has stopped would hold it up.
            report(panic);
            output::alarm(&tr!("crashed-see-log", file = shown(&path)));
            output::stop_waiting();
            output::finish();
            usual(panic);
        }));
    }
}

/// Gets a message when another thread panics. That thread waits until the message is dropped.
pub fn watch_panics() -> Receiver<Sender<()>> {
    let ((sender, panics), id) = (bounded(1), thread::current().id());
    let mut watchers = WATCHERS.lock().unwrap_or_else(PoisonError::into_inner);
    watchers.retain(|(watcher, _)| *watcher != id);
    watchers.push((id, sender));
    panics
}

fn report(panic: &PanicHookInfo) {
    let thread = thread::current();
    // A message that was formatted may quote anything.
    let message = panic.payload().downcast_ref::<&str>().unwrap_or(&"");
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    tracing::error!("bnv2 {} panicked in {:?} at {place}: {message}", env!("CARGO_PKG_VERSION"), thread.name());
    let (waiting, saved) = bounded(0);
    for (watcher, sender) in std::mem::take(&mut *WATCHERS.lock().unwrap_or_else(PoisonError::into_inner)) {
        if watcher != thread.id() {
            _ = sender.try_send(waiting.clone());
        }
    }
    drop(waiting);
    _ = saved.recv_timeout(GRACE);
}

/// A value as `Debug` shows it, up to the first text in it.
pub fn without_text(value: &impl Debug) -> String {
    format!("{value:?}").split('"').next().unwrap_or_default().to_owned()
}

/// For a failure that the player can do nothing about, and that stops nothing.
pub trait OrLog<T> {
    fn or_log(self, attempt: &str) -> Option<T>;
}

impl<T, E: std::fmt::Display> OrLog<T> for Result<T, E> {
    fn or_log(self, attempt: &str) -> Option<T> {
        self.inspect_err(|error| tracing::warn!("cannot {attempt}: {error}")).ok()
    }
}

/// It is opened for each line, so that several copies can share it.
struct LogFile(PathBuf);

impl Write for LogFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.0.metadata().is_ok_and(|found| found.len() > SIZE_LIMIT) {
            fs::rename(&self.0, self.0.with_extension("log.old"))?;
        }
        fs::create_dir_all(self.0.with_file_name(""))?;
        OpenOptions::new().create(true).append(true).open(&self.0)?.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
