//! Whole files, and text that is fit to show.

use std::collections::BTreeMap;
use std::fs;

use bnv2::storage::{DataError, DataFile, Existing, FileError, Folders, read, shell_word, vacant, write};
use bnv2::text::{clock, tidy};
use serde::{Deserialize, Serialize};

#[test]
fn a_file_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.replay");
    write(&path, b"one", Existing::Keep).unwrap();
    assert!(matches!(write(&path, b"two", Existing::Keep), Err(FileError::Exists(_))));
    assert_eq!(read(&path, 3).unwrap(), b"one");
    write(&path, b"three", Existing::Replace).unwrap();
    assert!(matches!(read(&path, 3), Err(FileError::TooLarge(..))));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(vacant(&path), folder.path().join("a-2.replay"));
}

#[test]
fn tidy_text_cannot_steer_a_terminal() {
    assert_eq!(tidy(" \x1b[2Jañ\u{9b}o\u{202E}\n", 20), "[2Jaño");
    assert_eq!(tidy("ñandú", 3), "ñan");
}

#[test]
fn a_clock_shows_hours_only_when_there_are_some() {
    assert_eq!(clock(161_999), "02:41");
    assert_eq!(clock(3_761_000), "1:02:41");
}

#[cfg(unix)]
#[test]
fn a_name_in_a_command_stays_a_name() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a $(touch b).replay", "it's `id` \"so\"; *.replay", "~ñ!\\", "plain.replay"] {
        let command = format!("printf %s {}", shell_word(name.as_ref()).unwrap());
        let ran = std::process::Command::new("sh").args(["-c", &command]).current_dir(&folder).output().unwrap();
        assert_eq!(ran.stdout, name.as_bytes());
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_eq!(shell_word("--force".as_ref()).unwrap(), "./--force");
    assert_eq!(shell_word("a\x1b[2J".as_ref()), None);
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stars {
    by_battle: BTreeMap<u8, u8>,
}

impl DataFile for Stars {
    const NAME: &'static str = "stars";
    const VERSION: u32 = 2;

    fn merge(&mut self, other: Self) {
        self.by_battle.extend(other.by_battle);
    }
}

#[test]
fn a_damaged_data_file_is_set_aside_and_a_later_versions_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let path = Stars::path(&folders);
    let mut repairs = Vec::new();
    let earned = Stars::change(&folders, &mut repairs, |stars| _ = stars.by_battle.insert(1, 3)).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version":2,"by_battle":{"1":3}}"#);

    fs::write(&path, "{").unwrap();
    assert_eq!(Stars::read(&folders, &mut repairs).unwrap(), earned);
    assert_eq!(fs::read(folders.data.join("stars.damaged.json")).unwrap(), b"{");
    fs::write(&path, "{").unwrap();
    fs::remove_file(folders.data.join("stars.spare.json")).unwrap();
    assert_eq!(Stars::read(&folders, &mut repairs).unwrap(), Stars::default());
    assert_eq!(repairs.len(), 2);

    fs::write(&path, r#"{"version":3}"#).unwrap();
    assert!(matches!(Stars::change(&folders, &mut repairs, |_| {}), Err(DataError::TooNew(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version":3}"#);
}
