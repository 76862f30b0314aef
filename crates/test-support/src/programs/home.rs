//! A made-up user's home folder, and the ways to start the game in it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bnv2_duel::replay::{self, Opened};
use bnv2_rules::battle::Match;
use bnv2_rules::keys::ComboBook;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Program, assert_contains, game_path};

/// Each variable by which Linux, macOS or Windows tells a program where the user's files are.
const FOLDER_VARIABLES: [&str; 8] = [
    "HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_CACHE_HOME",
    "XDG_STATE_HOME",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
];

/// These would lead a program to the screen of whoever runs the tests, or colour its output.
const UNWANTED_VARIABLES: [&str; 4] = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CLICOLOR_FORCE"];

/// A temporary folder that is both the home and the working folder of the programs that start in it.
///
/// Wherever a method takes `words`, they are the game's arguments, with spaces between them.
pub struct Home(TempDir);

impl Default for Home {
    fn default() -> Self {
        Self::new()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home that holds `ship.dat`, a figure that will do for any ship.
    pub fn with_figure() -> Self {
        let home = Self::new();
        home.write("ship.dat", "0 1\n1 0\n5 0\n6 1\n0 1\n");
        home
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root().join(name)
    }

    /// A file or folder among the game's own. In this home its settings and its data share one folder.
    pub fn game_file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.game_folder().join(name)
    }

    pub fn game_folder(&self) -> PathBuf {
        self.path(if cfg!(target_os = "macos") { "Library/Application Support/bnv2" } else { "bnv2" })
    }

    /// Writes a file, and makes the folders on the way to it.
    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn read_text(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A replay file, as far as it has been written.
    #[track_caller]
    pub fn recording(&self, name: impl AsRef<Path>) -> Opened {
        replay::decode(&self.read(name), &ComboBook::built_in()).unwrap()
    }

    /// The match in a recording, as far as it has been written.
    #[track_caller]
    pub fn recorded(&self, name: impl AsRef<Path>) -> Match {
        Match::after(&self.recording(name).replay.events)
    }

    /// The game's log, which is empty until the game has written one.
    pub fn log(&self) -> String {
        fs::read_to_string(self.game_file("bnv2.log")).unwrap_or_default()
    }

    /// The files in the game's folder of tickets.
    pub fn tickets(&self) -> Vec<PathBuf> {
        files_in(&self.game_file("tickets"))
    }

    /// The files in the game's library of recordings.
    pub fn library(&self) -> Vec<PathBuf> {
        files_in(&self.game_file("replays"))
    }

    /// A command for any program, which will run in this home.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        self.adopt(&mut command);
        command
    }

    /// Makes a command run in this home, in English and with no screen.
    pub fn adopt(&self, command: &mut Command) {
        command.current_dir(self.root()).env("LANGUAGE", "en").env("LC_ALL", "C");
        for name in FOLDER_VARIABLES {
            command.env(name, self.root());
        }
        for name in UNWANTED_VARIABLES {
            command.env_remove(name);
        }
    }

    /// A command for the game, with these arguments and no others.
    pub fn game(&self, words: &str) -> Command {
        let mut command = self.command(game_path());
        command.args(words.split_whitespace());
        command
    }

    /// Starts the game in the console. If it listens, it does so on loopback, and so announces nothing.
    #[track_caller]
    pub fn start(&self, words: &str) -> Program {
        self.start_through(Command::new(game_path()), &format!("{words} --bind 127.0.0.1"))
    }

    /// Starts the game in the console through `launcher`, which must hand its further arguments on to the game.
    #[track_caller]
    pub fn start_through(&self, mut launcher: Command, words: &str) -> Program {
        self.prepare_console(&mut launcher, words);
        Program::start(&mut launcher)
    }

    /// Like [`Self::start`], with `output` as the game's standard output.
    #[track_caller]
    pub fn start_printing_to(&self, output: impl Into<Stdio>, words: &str) -> Program {
        let mut command = Command::new(game_path());
        self.prepare_console(&mut command, &format!("{words} --bind 127.0.0.1"));
        Program::start_printing_to(Some(output.into()), &mut command)
    }

    /// Runs the game with nothing on its input, and expects this exit code.
    #[track_caller]
    pub fn run(&self, words: &str, code: i32) -> Program {
        self.start(words).finish(code)
    }

    /// Runs the game with these lines on its input, and expects this exit code.
    #[track_caller]
    pub fn run_typing(&self, words: &str, lines: &str, code: i32) -> Program {
        let mut program = self.start(words);
        program.write(lines);
        program.finish(code)
    }

    /// What a command prints. It must succeed, and put nothing on standard error, not even a progress bar.
    #[track_caller]
    pub fn output(&self, words: &str) -> String {
        let program = self.run(words, 0);
        assert_eq!(program.stderr(), "", "{words}");
        program.stdout()
    }

    /// What a command prints when `--json` is added, under the same conditions as [`Self::output`].
    #[track_caller]
    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{words} --json"))).unwrap()
    }

    /// Like [`Self::json`], for a command that must also warn of something.
    #[track_caller]
    pub fn json_with_warning(&self, words: &str) -> Value {
        let program = self.run(&format!("{words} --json"), 0);
        assert_contains(&program.stderr(), "warning:");
        serde_json::from_str(&program.stdout()).unwrap()
    }

    fn prepare_console(&self, command: &mut Command, words: &str) {
        self.adopt(command);
        command.args(words.split_whitespace()).arg("--no-window");
        // Windows and macOS do not take the language from the environment.
        if !words.contains("--lang") {
            command.arg("--lang=en");
        }
    }
}

/// The entries of a folder in the order of their names, or none if there is no such folder.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
