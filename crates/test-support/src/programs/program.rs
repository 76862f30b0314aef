//! A running copy of the game, with a keyboard to type on and output to read.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::NamedTempFile;

use crate::{Process, poll};

/// The game that Cargo has built for the test or benchmark that it is running.
pub fn game_path() -> PathBuf {
    env::var_os("CARGO_BIN_EXE_bnv2").expect("CARGO_BIN_EXE_bnv2 names the game, as it does under Cargo").into()
}

/// Makes `shell`, which is a command for `sh`, start the game at a terminal. Only there does it offer a rematch.
pub fn at_terminal(mut shell: Command) -> Command {
    shell.args(["-c", r#"exec script -qefc "exec \"\$GAME\" $*" /dev/null"#, "sh"]);
    shell.env("GAME", game_path()).env("SHELL", "/bin/sh");
    shell
}

/// A program whose input the test types and whose output it reads. It is killed when it is dropped.
pub struct Program {
    process: Process,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Program {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        Self::start_printing_to(None, command)
    }

    /// `output`, if it is given, takes the place of the file that [`Self::stdout`] reads.
    #[track_caller]
    pub fn start_printing_to(output: Option<Stdio>, command: &mut Command) -> Self {
        let stdout = NamedTempFile::new().unwrap();
        let stderr = NamedTempFile::new().unwrap();
        command.stdin(Stdio::piped());
        command.stdout(output.unwrap_or_else(|| stdout.reopen().unwrap().into()));
        command.stderr(stderr.reopen().unwrap());
        Self { process: Process::spawn(command), stdout, stderr }
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Types these lines. A program that has already ended misses them.
    pub fn write(&mut self, lines: &str) {
        let _ = self.process.stdin().write_all(lines.as_bytes());
    }

    /// Fires at every sector in turn, which plays any match to its end.
    pub fn fire_everywhere(&mut self) {
        self.write(&Self::shots_at_every_sector());
    }

    /// The hundred lines that [`Self::fire_everywhere`] types.
    pub fn shots_at_every_sector() -> String {
        (0..100).map(|sector| format!("{sector:02}\n")).collect()
    }

    /// All that it has printed on standard output so far.
    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stdout).unwrap()).into_owned()
    }

    /// All that it has printed on standard error so far.
    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stderr).unwrap()).into_owned()
    }

    /// Waits until it has printed `words`, on either stream.
    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        self.wait_for_times(words, 1);
    }

    #[track_caller]
    pub fn wait_for_times(&self, words: &str, times: usize) {
        let printed = || self.stdout() + &self.stderr();
        let found = poll(|| printed().matches(words).nth(times - 1).map(drop));
        assert!(found.is_some(), "{words:?} was not printed {times} times:\n{}", printed());
    }

    /// Waits for its end, which must come with this exit code.
    #[track_caller]
    pub fn expect_exit(&mut self, code: i32) {
        let status = self.process.wait();
        assert_eq!(status.code(), Some(code), "{}", self.stderr());
    }

    /// Ends its input, and then expects this exit code.
    #[track_caller]
    pub fn finish(mut self, code: i32) -> Self {
        self.process.close_stdin();
        self.expect_exit(code);
        self
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        self.process.signal(signal);
    }

    /// Sends it a signal, and expects it to end by that signal.
    #[cfg(unix)]
    #[track_caller]
    pub fn stop_by(&mut self, signal: rustix::process::Signal) {
        use std::os::unix::process::ExitStatusExt;

        self.signal(signal);
        let status = self.process.wait();
        assert_eq!(status.signal(), Some(signal.as_raw()), "{}", self.stderr());
    }
}
