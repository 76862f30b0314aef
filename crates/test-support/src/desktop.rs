//! A virtual desktop with a real keyboard and mouse. It needs Xvfb, openbox and xdotool.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::measure::ms_since;
use crate::{Home, Process, game_path, wait_for, wait_until};

/// X keycodes, which are Linux scancodes plus 8.
pub mod keycode {
    pub const W: u8 = 25;
    pub const S: u8 = 39;
    pub const D: u8 = 40;
    pub const J: u8 = 44;
    pub const K: u8 = 45;
}

/// Room for two of the game's windows side by side.
const SCREEN: &str = "2600x800x24";

/// Red, green and blue, each from 0 to 255.
pub type Colour = [i32; 3];

/// A rectangle of a window, in pixels.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

/// One press for [`Desktop::perform`].
#[derive(Clone, Copy)]
pub struct Press {
    pub keycode: u8,
    pub at_ms: u64,
    pub held_ms: u64,
}

/// A key going down or up, as part of the press with this index.
struct Edge {
    at_ms: u64,
    is_down: bool,
    press: usize,
}

pub struct Window {
    pub id: u32,
    pub process: Process,
}

pub struct Desktop {
    connection: RustConnection,
    display: String,
    home: Home,
    _window_manager: Process,
    _server: Process,
}

impl Desktop {
    pub fn start() -> Self {
        let home = Home::new();
        let mut xvfb = home.command("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", SCREEN, "-noreset", "-nolisten", "tcp"]);
        let mut server = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.stdout()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        let mut openbox = home.command("openbox");
        let window_manager =
            Process::spawn(openbox.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null()));
        let (connection, _screen) = x11rb::connect(Some(&display)).unwrap();
        let desktop = Self { connection, display, home, _window_manager: window_manager, _server: server };
        // A window that appears before then is never shown.
        wait_until("openbox obeys requests", || desktop.xdotool("set_num_desktops 2 get_num_desktops") == "2");
        desktop
    }

    /// The home of every program on this desktop.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// A command for a program on this desktop, with nothing on its standard input.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display).stdin(Stdio::null()).stdout(Stdio::null());
        // Every home is new, and the software driver would compile each shader again in each of them.
        command.env("MESA_SHADER_CACHE_DIR", game_path().with_file_name("shader-cache"));
        command
    }

    /// A command for the game, in English and bound to loopback.
    pub fn game(&self, words: &str) -> Command {
        let mut command = self.command(game_path());
        command.args(["--lang", "en", "--bind", "127.0.0.1"]).args(words.split_whitespace());
        command
    }

    /// Starts a program, and waits until its window has the focus and has drawn something.
    #[track_caller]
    pub fn open(&self, command: &mut Command) -> Window {
        let process = Process::spawn(command);
        let id = wait_for("a window", || {
            let active = self.property(self.root_window(), "_NET_ACTIVE_WINDOW")?;
            let owner = self.property(active, "_NET_WM_PID")?;
            (owner == process.id()).then_some(active)
        });
        let window = Window { id, process };
        let corner = Area { left: 0, top: 0, width: 380, height: 400 };
        let is_white = |colour: Colour| colour.iter().all(|&part| part > 200);
        wait_until("some text is drawn", || self.count_pixels(&window, corner, is_white) > 20);
        window
    }

    /// Closes the window as a user does, and expects the program to end well.
    #[track_caller]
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

    /// Runs `xdotool` with these arguments, and gives what it prints.
    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split(' ')).stdout(Stdio::piped()).output();
        String::from_utf8_lossy(&output.expect("tests/run installs it").stdout).trim().to_owned()
    }

    /// Makes these presses in real time, and gives how many ms each was really held.
    pub fn perform(&self, presses: &[Press]) -> Vec<f64> {
        let mut edges = Vec::new();
        for (index, press) in presses.iter().enumerate() {
            edges.push(Edge { at_ms: press.at_ms, is_down: true, press: index });
            edges.push(Edge { at_ms: press.at_ms + press.held_ms, is_down: false, press: index });
        }
        edges.sort_by_key(|edge| (edge.at_ms, edge.is_down));

        let mut down_at = vec![0.0; presses.len()];
        let mut holds = vec![0.0; presses.len()];
        let start = Instant::now();
        for edge in edges {
            sleep(Duration::from_millis(edge.at_ms).saturating_sub(start.elapsed()));
            let before = ms_since(start);
            self.send_key(presses[edge.press].keycode, edge.is_down);
            // The server has stamped the key at some time during the round trip.
            let stamped_at = (before + ms_since(start)) / 2.0;
            if edge.is_down {
                down_at[edge.press] = stamped_at;
            } else {
                holds[edge.press] = stamped_at - down_at[edge.press];
            }
        }
        holds
    }

    /// How many pixels of the area have a colour that `is_wanted`.
    pub fn count_pixels(&self, window: &Window, area: Area, is_wanted: impl Fn(Colour) -> bool) -> usize {
        const ALL_PLANES: u32 = u32::MAX;
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            window.id,
            area.left as i16,
            area.top as i16,
            area.width as u16,
            area.height as u16,
            ALL_PLANES,
        );
        // A window that is not on the screen yet has no picture.
        let Ok(image) = request.unwrap().reply() else { return 0 };
        let (pixels, _) = image.data.as_chunks();
        pixels.iter().filter(|&&[blue, green, red, _]| is_wanted([red, green, blue].map(i32::from))).count()
    }

    fn send_key(&self, keycode: u8, is_down: bool) {
        let kind = if is_down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT };
        self.connection.xtest_fake_input(kind, keycode, 0, self.root_window(), 0, 0, 0).unwrap();
        self.connection.sync().unwrap();
    }

    fn root_window(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    /// The first number in one of a window's properties.
    fn property(&self, window: u32, name: &str) -> Option<u32> {
        let atom = self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom;
        let reply = self.connection.get_property(false, window, atom, AtomEnum::ANY, 0, 1).ok()?.reply().ok()?;
        reply.value32()?.next()
    }
}
