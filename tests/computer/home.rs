//! The program, run in a folder of its own.

use std::process::{Command, Output};

use bnv2::Timed;
use bnv2::battle::{Answer, Event, Ruleset, Sector};
use bnv2::replay::{Format, Replay, encode};
use bnv2::storage::Folders;
use serde_json::Value;
use tempfile::TempDir;

use crate::events;

/// An empty home folder to run in.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// One that holds these classic shots in `m.replay`.
    pub fn with_match(shots: &[(Sector, Answer)]) -> Self {
        let (home, replay) = (Self::new(), Replay { events: events(Ruleset::CLASSIC, shots), ..Replay::default() });
        std::fs::write(home.0.path().join("m.replay"), encode(&replay, Format::Recording).unwrap()).unwrap();
        home
    }

    /// Where the program keeps its files.
    pub fn folders(&self) -> Folders {
        let folder =
            self.0.path().join(if cfg!(target_os = "macos") { "Library/Application Support/bnv2" } else { "bnv2" });
        Folders { config: folder.clone(), data: folder }
    }

    /// Puts a match in the library, as recorded at this second.
    pub fn keep(&self, name: &str, date: i64, events: &[Timed<Event>]) {
        let duration = events.last().unwrap().at;
        let replay = Replay { duration, date: Some(date), events: events.to_vec(), ..Replay::default() };
        let library = self.folders().recordings();
        std::fs::create_dir_all(&library).unwrap();
        std::fs::write(library.join(format!("{name}.replay")), encode(&replay, Format::Recording).unwrap()).unwrap();
    }

    pub fn run(&self, words: &str) -> Output {
        let folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.0.path()));
        let mut command = Command::new(env!("CARGO_BIN_EXE_bnv2"));
        command.args(words.split(' ')).current_dir(&self.0).envs(folders).env_remove("CLICOLOR_FORCE").output().unwrap()
    }

    /// What a command prints when all goes well: nothing on standard error, not even a progress bar.
    pub fn text(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.text(words)).unwrap()
    }
}
