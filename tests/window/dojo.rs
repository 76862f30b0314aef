//! Real key presses in the dojo, and what its recording holds of them.

use bnv2::keys::{KeyClock, KeyTrack, spell};
use test_support::desktop::{Area, Colour, Desktop, Press, Window, keycode};
use test_support::{wait_for, wait_until};

use crate::viewing::{is_blue, replay_so_far};

const LEARN_BUTTON: (i32, i32) = (1205, 497);
/// Where the name of a new combo is typed.
const NAME_FIELD: (i32, i32) = (1140, 364);
const PATH_OF_FIREBALL: Area = Area { left: 440, top: 200, width: 300, height: 200 };
/// Where the recording light is in a window of 800 by 600.
const RECORDING_LIGHT: Area = Area { left: 650, top: 0, width: 100, height: 48 };
const RECORDING_LIGHT_COLOUR: Colour = [0xFF, 0xA5, 0x9B];

fn dojo() -> (Desktop, Window) {
    let desktop = Desktop::start();
    let window = desktop.open(&mut desktop.game("dojo --record take.replay"));
    (desktop, window)
}

/// Closes the dojo, and gives its keys, both spelled out and whole.
fn finish(desktop: &Desktop, window: Window) -> (String, KeyTrack) {
    desktop.xdotool("sleep 1");
    desktop.close(window);
    let track = replay_so_far(&desktop.home().path("take.replay")).keys;
    (spell(&track.presses().iter().map(|press| press.key).collect::<Vec<_>>()), track)
}

#[test]
#[ignore = "needs a display"]
fn a_hadouken_with_overlapping_holds_is_in_the_file_and_plays_back() {
    let (desktop, window) = dojo();
    let real = desktop.perform(&[
        Press { keycode: keycode::D, at_ms: 0, held_ms: 130 },
        Press { keycode: keycode::S, at_ms: 80, held_ms: 150 },
        Press { keycode: keycode::D, at_ms: 170, held_ms: 120 },
        Press { keycode: keycode::J, at_ms: 250, held_ms: 90 },
    ]);
    let (keys, track) = finish(&desktop, window);
    assert_eq!(keys, "DSDJ");
    assert_eq!(track.combos()[0].name, "Hadouken");
    assert_eq!(track.clock(), Some(KeyClock::X11));
    assert!(track.presses().windows(2).all(|pair| pair[1].at < pair[0].at + pair[0].held.unwrap()));
    let mut errors: Vec<f64> =
        track.presses().iter().zip(real).map(|(press, real)| (press.held.unwrap() as f64 - real).abs()).collect();
    errors.sort_by(f64::total_cmp);
    assert!(errors[1] <= 2.0, "{errors:?}");

    let mut replay = desktop.open(&mut desktop.game("replay play take.replay --speed 0.2 --quit-at-end"));
    let fireball = || desktop.count_pixels(&replay, PATH_OF_FIREBALL, is_blue) > 500;
    assert!(!fireball());
    wait_until("the fireball flies", fireball);
    assert!(replay.process.wait().success());
}

#[test]
#[ignore = "needs a display"]
fn a_key_that_repeats_is_one_press_and_caps_lock_changes_nothing() {
    let (desktop, window) = dojo();
    desktop.perform(&[Press { keycode: keycode::W, at_ms: 0, held_ms: 1500 }]);
    desktop.xdotool("key Caps_Lock");
    desktop.perform(&[
        Press { keycode: keycode::K, at_ms: 0, held_ms: 60 },
        Press { keycode: keycode::S, at_ms: 400, held_ms: 60 },
    ]);
    desktop.xdotool("key Caps_Lock");
    let (keys, track) = finish(&desktop, window);
    assert_eq!(keys, "WKS");
    assert!(track.presses()[0].held.unwrap() >= 1490);
}

#[test]
#[ignore = "needs a display"]
fn losing_the_focus_releases_a_held_key() {
    let (desktop, window) = dojo();
    let other = desktop.open(&mut desktop.game("--no-record"));
    desktop.focus(&window);
    desktop.xdotool("keydown d sleep 0.3");
    desktop.focus(&other);
    wait_for("the release", || replay_so_far(&desktop.home().path("take.replay")).keys.presses().first()?.held);
    desktop.xdotool("keyup d key s");
    desktop.focus(&window);
    desktop.xdotool("key k");
    let (keys, track) = finish(&desktop, window);
    assert_eq!(keys, "DK");
    assert!(track.presses()[0].held.unwrap() >= 290);
}

#[test]
#[ignore = "needs a display"]
fn typing_in_a_text_field_records_nothing() {
    let (desktop, window) = dojo();
    desktop.click(&window, LEARN_BUTTON);
    desktop.xdotool("sleep 1 key --delay 200 k k l");
    desktop.click(&window, NAME_FIELD);
    desktop.xdotool("sleep 1 type --delay 120 Wasabi");
    desktop.xdotool("key Return sleep 1 key j");
    assert_eq!(finish(&desktop, window).0, "KKLJ");
    assert!(desktop.home().read_text("bnv2/combos.toml").contains("Wasabi"));
}

#[test]
#[ignore = "needs a display"]
fn a_still_window_is_laid_out_again_when_it_is_resized() {
    let (desktop, window) = dojo();
    desktop.xdotool(&format!("sleep 2 windowsize {} 800 600", window.id));
    expect_the_layout_of_800_by_600(&desktop, &window);
}

#[test]
#[ignore = "needs a display"]
fn a_window_is_still_drawn_after_its_corner_is_dragged_about() {
    let (desktop, window) = dojo();
    let drag =
        |step| format!("windowsize {} {} {} sleep 0.02", window.id, 640 + step * 97 % 600, 480 + step * 53 % 200);
    desktop.xdotool(&(0..100).map(drag).collect::<Vec<_>>().join(" "));
    desktop.xdotool(&format!("windowsize {} 800 600 sleep 1", window.id));
    expect_the_layout_of_800_by_600(&desktop, &window);
    desktop.close(window);
}

fn expect_the_layout_of_800_by_600(desktop: &Desktop, window: &Window) {
    let is_the_light = |colour| colour == RECORDING_LIGHT_COLOUR;
    wait_until("the recording light shows", || desktop.count_pixels(window, RECORDING_LIGHT, is_the_light) > 20);
}
