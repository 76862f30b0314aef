//! Saving all of a player's data to one file, and loading it.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bnv2::backup::{self, BackupError, Loaded};
use bnv2::career::Record;
use bnv2::combo_file;
use bnv2::hunt::Dailies;
use bnv2::logbook::Logbook;
use bnv2::settings::Settings;
use bnv2::storage::{self, DataFile, FileError, Folders};
use bnv2::work::block_on;
use serde_json::{Value, json};
use tempfile::TempDir;
use test_support::{Home, assert_contains, sample};

struct Player {
    home: TempDir,
    folders: Folders,
}

impl Player {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        Self { home, folders }
    }

    /// `name` is a path below the home, such as `config/settings.toml`.
    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        storage::write_private(&self.home.path().join(name), bytes.as_ref()).unwrap();
    }

    fn load(&self, backup: impl AsRef<[u8]>) -> Result<Loaded, BackupError> {
        self.write("my.backup", backup);
        block_on(backup::load(&self.home.path().join("my.backup"), &self.folders))
    }

    fn save(&self) -> Vec<u8> {
        let mut warnings = Vec::new();
        let backup = block_on(backup::gather(&self.folders, &mut warnings)).unwrap();
        assert_eq!(warnings, [""; 0]);
        backup
    }

    fn recordings(&self) -> Vec<String> {
        let paths = storage::files_in(&self.folders.recordings());
        let mut names: Vec<String> = paths.iter().map(|path| storage::name_of(path)).collect();
        names.sort();
        names
    }

    fn recording(&self, name: &str) -> Vec<u8> {
        fs::read(self.folders.recordings().join(name)).unwrap()
    }

    fn data<T: DataFile>(&self) -> T {
        T::read(&self.folders, &mut Vec::new()).unwrap()
    }

    fn matches(&self) -> usize {
        Record::read(&self.folders, &mut Vec::new()).unwrap().matches.len()
    }

    fn combos(&self) -> Vec<String> {
        combo_file::load(&self.folders).0.own().iter().map(|combo| combo.name.clone()).collect()
    }
}

fn bytes_of(name: &str) -> Vec<u8> {
    fs::read(sample(name)).unwrap()
}

/// A backup of files that are each given as their kind, their name and their bytes.
fn backup_of(files: &[(&str, &str, &[u8])]) -> String {
    let mut lines = vec![json!({ "bnv2_backup": 1, "files": files.len() }).to_string()];
    for (kind, name, bytes) in files {
        let base64 = BASE64_STANDARD.encode(bytes);
        lines
            .push(json!({ "kind": kind, "name": name, "crc32": crc32fast::hash(bytes), "base64": base64 }).to_string());
    }
    lines.join("\n")
}

#[test]
fn the_frozen_sample_loads_whole_and_so_does_a_backup_of_the_result() {
    let first = Player::new();
    let second = Player::new();
    first.load(bytes_of("data-1.backup")).unwrap();
    let loaded = second.load(first.save()).unwrap();
    assert_eq!((loaded.new_recordings, loaded.left_out), (2, 0));
    for player in [&first, &second] {
        let (settings, _) = Settings::load(&player.folders);
        assert_eq!((&*settings.name, settings.trials["Hadouken"]), ("Nemo", 87));
        assert_eq!(player.combos(), ["Tatsumaki", "Puño volador", "Shinku"]);
        assert_eq!(player.matches(), 3);
        let memory: Value = serde_json::from_slice(&fs::read(player.folders.data.join("rival.json")).unwrap()).unwrap();
        assert_eq!(memory["matches"][1]["fleet"], "grand");
        assert_eq!(player.recordings(), ["arcade.replay", "mi combo ñ.replay"]);
        assert_eq!(player.recording("arcade.replay"), bytes_of("arcade.replay"));
    }
}

#[test]
fn loading_keeps_all_that_was_there_and_a_second_time_changes_nothing() {
    let player = Player::new();
    player.write("config/settings.toml", "name = 'Ana' # me\n[trials]\nHadouken = 50\nShoryuken = 70\n");
    player.write("config/combos.toml", "[[combo]]\nname = 'Tatsumaki'\nkeys = 'wwk'\n");
    player.write("data/replays/arcade.replay", bytes_of("paper-salvo.replay"));
    player.write("data/replays/renamed.replay", bytes_of("plain.replay"));

    let loaded = player.load(bytes_of("data-1.backup")).unwrap();
    assert_eq!((loaded.new_recordings, loaded.left_out), (1, 1));
    assert_contains(&loaded.warnings[0], "Tatsumaki");
    let (settings, _) = Settings::load(&player.folders);
    assert_eq!((&*settings.name, settings.music), ("Ana", 15));
    assert_eq!((settings.trials["Hadouken"], settings.trials["Shoryuken"]), (87, 70));
    assert_contains(&fs::read_to_string(Settings::path(&player.folders)).unwrap(), "# me");
    assert_eq!(player.combos(), ["Tatsumaki", "Puño volador", "Shinku"]);
    assert_eq!(player.matches(), 4);
    assert_eq!(player.recordings(), ["arcade-2.replay", "arcade.replay", "renamed.replay"]);
    assert_eq!(player.recording("arcade.replay"), bytes_of("paper-salvo.replay"));

    let before = player.save();
    player.load(bytes_of("data-1.backup")).unwrap();
    assert_eq!(player.save(), before);
}

