//! Telling a player who started the game from a launcher, and has no terminal.

use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

const TITLE: &str = "Batalla Naval";

/// Whether the program seems to have been started from a launcher, so that nobody will read what it prints.
pub fn is_from_launcher() -> bool {
    // A launcher passes a file at most.
    let is_launch = std::env::args_os().count() <= 2 && !io::stdin().is_terminal() && !io::stdout().is_terminal();
    is_launch && errors_are_unread()
}

/// A script sends standard error to a pipe or a file. A launcher sends it nowhere, or to the desktop's own log.
#[cfg(unix)]
fn errors_are_unread() -> bool {
    use rustix::fs::{FileType, fstat};

    // GLib's launcher, which GNOME and other desktops use, sets this to the id of the process that it starts.
    let is_from_glib = std::env::var("GIO_LAUNCHED_DESKTOP_FILE_PID") == Ok(std::process::id().to_string());
    match fstat(io::stderr()).map(|found| FileType::from_raw_mode(found.st_mode)) {
        Ok(FileType::Fifo) => false,
        Ok(FileType::RegularFile) => is_from_glib,
        _ => !io::stderr().is_terminal(),
    }
}

#[cfg(windows)]
fn errors_are_unread() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null()
}

/// Shows `words` on the desktop, without waiting for them to be read.
pub fn notify(words: &str) {
    if let Err(error) = notifier(words).stdin(Stdio::null()).spawn() {
        tracing::warn!("cannot show a notification: {}", error.kind());
    }
}

/// The system's command for a notification. The words go in as data, so that they cannot be run as a script.
fn notifier(words: &str) -> Command {
    let mut command;
    if cfg!(windows) {
        let script = "Add-Type -AssemblyName PresentationFramework; [Windows.MessageBox]::Show($env:WORDS, $env:TITLE)";
        command = Command::new("powershell");
        command.args(["-NoProfile", "-WindowStyle", "Hidden", "-Command", script]);
        command.envs([("WORDS", words), ("TITLE", TITLE)]);
    } else if cfg!(target_os = "macos") {
        let script = "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_)\nend run";
        command = Command::new("osascript");
        command.args(["-e", script, TITLE, words]);
    } else {
        let markup = words.replace('&', "&amp;").replace('<', "&lt;").replace('\\', "\\\\");
        command = Command::new("notify-send");
        command.args(["--icon=bnv2", "--", TITLE, &markup]);
    }
    command
}
