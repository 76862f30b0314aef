//! A session on its own thread, as the window drives it.

use std::path::{Path, PathBuf};
use std::time::Instant;

use bnv2::battle::{BySide, Figures};
use bnv2::battle::{Level, Match, Outcome, Ruleset, Side};
use bnv2::duel::{Intent, Phase, Status};
use bnv2::keys::{ComboBook, Key, KeyClock};
use bnv2::replay_files::Recorder;
use bnv2::session::{self, Against, Handle, Overrides, RecordTo, Session, Update};
use bnv2::settings::Settings;
use bnv2::storage::{Existing, Folders};
use test_support::{Home, Socket, free_port, wait_until};

use crate::support::{assert_agreed, sector};

const SOLO: Against = Against::Computer { level: Level::EASY, rules: Ruleset::CLASSIC };

/// A session, and what a window would know of it.
struct Window {
    handle: Handle,
    state: Match,
    status: Status,
    recording: Option<PathBuf>,
    failure: Option<String>,
}

impl Window {
    fn open(home: &Home, against: Against, record: Option<&str>) -> Self {
        Self::beside_console(false, home, against, record)
    }

    fn beside_console(console: bool, home: &Home, against: Against, record: Option<&str>) -> Self {
        let record = record.map_or(RecordTo::Library, |name| RecordTo::File(home.path(name), Existing::Keep));
        let bind = Some([127, 0, 0, 1].into());
        let folders = folders(home);
        let overrides = Overrides { seed: Some(1), record, bind, ..Overrides::default() };
        let plan = overrides.plan(against, &Settings::default(), &folders);
        let handle = Session::open(plan, ComboBook::built_in()).unwrap().spawn(console, || {});
        Self { handle, state: Match::default(), status: Status::default(), recording: None, failure: None }
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        wait_until("the window has what it expects", || {
            for update in self.handle.updates() {
                match update {
                    Update::Event(event) => self.state.apply(&event),
                    Update::Status(status) => self.status = status,
                    Update::Recording(path) => self.recording = path,
                    Update::Failed(error) => self.failure = Some(error.to_string()),
                    _ => {}
                }
            }
            is_done(self)
        });
    }

    fn place_fleet(&mut self) {
        self.wait_until(|window| window.status.phase.is_placing());
        for intent in [Intent::Shuffle, Intent::Ready] {
            self.handle.send(intent);
        }
        self.wait_until(|window| window.state.ready);
    }

    fn key(&self, key: Key, down: bool) {
        self.handle.key(key, down, Instant::now(), KeyClock::Frame);
    }
}

fn folders(home: &Home) -> Folders {
    Folders::under(&home.path("user"))
}

#[test]
fn each_solo_rematch_swaps_who_starts() {
    let home = Home::new();
    let overrides = Overrides { record: RecordTo::Nowhere, ..Overrides::default() };
    let mut plan = overrides.plan(SOLO, &Settings::default(), &folders(&home));
    for starter in [Side::Opponent, Side::Player, Side::Opponent] {
        plan = Session::open(plan, ComboBook::built_in()).unwrap().again().unwrap();
        assert_eq!(plan.starter, starter);
    }
}

#[test]
fn a_window_that_is_not_listening_delays_no_answer_and_loses_no_event() {
    let home = Home::new();
    let local_port = free_port();
    let figures = Figures::default();
    let host = "127.0.0.1".into();
    let against = Against::Classic { figures, local_port, host, remote_port: free_port() };
    let mut window = Window::open(&home, against, Some("m.replay"));
    window.place_fleet();
    for step in 0..3000 {
        window.handle.send(Intent::Aim(sector(0, (step % 2) as u8)));
    }
    wait_until("every move of the cursor is recorded", || home.recording("m.replay").replay.events.len() > 3000);
    let mut peer = Socket::dial(local_port);
    peer.write("Disparo:5:5");
    assert!(peer.read_line().ends_with(":5:5\n"));
    window.wait_until(|window| window.state.answers(Side::Opponent).count() == 1);
    assert_eq!(window.state, home.recorded("m.replay"));
    drop(window);
    assert!(peer.read_line().is_empty());
    assert!(home.recording("m.replay").warnings.is_empty());
}

#[test]
fn a_console_that_cannot_print_stops_no_answer_behind_a_window() {
    let home = Home::new();
    let local_port = free_port();
    let _blocked = std::io::stdout().lock();
    let figures = Figures::default();
    let host = "127.0.0.1".into();
    let against = Against::Classic { figures, local_port, host, remote_port: free_port() };
    let mut window = Window::beside_console(true, &home, against, None);
    window.place_fleet();
    let mut peer = Socket::dial(local_port);
    peer.write("Disparo:5:5");
    assert!(peer.read_line().ends_with(":5:5\n"));
}

