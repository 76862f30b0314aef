//! The log on a desktop, in the data folder, and the saving of work when a thread panics.

use std::fs;
use std::io::{self, Write};
use std::panic::{self, Location, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use tracing::Level;
use tracing_subscriber::filter::{EnvFilter, Targets};
use tracing_subscriber::fmt::format::{DefaultFields, Format, debug_fn};
use tracing_subscriber::fmt::{Layer, layer};
use tracing_subscriber::prelude::*;

use crate::output;
use crate::storage::{self, Folders, shown};
use crate::text::tr;

/// A log that grows past this becomes `bnv2.log.old`, and a new one begins.
const SIZE_LIMIT: u64 = 256 * 1024;
/// How long a thread that panics waits for the others to save their work, such as a recording.
const GRACE: Duration = Duration::from_secs(2);

static WATCHERS: Mutex<Vec<PanicWatcher>> = Mutex::new(Vec::new());

/// A thread that has work to save when another one panics.
struct PanicWatcher {
    thread: ThreadId,
    panics: Sender<PanicNotice>,
}

/// Tells a thread of a panic. The thread drops it once its work is saved.
pub type PanicNotice = Sender<()>;

/// Starts logging, and reporting panics. The file is made when there is something to put in it.
pub fn install(folders: &Folders) {
    let path = folders.data.join("bnv2.log");
    let own_lines = file_layer(&path).with_filter(Targets::new().with_target("bnv2", Level::INFO));
    // A library may quote anything, so its warnings are logged as the place that gave them, without their words.
    let engine_lines = file_layer(&path)
        .with_line_number(true)
        .fmt_fields(debug_fn(|_, _, _| Ok(())))
        .with_filter(Targets::from_iter(["bevy", "wgpu", "winit"].map(|library| (library, Level::WARN))));
    // `RUST_LOG` shows the log on standard error too.
    let console_filter = EnvFilter::try_from_default_env().ok();
    let console = console_filter.map(|filter| layer().with_ansi(false).with_writer(io::stderr).with_filter(filter));
    if tracing_subscriber::registry().with(own_lines).with(engine_lines).with(console).try_init().is_ok() {
        install_panic_hook(path);
    }
}

fn install_panic_hook(log: PathBuf) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log_panic(panic);
        let_watchers_save();
        // Printing comes last, since a terminal that is paused would hold it up.
        output::error(&tr!("crashed-see-log", file = shown(&log)));
        output::print_in_background_with_short_wait();
        output::finish();
        usual_hook(panic);
    }));
}

fn file_layer<S>(path: &Path) -> Layer<S, DefaultFields, Format, Mutex<LogFile>> {
    layer().with_ansi(false).log_internal_errors(false).with_writer(Mutex::new(LogFile(path.to_owned())))
}

/// Gives a channel on which the calling thread gets a notice when another thread panics. The panicking thread waits
/// until the notice is dropped, or for `GRACE` at most.
pub fn watch_panics() -> Receiver<PanicNotice> {
    let (sender, panics) = bounded(1);
    let thread = thread::current().id();
    let mut watchers = watchers();
    watchers.retain(|watcher| watcher.thread != thread);
    watchers.push(PanicWatcher { thread, panics: sender });
    panics
}

fn watchers() -> MutexGuard<'static, Vec<PanicWatcher>> {
    WATCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn log_panic(panic: &PanicHookInfo) {
    let thread = thread::current();
    // Only a literal message is logged, since a formatted one may quote anything.
    let message = panic.payload().downcast_ref::<&str>().unwrap_or(&"");
    let place = panic.location().map(place_in_source).unwrap_or_default();
    tracing::error!("bnv2 {} panicked in {:?} at {place}: {message}", env!("CARGO_PKG_VERSION"), thread.name());
}

/// Tells the other threads of a panic, and waits until each has dropped its notice.
fn let_watchers_save() {
    let (notice, all_dropped) = bounded(0);
    let watchers = std::mem::take(&mut *watchers());
    for watcher in watchers {
        if watcher.thread != thread::current().id() {
            _ = watcher.panics.try_send(notice.clone());
        }
    }
    drop(notice);
    _ = all_dropped.recv_timeout(GRACE);
}

/// Where a panic happened, from the folder of its crate on. The folders above that could name whoever built it.
fn place_in_source(location: &Location) -> String {
    let folders: Vec<&str> = location.file().split(['/', '\\']).collect();
    let crate_folder = folders.iter().rposition(|&folder| folder == "src").unwrap_or(0).saturating_sub(1);
    format!("{}:{}", folders[crate_folder..].join("/"), location.line())
}

/// The log is opened again for each line, so that several copies of the program can share it.
struct LogFile(PathBuf);

impl Write for LogFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.0.metadata().is_ok_and(|found| found.len() > SIZE_LIMIT) {
            fs::rename(&self.0, self.0.with_extension("log.old"))?;
        }
        storage::make_parent(&self.0).map_err(io::Error::other)?;
        storage::private_file().create(true).append(true).open(&self.0)?.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
