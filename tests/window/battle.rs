//! Whole matches between real windows.

use bevy_egui::egui::{Pos2, Rect, vec2};
use bnv2::battle::{Event, Match, Outcome, Side};
use bnv2::game::{Arrangement, Places};
use bnv2::keys::spell;
use test_support::desktop::{Area, Desktop, Press, keycode};
use test_support::{free_port, wait_for, wait_until};

use crate::viewing::{
    HEIGHT, WIDTH, expect_marker, in_result, in_theatre, is_blue, is_green, is_red, replay_so_far, while_firing,
    while_placing,
};

/// The button that ends the placing.
const START_BUTTON: (i32, i32) = (220, 165);
const BOARD_IN_THEATRE: Area = Area { left: 500, top: 150, width: 400, height: 440 };

#[test]
#[ignore = "needs a display"]
fn two_windows_play_a_whole_match_by_mouse_and_by_keys_and_then_its_replay() {
    let desktop = Desktop::start();
    let ships = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ships/classic");
    let open = |name: &str, ours: u16, theirs: u16, left: i32| {
        let mut command = desktop.game(&format!("--name {name} --record {name}.replay"));
        command.args(["carrier", "cruiser", "submarine"].map(|ship| format!("{ships}/{ship}.dat")));
        let window = desktop.open(command.args([&ours.to_string(), "127.0.0.1", &theirs.to_string()]));
        desktop.xdotool(&format!("windowmove --sync {} {left} 0", window.id));
        window
    };
    let mouse_port = free_port();
    let keys_port = free_port();
    let mouse = open("mouse", mouse_port, keys_port, 0);
    let keys = open("keys", keys_port, mouse_port, 1300);
    let title = |id: u32| desktop.xdotool(&format!("getwindowname {id}"));
    assert_ne!(title(mouse.id), title(keys.id));
    let state = |name: &str| Match::after(&replay_so_far(&desktop.home().path(format!("{name}.replay"))).events);
    let answered = |name: &str, count: usize| {
        wait_until("the shot is answered", || state(name).answers(Side::Player).count() == count);
    };

    // From the middle, 4,5: the carrier there, the cruiser at 4,6 and the submarine at 4,7.
    desktop.xdotool("key --delay 700 j w j w j j");
    wait_until("the keyboard's player is ready", || state("keys").ready);
    desktop.focus(&mouse);
    for (x, y) in [(0, 0), (0, 2), (5, 7)] {
        desktop.click(&mouse, while_placing(x, y));
    }
    desktop.click(&mouse, START_BUTTON);
    wait_until("the mouse's player is ready", || state("mouse").ready);

    for (turn, (x, y)) in [(9, 9), (4, 5), (5, 5), (6, 5), (4, 6), (5, 6), (4, 7)].into_iter().enumerate() {
        desktop.focus(&mouse);
        desktop.click(&mouse, while_firing(x, y));
        answered("mouse", turn + 1);
        if turn < 6 {
            desktop.focus(&keys);
            desktop.xdotool("key --delay 700 Right j");
            answered("keys", turn + 1);
        }
    }
    wait_for("both endings", || state("mouse").ending.and(state("keys").ending));
    assert_eq!([state("mouse").outcome(), state("keys").outcome()], [Outcome::Won, Outcome::Lost]);
    expect_marker(&desktop, &mouse, in_result(Side::Opponent, 9, 9), is_blue);
    expect_marker(&desktop, &keys, in_result(Side::Player, 9, 9), is_green);
    expect_marker(&desktop, &keys, in_result(Side::Player, 4, 7), is_red);
    expect_marker(&desktop, &keys, in_result(Side::Opponent, 5, 7), is_red);
    desktop.close(keys);
    desktop.close(mouse);
    let presses = replay_so_far(&desktop.home().path("keys.replay")).keys;
    assert_eq!(presses.presses().iter().map(|press| press.key.name()).collect::<String>(), "JWJWJJDJDJDJDJDJDJ");

    let replay = desktop.open(&mut desktop.game("replay play mouse.replay --speed 4"));
    assert_eq!(desktop.count_pixels(&replay, BOARD_IN_THEATRE, is_red), 0);
    expect_marker(&desktop, &replay, in_theatre(0, 9, 9), is_blue);
    expect_marker(&desktop, &replay, in_theatre(0, 4, 7), is_red);
    desktop.close(replay);
}

