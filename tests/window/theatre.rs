//! Playing recordings back in a real window, and exporting them.

use bnv2::battle::{Match, Side};
use bnv2::keys::Key;
use test_support::desktop::Desktop;
use test_support::{wait_for, wait_until};

use crate::viewing::{LANE_HEIGHT, expect_marker, in_theatre, is_blue, is_red, replay_so_far, while_firing};

const TAKE_OVER_BUTTON: (i32, i32) = (838, 152);
/// Where it is beside a file that holds only keys.
const EXPORT_BUTTON: (i32, i32) = (1205, 459);
/// Where the timeline would be if the piano roll below it had no lanes.
const TIMELINE_Y: i32 = 663;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/samples/match.replay");

#[test]
#[ignore = "needs a display"]
fn the_timeline_is_dragged_and_a_match_is_taken_over_two_steps_back() {
    let desktop = Desktop::start();
    let window = desktop.open(desktop.game("--record new.replay replay play --speed 0.1").arg(SAMPLE));
    let original = Match::after(&replay_so_far(SAMPLE.as_ref()).events);
    let last = original.shots.last().unwrap().target;
    let keys = replay_so_far(SAMPLE.as_ref()).keys;
    let lanes = Key::ALL.iter().filter(|&&key| keys.presses().iter().any(|press| press.key == key)).count() as i32;
    let to = |x: i32| format!("mousemove --window {} {x} {} sleep 0.3", window.id, TIMELINE_Y - LANE_HEIGHT * lanes);
    desktop.xdotool(&format!("{} mousedown 1 sleep 0.3 {} {} mouseup 1", to(200), to(700), to(1270)));
    expect_marker(&desktop, &window, in_theatre(lanes, last.x().into(), last.y().into()), is_red);

    desktop.xdotool("sleep 1 key --delay 900 Left Left");
    desktop.click(&window, TAKE_OVER_BUTTON);
    desktop.xdotool("sleep 1 key Return");
    let new = || Match::after(&replay_so_far(&desktop.home().path("new.replay")).events);
    let expected: Vec<_> = original.answers(Side::Player).collect();
    wait_until("the new match has the old shots", || new().answers(Side::Player).count() == expected.len() - 2);
    // The fleet that was known is still there, so the last shot of the old match hits again.
    wait_for("a shot", || {
        desktop.click(&window, while_firing(last.x().into(), last.y().into()));
        new().answers(Side::Player).nth(expected.len() - 2)
    });
    let kept = &expected[..expected.len() - 2];
    let ending = &expected[expected.len() - 1..];
    assert_eq!(new().answers(Side::Player).collect::<Vec<_>>(), [kept, ending].concat());
    desktop.close(window);
}

fn blue_pixels(frame: &gif::Frame) -> usize {
    let (pixels, _) = frame.buffer.as_chunks();
    pixels.iter().filter(|&&[red, green, blue, alpha]| alpha > 0 && is_blue([red, green, blue].map(i32::from))).count()
}

fn frames(gif: &std::path::Path) -> Vec<gif::Frame<'static>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.read_info(std::fs::File::open(gif).unwrap()).unwrap().into_iter().map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_gif_is_exported_with_no_display_and_by_the_button() {
    let desktop = Desktop::start();
    assert!(desktop.game("replay create h.replay --keys Hadouken --duration 400").status().unwrap().success());
    let export = || desktop.game("replay export h.replay out.gif").env_remove("DISPLAY").status().unwrap().code();
    assert_eq!([export(), export()], [Some(0), Some(1)], "the second must not replace the first");
    let exported = frames(&desktop.home().path("out.gif"));
    assert!(blue_pixels(&exported[0]) < 50);
    assert!(exported.iter().any(|frame| blue_pixels(frame) > 500));

    let window = desktop.open(&mut desktop.game("h.replay"));
    desktop.click(&window, EXPORT_BUTTON);
    desktop.xdotool("sleep 1 key Return");
    wait_until("the GIF is written", || desktop.home().path("h.gif").exists());
    assert_eq!(frames(&desktop.home().path("h.gif")).len(), exported.len());
    desktop.close(window);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_clip_of_the_best_moment_is_under_2_mb_and_has_the_players_own_labels() {
    let desktop = Desktop::start();
    let first_picture = |name: &str| {
        assert!(desktop.game("replay export --moment").args([SAMPLE, name]).status().unwrap().success());
        assert!(desktop.home().path(name).metadata().unwrap().len() < 2_000_000);
        let mut clip = frames(&desktop.home().path(name));
        assert!(clip.len() > 10);
        clip.swap_remove(0).buffer
    };
    let with_numbers = first_picture("numbers.gif");
    assert!(with_numbers == first_picture("again.gif"), "the same settings must give the same picture");
    desktop.home().write("bnv2/settings.toml", "version = 2\nletters = true\n");
    assert!(with_numbers != first_picture("letters.gif"));
}
