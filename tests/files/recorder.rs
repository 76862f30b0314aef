//! Writing a recording while it is played, and going on with one.

use std::fs;
use std::path::{Path, PathBuf};

use bnv2::Timed;
use bnv2::keys::{Key, KeyEvent};
use bnv2::replay::{DecodeError, Format, Replay, Warning, encode};
use bnv2::replay_files::{Recorder, ReplayError};
use bnv2::storage::{self, Existing, FileError, Folders};
use tempfile::TempDir;

use crate::support::{open, pressed, recording, spread};

const SHIFT: Timed<KeyEvent> = Timed { at: 5000, what: KeyEvent::Down(Key::Shift) };

/// A path to record to, and the folder that must be kept for as long.
fn vacant_path() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.replay");
    (folder, path)
}

/// Why a file of these bytes cannot be continued. It must be left as it was.
fn refusal(path: &Path, bytes: &[u8]) -> DecodeError {
    fs::write(path, bytes).unwrap();
    let Err(ReplayError::Refused(_, fault)) = Recorder::reopen(path) else { panic!("it was not refused") };
    assert_eq!(fs::read(path).unwrap(), bytes);
    fault
}

#[test]
fn what_is_recorded_is_what_opens() {
    let (_folder, path) = vacant_path();
    let whole = recording();
    let mut recorder = Recorder::create(&path, Existing::Keep).unwrap();
    for event in whole.events.iter() {
        recorder.event(event);
    }
    recorder.flush().unwrap();
    recorder.sync();
    // Windows lets nobody else read a locked file.
    if cfg!(unix) {
        let so_far = open(&path);
        assert_eq!(so_far.replay.events, whole.events);
        assert_eq!(so_far.warnings, [Warning::NotClosed]);
    }
    for key in whole.keys.events(0..whole.keys.presses().len()).iter() {
        recorder.key(key);
    }
    recorder.finish(whole.duration).unwrap();
    let opened = open(&path);
    assert!(opened.complete);
    assert!(opened.replay.date.is_some());
    assert_eq!(Replay { date: whole.date, ..opened.replay }, whole);
}

#[test]
fn a_recording_cut_anywhere_or_padded_by_a_crash_can_be_continued() {
    let (_folder, path) = vacant_path();
    let bytes = encode(&recording(), Format::Recording).unwrap();
    let cuts = (bytes.len() - 30..=bytes.len()).chain([8, 9]).map(|cut| bytes[..cut].to_vec());
    for torn in cuts.chain([[&bytes[..100], &[0; 500]].concat()]) {
        fs::write(&path, torn).unwrap();
        let (mut recorder, before) = Recorder::reopen(&path).unwrap();
        recorder.key(&SHIFT);
        recorder.finish(6000).unwrap();
        let after = open(&path);
        assert_eq!(after.warnings, []);
        assert_eq!(after.replay.duration, 6000);
        assert_eq!(pressed(&after.replay), pressed(&before) + "<SHIFT>");
        assert_eq!(after.replay.events, before.events);
    }
}

#[test]
fn what_follows_damage_is_never_erased() {
    let (_folder, path) = vacant_path();
    let bytes = encode(&recording(), Format::Recording).unwrap();
    for at in 8..bytes.len() - 16 {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x40;
        assert!(matches!(refusal(&path, &damaged), DecodeError::DamagedWithin(_)));
    }
    assert_eq!(refusal(&path, &encode(&spread("J", 9), Format::Plain).unwrap()), DecodeError::NotARecording);
}

#[test]
fn a_file_in_use_is_neither_replaced_nor_reopened() {
    let (_folder, path) = vacant_path();
    let mut recorder = Recorder::create(&path, Existing::Keep).unwrap();
    recorder.key(&SHIFT);
    recorder.flush().unwrap();
    assert!(Recorder::is_in_use(&path));
    assert!(matches!(Recorder::create(&path, Existing::Keep), Err(FileError::Exists(_))));
    assert!(Recorder::create(&path, Existing::Replace).unwrap_err().to_string().contains("recording into"));
    assert!(storage::write(&path, b"other", Existing::Replace).is_err());
    assert!(matches!(Recorder::reopen(&path), Err(ReplayError::InUse(_))));
    drop(recorder);
    assert!(!Recorder::is_in_use(&path));
    assert_eq!(pressed(&open(&path).replay), "<SHIFT>");

    Recorder::create(&path, Existing::Replace).unwrap().finish(0).unwrap();
    assert_eq!(open(&path).warnings, []);
    assert_eq!(pressed(&open(&path).replay), "");
}

#[test]
fn recordings_begun_at_once_get_a_file_each() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| Recorder::create_in_library(&folders, "../solo").unwrap());
        }
    });
    assert_eq!(fs::read_dir(folders.recordings()).unwrap().count(), 8);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_a_null_device_is_shared() {
    let mut full = Recorder::create(Path::new("/dev/full"), Existing::Replace).unwrap();
    full.key(&SHIFT);
    assert!(full.flush().unwrap_err().to_string().contains("the disk is full"));
    assert!(full.finish(0).is_err());
    for null in [Existing::Keep, Existing::Replace].map(|existing| Recorder::create(Path::new("/dev/null"), existing)) {
        null.unwrap().finish(0).unwrap();
    }
}
