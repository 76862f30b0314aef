//! The lines of standard input, from one reader that outlives every session.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded};

use crate::log::OrLog;
use crate::storage::decoded_stdin;

/// The most bytes that are kept of a line. The rest is skipped.
const LINE_LIMIT: u64 = 1024;
/// How often a terminal that cannot be read yet is looked at again.
const RETRY_AFTER: Duration = Duration::from_millis(150);

/// Whether the console runs alone, or beside the game's window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Alone,
    BesideWindow,
}

/// The channel of lines. It disconnects when the input ends. The first caller's `company` decides how it is read.
pub fn lines(company: Company) -> &'static Receiver<String> {
    static LINES: OnceLock<Receiver<String>> = OnceLock::new();
    LINES.get_or_init(|| {
        let (sender, lines) = bounded(1);
        let read = move || std::iter::from_fn(|| next_line(company)).try_for_each(|line| sender.send(line));
        // Without a thread there is no input, which is handled like its end.
        thread::Builder::new().name("stdin".into()).spawn(read).or_log("start a thread");
        lines
    })
}

fn next_line(company: Company) -> Option<String> {
    while io::stdin().is_terminal() && !may_read(company) {
        thread::sleep(RETRY_AFTER);
    }
    let mut line = Vec::new();
    let length = decoded_stdin().by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line).or_log("read the input")?;
    if length == 0 {
        return None;
    }
    if length as u64 == LINE_LIMIT && !line.ends_with(b"\n") {
        decoded_stdin().skip_until(b'\n').or_log("read the input")?;
    }
    Some(String::from_utf8_lossy(&line).into_owned())
}

/// Whether the terminal can be read without a risk of suspending the program. Unix suspends a background process that
/// reads its terminal, even if the read began in the foreground, and that would freeze the window. So beside a window,
/// a read starts only once a whole line is waiting.
#[cfg(unix)]
fn may_read(company: Company) -> bool {
    let in_background = rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp());
    !in_background && (company == Company::Alone || rustix::io::ioctl_fionread(io::stdin()) != Ok(0))
}

#[cfg(not(unix))]
fn may_read(_: Company) -> bool {
    true
}
