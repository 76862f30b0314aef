//! Whole files, and text that is fit to show.

use std::fs;

use bnv2::storage::{Existing, FileError, read, shell_word, vacant, write};
use bnv2::text::{clock, tidy};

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
