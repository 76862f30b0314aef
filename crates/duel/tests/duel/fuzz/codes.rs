//! The reader of a challenge's code, on texts that are damaged and on bodies that are forged with a good checksum.

use bnv2_duel::hunt::{CODE_LIMIT, Challenge};
use bnv2_rules::battle::NAME_LIMIT;
use bnv2_rules::untrusted::is_unsafe_to_show;
use data_encoding::BASE32_DNSSEC;
use test_support::fuzz::{fuzz, mutate, words};

use crate::hunts::challenge_with_a_combo;

/// The characters of a code before its body, and the bytes of the checksum that ends the body.
const HEADER: usize = "bnhunt1000".len();
const CHECKSUM: usize = 4;

/// Reads a text, checks whatever comes of it, and says whether it was accepted.
fn is_accepted(text: &str) -> bool {
    let Ok(challenge) = Challenge::read(text) else { return false };
    assert!(challenge.fleet.is_complete());
    assert!(challenge.name.chars().count() <= NAME_LIMIT && !challenge.name.contains(is_unsafe_to_show));
    if let Some(ghost) = &challenge.ghost {
        assert_eq!(ghost.moves().iter().flat_map(|made| made.hits()).count(), challenge.fleet.sectors().len());
    }
    let code = challenge.code();
    assert!(code.len() <= CODE_LIMIT);
    assert_eq!(Challenge::read(&code).unwrap().fleet, challenge.fleet);
    true
}

#[test]
fn a_damaged_text_is_refused_or_gives_the_challenge_that_was_sent() {
    let sent = challenge_with_a_combo("Ana");
    let text = format!("Here is my hunt of today, beat it if you can: bnv2 hunt {} Good luck!", sent.code());
    let words = words("bnhunt|bnhunt1|999|000| |\n|#hunt=|%20|é|\u{202E}");
    fuzz(3000, |rng| {
        let mut bytes = text.clone().into_bytes();
        mutate(&mut bytes, &words, rng);
        let text = String::from_utf8_lossy(&bytes);
        assert!(Challenge::read(&text).ok().is_none_or(|received| received == sent));
        is_accepted(&text)
    });
}

#[test]
fn a_forged_body_is_refused_or_gives_a_legal_challenge() {
    let code = challenge_with_a_combo("A name of many letters").code();
    let mut content = BASE32_DNSSEC.decode(&code.as_bytes()[HEADER..]).unwrap();
    content.truncate(content.len() - CHECKSUM);
    let words: [&[u8]; 6] = [&[0], &[1], &[7], &[0xFF; 10], b"\x1B[2J", "\u{202E}".as_bytes()];
    fuzz(5000, |rng| {
        let mut bytes = content.clone();
        mutate(&mut bytes, &words, rng);
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        let body = BASE32_DNSSEC.encode(&bytes);
        is_accepted(&format!("bnhunt1{:03}{body}", body.len()))
    });
}
