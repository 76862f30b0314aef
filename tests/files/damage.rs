//! What a player is told about a damaged replay. The readers themselves are fuzzed in the duel's crate.

use bnv2::keys::ComboBook;
use bnv2::replay::decode;
use bnv2::sentences::Describe;
use rand::seq::IndexedRandom;
use test_support::assert_lacks;
use test_support::fuzz::{fuzz, mutate, words};

const FILES: [&[u8]; 4] = [
    include_bytes!("../samples/plain.replay"),
    include_bytes!("../samples/timed.replay"),
    include_bytes!("../samples/packed.replay"),
    include_bytes!("../samples/recording.replay"),
];

#[track_caller]
fn assert_fit_to_print(sentence: &str) {
    assert!(sentence.contains(' '), "{sentence:?} is the id of a missing text");
    assert!(!sentence.contains(char::is_control), "{sentence:?}");
    // This is how an argument that was not given shows.
    assert_lacks(sentence, "{$");
}

#[test]
fn every_fault_and_warning_of_a_damaged_replay_has_a_sentence() {
    let book = ComboBook::built_in();
    let words = words("\0|\x01|\x04|\x7F|DSDJ|\0\0\0\0");
    fuzz(2_000, |rng| {
        let mut bytes = FILES.choose(rng).unwrap().to_vec();
        mutate(&mut bytes, &words, rng);
        let read = decode(&bytes, &book);
        match &read {
            Ok(opened) => {
                for warning in &opened.warnings {
                    assert_fit_to_print(&warning.describe());
                }
            }
            Err(fault) => assert_fit_to_print(&fault.describe()),
        }
        read.is_ok()
    });
}

#[test]
fn any_date_that_a_recording_can_hold_is_written() {
    for date in [i64::MIN, -1, 0, i64::MAX] {
        assert!(!bnv2::text::date(date).is_empty());
    }
}
