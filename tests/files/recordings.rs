//! Recordings: whole, cut, changed and forged.

use bnv2::battle::*;
use bnv2::replay::{Format, Opened, Replay, Timeline, Warning, encode};
use proptest::collection::vec;
use proptest::prelude::*;
use test_support::matches::sector;

use crate::support::{any_recording, decode, every_event, of_events, pressed, recording};

/// The first and the last record of a file, each as its type, its time and its payload.
const BEGAN: (u8, u32, &[u8]) = (0x20, 0, &[0, 0]);
const CLOSING: (u8, u32, &[u8]) = (0x02, 900, &[]);

/// A file of these types, times and payloads, written from the manual alone.
fn forge(records: &[(u8, u32, &[u8])]) -> Vec<u8> {
    let mut file = b"KEYS\x04\0\0\0".to_vec();
    let mut guarded = file.clone();
    for &(kind, at, payload) in records {
        let record = [&[kind], &(payload.len() as u32).to_be_bytes()[1..], &at.to_be_bytes(), payload].concat();
        guarded.extend(&record);
        file.extend(record.into_iter().chain(crc32fast::hash(&guarded).to_be_bytes()));
    }
    file
}

/// Asserts that a damaged file is known to be so, and gives only what the whole one began with.
fn assert_true_prefix(part: &Opened, whole: &Replay) {
    assert!(!part.complete, "the damage went unnoticed");
    assert!(!part.warnings.is_empty(), "the damage went unnoticed");
    let part = &part.replay;
    assert!(whole.events.starts_with(&part.events));
    assert!(whole.keys.combos().starts_with(part.keys.combos()));
    assert!(part.duration <= whole.duration);
    assert!(part.keys.presses().len() <= whole.keys.presses().len());
    for (read, real) in part.keys.presses().iter().zip(whole.keys.presses()) {
        assert_eq!(read.key, real.key);
        assert_eq!(read.at, real.at);
        assert_eq!(read.held.or(real.held), real.held);
    }
}

#[test]
fn a_cut_at_any_byte_gives_a_true_prefix() {
    let bytes = encode(&recording(), Format::Recording).unwrap();
    for cut in 8..bytes.len() {
        assert_true_prefix(&decode(&bytes[..cut]), &recording());
    }
    assert_eq!(decode(&bytes[..bytes.len() - 1]).replay.events, recording().events);
}

#[test]
fn a_change_to_any_byte_gives_a_true_prefix() {
    let whole = recording();
    let bytes = encode(&whole, Format::Recording).unwrap();
    for (at, flip) in (5..bytes.len()).flat_map(|at| [0x01, 0x80, 0xFF].map(|flip| (at, flip))) {
        let mut changed = bytes.clone();
        changed[at] ^= flip;
        assert_true_prefix(&decode(&changed), &whole);
    }
}

#[test]
fn a_whole_record_cannot_be_dropped_unnoticed() {
    let mut bytes = forge(&[(0x10, 1, b"W"), (0x10, 2, b"A"), (0x10, 3, b"S"), CLOSING]);
    bytes.drain(21..34);
    let opened = decode(&bytes);
    assert_eq!(pressed(&opened.replay), "W");
    assert_eq!(opened.warnings, [Warning::Damaged(21)]);
}

#[test]
fn unknown_types_and_further_fields_are_skipped() {
    let opened = decode(&forge(&[(0x10, 1, b"W"), (0x77, 2, b"the future"), (0x10, 3, b"S more"), CLOSING]));
    assert_eq!(pressed(&opened.replay), "WS");
    assert_eq!(opened.replay.duration, 900);
    assert!(opened.complete);
    assert!(opened.warnings.is_empty());
}

