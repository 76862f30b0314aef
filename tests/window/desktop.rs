//! A virtual desktop with a real keyboard and mouse. It needs Xvfb, openbox and xdotool.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// X keycodes, which are Linux scancodes plus 8.
pub mod code {
    pub const W: u8 = 25;
    pub const S: u8 = 39;
    pub const D: u8 = 40;
    pub const J: u8 = 44;
    pub const K: u8 = 45;
}

/// A process that is killed when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    pub fn wait(&mut self) -> ExitStatus {
        until("the process to end", || self.0.try_wait().unwrap())
    }
}

pub struct Desktop {
    x: RustConnection,
    display: String,
    pub home: tempfile::TempDir,
    _servers: [Process; 2],
}

pub struct Window {
    pub id: u32,
    pub process: Process,
}

#[track_caller]
pub fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(90), "waited in vain for {what}");
        sleep(Duration::from_millis(10));
    }
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Desktop {
    pub fn start() -> Self {
        let serve = |command: &mut Command| {
            Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("tests/run installs it"))
        };
        let options = ["-displayfd", "1", "-screen", "0", "2600x800x24", "-noreset", "-nolisten", "tcp"];
        let mut server = serve(Command::new("Xvfb").args(options));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let manager = serve(Command::new("openbox").env("DISPLAY", &display).env("HOME", home.path()));
        let desktop = Self { x: x11rb::connect(Some(&display)).unwrap().0, display, home, _servers: [manager, server] };
        // A window that appears before openbox obeys requests is never shown.
        until("openbox", || (desktop.xdotool("set_num_desktops 2 get_num_desktops") == "2").then_some(()));
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A program on this desktop, with a home of its own and nothing on its standard input.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.home).env("DISPLAY", &self.display).env("LANG", "C").env_remove("LANGUAGE");
        command.env("XDG_CONFIG_HOME", self.path("config")).env("XDG_DATA_HOME", self.path("data"));
        command.stdin(Stdio::null()).stdout(Stdio::null());
        command
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_bnv2"));
        command.args(["--lang", "en", "--bind", "127.0.0.1"]).args(arguments.split_whitespace());
        command
    }

    /// Starts a program, and waits until its window has the focus and has drawn something.
    pub fn open(&self, command: &mut Command) -> Window {
        let process = Process(command.spawn().unwrap());
        let active = || self.property(self.x.setup().roots[0].root, "_NET_ACTIVE_WINDOW");
        let id = until("a window", || active().filter(|&id| self.property(id, "_NET_WM_PID") == Some(process.0.id())));
        let window = Window { id, process };
        until("a frame", || {
            (self.count(&window, [0, 0, 380, 400], |[r, g, b]| r.min(g).min(b) > 200) > 20).then_some(())
        });
        window
    }

    fn property(&self, window: u32, name: &str) -> Option<u32> {
        let atom = self.x.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom;
        self.x.get_property(false, window, atom, AtomEnum::ANY, 0, 1).ok()?.reply().ok()?.value32()?.next()
    }

    /// Closes the window as a user does, and expects the program to end well.
    pub fn close(&self, mut window: Window) {
        self.focus(&window);
        self.xdotool("key alt+F4");
        assert!(window.process.wait().success());
    }

    pub fn focus(&self, window: &Window) {
        self.xdotool(&format!("windowactivate --sync {} sleep 0.6", window.id));
    }

    pub fn click(&self, window: &Window, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.3 click 1 sleep 0.3", window.id));
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split(' ')).stdout(Stdio::piped()).output();
        String::from_utf8_lossy(&output.expect("tests/run installs it").stdout).trim().to_owned()
    }

    /// Makes each press, given as its keycode, start and hold in ms, and gives the real holds.
    pub fn perform(&self, presses: &[(u8, u64, u64)]) -> Vec<f64> {
        let edges = presses.iter().enumerate().flat_map(|(i, &(_, at, hold))| [(at, true, i), (at + hold, false, i)]);
        let mut edges: Vec<(u64, bool, usize)> = edges.collect();
        edges.sort_unstable();
        let (mut holds, start) = (vec![0.0; presses.len()], Instant::now());
        for (at, down, i) in edges {
            sleep(Duration::from_millis(at).saturating_sub(start.elapsed()));
            let (kind, before) = (if down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT }, start.elapsed());
            self.x.xtest_fake_input(kind, presses[i].0, 0, self.x.setup().roots[0].root, 0, 0, 0).unwrap();
            self.x.sync().unwrap();
            holds[i] += (before + start.elapsed()).as_secs_f64() * if down { -500.0 } else { 500.0 };
        }
        holds
    }

    /// How many pixels of the area (left, top, width, height) have a colour that is `wanted`.
    pub fn count(&self, window: &Window, [x, y, width, height]: [i32; 4], wanted: impl Fn([i32; 3]) -> bool) -> usize {
        let request = self.x.get_image(ImageFormat::Z_PIXMAP, window.id, x as _, y as _, width as _, height as _, !0);
        let pixels = request.unwrap().reply().map(|image| image.data).unwrap_or_default();
        pixels.as_chunks().0.iter().filter(|&&[b, g, r, _]| wanted([r, g, b].map(i32::from))).count()
    }
}
