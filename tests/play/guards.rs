//! No command writes over its own input, or over a recording in progress, under any of its names.

use std::fs;

use bnv2::replay_files::Recorder;
use bnv2::storage::{self, Existing};
use test_support::Home;

/// Gives `k.replay` further names, and lists them all.
fn names_of_one_file(home: &Home) -> [&'static str; 4] {
    fs::create_dir(home.path("folder")).unwrap();
    std::os::unix::fs::symlink("k.replay", home.path("soft.replay")).unwrap();
    fs::hard_link(home.path("k.replay"), home.path("hard.replay")).unwrap();
    ["k.replay", "folder/../k.replay", "soft.replay", "hard.replay"]
}

#[test]
fn no_command_destroys_its_own_input() {
    let home = Home::with_figure();
    home.run("solo --auto easy --record k.replay", 0);
    let before = home.read("k.replay");
    for name in names_of_one_file(&home) {
        for words in [
            format!("replay export k.replay {name}"),
            format!("replay convert k.replay {name} --format plain"),
            format!("replay play k.replay --record {name}"),
            format!("k.replay ship.dat ship.dat 1 127.0.0.1 2 --record {name}"),
        ] {
            let said = home.run(&format!("{words} --force"), 1).stderr();
            assert!(said.contains("is the file being read"), "{words}: {said}");
            assert_eq!(home.read(name), before, "{words}");
        }
    }
}

#[test]
fn a_file_is_converted_in_place_when_nothing_is_lost() {
    let home = Home::new();
    home.run("replay create k.replay --keys Hadouken --duration 400", 0);
    let before = home.recording("k.replay");
    home.run("replay convert k.replay k.replay --format timed --force", 0);
    let after = home.recording("k.replay");
    assert_eq!(after.version, 2);
    assert_eq!(after.replay, before.replay);
}

#[test]
fn nothing_writes_over_a_recording_in_progress() {
    let home = Home::new();
    home.run("replay create other.replay --keys J --duration 400", 0);
    let _recorder = Recorder::create(&home.path("k.replay"), Existing::Keep).unwrap();
    let before = home.read("k.replay");
    for name in names_of_one_file(&home) {
        for (words, status) in [
            (format!("replay create {name} --keys J --duration 5"), 1),
            (format!("replay convert other.replay {name}"), 1),
            (format!("solo --auto easy --record {name}"), 0),
        ] {
            let said = home.run(&format!("{words} --force"), status).stderr();
            assert!(said.contains("is recording into it"), "{words}: {said}");
        }
        // An export asks before it draws, and is asked again when it writes.
        let path = home.path(name);
        for refused in
            [storage::check_writable(&path, Existing::Replace), storage::write(&path, b"GIF", Existing::Replace)]
        {
            assert!(refused.is_err());
        }
        assert_eq!(fs::read(path).unwrap(), before);
    }
}
