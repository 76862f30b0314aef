//! Ctrl-C, SIGTERM and a closed terminal: the game gets a moment to save, and then ends by that signal.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use crate::log::OrLog;

/// How long the game is given to stop by itself.
const GRACE: Duration = Duration::from_secs(3);

type Watcher = Option<Box<dyn Fn() + Send>>;

/// The signal that came, or zero.
static RECEIVED: AtomicI32 = AtomicI32::new(0);
static WATCHER: Mutex<Watcher> = Mutex::new(None);

/// Once it is dropped, a signal ends the process at once again.
#[must_use]
pub struct Watch(());

impl Drop for Watch {
    fn drop(&mut self) {
        *watcher() = None;
    }
}

/// Calls `stop` on the first signal. A second one ends the process at once.
pub fn on_stop(stop: impl Fn() + Send + 'static) -> Watch {
    static LISTENING: Once = Once::new();
    *watcher() = Some(Box::new(stop));
    LISTENING.call_once(|| _ = listen().or_log("listen for signals"));
    Watch(())
}

pub fn is_stopping() -> bool {
    RECEIVED.load(Ordering::SeqCst) != 0
}

/// Ends the process as the signal would have, so that a script that started it stops too.
pub fn end_if_stopping() {
    let signal = RECEIVED.load(Ordering::SeqCst);
    if signal != 0 {
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal).or_log("raise a signal");
        std::process::exit(128 + signal);
    }
}

fn receive(signal: i32) {
    let is_first = RECEIVED.swap(signal, Ordering::SeqCst) == 0;
    match &*watcher() {
        Some(stop) if is_first => stop(),
        _ => end_if_stopping(),
    }
    let end_later = || {
        thread::sleep(GRACE);
        end_if_stopping();
    };
    thread::Builder::new().name("grace".into()).spawn(end_later).or_log("start a thread");
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut wanted = vec![SIGINT, SIGTERM];
    // Under `nohup`, which leaves no terminal there, a hangup must stay ignored.
    if io::stderr().is_terminal() {
        wanted.push(SIGHUP);
    }
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let take_signals = move || {
        for signal in &mut signals {
            receive(signal);
        }
    };
    thread::Builder::new().name("signals".into()).spawn(take_signals).map(drop)
}

#[cfg(windows)]
fn listen() -> Result<(), ctrlc::Error> {
    const SIGINT: i32 = 2;
    ctrlc::set_handler(|| receive(SIGINT))
}

fn watcher() -> MutexGuard<'static, Watcher> {
    WATCHER.lock().unwrap_or_else(PoisonError::into_inner)
}
