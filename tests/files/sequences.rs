//! Versions 1 to 3, as this program and others write them.

use bnv2::Timed;
use bnv2::keys::{ComboBook, KeyTrack};
use bnv2::replay::{self, Cause, DecodeError, EncodeError, Format, Opened, PACKED_LIMIT, Replay, Warning, encode};
use bnv2::sentences::Describe;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{any_key, decode, pressed, spread, times};

/// A key file with this header, and `rest` as its body and footer.
fn file(version: u8, count: i32, duration: i32, rest: &[u8]) -> Vec<u8> {
    [b"KEYS", &[version, 0, 0, 0], &count.to_be_bytes(), &duration.to_be_bytes(), rest].concat()
}

fn causes(opened: &Opened) -> Vec<Cause> {
    let cause = |warning: &Warning| match warning {
        Warning::Mistake(mistake) => mistake.cause.clone(),
        other => panic!("{other:?}"),
    };
    opened.warnings.iter().map(cause).collect()
}

fn refusal(bytes: &[u8]) -> DecodeError {
    replay::decode(bytes, &ComboBook::built_in()).unwrap_err()
}

#[test]
fn runs_of_four_or_more_are_packed_and_cut_at_255() {
    let body = |keys: &str| {
        let bytes = encode(&spread(keys, 1000), Format::Packed).unwrap();
        bytes[16..bytes.len() - 1].to_vec()
    };
    assert_eq!(body("JJJKKKK"), b"JJJ\xFFK\x04");
    assert_eq!(body(&"J".repeat(258)), b"\xFFJ\xFFJJJ");
    assert_eq!(body(&"J".repeat(259)), b"\xFFJ\xFF\xFFJ\x04");
}

#[test]
fn a_time_that_does_not_fit_is_refused_and_never_wrapped() {
    assert_eq!(encode(&spread("JK", 131_071), Format::Timed), Ok(file(2, 2, 131_071, b"J\0\0K\xFF\xFF\x95")));
    assert_eq!(encode(&spread("JK", 131_072), Format::Timed), Err(EncodeError::PressTooLate(65_536)));
    assert_eq!(encode(&spread("J", 1 << 31), Format::Plain), Err(EncodeError::TooLong(1 << 31)));
}

#[test]
fn a_four_byte_footer_opens_with_no_warning() {
    for footer in [[0, 0, 0, 0xE9], [0xE9, 0, 0, 0]] {
        let opened = decode(&file(1, 6, 600, &[&b"WWWWAL"[..], &footer].concat()));
        assert!(opened.complete, "{footer:?}");
        assert_eq!(opened.warnings, vec![], "{footer:?}");
    }
}

#[test]
fn a_wrong_checksum_opens_whole_and_gives_both_values() {
    let opened = decode(&file(1, 2, 600, b"JK\xE7"));
    assert!(opened.complete);
    assert_eq!(pressed(&opened.replay), "JK");
    assert_eq!(causes(&opened), [Cause::WrongChecksum { stored: 0xE7, computed: 0x95, summed: None }]);
    assert!(["0xE7", "0x95"].iter().all(|value| opened.warnings[0].describe().contains(value)));
}

#[test]
fn no_presses_make_an_empty_replay() {
    let opened = decode(&file(1, 0, 0, b"\0"));
    assert_eq!(opened.replay, Replay::default());
    assert!(opened.complete);
    assert_eq!(opened.warnings, []);
}

#[test]
fn a_useless_duration_gives_each_press_100_ms() {
    for duration in [0, -1, i32::MIN] {
        let opened = decode(&file(1, 2, duration, b"JK\x95"));
        assert_eq!(causes(&opened), [Cause::BadDuration(duration)]);
        assert_eq!(opened.replay, spread("JK", 200));
    }
}

#[test]
fn an_unknown_key_is_skipped_and_the_others_keep_their_times() {
    let opened = decode(&file(1, 4, 1001, b"JXXK\x45"));
    assert_eq!(times(&opened.replay), [0, 750]);
    assert_eq!(causes(&opened), [Cause::UnknownKeys { count: 2, bytes: vec![b'X'] }]);
}

