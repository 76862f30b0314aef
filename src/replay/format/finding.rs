//! What is wrong with a file, as `check replay` lists it.

use super::{MAGIC, Opened, Part, Warning};
use crate::Millis;
use crate::keys::{Key, spell};
use crate::replay::error::Fault;
use crate::replay::mistake::quote;
use crate::text::tr;

/// The most keys that a message spells.
const SPELLED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The same in every language.
    pub code: &'static str,
    pub offset: usize,
    pub message: String,
}

/// What a file is meant to hold.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    pub keys: Option<Vec<Key>>,
    pub duration: Option<Millis>,
}

/// The findings for `bytes`, given what came of decoding them.
pub fn findings(decoded: &Result<Opened, Fault>, bytes: &[u8], wanted: &Wanted) -> Vec<Finding> {
    let opened = match decoded {
        Ok(opened) => opened,
        Err(fault) => return vec![of_fault(fault, bytes)],
    };
    let mut findings: Vec<Finding> = opened.warnings.iter().map(|warning| of_warning(warning, bytes)).collect();
    let lacks = |codes: &[&str]| !findings.iter().any(|finding| codes.contains(&finding.code));
    // Keys or a duration that could not be read are bound to differ.
    let keys = wanted.keys.as_ref().filter(|_| opened.complete && lacks(&["unknown-key", "trailing-bytes"]));
    let duration = wanted.duration.filter(|_| lacks(&["duration"]));
    findings.extend(keys.and_then(|keys| other_keys(opened, keys)));
    findings.extend(duration.and_then(|duration| other_duration(opened, duration)));
    findings
}

fn of_fault(fault: &Fault, bytes: &[u8]) -> Finding {
    let finding = |code, offset, length, expected: String| {
        let found = bytes.get(offset..bytes.len().min(offset + length)).unwrap_or_default();
        let compared = tr!("mistake-bytes", found = quote(found), expected = expected);
        Finding { code, offset, message: format!("{fault} {compared}") }
    };
    match fault {
        Fault::Mistake(mistake) => {
            Finding { code: mistake.cause.code(), offset: mistake.offset, message: mistake.to_string() }
        }
        Fault::OtherMagic => finding("magic", 0, MAGIC.len(), quote(MAGIC)),
        Fault::UnknownVersion(_) => finding("version", MAGIC.len(), 1, quote(&[1])),
        Fault::Empty | Fault::CutInHeader => finding("cut-short", bytes.len(), 0, tr!("mistake-wanted-header")),
        Fault::NegativeCount(_) => finding("count", 8, 4, tr!("mistake-wanted-count")),
        _ => Finding { code: "too-large", offset: 0, message: fault.to_string() },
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
    Finding { code, offset, message: warning.to_string() }
}

/// Whether the file ends before the record that `rest` begins with does.
fn is_cut_record(rest: &[u8]) -> bool {
    const BESIDE_PAYLOAD: usize = 12;
    match *rest {
        [_, high, middle, low, ..] => rest.len() < BESIDE_PAYLOAD + u32::from_be_bytes([0, high, middle, low]) as usize,
        _ => true,
    }
}

fn other_keys(opened: &Opened, wanted: &[Key]) -> Option<Finding> {
    let held: Vec<Key> = opened.replay.keys.presses().iter().map(|press| press.key).collect();
    if held == wanted {
        return None;
    }
    let alike = held.iter().zip(wanted).take_while(|(held, wanted)| held == wanted).count();
    let from_there = |keys: &[Key]| match &keys[alike..] {
        [] => tr!("mistake-nothing"),
        rest => {
            let shown = &rest[..rest.len().min(SPELLED)];
            format!("{} ({})", spell(shown), quote(&Vec::from_iter(rest.iter().map(|key| key.byte()))))
        }
    };
    let message = tr!(
        "mistake-other-keys",
        held = held.len(),
        wanted = wanted.len(),
        press = alike + 1,
        found = from_there(&held),
        expected = from_there(wanted),
    );
    let body = opened.sections.iter().find(|section| section.part == Part::Keys);
    // Only where each press is a byte does its number give its place.
    let offset = body.map_or(0, |body| body.bytes.start + if body.bytes.len() == held.len() { alike } else { 0 });
    Some(Finding { code: "other-keys", offset, message })
}

fn other_duration(opened: &Opened, wanted: Millis) -> Option<Finding> {
    let held = opened.replay.duration;
    if held == wanted {
        return None;
    }
    let bytes = |duration: Millis| quote(&(duration as u32).to_be_bytes());
    let message =
        tr!("mistake-other-duration", held = held, wanted = wanted, found = bytes(held), expected = bytes(wanted));
    let field = opened.sections.iter().find(|section| matches!(section.part, Part::Duration(_) | Part::Closing(_)));
    Some(Finding { code: "other-duration", offset: field.map_or(0, |field| field.bytes.start), message })
}
