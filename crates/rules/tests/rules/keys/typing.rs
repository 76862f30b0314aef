//! Keys and durations, as a person types them.

use bnv2_rules::keys::{ComboBook, DurationError, Key, Sequence, parse_duration, parse_moment, spell};
use proptest::prelude::*;
use test_support::keys;

#[test]
fn names_stand_anywhere_and_a_space_is_a_key_only_between_letters() {
    for (typed, meant) in [
        ("wAsD", "WASD"),
        ("  W D ", "W<SPACE>D"),
        ("W  D", "W<SPACE><SPACE>D"),
        ("W space D", "W<SPACE>D"),
        ("SSHIFTD<enter>", "S<SHIFT>D<ENTER>"),
        ("khadoukenK <Shoryuken> J", "KDSDJKWDDJJ"),
        ("<W> <D>", "WD"),
    ] {
        let sequence = Sequence::parse(typed, &ComboBook::built_in());
        assert_eq!((spell(&sequence.keys), sequence.skipped), (meant.into(), vec![]), "{typed}");
    }
}

#[test]
fn other_characters_are_skipped_and_named_once() {
    let parse = |text| Sequence::parse(text, &ComboBook::built_in());
    assert_eq!(parse("WWXXDDZZñ"), Sequence { keys: keys("WWDD"), skipped: vec!['X', 'Z', 'ñ'] });
    assert_eq!(parse("XY Z").keys, []);
}

#[test]
fn a_duration_is_read_in_any_usual_form() {
    for (typed, millis) in [
        ("2000", 2000),
        (" 2000 MS\r\n", 2000),
        ("2s", 2000),
        ("1.5 s", 1500),
        ("1,5 s", 1500),
        ("1.001s", 1001),
        (".25s", 250),
        ("1", 1),
        ("2147483647", 2_147_483_647),
    ] {
        assert_eq!(parse_duration(typed), Ok(millis), "{typed}");
    }
    assert_eq!(parse_moment("0"), Ok(0));
}

#[test]
fn a_bad_duration_gets_its_reason() {
    for typed in ["1.500", "1,500", "1.5", "1.500 ms"] {
        assert_eq!(parse_duration(typed), Err(DurationError::Ambiguous(typed.into())));
    }
    for typed in ["0", "-5", "2147483648", "99999999999999999999999 s"] {
        assert_eq!(parse_duration(typed), Err(DurationError::OutOfRange { typed: typed.into(), least: 1 }));
    }
    for typed in ["", "soon", "s", "2 min", "1e3", "1 500", "1.2.3 s"] {
        assert_eq!(parse_duration(typed), Err(DurationError::NotATime(typed.into())));
    }
    assert_eq!(parse_duration("0.0005s"), Err(DurationError::TooFine("0.0005s".into())));
}

proptest! {
    #[test]
    fn spelled_keys_read_back(typed in proptest::collection::vec(prop::sample::select(&Key::ALL[..]), 0..40)) {
        prop_assert_eq!(keys(&spell(&typed)), typed);
    }
}
