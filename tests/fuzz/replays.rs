//! What a player is told about a damaged replay. The readers themselves are fuzzed in the duel's crate.

use bnv2::keys::ComboBook;
use bnv2::replay::decode;
use bnv2::sentences::Describe;
use rand::seq::IndexedRandom;

use crate::mutate::{mutate, words};
use crate::runner::fuzz;

const FILES: [&[u8]; 4] = [
    include_bytes!("../samples/plain.replay"),
    include_bytes!("../samples/timed.replay"),
    include_bytes!("../samples/packed.replay"),
    include_bytes!("../samples/recording.replay"),
];

#[test]
fn every_fault_and_warning_of_a_damaged_replay_has_a_sentence() {
    let book = ComboBook::built_in();
    let words = words("\0|\x01|\x04|\x7F|DSDJ|\0\0\0\0");
    fuzz(2_000, |dice| {
        let mut bytes = FILES.choose(dice).unwrap().to_vec();
        mutate(&mut bytes, &words, dice);
        let read = decode(&bytes, &book);
        match &read {
            Ok(opened) => assert!(opened.warnings.iter().all(|warning| !warning.describe().is_empty())),
            Err(fault) => assert!(!fault.describe().is_empty()),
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
