//! What is wrong with a file, as the `bnv2 check replay` command lists it.

use bnv2_rules::Millis;
use bnv2_rules::keys::Key;

use super::{HEADER, MAGIC, Opened, Part, Warning};
use crate::replay::{DecodeError, Expected, Mismatch};

/// The length of the count of presses, which follows the header.
const COUNT_LENGTH: usize = 4;
/// The bytes of a record besides its payload: its type, its length, its time and its CRC.
const RECORD_OVERHEAD: usize = 12;

/// One thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its name in the report, the same in every language.
    pub code: &'static str,
    pub offset: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The file does not open. The mismatch shows the bytes to blame, where the error itself does not.
    Refused(DecodeError, Option<Mismatch>),
    /// The file opens, but departs from its format.
    Warning(Warning),
    /// It holds other keys than were wanted. `alike` is how many at the start are the same in both.
    OtherKeys { held: Vec<Key>, wanted: Vec<Key>, alike: usize },
    /// It has another duration than was wanted.
    OtherDuration { held: Millis, wanted: Millis },
}

/// What the user has said that the file should hold.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    pub keys: Option<Vec<Key>>,
    pub duration: Option<Millis>,
}

/// The findings for `bytes`, given what came of decoding them.
pub fn findings(decoded: &Result<Opened, DecodeError>, bytes: &[u8], wanted: &Wanted) -> Vec<Finding> {
    let opened = match decoded {
        Ok(opened) => opened,
        Err(error) => return vec![of_error(error, bytes)],
    };
    let mut findings: Vec<Finding> = opened.warnings.iter().map(|warning| of_warning(warning, bytes)).collect();

    // Keys or a duration that could not be read are bound to differ, so they are not compared.
    let has = |code: &str| findings.iter().any(|finding| finding.code == code);
    let keys_were_read = opened.complete && !has("unknown-key") && !has("trailing-bytes");
    let duration_was_read = !has("duration");
    if keys_were_read && let Some(keys) = &wanted.keys {
        findings.extend(other_keys(opened, keys));
    }
    if duration_was_read && let Some(duration) = wanted.duration {
        findings.extend(other_duration(opened, duration));
    }
    findings
}

fn of_error(error: &DecodeError, bytes: &[u8]) -> Finding {
    let plain = |code, offset| Finding { code, offset, problem: Problem::Refused(error.clone(), None) };
    let quoting = |code, offset: usize, length: usize, expected| {
        let end = bytes.len().min(offset + length);
        let found = bytes.get(offset..end).unwrap_or_default();
        Finding { code, offset, problem: Problem::Refused(error.clone(), Some(Mismatch::new(found, expected))) }
    };
    match error {
        DecodeError::Mistake(mistake) => plain(mistake.cause.code(), mistake.offset),
        DecodeError::OtherMagic => quoting("magic", 0, MAGIC.len(), Expected::bytes(MAGIC)),
        DecodeError::UnknownVersion(_) => quoting("version", MAGIC.len(), 1, Expected::bytes(&[1])),
        DecodeError::Empty | DecodeError::CutInHeader => quoting("cut-short", bytes.len(), 0, Expected::Header),
        DecodeError::NegativeCount(_) => quoting("count", HEADER, COUNT_LENGTH, Expected::Count),
        _ => plain("too-large", 0),
    }
}

fn of_warning(warning: &Warning, bytes: &[u8]) -> Finding {
    let (code, offset) = match *warning {
        Warning::Mistake(ref mistake) => (mistake.cause.code(), mistake.offset),
        Warning::Trailing(count) => ("trailing-bytes", bytes.len() - count),
        Warning::NotClosed => ("cut-short", bytes.len()),
        Warning::Damaged(offset) if is_cut_record(&bytes[offset..]) => ("cut-short", offset),
        Warning::Damaged(offset) => ("checksum", offset),
        Warning::Senseless(offset) => ("record", offset),
    };
    Finding { code, offset, problem: Problem::Warning(warning.clone()) }
}

/// Whether the file ends in the middle of the record that `rest` begins with.
fn is_cut_record(rest: &[u8]) -> bool {
    let [_type, high, middle, low, ..] = *rest else { return true };
    let payload_length = u32::from_be_bytes([0, high, middle, low]) as usize;
    rest.len() < RECORD_OVERHEAD + payload_length
}

fn other_keys(opened: &Opened, wanted: &[Key]) -> Option<Finding> {
    let held: Vec<Key> = opened.replay.keys.presses().iter().map(|press| press.key).collect();
    if held == wanted {
        return None;
    }
    let alike = held.iter().zip(wanted).take_while(|(held, wanted)| held == wanted).count();
    let offset = match opened.sections.iter().find(|section| section.part == Part::Keys) {
        // Where each press is one byte, the first press that differs can be pointed at.
        Some(keys) if keys.bytes.len() == held.len() => keys.bytes.start + alike,
        Some(keys) => keys.bytes.start,
        None => 0,
    };
    Some(Finding { code: "other-keys", offset, problem: Problem::OtherKeys { held, wanted: wanted.to_vec(), alike } })
}

fn other_duration(opened: &Opened, wanted: Millis) -> Option<Finding> {
    let held = opened.replay.duration;
    if held == wanted {
        return None;
    }
    let field = opened.sections.iter().find(|section| matches!(section.part, Part::Duration(_) | Part::Closing(_)));
    let offset = field.map_or(0, |field| field.bytes.start);
    Some(Finding { code: "other-duration", offset, problem: Problem::OtherDuration { held, wanted } })
}
