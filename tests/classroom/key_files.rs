//! Key files with the usual mistakes: each is named once, at its place.

use bnv2::keys::{ComboBook, Sequence, spell};
use bnv2::replay::{self, Finding, Format, Replay, Wanted};
use bnv2::sentences::Describe;

/// The parts of a right file: its keys, its magic and version, and its count and duration. Its checksum is `*`.
const KEYS: &[u8] = b"DDJJKKKDSJL";
const OPENING: &[u8] = b"KEYS\x01\0\0\0";
const NUMBERS: &[u8] = b"\0\0\0\x0B\0\0\x07\xD0";
const NUMBERS_BACKWARDS: &[u8] = b"\x0B\0\0\0\xD0\x07\0\0";

/// A key file with this header, and `rest` as its body and footer.
pub fn file(version: u8, count: i32, duration: i32, rest: &[u8]) -> Vec<u8> {
    [b"KEYS", &[version, 0, 0, 0], &count.to_be_bytes(), &duration.to_be_bytes(), rest].concat()
}

/// The right file, with this in place of its checksum.
pub fn ending_in(footer: &[u8]) -> Vec<u8> {
    [OPENING, NUMBERS, KEYS, footer].concat()
}

/// The right file, with these pieces in place of its header.
fn beginning_with(header: &[&[u8]]) -> Vec<u8> {
    [&header.concat(), KEYS, b"*"].concat()
}

fn findings(bytes: &[u8], wanted: &Wanted) -> Vec<Finding> {
    replay::findings(&replay::decode(bytes, &ComboBook::built_in()), bytes, wanted)
}

/// The code and the offset of each finding.
fn found(bytes: &[u8]) -> Vec<(&'static str, usize)> {
    findings(bytes, &Wanted::default()).iter().map(|finding| (finding.code, finding.offset)).collect()
}

/// Asserts that a file has just this finding, and that its message has these words.
#[track_caller]
fn assert_only(bytes: &[u8], code: &str, offset: usize, words: &str) {
    assert_eq!(found(bytes), [(code, offset)], "{bytes:02X?}");
    let message = findings(bytes, &Wanted::default()).remove(0).describe();
    assert!(message.contains(words), "{message}");
    assert!(message.contains("Found"), "{message}");
    assert!(message.contains("expected"), "{message}");
}

/// The keys and the duration that a file is read as.
fn read_as(bytes: &[u8]) -> (String, u64) {
    let replay = replay::decode(bytes, &ComboBook::built_in()).unwrap().replay;
    (spell(&Vec::from_iter(replay.keys.presses().iter().map(|press| press.key))), replay.duration)
}

#[test]
fn the_three_footers_of_the_exercise_pass() {
    for footer in [&b"*"[..], b"\0\0\0*", b"*\0\0\0"] {
        assert_eq!(found(&ending_in(footer)), []);
    }
    assert_eq!(found(&file(1, 0, 0, b"\0")), []);
    assert_eq!(found(&file(1, 8, 100, b"        \0\0\0\0")), []);
}

#[test]
fn a_wrong_magic_or_version_is_named_with_its_likely_cause() {
    let cases: [(&[u8], _, _, _); 11] = [
        (b"\0\x04KEYS\x01\0\0\0", "length-prefix", 0, "writeUTF"),
        (b"\x04KEYS\x01\0\0\0", "length-prefix", 0, "Found 04 4B 45 59 53, expected 4B 45 59 53"),
        (b"keys\x01\0\0\0", "magic", 0, "capitals"),
        (b"SYEK\x01\0\0\0", "magic", 0, "backwards"),
        (b"\0K\0E\0Y\0S\x01\0\0\0", "magic", 0, "writeChars"),
        (b"\xEF\xBB\xBFKEYS\x01\0\0\0", "magic", 0, "as text"),
        (b"\xAC\xED\0\x05\x77\x1CKEYS\x01\0\0\0", "magic", 0, "ObjectOutputStream"),
        (b"RPLY\x01\0\0\0", "magic", 0, "Found 52 50 4C 59"),
        (b"KEYS1\0\0\0", "version", 4, "Found 31, expected 01"),
        (b"KEYS\0\0\0\x01", "version", 4, "writeByte"),
        (b"KEYS\x63\0\0\0", "version", 4, "Found 63"),
    ];
    for (opening, code, offset, words) in cases {
        assert_only(&beginning_with(&[opening, NUMBERS]), code, offset, words);
    }
}

