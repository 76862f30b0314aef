//! Seeking in a replay, and cutting parts out of it.

use bnv2::battle::Match;
use bnv2::replay::{Format, Loss, Replay, Timeline, encode};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{any_recording, decode, pressed, recording, times};

fn holds(replay: &Replay) -> Vec<Option<u64>> {
    replay.keys.presses().iter().map(|press| press.held).collect()
}

#[test]
fn the_next_activity_passes_over_moves_of_the_cursor() {
    let timeline = Timeline::new(recording());
    assert_eq!([200, 1000, 1700].map(|after| timeline.next_activity(after)), [Some(400), Some(1070), None]);
}

#[test]
fn a_stretch_starts_at_zero_and_keeps_only_whole_combos() {
    let part = recording().stretch(900, 1210);
    assert_eq!(pressed(&part), "DSDJL");
    assert_eq!(times(&part), [100, 170, 240, 310, 310]);
    assert_eq!(part.duration, 310);
    assert_eq!(holds(&part), [Some(140), Some(110), None, None, None]);
    assert_eq!(part.keys.combos()[0].at, 310);
    assert_eq!(part.events, []);

    let late = recording().stretch(1001, u64::MAX);
    assert_eq!(pressed(&late), "SDJL");
    assert_eq!(late.keys.combos().len(), 0);
    assert_eq!(late.duration, 799);
    assert_eq!(pressed(&recording().stretch(1200, 50)), "");
}

#[test]
fn an_excerpt_is_one_combo_and_stays_one_in_every_format() {
    let whole = recording();
    let excerpt = whole.excerpt(&whole.keys.combos()[0]);
    assert_eq!(pressed(&excerpt), "DSDJ");
    assert_eq!(times(&excerpt), [0, 70, 140, 210]);
    assert_eq!(holds(&excerpt), [Some(140), Some(110), Some(110), Some(110)]);
    for format in Format::ALL {
        assert_eq!(decode(&encode(&excerpt, format).unwrap()).replay.keys.combos().len(), 1);
    }
}

#[test]
fn each_format_says_what_it_cannot_hold() {
    assert_eq!(recording().losses(Format::Recording), []);
    assert_eq!(recording().losses(Format::Timed), [Loss::Match, Loss::Holds, Loss::Date]);
    assert_eq!(recording().losses(Format::Plain), [Loss::Match, Loss::Holds, Loss::Times, Loss::Combos(1), Loss::Date]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn seeking_gives_the_same_match_as_playing(replay in any_recording(1700), seeks in vec(0..1800_u64, 20)) {
        let timeline = Timeline::new(replay.clone());
        let checkpoints = replay.events.iter().skip(511).step_by(512).map(|event| event.at);
        for time in seeks.into_iter().chain(checkpoints) {
            let played = Match::after(replay.events.iter().take_while(|event| event.at <= time));
            prop_assert_eq!(timeline.at(time).0, played);
        }
        prop_assert_eq!(timeline.end(), &Match::after(&replay.events));
    }
}
