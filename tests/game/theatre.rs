use bevy::prelude::KeyCode::*;
use bevy::prelude::{AssetEvent, Image, Messages};
use bnv2::battle::Side;
use bnv2::game::board::Marker;
use bnv2::game::playback::Playback;
use bnv2::game::{Screen, Stage};

use crate::rig::Rig;
use bnv2::game::messages::PlaybackControl;

fn paused_sample() -> Rig {
    let mut rig = Rig::new(Screen::Library);
    rig.click("sample-match");
    rig.send(PlaybackControl::StopAt(0));
    rig
}

fn answers_shown(rig: &mut Rig) -> usize {
    let world = rig.app.world_mut();
    world.query::<&Marker>().iter(world).filter(|it| it.shooter == Side::Player && it.answer.is_some()).count()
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
    let hour = bnv2::replay::Replay::spread(&[bnv2::keys::Key::J; 2], 3_600_000, &bnv2::keys::ComboBook::built_in());
    rig.send(bnv2::game::Watch::new(hour));
    rig.click("skip-waiting");
    rig.until(|rig| rig.get::<Playback>().now() > 1_799_000);
}