#[test]
fn a_cut_file_opens_as_far_as_it_is_whole() {
    let whole = spread("DSDJJJJJK", 900);
    for format in [Format::Plain, Format::Timed, Format::Packed] {
        let bytes = encode(&whole, format).unwrap();
        for cut in 1..16 {
            assert_eq!(refusal(&bytes[..cut]), DecodeError::CutInHeader);
        }
        for cut in 16..bytes.len() {
            let opened = decode(&bytes[..cut]);
            assert!(!opened.complete);
            assert!(!opened.warnings.is_empty());
            assert!(whole.keys.presses().starts_with(opened.replay.keys.presses()));
        }
        assert_eq!(decode(&bytes[..bytes.len() - 1]).replay, whole);
    }
}

#[test]
fn a_count_is_believed_only_as_far_as_the_bytes_go() {
    let opened = decode(&file(1, i32::MAX, 1000, b"JK"));
    assert_eq!(causes(&opened), [Cause::CutShort { read: 2, promised: i32::MAX as usize }]);
    let opened = decode(&file(3, 2, 1000, b"\xFFJ\x09\x94"));
    assert_eq!(pressed(&opened.replay), "JJ");
    assert_eq!(causes(&opened), [Cause::RunTooLong]);
    let runs = b"\xFFJ\xFF".repeat(PACKED_LIMIT / 255 + 1);
    assert_eq!(refusal(&file(3, i32::MAX, 1000, &runs)), DecodeError::TooManyPresses(PACKED_LIMIT));
    assert_eq!(refusal(&file(1, -1, 1000, b"\0")), DecodeError::NegativeCount(-1));
}

#[test]
fn times_out_of_order_or_past_the_end_are_reported() {
    let opened = decode(&file(2, 2, 5, b"J\0\x09K\0\x01\x95"));
    assert_eq!(times(&opened.replay), [9, 9]);
    assert_eq!(opened.replay.duration, 9);
    assert_eq!(causes(&opened), [Cause::PressAfterEnd(9), Cause::TimeGoesBack(2)]);
}

#[test]
fn other_files_are_refused_for_their_own_reason() {
    assert_eq!(refusal(b""), DecodeError::Empty);
    assert_eq!(refusal(b"GIF89a"), DecodeError::OtherMagic);
    assert_eq!(refusal(&file(9, 0, 0, b"\0")), DecodeError::UnknownVersion(9));
}

proptest! {
    #[test]
    fn spread_keys_come_back_from_every_format(runs in vec((any_key(), 1..6_usize), 1..30), duration in 1..65_000_u64) {
        let keys: Vec<_> = runs.into_iter().flat_map(|(key, count)| vec![key; count]).collect();
        let replay = Replay::spread(&keys, duration, &ComboBook::built_in());
        for format in Format::ALL {
            let opened = decode(&encode(&replay, format).unwrap());
            prop_assert_eq!((&opened.replay, opened.format, opened.warnings), (&replay, format, vec![]));
            prop_assert_eq!(replay.losses(format), []);
        }
    }

    #[test]
    fn timed_keeps_the_time_of_each_press(taps in vec((any::<u16>(), any_key()), 0..30)) {
        let taps = taps.into_iter().map(|(at, what)| Timed { at: at.into(), what });
        let replay = Replay { duration: 70_000, keys: KeyTrack::tapped(taps, &ComboBook::built_in()), ..Replay::default() };
        prop_assert_eq!(decode(&encode(&replay, Format::Timed).unwrap()).replay, replay);
    }

    #[test]
    fn any_bytes_open_within_their_own_size(
        version in 1..5_u8,
        count in prop_oneof![0..40, 0..=i32::MAX],
        duration: i32,
        rest in vec(prop_oneof![any::<u8>(), Just(0xFF), Just(b'J')], 0..60),
    ) {
        let bytes = file(version, count, duration, &rest);
        let opened = decode(&bytes);
        // A header that is read as lacking its reserved bytes leaves three more to the body.
        prop_assert!(opened.replay.keys.presses().len() <= 85 * (rest.len() + 3));
        prop_assert!(times(&opened.replay).iter().all(|&at| at <= opened.replay.duration));
        prop_assert!(opened.sections.into_iter().flat_map(|section| section.bytes).eq(0..bytes.len()));
    }
}
