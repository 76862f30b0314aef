//! The mistakes in a key file, in words that help a student to mend the program that wrote it.

use super::Describe;
use crate::Millis;
use crate::keys::{Key, spell};
use crate::replay::{Cause, Expected, Finding, Mismatch, Mistake, Problem, Quote, Summed, hex};
use crate::text::tr;

/// The most keys that a sentence spells.
const KEYS_SPELLED: usize = 24;

/// One thing that the check of a file found. `held` is what the file holds, and `wanted` is what it was meant to hold.
/// The first `alike` keys of the two are the same.
impl Describe for Finding {
    fn describe(&self) -> String {
        match &self.problem {
            Problem::Refused(error, None) => error.describe(),
            Problem::Refused(error, Some(mismatch)) => format!("{} {}", error.describe(), mismatch.describe()),
            Problem::Warning(warning) => warning.describe(),
            Problem::OtherKeys { held, wanted, alike } => tr!(
                "mistake-other-keys",
                held = held.len(),
                wanted = wanted.len(),
                press = alike + 1,
                found = keys_and_their_bytes(&held[*alike..]),
                expected = keys_and_their_bytes(&wanted[*alike..]),
            ),
            &Problem::OtherDuration { held, wanted } => tr!(
                "mistake-other-duration",
                held = held,
                wanted = wanted,
                found = duration_bytes(held),
                expected = duration_bytes(wanted),
            ),
        }
    }
}

fn keys_and_their_bytes(keys: &[Key]) -> String {
    if keys.is_empty() {
        return tr!("mistake-nothing");
    }
    let spelled = spell(&keys[..keys.len().min(KEYS_SPELLED)]);
    let bytes: Vec<u8> = keys.iter().map(|key| key.byte()).collect();
    format!("{spelled} ({})", Quote::of(&bytes).describe())
}

fn duration_bytes(duration: Millis) -> String {
    hex(&(duration as u32).to_be_bytes())
}

impl Describe for Mistake {
    fn describe(&self) -> String {
        format!("{} {}", self.cause.describe(), self.mismatch.describe())
    }
}

impl Describe for Mismatch {
    fn describe(&self) -> String {
        tr!("mistake-bytes", found = self.found.describe(), expected = self.expected.describe())
    }
}

/// Some bytes of a file in hexadecimal, with an ellipsis if there were more.
impl Describe for Quote {
    fn describe(&self) -> String {
        if self.bytes.is_empty() {
            tr!("mistake-nothing")
        } else if self.goes_on {
            format!("{} …", hex(&self.bytes))
        } else {
            hex(&self.bytes)
        }
    }
}

impl Describe for Expected {
    fn describe(&self) -> String {
        match self {
            Self::Bytes(bytes) => bytes.describe(),
            Self::AtLeast(bytes) => tr!("mistake-wanted-at-least", bytes = bytes.describe()),
            Self::Header => tr!("mistake-wanted-header"),
            Self::Count => tr!("mistake-wanted-count"),
            Self::Duration => tr!("mistake-wanted-duration"),
            Self::Key => tr!("mistake-wanted-key", bytes = hex(&Key::ALL.map(Key::byte))),
            Self::TimedPress => tr!("mistake-wanted-timed"),
            Self::MorePresses(count) => tr!("mistake-wanted-rest", count = *count),
        }
    }
}

/// What the program that wrote the file most likely did wrong. The "magic" is the letters that begin every file.
impl Describe for Cause {
    fn describe(&self) -> String {
        match *self {
            Self::MagicCase => tr!("mistake-magic-case"),
            Self::MagicBackwards => tr!("mistake-magic-backwards"),
            Self::MagicWide => tr!("mistake-magic-wide"),
            Self::WrittenAsText => tr!("mistake-written-as-text"),
            Self::ObjectStream => tr!("mistake-object-stream"),
            Self::MagicLength => tr!("mistake-magic-length"),
            Self::VersionCharacter => tr!("mistake-version-character"),
            Self::VersionWide => tr!("mistake-version-wide"),
            Self::PlainBody => tr!("mistake-plain-body"),
            Self::ReservedNotZero => tr!("mistake-reserved"),
            Self::ReservedLength(0) => tr!("mistake-no-reserved"),
            Self::ReservedLength(length) => tr!("mistake-reserved-length", length = length),
            Self::LittleEndian => tr!("mistake-little-endian"),
            Self::Swapped => tr!("mistake-swapped"),
            Self::LongDuration => tr!("mistake-long-duration"),
            Self::ShortNumbers => tr!("mistake-short-numbers"),
            Self::BadDuration(duration) => tr!("opened-bad-duration", duration = duration),
            Self::PressAfterEnd(at) => tr!("opened-press-after-end", at = at),
            Self::KeysLength => tr!("mistake-keys-length"),
            Self::TwoByteKeys => tr!("mistake-two-byte-keys"),
            Self::FourByteKeys => tr!("mistake-four-byte-keys"),
            Self::RunLengths => tr!("mistake-run-lengths"),
            Self::RunTooLong => tr!("opened-run-too-long"),
            Self::Timestamps => tr!("mistake-timestamps"),
            Self::TimeGoesBack(press) => tr!("opened-time-goes-back", press = press),
            Self::UnknownKeys { count, ref bytes } => {
                let listed: Vec<String> = bytes.iter().map(|byte| format!("{byte:#04X}")).collect();
                let skipped = tr!("opened-unknown-keys", count = count, bytes = listed.join(", "));
                let advice = match bytes.first() {
                    Some(b'w' | b'a' | b's' | b'd' | b'j' | b'k' | b'l') => tr!("mistake-key-case"),
                    Some(b'\n') => tr!("mistake-key-line-feed"),
                    _ => tr!("mistake-key-other"),
                };
                format!("{skipped} {advice}")
            }
            Self::CutShort { read, promised } => {
                format!("{} {}", tr!("opened-cut-short", read = read, promised = promised), tr!("mistake-not-closed"))
            }
            Self::WrongCount { held, promised } => tr!("mistake-count", held = held, promised = promised),
            Self::NoChecksum => tr!("opened-no-checksum"),
            Self::WrongChecksum { stored, computed, summed } => {
                let wrong = tr!("opened-wrong-checksum", stored = hex(&[stored]), computed = hex(&[computed]));
                let advice = match summed {
                    Some(Summed::WholeFile) => tr!("mistake-summed-file"),
                    Some(Summed::Body) => tr!("mistake-summed-body"),
                    Some(Summed::Xor) => tr!("mistake-summed-xor"),
                    None => tr!("mistake-summed-other"),
                };
                format!("{wrong} {advice}")
            }
            Self::WholeSum => tr!("mistake-whole-sum"),
            Self::SignExtended => tr!("mistake-sign-extended"),
            Self::Trailing(count) => tr!("opened-trailing", count = count),
        }
    }
}
