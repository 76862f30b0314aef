//! Panics and the log. Both belong to a whole process, so this is a test program of its own.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use bnv2::battle::{Level, Ruleset};
use bnv2::duel::Intent;
use bnv2::keys::ComboBook;
use bnv2::log::{self, OrLog};
use bnv2::session::{Against, Handle, Overrides, RecordTo, Session, SessionError, Update};
use bnv2::settings::Settings;
use bnv2::storage::{Existing, Folders};
use test_support::{Home, Program, assert_contains, assert_lacks, sample, wait_until};

#[track_caller]
fn wait_for_update(handle: &Handle, is_wanted: impl Fn(Update) -> bool) {
    wait_until("the update comes", || handle.updates().any(&is_wanted));
}

#[test]
fn a_panic_finishes_the_recording_tells_the_player_and_is_logged_without_its_text() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let log = || fs::read_to_string(folders.data.join("bnv2.log")).unwrap();
    log::install(&folders);
    assert!(!folders.data.exists());

    static BREAKS: AtomicBool = AtomicBool::new(false);
    for thread_name in ["session", "other"] {
        let path = home.path().join(thread_name);
        let overrides = Overrides { record: RecordTo::File(path.clone(), Existing::Keep), ..Overrides::default() };
        let against = Against::Computer { level: Level::EASY, rules: Ruleset::CLASSIC };
        let session = Session::open(overrides.plan(against, &Settings::default(), &folders), ComboBook::built_in());
        let handle = session.unwrap().spawn(false, || assert!(!BREAKS.swap(false, Ordering::SeqCst)));
        wait_for_update(&handle, |update| matches!(update, Update::Status(_)));
        if thread_name == "session" {
            BREAKS.store(true, Ordering::SeqCst);
            handle.send(Intent::Shuffle);
        } else {
            let password = String::from("sardina");
            let breaks = thread::Builder::new().name(thread_name.into()).spawn(move || panic!("{password}"));
            assert!(breaks.unwrap().join().is_err());
        }
        wait_for_update(&handle, |update| matches!(update, Update::Failed(SessionError::Crashed)));
        assert!(bnv2::replay_files::open(&path, &ComboBook::built_in()).unwrap().complete);
        assert!(log().contains(&format!("panicked in Some({thread_name:?}) at tests")), "{}", log());
    }
    assert!(!log().contains("sardina"));

    tracing::warn!(target: "bevy_egui::input", clipboard = "secret", "cannot paste secret");
    tracing::warn!(target: "iroh", "a secret address");
    bnv2::storage::read(&home.path().join("secret"), 1).or_log("read a file");
    Err::<(), _>(std::io::Error::other("secret")).or_log("read a peer");
    Err::<(), _>(String::from("secret")).or_log("do the rest");
    for kept in ["bevy_egui::input", "cannot read a file", "os error 2", "cannot read a peer", "cannot do the rest"] {
        assert!(log().contains(kept), "{}", log());
    }
    assert!(!log().contains("secret"), "{}", log());
    for _ in 0..2000 {
        tracing::warn!(target: "bnv2", "{:1000}", "");
    }
    let logs = ["bnv2.log", "bnv2.log.old"].map(|name| folders.data.join(name).metadata().unwrap().len());
    assert!(logs.iter().sum::<u64>() < 520 << 10);
}

#[test]
fn only_a_match_makes_a_log_and_it_holds_nothing_that_was_typed() {
    let home = Home::new();
    let logged_by = |command: &mut Command| Program::start(command.env("RUST_LOG", "info")).finish(0).stderr();
    assert_eq!(logged_by(home.game("replay info").arg(sample("recording.replay"))), "");
    assert_eq!(fs::read_dir(home.root()).unwrap().count(), 0);

    assert_contains(&logged_by(&mut home.game("solo --no-window --auto easy --name Sardina")), "a match begins: Solo");
    assert_contains(&home.log(), env!("CARGO_PKG_VERSION"));
    assert_lacks(&home.log(), "Sardina");
}