#[test]
fn a_header_laid_out_otherwise_is_named_and_read_as_it_was_meant() {
    let cases: [(&[&[u8]], _, _, _); 9] = [
        (&[b"KEYS\x01000", NUMBERS], "reserved", 5, "Found 30 30 30, expected 00 00 00"),
        (&[b"KEYS\x01\0\0\0\0", NUMBERS], "reserved", 5, "4 instead of 3"),
        (&[b"KEYS\x01", NUMBERS], "no-reserved-bytes", 5, "three bytes short"),
        (&[OPENING, NUMBERS_BACKWARDS], "little-endian", 8, "expected 00 00 00 0B 00 00 07 D0"),
        (&[OPENING, &NUMBERS[4..], &NUMBERS[..4]], "duration", 8, "before the count"),
        (&[OPENING, &NUMBERS[..4], &[0; 4], &NUMBERS[4..]], "duration", 8, "writeLong"),
        (&[OPENING, b"\0\x0B\x07\xD0"], "duration", 8, "writeShort"),
        (&[OPENING, NUMBERS, b"\0\x0B"], "length-prefix", 16, "writeUTF"),
        (&[b"KEYS\x02\0\0\0", NUMBERS], "version", 4, "Found 02, expected 01"),
    ];
    for (header, code, offset, words) in cases {
        assert_only(&beginning_with(header), code, offset, words);
        assert_eq!(read_as(&beginning_with(header)), ("DDJJKKKDSJL".into(), 2000), "{code}");
    }
}

#[test]
fn a_little_endian_count_is_recognised_even_where_it_reads_as_negative() {
    let bytes = [OPENING, &200_i32.to_le_bytes(), &600_i32.to_le_bytes(), &[b'J'; 200], &[0xD0]].concat();
    assert_only(&bytes, "little-endian", 8, "Found C8 00 00 00");
}

#[test]
fn another_body_under_version_1_is_named_and_never_read_as_other_keys() {
    let cases: [(i32, &[u8], _, _, _); 13] = [
        (5, b"\xFFJ\x05\x72", "run-lengths", 16, "JJJJJ"),
        // The count and the checksum are those of the packed bytes.
        (3, b"\xFFJ\x05\x4E", "run-lengths", 16, "JJJJJ"),
        (6, b"K\xFFJ\x05\0\0\0\xBD", "run-lengths", 17, "KJJJJJ"),
        // The length of this run is the byte of a key.
        (14, b"\xFFJ\x0DK\x0D", "run-lengths", 16, "JJJJJJJJJJJJJK"),
        (2, b"J\0\0K\x01\x2C\x95", "timestamps", 16, "JK"),
        (2, b"J\0\0K\x01\x2C\xC2", "timestamps", 16, "JK"),
        (2, b"J\0\0\0\0K\0\0\x01\x2C\x95", "timestamps", 16, "JK"),
        (1, b"J\0\0J", "timestamps", 16, "J"),
        (2, b"\0J\0K\x95", "two-byte-keys", 16, "JK"),
        (4, b"J\0K\0\x95", "two-byte-keys", 16, "JK"),
        (2, b"\0\0\0J\0\0\0K\x95", "two-byte-keys", 16, "JK"),
        (2, b"\0\x01J\x01\x2CK\x95", "timestamps", 16, "JK"),
        (6, b"J\x05K\x01\xBD", "run-lengths", 16, "JJJJJK"),
    ];
    assert_only(&file(1, 2, 600, b"JK\0\x01\x01\x2C\x95"), "timestamps", 18, "Found 00 01");
    for (count, rest, code, offset, keys) in cases {
        assert_only(&file(1, count, 600, rest), code, offset, "4A");
        assert_eq!(read_as(&file(1, count, 600, rest)), (keys.into(), 600));
    }
}

#[test]
fn a_right_sum_in_the_wrong_width_is_not_a_wrong_sum() {
    for footer in [&b"\0\0\x03*"[..], b"*\x03\0\0", b"\x03*", b"\0*", b"\0\0\0\0\0\0\x03*"] {
        assert_only(&ending_in(footer), "checksum-width", 27, "expected 2A");
    }
    for footer in [b"\xFF\xFF\xFF\xBF", b"\xBF\xFF\xFF\xFF"] {
        assert_only(&file(1, 6, 500, &[b"JJJKKK", &footer[..]].concat()), "checksum-width", 22, "sign-extended");
    }
    assert_only(&file(1, 8, 100, b"        \0\0\x01\0"), "checksum-width", 24, "Found 00 00 01 00");
}

#[test]
fn a_wrong_sum_is_named_with_what_was_added_up() {
    let of_file = ending_in(b"").iter().fold(0, |sum: u8, byte| sum.wrapping_add(*byte));
    let xor = KEYS.iter().fold(0, |xor, byte| xor ^ byte);
    for (footer, words) in [(&[0xE7][..], "Found E7, expected 2A"), (&[of_file], "header"), (&[xor], "XOR")] {
        assert_only(&ending_in(footer), "checksum", 27, words);
    }
    for footer in [b"\0\0\0\xE7", b"\xE7\0\0\0", b"\0\0\x03\xE7"] {
        assert_only(&ending_in(footer), "checksum", 27, "0xE7");
    }
}

