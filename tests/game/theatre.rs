//! Playing a recording back, and its review.

use bevy::prelude::KeyCode::*;
use bevy::prelude::{AssetEvent, Image, Messages};
use bnv2::battle::Side;
use bnv2::computer::Review;
use bnv2::game::board::{Mark, Marker};
use bnv2::game::messages::PlaybackControl;
use bnv2::game::playback::Playback;
use bnv2::game::{AtEnd, Layout, Profile, Screen, Stage, Watch};
use bnv2::keys::{ComboBook, Key, spell};
use bnv2::replay::Replay;
use bnv2::sentences;

use crate::rig::{Rig, text};

fn paused_sample() -> Rig {
    let mut rig = Rig::new(Screen::Library);
    rig.click("sample-match");
    rig.send(PlaybackControl::StopAt(0));
    rig
}

/// Waits for the review of the player's side, which another thread makes.
fn reviewed(rig: &mut Rig) -> Review {
    rig.until(|rig| rig.get::<Playback>().review.is_some());
    rig.get::<Playback>().review.clone().unwrap().player
}

fn answers_shown(rig: &mut Rig) -> usize {
    let world = rig.app.world_mut();
    world
        .query::<&Marker>()
        .iter(world)
        .filter(|marker| marker.shooter == Side::Player && marker.mark != Mark::Pencil)
        .count()
}

#[test]
fn the_usual_keys_step_and_seek_and_the_markers_follow() {
    let mut rig = paused_sample();
    let review = reviewed(&mut rig);
    // How many shots were fired before each decision.
    let before =
        |decision: usize| review.decisions[..decision].iter().map(|decision| decision.shots.len()).sum::<usize>();
    let last = review.decisions.len() - 1;
    for (keys, expected) in [
        (&[ArrowRight; 9][..], before(8)),
        (&[ArrowLeft], before(7)),
        (&[End], before(last + 1)),
        (&[ArrowLeft], before(last)),
        (&[Home], 0),
    ] {
        rig.taps(keys);
        assert_eq!(answers_shown(&mut rig), expected, "after {keys:?}");
    }
    rig.taps(&[ArrowUp; 9]);
    rig.assert_sees("16×");
    rig.taps(&[ArrowDown; 9]);
    rig.assert_sees("0.1×");
    rig.tap(Space);
    assert!(rig.get::<Playback>().playing);
}

#[test]
fn a_pause_shows_the_heat_map_and_the_fleet_can_be_shown() {
    let mut rig = paused_sample();
    rig.tap(ArrowRight);
    rig.until(|rig| rig.get::<Stage>().graded.is_some());
    assert!(rig.get::<Stage>().shown_opponent_fleet.is_none());
    rig.click("theatre-fleet");
    assert!(rig.get::<Stage>().shown_opponent_fleet.is_some());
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
    assert!(changes(&mut rig) > 0);
    rig.assert_sees("ЖЯ");
    assert_eq!(changes(&mut rig), 0);
}