#[test]
#[ignore = "needs a display"]
fn a_mouse_match_over_the_encrypted_link_is_recorded_on_both_sides_and_plays_back() {
    let desktop = Desktop::start();
    let port = free_port();
    let mut windows = Vec::new();
    for (name, command, left) in [("host", "host --port ", 1300), ("guest", "join 127.0.0.1:", 0)] {
        let window = desktop.open(&mut desktop.game(&format!("{command}{port} --password sal --record {name}.replay")));
        desktop.xdotool(&format!("windowmove --sync {} {left} 0", window.id));
        windows.push((name, window));
    }
    let events = |name: &str| replay_so_far(&desktop.home().path(format!("{name}.replay"))).events;
    let state = |name: &str| Match::after(&events(name));
    for (name, window) in &windows {
        wait_until("the opponent is met", || events(name).iter().any(|event| matches!(event.what, Event::Met(_))));
        desktop.focus(window);
        for (x, y) in [(0, 0), (0, 2), (0, 4)] {
            desktop.click(window, while_placing(x, y));
        }
        desktop.click(window, START_BUTTON);
        wait_until("the fleet is ready", || state(name).ready);
    }
    if wait_for("the toss", || state("host").starter) == Side::Opponent {
        windows.reverse();
    }

    // Both fire at the whole fleet, so whoever starts wins.
    let fleet = [(0, 0), (1, 0), (2, 0), (0, 2), (1, 2), (0, 4)];
    for shot in 0..2 * fleet.len() - 1 {
        let (name, window) = &windows[shot % 2];
        let (x, y) = fleet[shot / 2];
        desktop.focus(window);
        desktop.click(window, while_firing(x, y));
        wait_until("the shot is answered", || state(name).answers(Side::Player).count() > shot / 2);
    }
    let winner = windows[0].0;
    for ((name, _), outcome) in windows.iter().zip([Outcome::Won, Outcome::Lost]) {
        wait_for("the ending", || state(name).ending);
        assert_eq!(state(name).outcome(), outcome);
        assert_eq!(state(name).verdict.id(), "honest");
    }
    for (_, window) in windows {
        desktop.close(window);
    }

    let replay = desktop.open(&mut desktop.game(&format!("replay play {winner}.replay --speed 4")));
    expect_marker(&desktop, &replay, in_theatre(0, 0, 4), is_red);
    desktop.close(replay);
}

#[test]
#[ignore = "needs a display"]
fn a_host_and_a_guest_chat_and_play_a_rematch_after_one_resigns() {
    let desktop = Desktop::start();
    let port = free_port();
    let host = desktop.open(&mut desktop.game(&format!("host --port {port} --record host.replay")));
    desktop.xdotool(&format!("windowmove --sync {} 1300 0", host.id));
    let guest = desktop.open(&mut desktop.game(&format!("join 127.0.0.1:{port} --record guest.replay")));
    desktop.xdotool(&format!("windowmove --sync {} 0 0", guest.id));
    let recording = |name: &str| replay_so_far(&desktop.home().path(format!("{name}.replay")));
    for (window, name) in [(&guest, "guest"), (&host, "host")] {
        wait_for("the greeting", || recording(name).events.first().cloned());
        desktop.focus(window);
        desktop.xdotool("key --delay 700 space j");
        wait_until("the fleet is ready", || Match::after(&recording(name).events).ready);
    }
    let chat =
        Places::new(Rect::from_min_size(Pos2::ZERO, vec2(WIDTH, HEIGHT)), Arrangement::Firing).above_their_deck();
    desktop.click(&host, (chat.center().x as _, (chat.bottom() - 30.0) as _));
    desktop.xdotool("type --delay 80 jaw");
    desktop.xdotool("key Return sleep 0.5 key j a");
    let said = wait_for("the chat", || Match::after(&recording("guest").events).chat.pop_front());
    assert_eq!(said.what.text, "jaw");
    assert_eq!(recording("host").keys.presses().len(), 2);

    // Leaves the chat, opens the menu, chooses "Resign" and confirms it.
    desktop.xdotool("key --delay 900 Escape Escape Tab Tab Tab Return a j");
    let end = wait_for("the resignation", || {
        let state = Match::after(&recording("guest").events);
        state.ending.is_some().then_some(state)
    });
    assert_eq!(end.outcome(), Outcome::Won);
    assert_eq!(end.verdict.id(), "honest");
    for window in [&host, &guest] {
        desktop.focus(window);
        desktop.xdotool("sleep 4 key Return");
    }
    wait_for("the rematch", || recording("host-2").events.first().and(recording("guest-2").events.first()).cloned());
}

#[test]
#[ignore = "needs a display"]
fn repeat_caps_lock_and_a_lost_focus_leave_a_battle_s_keys_as_they_were_pressed() {
    let desktop = Desktop::start();
    let other = desktop.open(&mut desktop.game("--no-record"));
    let window = desktop.open(&mut desktop.game("solo --record solo.replay"));
    let keys = || replay_so_far(&desktop.home().path("solo.replay")).keys;
    desktop.perform(&[Press { keycode: keycode::W, at_ms: 0, held_ms: 1500 }]);
    desktop.xdotool("key Caps_Lock");
    desktop.perform(&[Press { keycode: keycode::S, at_ms: 0, held_ms: 60 }]);
    desktop.xdotool("key Caps_Lock keydown d sleep 0.3");
    desktop.focus(&other);
    wait_for("the release", || keys().presses().get(2)?.held);
    desktop.xdotool("keyup d key s");
    desktop.focus(&window);
    desktop.xdotool("key k sleep 1");
    desktop.close(window);
    let (pressed, holds): (Vec<_>, Vec<_>) =
        keys().presses().iter().map(|press| (press.key, press.held.unwrap())).unzip();
    assert_eq!(spell(&pressed), "WSDK");
    assert!(holds[0] >= 1490, "{holds:?}");
    assert!(holds[2] >= 290, "{holds:?}");
}
