//! What the window costs.

use std::thread::sleep;
use std::time::{Duration, Instant};

use test_support::desktop::{Desktop, Press, Window, keycode};

use super::{SAMPLES, child, child_figures, median, memory, row, side_by_side};

/// A window is left alone for this long, and then measured for as long again.
const IDLE_TIME: Duration = Duration::from_secs(10);

/// The share of one core that a window's process uses once it has been left alone, in percent.
fn idle_cpu(window: &Window) -> f64 {
    sleep(IDLE_TIME);
    let before = window.process.cpu_time();
    sleep(IDLE_TIME);
    100.0 * window.process.cpu_time().saturating_sub(before).div_duration_f64(IDLE_TIME)
}

/// The CPU that a still screen takes.
pub fn idle(desktop: &Desktop) {
    let baseline = idle_cpu(&desktop.open(&mut child(desktop, &["bare-window"])));
    let replay = format!("{SAMPLES}/match.replay");
    for (what, words, keys) in [
        ("still board", &["solo", "--rules", "arcade"][..], "space j j"),
        ("menu", &[], "Down"),
        ("paused replay", &[&*replay], "Right"),
    ] {
        let window = desktop.open(desktop.game("").args(words));
        desktop.xdotool(&format!("key --delay 700 {keys}"));
        row(&format!("CPU on a {what}"), "%", idle_cpu(&window), Some(baseline));
        desktop.close(window);
    }
}

/// The time of a frame, with the renderer.
pub fn frames(desktop: &Desktop) {
    for (what, scene) in [
        ("a battle on the plain sea", "plain-sea"),
        ("a battle on the full sea", "full-sea"),
        ("a K.O. in the theatre", "knockout"),
        ("combos on deck", "combos"),
    ] {
        let (ours, baseline) =
            side_by_side(3, || child_figures(desktop, &[scene])[0], || child_figures(desktop, &["bare-frames"])[0]);
        row(&format!("Frame time, {what}"), "ms", ours, baseline);
    }
    let sprites = child_figures(desktop, &["knockout"])[1].to_string();
    let (ours, baseline) = side_by_side(
        3,
        || child_figures(desktop, &["knockout"])[0],
        || child_figures(desktop, &["bare-panels", &sprites])[0],
    );
    row(&format!("Frame time, that K.O., against as many sprites ({sprites}) and panels"), "ms", ours, baseline);
}

/// The time of the game's own systems, with no renderer.
pub fn systems(desktop: &Desktop) {
    let rounds: Vec<_> = (0..3).map(|_| child_figures(desktop, &["unrendered"])).collect();
    let names = [
        "The game's own systems, in the median frame",
        "The same in the busiest frame",
        "A whole frame, without rendering",
    ];
    for (index, what) in names.into_iter().enumerate() {
        row(what, "ms", median(rounds.iter().map(|round| round[index])), None);
    }
}

/// The time until a window shows its first frame, and its memory then.
pub fn start(desktop: &Desktop) {
    let measure = |command: &mut std::process::Command| {
        let start = Instant::now();
        let window = desktop.open(command);
        let time = start.elapsed().as_secs_f64() * 1000.0;
        sleep(Duration::from_secs(2));
        [time, memory(window.process.id(), "VmRSS")]
    };
    for (what, words) in [("menu", ""), ("battle", "solo")] {
        let rounds: Vec<_> = (0..7)
            .map(|_| [measure(&mut desktop.game(words)), measure(&mut child(desktop, &["bare-window"]))])
            .collect();
        for (index, (name, unit)) in [("Time to the first frame", "ms"), ("Memory", "MB")].into_iter().enumerate() {
            let [ours, baseline] = [0, 1].map(|who| median(rounds.iter().map(|round| round[who][index])));
            row(&format!("{name}, {what}"), unit, ours, Some(baseline));
        }
    }
}

/// How far the recorded length of a key press is from the real one.
pub fn holds(desktop: &Desktop) {
    let keys = [keycode::W, keycode::K, keycode::S, keycode::D, keycode::J];
    // Some of the presses overlap.
    let press = |i: u64| Press { keycode: keys[i as usize % 5], at_ms: i * 130, held_ms: 20 + i * 37 % 200 };
    let presses: Vec<Press> = (0..100).map(press).collect();
    for (what, mut command) in [
        ("", desktop.game("dojo --record holds.replay --force")),
        (" at 10 frames a second", child(desktop, &["slow-dojo"])),
    ] {
        let window = desktop.open(&mut command);
        sleep(Duration::from_secs(2));
        let real = desktop.perform(&presses);
        sleep(Duration::from_secs(1));
        desktop.close(window);
        let track = desktop.home().recording("holds.replay").replay.keys;
        assert_eq!(track.presses().len(), real.len());
        let errors: Vec<f64> =
            track.presses().iter().zip(real).map(|(press, real)| (press.held.unwrap() as f64 - real).abs()).collect();
        row(&format!("Error of a hold{what}, median"), "ms", median(errors.clone()), None);
        row(&format!("Error of a hold{what}, worst"), "ms", errors.into_iter().fold(0.0, f64::max), None);
    }
}

/// Whether memory and entities level off over many matches.
pub fn marathon(desktop: &Desktop) {
    let figures = child_figures(desktop, &["marathon"]);
    // There are two figures for each match.
    let after = |matches: usize, column: usize| figures[(matches - 1) * 2 + column];
    for (column, (what, unit)) in [("Memory", "MB"), ("Entities", "")].into_iter().enumerate() {
        row(&format!("{what} after 100 matches, against 20"), unit, after(100, column), Some(after(20, column)));
        row(&format!("{what} after 200 matches, against 100"), unit, after(200, column), Some(after(100, column)));
    }
}
