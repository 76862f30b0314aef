//! What desktops do to a window, and a screen reader.

use std::process::Stdio;

use bnv2::battle::{Match, Side};
use bnv2::sentences::battle::shot_report;
use test_support::desktop::{Area, Colour, Desktop};
use test_support::{assert_contains, game_path, wait_for, wait_until};

use crate::viewing::{replay_so_far, while_firing};

/// The top row of the keyboard that the dojo draws.
const KEY_CAPS: Area = Area { left: 720, top: 520, width: 160, height: 40 };

#[test]
#[ignore = "needs a display"]
fn a_screen_reader_plays_a_whole_match_from_the_accessibility_tree() {
    let desktop = Desktop::start();
    let settings = "rules = \"classic\"\nlevel = \"hard\"\nreduced_motion = true";
    desktop.home().write("bnv2/settings.toml", settings);
    let mut session = desktop.command("dbus-run-session");
    session.args(["--", "/usr/bin/python3", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/screen_reader.py")]);
    session.arg(game_path()).args(["--lang", "en", "--seed", "1", "--record", "heard.replay"]);
    let heard = std::fs::File::create(desktop.home().path("heard.txt")).unwrap();
    assert!(session.env("XDG_RUNTIME_DIR", desktop.home().root()).stdout(heard).status().unwrap().success());

    let heard = desktop.home().read_text("heard.txt");
    let state = Match::after(&replay_so_far(&desktop.home().path("heard.replay")).events);
    assert!(state.ending.is_some(), "{heard}");
    assert_contains(&heard, "button: PLAY");
    assert_contains(&heard, "announced: Them: ");
    for shot in state.shots_by(Side::Player) {
        assert_contains(&heard, &format!("You: {} {}", shot.target, shot_report(shot).unwrap()));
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
    desktop.click(&window, while_firing(3, 3));
    desktop.xdotool("key j");
    wait_for("a shot", || Match::after(&replay_so_far(&desktop.home().path("solo.replay")).events).shots.pop());
}

#[test]
#[ignore = "needs a display"]
fn the_window_fits_the_screen_and_can_shrink_at_any_scale_factor() {
    // The screen is 800 pixels high.
    let desktop = Desktop::start();
    for factor in ["1.5", "2", "4"] {
        let window = desktop.open(desktop.game("").env("WINIT_X11_SCALE_FACTOR", factor));
        let height = || {
            let geometry = desktop.xdotool(&format!("getwindowgeometry {}", window.id));
            let (_, height) = geometry.rsplit_once('x')?;
            height.parse::<u32>().ok()
        };
        wait_for("a window that fits", || height().filter(|&height| height <= 720));
        desktop.xdotool(&format!("windowsize {} 100 100", window.id));
        wait_for("the least size", || height().filter(|height| (390..=410).contains(height)));
    }
}

#[test]
#[ignore = "needs a display"]
fn sigterm_closes_a_dojo_recording() {
    let desktop = Desktop::start();
    let mut window = desktop.open(&mut desktop.game("dojo --record take.replay"));
    desktop.xdotool("key j sleep 3");
    assert!(desktop.command("kill").arg(window.process.id().to_string()).status().unwrap().success());
    window.process.wait();
    let opened = desktop.home().recording("take.replay");
    assert!(opened.warnings.is_empty());
    assert_eq!(opened.replay.keys.presses().len(), 1);
}

#[test]
#[ignore = "needs a display"]
fn the_caps_follow_a_change_of_layout() {
    let desktop = Desktop::start();
    // A first key makes the test keyboard the active one, which the layout is then set for.
    let window = desktop.open(&mut desktop.game("dojo"));
    desktop.xdotool("key q sleep 1");
    let is_lettering = |colour: Colour| colour.iter().all(|&part| part > 150);
    let lettering = || desktop.count_pixels(&window, KEY_CAPS, is_lettering);
    let before = lettering();
    assert!(desktop.command("setxkbmap").arg("fr").status().unwrap().success());
    wait_until("the labels change", || lettering() != before);
}