#[test]
fn a_loop_comes_round_again() {
    let mut rig = paused_sample();
    rig.click("skip-waiting");
    rig.send(PlaybackControl::Seek(1000));
    rig.click("loop-start");
    rig.send(PlaybackControl::Seek(1400));
    rig.click("loop-end");
    rig.tap(Space);
    let mut last = 0;
    rig.until(|rig| {
        let now = rig.get::<Playback>().now();
        assert!((1000..=1400).contains(&now));
        let has_gone_back = now < last;
        last = now;
        has_gone_back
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
fn the_review_follows_the_playhead_and_finds_the_costliest_decision() {
    let mut rig = paused_sample();
    let review = reviewed(&mut rig);
    assert!(!rig.sees("Your choice:"), "nothing is said of a decision while ships are placed");
    rig.click("review-to-worst");
    let costliest = &review.decisions[review.costliest().unwrap()];
    assert_eq!(rig.get::<Stage>().graded.as_ref(), costliest.shots.first());
    rig.assert_sees(&format!("That cost about {} turns", sentences::review::cost(costliest)));
    rig.taps(&[End, ArrowLeft]);
    let last = sentences::review::choice(review.decisions.last().unwrap(), |sector| sector.to_string());
    assert!(rig.words().iter().any(|words| words.text == last && words.clip.contains_rect(words.area)));
}

#[test]
fn a_weapon_is_one_row_and_one_step_and_is_shown_before_it_is_paid_for() {
    let mut rig = Rig::new(Screen::Menu);
    rig.send(Watch::open("tests/samples/arcade.replay".as_ref(), &ComboBook::built_in()).unwrap());
    rig.send(PlaybackControl::StopAt(0));
    let review = reviewed(&mut rig);
    let index = review.decisions.iter().position(|decision| decision.shots.len() > 2).unwrap();
    rig.taps(&vec![ArrowRight; index + 1]);
    let row = sentences::review::choice(&review.decisions[index], |sector| sector.to_string());
    assert_eq!(rig.texts().iter().filter(|text| **text == row).count(), 1);
    rig.assert_sees(&format!("Decision {} of {}", index + 1, review.decisions.len()));
    assert!(rig.state().under_way().is_none());
    let before = answers_shown(&mut rig);
    rig.tap(ArrowRight);
    assert_eq!(answers_shown(&mut rig), before + review.decisions[index].shots.len());
}

#[test]
fn the_summary_tells_of_turns_lost_and_luck_beside_a_chart_of_the_lead() {
    let mut rig = paused_sample();
    let review = reviewed(&mut rig);
    rig.tap(End);
    for words in [
        sentences::review::turns_lost(&review),
        sentences::review::luck(&review),
        text("lead-you-ahead"),
        text("lead-you-behind"),
    ] {
        rig.assert_sees(&words);
    }
}

#[test]
fn a_match_opens_at_its_first_shot_with_waiting_skipped_unless_a_script_waits_for_it() {
    let mut rig = paused_sample();
    let replay = rig.get::<Playback>().source.replay.clone();
    // At this speed the playhead stays where it starts.
    let still = Watch { speed: 0.0, ..Watch::new(replay) };
    rig.send(still.clone());
    let playback = rig.get::<Playback>();
    let first_shot = playback.timeline.end().shots[0].fired_at;
    assert!(playback.skip_waiting);
    assert!((1..1000).contains(&(first_shot - playback.now())));
    assert!(rig.state().ready);

    rig.send(Watch { at_end: AtEnd::Quit, ..still });
    assert!(!rig.get::<Playback>().skip_waiting);
    assert_eq!(rig.get::<Playback>().now(), 0);
}

#[test]
fn export_asks_what_to_save_before_it_writes_anything() {
    let mut rig = paused_sample();
    reviewed(&mut rig);
    rig.click("export");
    for offer in ["export-best", "export-here", "export-whole"] {
        rig.assert_sees(&text(offer));
    }
    rig.assert_does_not_see(&text("export-loop"));
    rig.assert_does_not_see(&text("cancel"));
    rig.click("back");
    assert_eq!(rig.screen(), Screen::Theatre);
}

#[test]
fn the_review_calls_sectors_as_the_player_does() {
    let mut rig = paused_sample();
    let first = reviewed(&mut rig).shots[0].target;
    rig.app.world_mut().resource_mut::<Profile>().settings.letters = true;
    rig.tap(ArrowRight);
    rig.assert_sees(&format!("Your choice: {}{}.", char::from(b'A' + first.x()), first.y() + 1));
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
    let size = |rig: &Rig| rig.get::<Layout>().boards.opponent.width();
    let with_keys = size(&rig);
    let replay = rig.get::<Playback>().source.replay.clone();
    rig.send(Watch::new(Replay { keys: Default::default(), ..replay }));
    assert!(size(&rig) > with_keys);
    rig.assert_does_not_see(&text("roll-zoom"));
}