#[test]
fn a_recording_waits_for_the_release_of_its_last_key_but_invents_none() {
    let home = Home::new();
    let mut window = Window::open(&home, SOLO, Some("m.replay"));
    for key in [Key::Shift, Key::K] {
        window.key(key, true);
    }
    window.handle.send(Intent::Resign);
    for (key, down) in [(Key::K, false), (Key::D, true)] {
        window.key(key, down);
    }
    window.wait_until(|window| window.status.phase == Phase::Over && !Recorder::is_in_use(&home.path("m.replay")));
    let opened = home.recording("m.replay");
    let presses = Vec::from_iter(opened.replay.keys.presses().iter().map(|press| (press.key, press.held.is_some())));
    assert_eq!(presses, vec![(Key::Shift, false), (Key::K, true)]);
    assert_eq!(opened.warnings, vec![]);
}

#[test]
fn a_rematch_gets_a_numbered_recording_that_can_be_resumed() {
    let home = Home::new();
    let port = free_port();
    let mut host =
        Window::open(&home, Against::Host { port, password: None, rules: Ruleset::GRAND }, Some("host.replay"));
    let against = Against::Join { address: format!("127.0.0.1:{port}"), password: None };
    let mut guest = Window::open(&home, against, Some("guest.replay"));
    host.place_fleet();
    guest.place_fleet();
    host.handle.send(Intent::Resign);
    for window in [&mut host, &mut guest] {
        window.wait_until(|window| window.status.phase == Phase::Over);
        window.handle.send(Intent::Rematch);
    }
    host.place_fleet();
    guest.place_fleet();
    assert_eq!(guest.recording, Some(home.path("guest-2.replay")));

    drop(guest);
    let mut guest = Window::open(&home, Against::Resume(home.path("guest-2.replay")), None);
    guest.handle.send(Intent::Resign);
    for window in [&mut host, &mut guest] {
        window.wait_until(|window| window.status.score == BySide::both(1));
    }
    for (suffix, outcome) in [("", Outcome::Lost), ("-2", Outcome::Won)] {
        let [host, guest] = ["host", "guest"].map(|side| home.recorded(format!("{side}{suffix}.replay")));
        assert_agreed(&host, &guest);
        assert_eq!(host.outcome(), outcome);
    }
}

#[test]
fn an_unfinished_match_is_offered_only_while_no_copy_has_it_open() {
    let home = Home::new();
    let unfinished = || session::unfinished(&folders(&home)).map(|path| path.file_name().unwrap().to_owned());
    let mut window = Window::open(&home, SOLO, None);
    window.place_fleet();
    window.handle.send(Intent::Fire(sector(0, 0)));
    window.wait_until(|window| !window.state.shots.is_empty());
    let path = window.recording.clone().unwrap();
    assert_eq!(unfinished(), None);
    drop(window);
    assert_eq!(unfinished().as_deref(), Path::file_name(&path));
    Window::open(&home, Against::Resume(path), None).handle.send(Intent::Resign);
    assert_eq!(unfinished(), None);
}

#[test]
fn a_match_that_is_taken_over_goes_into_a_new_recording_that_can_be_resumed() {
    let home = Home::new();
    home.run("solo --auto normal --record old.replay", 0);
    let (old, events) = (home.recorded("old.replay"), home.recording("old.replay").replay.events);
    let mut window =
        Window::open(&home, Against::TakeOver { events, shots: 6, level: Level::HARD }, Some("new.replay"));
    window.wait_until(|window| window.status.phase == Phase::YourTurn);
    drop(window);
    Window::open(&home, Against::Resume(home.path("new.replay")), None).handle.send(Intent::Resign);
    let new = home.recorded("new.replay");
    assert_eq!(new.shots[..], old.shots[..6]);
    assert_eq!(new.opponent_fleet, old.opponent_fleet);
    assert_eq!(home.recorded("old.replay"), old);
}

#[test]
fn an_unknown_host_arrives_as_a_failure_and_leaves_no_file_in_the_way() {
    let home = Home::new();
    let figures = Figures::default();
    let host = "no..host".into();
    let against = Against::Classic { figures, local_port: free_port(), host, remote_port: 1 };
    let mut window = Window::open(&home, against, Some("m.replay"));
    window.wait_until(|window| window.failure.as_ref().is_some_and(|words| words.contains("no..host")));
    drop(window);
    assert!(!home.path("m.replay").exists());
}
