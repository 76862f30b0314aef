//! What desktops do to a window, and a screen reader.

use std::process::Stdio;

use bnv2::battle::{Match, Side};
use bnv2::sentences::battle::shot_report;

use crate::desktop::{Desktop, until};
use crate::{on_board, read};

#[test]
#[ignore = "needs a display"]
fn a_screen_reader_plays_a_whole_match_from_the_accessibility_tree() {
    let desktop = Desktop::start();
    std::fs::create_dir_all(desktop.path("config/bnv2")).unwrap();
    let settings = "rules = \"classic\"\nlevel = \"hard\"\nreduced_motion = true";
    std::fs::write(desktop.path("config/bnv2/settings.toml"), settings).unwrap();
    let mut session = desktop.command("dbus-run-session");
    session.args(["--", "/usr/bin/python3", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/screen_reader.py")]);
    session.args([env!("CARGO_BIN_EXE_bnv2"), "--lang", "en", "--seed", "1", "--record", "heard.replay"]);
    let heard = std::fs::File::create(desktop.path("heard.txt")).unwrap();
    assert!(session.env("XDG_RUNTIME_DIR", desktop.home.path()).stdout(heard).status().unwrap().success());

    let heard = std::fs::read_to_string(desktop.path("heard.txt")).unwrap();
    let state = Match::after(&read(&desktop.path("heard.replay")).events);
    assert!(state.ending.is_some() && heard.contains("button: PLAY") && heard.contains("announced: Them: "), "{heard}");
    for shot in state.shots_by(Side::Player) {
        assert!(heard.contains(&format!("You: {} {}", shot.target, shot_report(shot).unwrap())), "{heard}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_match_outlives_its_monitor() {
    let desktop = Desktop::start();
    let window = desktop.open(desktop.game("solo --record solo.replay").stdin(Stdio::null()));
    desktop.xdotool("key --delay 700 space j");
    let run = |words: &str| {
        let (program, words) = words.split_once(' ').unwrap();
        desktop.command(program).args(words.split(' ')).stderr(Stdio::null()).status().unwrap()
    };
    run("xrandr --output screen --off");
    assert!(run(&format!("xprop -id {} -f _XSETTINGS_SETTINGS 8s -set _XSETTINGS_SETTINGS b", window.id)).success());
    desktop.click(&window, on_board(Side::Opponent, 3, 3));
    desktop.xdotool("key j");
    until("a shot", || Match::after(&read(&desktop.path("solo.replay")).events).shots.pop());
}

#[test]
#[ignore = "needs a display"]
fn the_window_fits_the_screen_and_can_shrink_at_any_scale_factor() {
    // The screen is 800 pixels high.
    let desktop = Desktop::start();
    for factor in ["1.5", "2", "4"] {
        let window = desktop.open(desktop.game("").env("WINIT_X11_SCALE_FACTOR", factor));
        let height =
            || desktop.xdotool(&format!("getwindowgeometry {}", window.id)).rsplit('x').next()?.parse::<u32>().ok();
        until("a window that fits", || height().filter(|&height| height <= 720));
        desktop.xdotool(&format!("windowsize {} 100 100", window.id));
        until("the least size", || height().filter(|height| (390..=410).contains(height)));
    }
}

#[test]
#[ignore = "needs a display"]
fn sigterm_closes_a_dojo_recording() {
    let desktop = Desktop::start();
    let mut window = desktop.open(&mut desktop.game("dojo --record take.replay"));
    desktop.xdotool("key j sleep 3");
    assert!(desktop.command("kill").arg(window.process.0.id().to_string()).status().unwrap().success());
    window.process.wait();
    let opened = bnv2::replay_files::open(&desktop.path("take.replay"), &bnv2::keys::ComboBook::built_in()).unwrap();
    assert!(opened.warnings.is_empty() && opened.replay.keys.presses().len() == 1);
}

#[test]
#[ignore = "needs a display"]
fn the_caps_follow_a_change_of_layout() {
    let desktop = Desktop::start();
    // A first key makes the test keyboard the active one, which the layout is then set for.
    let window = desktop.open(&mut desktop.game("dojo"));
    desktop.xdotool("key q sleep 1");
    let caps = || desktop.count(&window, [720, 520, 160, 40], |[r, g, b]| r.min(g).min(b) > 150);
    let before = caps();
    assert!(desktop.command("setxkbmap").arg("fr").status().unwrap().success());
    until("other labels", || (caps() != before).then_some(()));
}
