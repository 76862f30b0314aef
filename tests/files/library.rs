//! Listing, renaming and deleting the replays in a folder.

use std::fs;
use std::path::PathBuf;

use bnv2::battle::Outcome;
use bnv2::keys::ComboBook;
use bnv2::replay::{Format, Replay, encode};
use bnv2::replay_files::library::{delete, path_for, rename, scan};
use bnv2::replay_files::{Recorder, ReplayError, file_name};
use bnv2::storage::Existing;
use bnv2::storage::files_in;

use crate::support::recording;

#[test]
fn the_newest_comes_first_and_a_bad_file_spoils_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    for (name, date) in [("a.replay", 20), ("b.REPLAY", 30), ("c.replay", 10), ("notes.txt", 40)] {
        let replay = Replay { date: Some(date), ..recording() };
        fs::write(folder.path().join(name), encode(&replay, Format::Recording).unwrap()).unwrap();
    }
    fs::write(folder.path().join("bad.replay"), "rubbish").unwrap();
    fs::create_dir(folder.path().join("folder.replay")).unwrap();

    let entries = scan(folder.path(), &ComboBook::built_in());
    let listed: Vec<_> = entries.iter().map(|entry| entry.path.file_stem().unwrap()).collect();
    assert_eq!(listed, ["bad", "b", "a", "c"]);
    assert!(entries[0].summary.is_err());
    let summary = entries[1].summary.as_ref().unwrap();
    assert_eq!(summary.duration, 1800);
    assert_eq!(summary.presses, 6);
    assert_eq!(summary.combos, 1);
    assert!(summary.complete);
    let battle = summary.battle.as_ref().unwrap();
    assert_eq!(battle.opponent_title(), "Bruno");
    assert_eq!(battle.outcome, Outcome::Won);
    assert_eq!(battle.shots, 1);
    assert!(scan(&folder.path().join("missing"), &ComboBook::built_in()).is_empty());
}

#[test]
fn renaming_never_overwrites_or_leaves_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["a.replay", "b.replay"].map(|name| folder.path().join(name));
    fs::write(&a, "a").and_then(|()| fs::write(&b, "b")).unwrap();
    assert!(matches!(rename(&a, "b"), Err(ReplayError::NameTaken(_))));
    for name in ["", "..", "../out", "in/side", "back\\slash", "/elsewhere", "CON", "nul.replay", "Com1 .x"] {
        assert!(matches!(rename(&a, name), Err(ReplayError::BadName(_) | ReplayError::UnportableName(_))), "{name}");
    }
    assert_eq!(rename(&a, "a").unwrap(), a);
    let renamed = rename(&a, "round 1.5").unwrap();
    assert_eq!(renamed, folder.path().join("round 1.5.replay"));
    assert!(rename(&a, "gone").is_err());
    assert_eq!([renamed, b].map(|path| fs::read_to_string(path).unwrap()), ["a", "b"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_recording_in_progress_is_neither_renamed_nor_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("live.replay");
    let recorder = Recorder::create(&path, Existing::Keep).unwrap();
    assert!(matches!(rename(&path, "other"), Err(ReplayError::InUse(_))));
    assert!(matches!(delete(&path), Err(ReplayError::InUse(_))));
    drop(recorder);
    delete(&path).unwrap();
    assert!(!path.exists());
}

#[test]
fn a_name_may_change_in_letter_case_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [small, capital] = ["take.replay", "Take.replay"].map(|name| folder.path().join(name));
    fs::write(&small, "mine").unwrap();
    assert_eq!(rename(&small, "Take").unwrap(), capital);
    assert_eq!(files_in(folder.path()), [capital.as_path()]);

    // Where case does tell names apart, the other name may be another file's.
    if fs::File::create_new(&small).is_ok() {
        assert!(matches!(rename(&capital, "take"), Err(ReplayError::NameTaken(_))));
        assert_eq!(fs::read(&capital).unwrap(), b"mine");
        assert_eq!(files_in(folder.path()).len(), 2);
    }
}

#[test]
fn whatever_name_is_saved_under_the_library_lists_it() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["take v1.5", "a.txt", "b.", "c.REPLAY", " \"d\" ", ".replay", "con Ana", "com10"];
    for name in names {
        fs::write(path_for(folder.path(), name).unwrap(), "").unwrap();
    }
    assert_eq!(scan(folder.path(), &ComboBook::built_in()).len(), names.len());
    assert!(folder.path().join("take v1.5.replay").exists());
    let elsewhere = folder.path().join("other").join("e");
    assert_eq!(path_for(folder.path(), elsewhere.to_str().unwrap()).unwrap(), elsewhere.with_extension("replay"));
}

#[test]
fn a_recording_that_is_removed_or_replaced_is_not_called_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("live.replay");
    let mut recorder = Recorder::create(&path, Existing::Keep).unwrap();
    recorder.flush().unwrap();
    fs::remove_file(&path).unwrap();
    assert!(recorder.flush().unwrap_err().to_string().contains("removed"));
    fs::write(&path, "another").unwrap();
    assert!(recorder.finish(10).is_err());
}

#[test]
fn a_file_name_loses_its_quotes_and_gains_an_extension() {
    for (typed, name) in [
        ("a", "a.replay"),
        (" \"my combo\" \r\n", "my combo.replay"),
        ("'a.bin'", "a.bin"),
        ("v1.0/a", "v1.0/a.replay"),
        ("a.", "a.replay"),
        ("it's", "it's.replay"),
    ] {
        assert_eq!(file_name(typed), Some(PathBuf::from(name)));
    }
    for typed in ["", "  ", "\"\"", "folder/", "..", "a\0b"] {
        assert_eq!(file_name(typed), None, "{typed}");
    }
}
