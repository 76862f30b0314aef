//! The program as a user runs it, and sockets to talk to it with.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bnv2::battle::Match;
use bnv2::keys::ComboBook;
use bnv2::replay::Opened;
use bnv2::replay_files;
use tempfile::{NamedTempFile, TempDir};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

#[track_caller]
pub fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A port that no other test has, below those that the system hands out.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    let next = || (22_000 + (std::process::id() % 100 * 100 + TAKEN.fetch_add(1, Ordering::Relaxed)) % 10_000) as u16;
    // Binding it to see would lend it to any process that another test is starting just then.
    std::iter::repeat_with(next).find(|&port| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err()).unwrap()
}

/// Makes the shell `sh` start the game at a terminal, where it offers a rematch.
pub fn at_terminal(mut sh: Command) -> Command {
    sh.args(["-c", r#"exec script -qefc "exec \"\$GAME\" $*" /dev/null"#, "sh"]);
    sh.env("GAME", env!("CARGO_BIN_EXE_bnv2")).env("SHELL", "/bin/sh");
    sh
}

/// An empty folder that is a user's home too.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.path("ship.dat"), "0 1\n1 0\n5 0\n6 1\n0 1\n").unwrap();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program's data folder.
    pub fn data(&self) -> PathBuf {
        self.path(if cfg!(target_os = "macos") { "Library/Application Support/bnv2" } else { "bnv2" })
    }

    /// The files of its tickets.
    pub fn tickets(&self) -> Vec<PathBuf> {
        replay_files::library::files_in(&self.data().join("tickets"))
    }

    /// Starts it in the console, listening on loopback if at all.
    pub fn start(&self, words: &str) -> Program {
        self.launch(Command::new(env!("CARGO_BIN_EXE_bnv2")), &format!("{words} --bind 127.0.0.1"))
    }

    pub fn launch(&self, command: Command, words: &str) -> Program {
        self.launch_into(None, command, words)
    }

    /// `output` takes the place of the file that [`Program::out`] reads.
    pub fn launch_into(&self, output: Option<Stdio>, mut command: Command, words: &str) -> Program {
        let [out, err] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let output = output.unwrap_or_else(|| out.reopen().unwrap().into());
        command.args(words.split(' ')).arg("--no-window").current_dir(&self.0);
        command.args((!words.contains("--lang")).then_some("--lang=en"));
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.0.path())));
        command.stdin(Stdio::piped()).stdout(output).stderr(err.reopen().unwrap());
        Program { child: command.spawn().unwrap(), out, err }
    }

    /// Runs it on these lines of input, until it ends with `status`.
    #[track_caller]
    pub fn run(&self, words: &str, lines: &str, status: i32) -> Program {
        let mut program = self.start(words);
        program.write(lines);
        program.child.stdin = None;
        program.ends(status);
        program
    }

    pub fn open(&self, name: &str) -> Opened {
        replay_files::open(&self.path(name), &ComboBook::built_in()).unwrap()
    }

    pub fn recorded(&self, name: &str) -> Match {
        Match::after(&self.open(name).replay.events)
    }
}

/// A running copy, which is killed when it is dropped.
pub struct Program {
    child: Child,
    out: NamedTempFile,
    err: NamedTempFile,
}

impl Program {
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn write(&mut self, lines: &str) {
        // One that has refused its arguments reads nothing.
        let _ = self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes());
    }

    pub fn out(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.out).unwrap()).into_owned()
    }

    pub fn err(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.err).unwrap()).into_owned()
    }

    /// Waits until it has printed `words` so many times, on either stream.
    #[track_caller]
    pub fn says(&self, words: &str, times: usize) {
        until(|| ((self.out() + &self.err()).matches(words).count() >= times).then_some(()));
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.child), signal).unwrap();
    }

    /// Sends it a signal, and waits until it has ended by it.
    #[cfg(unix)]
    #[track_caller]
    pub fn stop_by(&mut self, signal: rustix::process::Signal) {
        use std::os::unix::process::ExitStatusExt;

        self.signal(signal);
        assert_eq!(until(|| self.child.try_wait().unwrap()).signal(), Some(signal.as_raw()), "{}", self.err());
    }

    #[track_caller]
    pub fn ends(&mut self, status: i32) {
        assert_eq!(until(|| self.child.try_wait().unwrap()).code(), Some(status), "{}", self.err());
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The test's end of a connection on loopback.
pub struct Socket(pub BufReader<TcpStream>);

impl Socket {
    pub fn dial(port: u16) -> Self {
        Self::new(until(|| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok()))
    }

    /// A listener, and its port.
    pub fn listen() -> (TcpListener, u16) {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        (listener, port)
    }

    pub fn accept(listener: &TcpListener) -> Self {
        Self::new(until(|| listener.accept().ok()).0)
    }

    /// The other side may have gone, which the next read will show.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        let _ = self.0.get_mut().write_all(bytes.as_ref());
    }

    /// The next line with its end, or nothing once the other side has closed.
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line
    }

    fn new(stream: TcpStream) -> Self {
        stream.set_nonblocking(false).and(stream.set_nodelay(true)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_write_timeout(Some(PATIENCE))).unwrap();
        Self(BufReader::new(stream))
    }
}
