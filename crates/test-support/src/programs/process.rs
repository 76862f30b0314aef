//! Child processes that do not outlive their test.

use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};

use crate::wait_for;

/// Runs a tool to its end, and fails the test if the tool fails.
#[track_caller]
pub fn run_to_success(command: &mut Command) {
    let output = match command.output() {
        Ok(output) => output,
        Err(error) => panic!("cannot start {command:?}: {error}"),
    };
    assert!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
}

/// A process that is killed when it is dropped.
pub struct Process(Child);

impl Process {
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self(child),
            Err(error) => panic!("cannot start {command:?}: {error}"),
        }
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Its standard input, which must be a pipe that is still open.
    pub fn stdin(&mut self) -> &mut ChildStdin {
        self.0.stdin.as_mut().unwrap()
    }

    pub fn close_stdin(&mut self) {
        self.0.stdin = None;
    }

    /// Its standard output, which must be a pipe.
    pub fn stdout(&mut self) -> &mut ChildStdout {
        self.0.stdout.as_mut().unwrap()
    }

    /// How it has ended, or `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().unwrap()
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_for("the end of the process", || self.exit_status())
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        let id = rustix::process::Pid::from_child(&self.0);
        rustix::process::kill_process(id, signal).unwrap();
    }

    /// How long its living threads have run for. A thread that ends takes its share along.
    #[cfg(target_os = "linux")]
    pub fn cpu_time(&self) -> std::time::Duration {
        let mut nanoseconds = 0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.id())).unwrap().flatten() {
            let Ok(counts) = std::fs::read_to_string(thread.path().join("schedstat")) else { continue };
            let time_on_cpu = counts.split(' ').next().unwrap_or_default();
            nanoseconds += time_on_cpu.parse::<u64>().unwrap_or(0);
        }
        std::time::Duration::from_nanos(nanoseconds)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