#[test]
fn reading_stops_at_what_no_match_could_have_written() {
    let endless_stroke = [0, 0xFF, 0xFF, 0xFF, 0xFF];
    let overlapping = [0, 0, 0, 0, 2, 0, 0, 0, 3, 9, 9, 0];
    let records: [(u8, &[u8]); 6] = [
        (0x20, &[0, 0]),
        (0x23, &[10, 0]),
        (0x25, &[0, 9, 0, 0]),
        (0x22, &endless_stroke),
        (0x2D, &overlapping),
        (0x10, b"X"),
    ];
    for (kind, payload) in records {
        let opened = decode(&forge(&[BEGAN, (kind, 5, payload), CLOSING]));
        assert_eq!(opened.replay.events.len(), 1, "{kind:#X}");
        assert_eq!(opened.warnings, vec![Warning::Senseless(22)], "{kind:#X}");
    }
    assert_eq!(decode(&forge(&[(0x27, 0, &[]), BEGAN, CLOSING])).warnings, [Warning::Senseless(8)]);

    let shots = std::iter::repeat_n(Event::Fired(Side::Opponent, sector(0, 0)), 2000);
    let flood = of_events([Event::Began(Setup::default())].into_iter().chain(shots));
    let opened = decode(&encode(&flood, Format::Recording).unwrap());
    assert!(!opened.complete);
    assert_eq!(Match::after(&opened.replay.events).shots.len(), 1000);
}

#[test]
fn text_from_a_file_cannot_steer_a_terminal() {
    let opened = decode(&forge(&[BEGAN, (0x21, 0, b"\x1b[2JEve\n"), (0x2C, 0, &[1; 900]), CLOSING]));
    let end = Match::after(&opened.replay.events);
    assert_eq!(end.opponent, "[2JEve");
    assert_eq!(end.chat[0].what.text, "");
}

#[test]
fn keys_and_events_keep_their_own_times_when_they_interleave_out_of_order() {
    let records = [BEGAN, (0x27, 50, &[]), (0x10, 40, b"J"), (0x23, 45, &[1, 1]), (0x11, 47, b"J"), CLOSING];
    let replay = decode(&forge(&records)).replay;
    assert_eq!(replay.keys.presses()[0].at, 40);
    assert_eq!(replay.keys.presses()[0].held, Some(7));
    assert_eq!(Vec::from_iter(replay.events.iter().map(|event| event.at)), [0, 50, 50]);
}

#[test]
fn every_mode_ending_and_verdict_comes_back() {
    let cheats = [Cheat::BrokenCommitment, Cheat::IllegalFleet, Cheat::ChangedHistory].map(Verdict::Cheated);
    let verdicts = [Verdict::Unchecked, Verdict::Honest, Verdict::Withheld].into_iter().chain(cheats);
    let endings = Side::BOTH.into_iter().flat_map(|side| [Ending::Sunk(side), Ending::Resigned(side)]);
    let endings = endings.chain([Ending::BothSunk, Ending::Forfeit, Ending::ImpossibleAnswers, Ending::Flooded]);
    let rest: Vec<Event> = verdicts.map(Event::Checked).chain(endings.map(Event::Ended)).collect();
    for mode in Level::all().iter().copied().map(Mode::Solo).chain([Mode::Classic, Mode::Online]) {
        let replay = of_events([Event::Began(Setup { mode, ..Setup::default() })].into_iter().chain(rest.clone()));
        assert_eq!(decode(&encode(&replay, Format::Recording).unwrap()).replay, replay);
    }
    let replay = of_events(every_event());
    assert_eq!(decode(&encode(&replay, Format::Recording).unwrap()).replay, replay);
}

proptest! {
    #[test]
    fn a_recording_comes_back_whole(replay in any_recording(40)) {
        let opened = decode(&encode(&replay, Format::Recording).unwrap());
        prop_assert_eq!((opened.replay, opened.complete, opened.warnings), (replay, true, vec![]));
    }

    #[test]
    fn forged_records_give_a_replay_that_plays_and_saves(
        records in vec((0x10..0x31_u8, any::<u32>(), vec(prop_oneof![9 => 0..2_u8, 1 => any::<u8>()], 0..14)), 0..12),
    ) {
        let mut all = vec![BEGAN];
        all.extend(records.iter().map(|(kind, at, payload)| (*kind, *at, &payload[..])));
        let replay = decode(&forge(&all)).replay;
        prop_assert!(replay.events.is_sorted_by_key(|event| event.at));
        prop_assert_eq!(&decode(&encode(&replay, Format::Recording).unwrap()).replay, &replay);
        let timeline = Timeline::new(replay);
        prop_assert_eq!(&timeline.at(timeline.replay().duration).0, timeline.end());
    }
}