#[test]
fn the_voyage_and_the_dailies_go_to_another_home() {
    let old = Player::new();
    old.write("data/dailies.json", bytes_of("dailies-1.json"));
    let sail = |logbook: &mut Logbook| logbook.prepare_voyage(u64::MAX);
    let logbook = Logbook::change(&old.folders, &mut Vec::new(), sail).unwrap();

    let new = Player::new();
    assert_eq!(new.load(old.save()).unwrap().left_out, 0);
    assert_eq!(new.data::<Logbook>(), logbook);
    assert_eq!(new.data::<Dailies>().longest_streak(), 2);
}

#[test]
fn a_data_file_names_its_recordings_where_they_have_landed_and_nowhere_else() {
    let player = Player::new();
    player.write("data/replays/first.replay", bytes_of("plain.replay"));
    let dailies = String::from_utf8(bytes_of("dailies-1.json")).unwrap();
    let dailies = dailies.replace("first.replay", r"C:\\old\\first.replay").replace("third", "/elsewhere/../third");
    let hunt = bytes_of("hunt.replay");
    player
        .load(backup_of(&[("data", "dailies.json", dailies.as_bytes()), ("recording", "first.replay", &hunt)]))
        .unwrap();

    let stored = serde_json::to_value(player.data::<Dailies>()).unwrap();
    let library = player.folders.recordings();
    assert_eq!(stored["tries"][0]["recording"], json!(library.join("first-2.replay")));
    assert_eq!(stored["tries"][2]["recording"], json!(library.join("third.replay")));
    assert_eq!(player.recording("first-2.replay"), hunt);
}

#[test]
fn a_match_that_went_on_after_the_backup_does_not_come_back_unfinished() {
    let player = Player::new();
    let whole = bytes_of("arcade.replay");
    player.write("data/replays/match.replay", &whole);
    player.load(backup_of(&[("recording", "match.replay", &whole[..500])])).unwrap();
    assert_eq!(player.recordings(), ["match.replay"]);
}

#[test]
fn a_recording_of_any_name_lands_in_the_library() {
    let player = Player::new();
    let long = "ñ".repeat(300);
    let names = ["../../up.replay", "/root.replay", "a\\b:c.replay", "", "..", "CON.replay", "run.sh", "\n.x", &long];
    let contents: Vec<[u8; 1]> = (0..).map(|number| [number]).take(names.len()).collect();
    let files: Vec<_> = names.iter().zip(&contents).map(|(name, bytes)| ("recording", *name, &bytes[..])).collect();
    let loaded = player.load(backup_of(&files)).unwrap();
    assert_eq!((loaded.new_recordings, player.recordings().len()), (names.len(), names.len()));
    assert!(player.recordings().iter().all(|name| name.ends_with(".replay")));
}

#[test]
fn a_part_that_cannot_be_used_is_named_and_the_rest_is_loaded() {
    let player = Player::new();
    let loaded = player.load(backup_of(&[
        ("data", "record.json", br#"{"version":2}"#),
        ("data", "rival.json", b"{"),
        ("data", "../elsewhere.json", b"{}"),
        ("picture", "flag.png", b""),
        ("recording", "keys.replay", &bytes_of("plain.replay")),
    ]));
    let Loaded { warnings, new_recordings, .. } = loaded.unwrap();
    assert_eq!((warnings.len(), new_recordings), (4, 1));
    for (warning, name) in warnings.iter().zip(["record.json", "rival.json", "elsewhere.json", "flag.png"]) {
        assert_contains(warning, name);
    }
    assert!(!player.home.path().join("elsewhere.json").exists());
}

#[test]
fn a_backup_that_is_refused_changes_nothing() {
    let player = Player::new();
    let sound = String::from_utf8(bytes_of("data-1.backup")).unwrap();
    let (all_but_last_line, _) = sound.trim_end().rsplit_once('\n').unwrap();
    for damaged in [&sound[..sound.len() - 9], all_but_last_line, &sound.replace("S0VZUw", "S0VZUx"), &sound.repeat(2)]
    {
        assert!(matches!(player.load(damaged), Err(BackupError::Damaged(_))));
    }
    assert!(matches!(player.load(r#"{"bnv2_backup":2}"#), Err(BackupError::TooNew(_))));
    for other in [Vec::new(), bytes_of("arcade.replay"), bytes_of("record-1.json")] {
        assert!(matches!(player.load(other), Err(BackupError::NotABackup(_))));
    }
    let huge = player.home.path().join("huge.backup");
    fs::File::create(&huge).unwrap().set_len(backup::FILE_LIMIT + 1).unwrap();
    let refused = block_on(backup::load(&huge, &player.folders));
    assert!(matches!(refused, Err(BackupError::File(FileError::TooLarge(..)))));
    assert!(!player.folders.config.exists() && !player.folders.data.exists());

    let from_windows = format!("\u{FEFF}{}", sound.replace('\n', "\r\n"));
    assert_eq!(player.load(from_windows).unwrap().new_recordings, 2);
}

#[test]
fn the_commands_carry_a_match_to_another_home_and_replace_no_file() {
    let old = Home::new();
    old.run("solo --auto easy --rules classic", 0);
    old.run("backup save all.backup", 0);
    assert_contains(&old.run("backup save all.backup --lang en", 1).stderr(), "--force");

    let new = Home::new();
    new.write("all.backup", old.read("all.backup"));
    assert_contains(&new.output("backup load all.backup --lang en"), "one new recording");
    assert_eq!(fs::read(&new.library()[0]).unwrap(), fs::read(&old.library()[0]).unwrap());
}
