//! Ctrl-C, SIGTERM and a closed terminal or console: the game gets a moment to save, and then ends by that signal.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use crate::log::OrLog;

/// How long the game is given to stop by itself.
const GRACE: Duration = Duration::from_secs(3);
/// A shell reports a program that a signal ended as this number plus the signal's.
const SIGNAL_STATUS_BASE: i32 = 128;

/// Asks the game to stop.
type Handler = Box<dyn Fn() + Send>;

/// The signal that came, or zero.
static RECEIVED: AtomicI32 = AtomicI32::new(0);
static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);

/// Keeps a handler in place. Once it is dropped, a signal ends the process at once again.
#[must_use]
pub struct HandlerGuard(());

impl Drop for HandlerGuard {
    fn drop(&mut self) {
        *handler() = None;
    }
}

/// Calls `stop` on the first signal. A second one ends the process at once.
pub fn on_stop(stop: impl Fn() + Send + 'static) -> HandlerGuard {
    static LISTENING: Once = Once::new();
    *handler() = Some(Box::new(stop));
    LISTENING.call_once(|| _ = listen().or_log("listen for signals"));
    HandlerGuard(())
}

/// Whether a signal has asked the program to stop.
pub fn is_stopping() -> bool {
    RECEIVED.load(Ordering::SeqCst) != 0
}

/// Ends the process as the signal would have, so that a script that started it stops too.
pub fn end_if_stopping() {
    let signal = RECEIVED.load(Ordering::SeqCst);
    if signal != 0 {
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal).or_log("raise a signal");
        std::process::exit(SIGNAL_STATUS_BASE + signal);
    }
}

fn receive(signal: i32) {
    let is_first = RECEIVED.swap(signal, Ordering::SeqCst) == 0;
    match &*handler() {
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
#[expect(unsafe_code, reason = "the handler of the ctrlc crate returns before the game has saved")]
fn listen() -> std::io::Result<()> {
    const SIGINT: i32 = 2;
    const TRUE: i32 = 1;

    /// Windows calls it on a new thread. When a console closes, the process is ended as soon as this returns,
    /// or else after 5 s. So it never returns: the game ends the process, or else the timer that `receive` starts.
    extern "system" fn handle(_event: u32) -> i32 {
        receive(SIGINT);
        loop {
            thread::park();
        }
    }

    // SAFETY: it takes a function of the type that it calls, and follows no other pointer.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }

    if SetConsoleCtrlHandler(handle, TRUE) == 0 {
        return Err(std::io::Error::last_os_error());
    }
    Ok(())
}

fn handler() -> MutexGuard<'static, Option<Handler>> {
    HANDLER.lock().unwrap_or_else(PoisonError::into_inner)
}
