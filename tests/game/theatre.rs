use bevy::prelude::KeyCode::*;
use bevy::prelude::{AssetEvent, Image, Messages};
use bnv2::battle::Side;
use bnv2::game::board::{Mark, Marker};
use bnv2::game::playback::Playback;
use bnv2::game::{Layout, Screen, Stage, Watch};
use bnv2::keys::{ComboBook, Key, spell};
use bnv2::replay::Replay;

use crate::rig::{Rig, text};
use bnv2::game::messages::PlaybackControl;

fn paused_sample() -> Rig {
    let mut rig = Rig::new(Screen::Library);
    rig.click("sample-match");
    rig.send(PlaybackControl::StopAt(0));
    rig
}

fn answers_shown(rig: &mut Rig) -> usize {
    let world = rig.app.world_mut();
    world.query::<&Marker>().iter(world).filter(|it| it.shooter == Side::Player && it.mark != Mark::Pencil).count()
}

#[test]
fn the_usual_keys_step_and_seek_and_the_markers_follow() {
    let mut rig = paused_sample();
    let shots = rig.get::<Playback>().timeline.end().shots_by(Side::Player).count();
    for (keys, expected) in
        [(&[ArrowRight; 3][..], 2), (&[ArrowLeft], 1), (&[End], shots), (&[ArrowLeft], shots - 1), (&[Home], 0)]
    {
        rig.taps(keys);
        assert_eq!(answers_shown(&mut rig), expected, "after {keys:?}");
    }
    rig.taps(&[ArrowUp; 9]);
    assert!(rig.sees("16×"));
    rig.taps(&[ArrowDown; 9]);
    assert!(rig.sees("0.1×"));
    rig.tap(Space);
    assert!(rig.get::<Playback>().playing);
}

#[test]
fn a_pause_shows_the_heat_map_and_the_fleet_can_be_shown() {
    let mut rig = paused_sample();
    rig.tap(ArrowRight);
    rig.until(|rig| rig.get::<Stage>().graded.is_some());
    assert!(rig.get::<Stage>().enemy.is_none());
    rig.click("theatre-fleet");
    assert!(rig.get::<Stage>().enemy.is_some());
}

#[test]
fn a_new_glyph_is_sent_to_the_renderer_in_the_frame_that_shows_it() {
    let mut rig = paused_sample();
    let changes = |rig: &mut Rig| {
        rig.app.world_mut().resource_mut::<Messages<AssetEvent<Image>>>().clear();
        rig.app.update();
        rig.get::<Messages<AssetEvent<Image>>>().len()
    };
    rig.app.world_mut().resource_mut::<Playback>().source.replay.date = None;
    rig.app.world_mut().resource_mut::<Playback>().source.path = Some("ЖЯ.replay".into());
    assert!(changes(&mut rig) > 0 && rig.sees("ЖЯ"));
    assert_eq!(changes(&mut rig), 0);
}

#[test]
fn a_loop_comes_round_again() {
    let mut rig = paused_sample();
    rig.send(PlaybackControl::Seek(1000));
    rig.click("loop-start");
    rig.send(PlaybackControl::Seek(1400));
    rig.click("loop-end");
    rig.tap(Space);
    let mut last = 0;
    rig.until(|rig| {
        let now = rig.get::<Playback>().now();
        assert!((1000..=1400).contains(&now));
        now < std::mem::replace(&mut last, now)
    });
}

#[test]
fn skipping_the_waiting_jumps_to_the_next_press() {
    let mut rig = Rig::new(Screen::Menu);
    let hour = Replay::spread(&[Key::J; 2], 3_600_000, &ComboBook::built_in());
    rig.send(Watch::new(hour));
    rig.click("skip-waiting");
    rig.until(|rig| rig.get::<Playback>().now() > 1_799_000);
}

#[test]
fn the_review_follows_the_playhead_and_finds_the_worst_shot() {
    let mut rig = paused_sample();
    rig.until_seen(&text("review-to-worst"));
    assert!(!rig.sees("ikelie"), "nothing is said of a shot while ships are placed");
    let review = rig.get::<Playback>().review.clone().unwrap().player;
    rig.click("review-to-worst");
    assert_eq!(rig.get::<Stage>().graded.as_ref().unwrap().target, review.shots[review.worst().unwrap()].target);
    rig.tap(End);
    let last = review.shots.last().unwrap().target.to_string();
    assert!(rig.words().iter().any(|words| words.text == last && words.clip.contains_rect(words.area)));
}

#[test]
fn a_second_replay_shows_its_own_keys() {
    let mut rig = Rig::new(Screen::Menu);
    for keys in [[Key::J; 2], [Key::K; 2]] {
        rig.send(Watch::new(Replay::spread(&keys, 60_000, &ComboBook::built_in())));
        assert_eq!(rig.pressed(), spell(&keys));
    }
}

#[test]
fn the_boards_take_the_room_of_a_piano_roll_that_would_be_empty() {
    let mut rig = paused_sample();
    let size = |rig: &Rig| rig.get::<Layout>().boards[Side::Opponent as usize].width();
    let (with_keys, replay) = (size(&rig), rig.get::<Playback>().source.replay.clone());
    rig.send(Watch::new(Replay { keys: Default::default(), ..replay }));
    assert!(size(&rig) > with_keys && !rig.sees(&text("roll-zoom")));
}