#[test]
fn an_unknown_key_does_not_count_against_the_checksum_too() {
    assert_only(&file(1, 3, 100, b"JXK\xED"), "unknown-key", 17, "Found 58");
    assert_only(&file(1, 3, 100, b"JXK\x95"), "unknown-key", 17, "Found 58");
    assert_only(&file(1, 2, 100, b"jk\xD5"), "unknown-key", 16, "Found 6A, expected 4A");
    assert_only(&file(1, 2, 100, b"jk\x95"), "unknown-key", 16, "capitals");
    assert_only(&file(1, 2, 100, b"J\n\x54"), "unknown-key", 17, "Found 0A, expected 0D");
}

#[test]
fn a_useless_duration_and_bytes_after_the_end_are_named() {
    assert_only(&file(1, 2, 0, b"JK\x95"), "duration", 12, "Found 00 00 00 00");
    assert_only(&file(1, 2, -5, b"JK\x95"), "duration", 12, "Found FF FF FF FB");
    assert_only(&file(2, 1, 5, b"J\0\x09J"), "duration", 12, "at least 00 00 00 09");
    assert_only(&ending_in(b"*\n"), "trailing-bytes", 28, "Found 0A");
    assert_only(&ending_in(b"*\r\n"), "trailing-bytes", 28, "Found 0D 0A");
    assert_only(&ending_in(b"\0\0\0*\n"), "trailing-bytes", 31, "Found 0A");
    assert_only(&ending_in(&ending_in(b"*")[27..].repeat(9)), "trailing-bytes", 28, "8 bytes");
}

#[test]
fn a_wrong_count_is_blamed_and_not_the_bytes_that_it_makes_look_wrong() {
    assert_only(&file(1, 8, 100, b"WWDD\x36"), "cut-short", 8, "Found 00 00 00 08, expected 00 00 00 04");
    assert_only(&file(1, 5, 100, b"WWDD\x36"), "cut-short", 8, "expected 00 00 00 04");
    assert_only(&file(1, 3, 100, &ending_in(b"*")[16..]), "trailing-bytes", 8, "expected 00 00 00 0B");
}

#[test]
fn a_file_cut_anywhere_is_only_cut_short() {
    let book = ComboBook::built_in();
    for format in Format::ALL {
        let whole = Replay::spread(&Sequence::parse("DDJJJJJKKKDSJL", &book).keys, 2000, &book);
        let bytes = replay::encode(&whole, format).unwrap();
        assert_eq!(found(&bytes), []);
        for cut in 0..bytes.len() {
            assert!(matches!(found(&bytes[..cut])[..], [("cut-short", _)]), "{format:?} at {cut}");
        }
    }
}

#[test]
fn mistakes_that_do_not_follow_from_each_other_are_all_named() {
    let bytes = [b"KEYS\x01", NUMBERS_BACKWARDS, KEYS, b"*\x03\0\0"].concat();
    assert_eq!(found(&bytes), [("no-reserved-bytes", 5), ("little-endian", 5), ("checksum-width", 24)]);
    assert_eq!(found(&file(1, 2, 100, b"\0J\0K\xE7")), [("two-byte-keys", 16), ("checksum", 20)]);
    assert_eq!(found(&file(1, 9, 100, b"WWXWWD")), [("unknown-key", 18), ("cut-short", 22)]);
}

#[test]
fn a_file_is_compared_with_what_it_should_hold_as_far_as_it_could_be_read() {
    let codes = |bytes: &[u8], keys: &str, duration| {
        let keys = Some(Sequence::parse(keys, &ComboBook::built_in()).keys);
        let findings = findings(bytes, &Wanted { keys, duration: Some(duration) });
        Vec::from_iter(findings.iter().map(|finding| (finding.code, finding.offset)))
    };
    let right = ending_in(b"*");
    assert_eq!(codes(&right, "DDJJKKKDSJL", 2000), []);
    assert_eq!(codes(&right, "DDJK", 2), [("other-keys", 19), ("other-duration", 12)]);
    assert_eq!(codes(&right[..22], "DDJJKKKDSJL", 2000), [("cut-short", 22)]);
    assert_eq!(codes(&file(1, 2, 0, b"JK\x95"), "JK", 2000), [("duration", 12)]);
    assert_eq!(codes(&beginning_with(&[OPENING, NUMBERS_BACKWARDS]), "DDJJKKKDSJL", 2000), [("little-endian", 8)]);
}
