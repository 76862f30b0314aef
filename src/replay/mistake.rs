//! The mistakes that other programs make in writing a key-sequence file, and the words for each.

use std::fmt;

use crate::Millis;
use crate::replay::hexdump::hex;
use crate::text::tr;

/// The most bytes that a message quotes.
const QUOTED: usize = 12;

/// Bytes that are not what the format asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cause: Cause,
    pub offset: usize,
    found: String,
    expected: String,
}

impl Mistake {
    pub(super) fn new(cause: Cause, offset: usize, found: &[u8], expected: &[u8]) -> Self {
        Self { cause, offset, found: quote(found), expected: quote(expected) }
    }

    /// A mistake where no particular bytes are the right ones.
    pub(super) fn wanting(cause: Cause, offset: usize, found: &[u8], expected: String) -> Self {
        Self { cause, offset, found: quote(found), expected }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.cause, tr!("mistake-bytes", found = &self.found, expected = &self.expected))
    }
}

pub(super) fn quote(bytes: &[u8]) -> String {
    match bytes.len() {
        0 => tr!("mistake-nothing"),
        1..=QUOTED => hex(bytes),
        _ => hex(&bytes[..QUOTED]) + " …",
    }
}

/// What the program that wrote a file most likely did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    MagicCase,
    MagicBackwards,
    /// The magic has two bytes for each letter.
    MagicWide,
    /// A byte order mark or hexadecimal digits, from a writer of text.
    WrittenAsText,
    /// Java's `ObjectOutputStream` put its own header first.
    ObjectStream,
    MagicLength,
    VersionCharacter,
    /// The version has more than one byte, or follows a NUL that ends the magic.
    VersionWide,
    /// The body is that of version 1, under another version.
    PlainBody,
    ReservedNotZero,
    ReservedLength(usize),
    LittleEndian,
    /// The duration comes before the count.
    Swapped,
    LongDuration,
    ShortNumbers,
    /// The duration is zero or negative.
    BadDuration(i32),
    /// A press at this time is later than the duration.
    PressAfterEnd(Millis),
    KeysLength,
    TwoByteKeys,
    FourByteKeys,
    RunLengths,
    /// The last run has more presses than the header leaves for it.
    RunTooLong,
    Timestamps,
    /// The press of this number is earlier than the one before.
    TimeGoesBack(usize),
    /// So many presses have a byte that is no key. These are the bytes, as they first appear.
    UnknownKeys {
        count: usize,
        bytes: Vec<u8>,
    },
    CutShort {
        read: usize,
        promised: usize,
    },
    /// The checksum shows that there are `held` presses.
    WrongCount {
        held: usize,
        promised: usize,
    },
    NoChecksum,
    WrongChecksum {
        stored: u8,
        computed: u8,
        summed: Option<Summed>,
    },
    /// The right sum, in more than a byte.
    WholeSum,
    SignExtended,
    Trailing(usize),
}

/// What a wrong checksum is the checksum of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summed {
    WholeFile,
    /// The bytes of the body, with its times or its run marks.
    Body,
    Xor,
}

impl Cause {
    /// Its name in `check replay`, the same in every language.
    pub fn code(&self) -> &'static str {
        match *self {
            Self::MagicCase | Self::MagicBackwards | Self::MagicWide | Self::WrittenAsText | Self::ObjectStream => {
                "magic"
            }
            Self::MagicLength | Self::KeysLength => "length-prefix",
            Self::VersionCharacter | Self::VersionWide | Self::PlainBody => "version",
            Self::ReservedLength(0) => "no-reserved-bytes",
            Self::ReservedNotZero | Self::ReservedLength(_) => "reserved",
            Self::LittleEndian => "little-endian",
            Self::Swapped | Self::LongDuration | Self::ShortNumbers | Self::BadDuration(_) | Self::PressAfterEnd(_) => {
                "duration"
            }
            Self::TwoByteKeys | Self::FourByteKeys => "two-byte-keys",
            Self::RunLengths | Self::RunTooLong => "run-lengths",
            Self::Timestamps | Self::TimeGoesBack(_) => "timestamps",
            Self::UnknownKeys { .. } => "unknown-key",
            Self::WrongCount { held, promised } if held > promised => "trailing-bytes",
            Self::CutShort { .. } | Self::WrongCount { .. } | Self::NoChecksum => "cut-short",
            Self::WrongChecksum { .. } => "checksum",
            Self::WholeSum | Self::SignExtended => "checksum-width",
            Self::Trailing(_) => "trailing-bytes",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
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
        })
    }
}

/// The mistake in the first bytes of a file that was meant to begin with `KEYS` and a version.
pub(super) fn in_opening(bytes: &[u8]) -> Option<Mistake> {
    const OPENINGS: [(&[u8], Cause); 13] = [
        (b"\0\x04KEYS", Cause::MagicLength),
        (b"\x04KEYS", Cause::MagicLength),
        (b"\0\0\0\x04KEYS", Cause::MagicLength),
        (b"\x04\0\0\0KEYS", Cause::MagicLength),
        (b"SYEK", Cause::MagicBackwards),
        (b"\0K\0E\0Y\0S", Cause::MagicWide),
        (b"K\0E\0Y\0S\0", Cause::MagicWide),
        (b"\xFE\xFF\0K\0E\0Y\0S", Cause::MagicWide),
        (b"\xFF\xFEK\0E\0Y\0S\0", Cause::MagicWide),
        (b"\xEF\xBB\xBFKEYS", Cause::WrittenAsText),
        (b"4B 45 59 53", Cause::WrittenAsText),
        (b"4B455953", Cause::WrittenAsText),
        (b"\xAC\xED\0\x05", Cause::ObjectStream),
    ];
    let start = |length: usize| bytes.get(..length).unwrap_or_default();
    if let Some((opening, cause)) = OPENINGS.into_iter().find(|(it, _)| start(it.len()).eq_ignore_ascii_case(it)) {
        return Some(Mistake::new(cause, 0, start(opening.len()), b"KEYS"));
    }
    let version = |cause, length: usize, meant| Some(Mistake::new(cause, 4, &bytes[4..4 + length], &[meant]));
    match bytes.strip_prefix(b"KEYS") {
        Some(&[digit @ b'1'..=b'4', ..]) => version(Cause::VersionCharacter, 1, digit - b'0'),
        Some(&[0, meant @ 1..=4, ..]) => version(Cause::VersionWide, 2, meant),
        Some(&[0, 0, 0, meant @ 1..=4, ..]) => version(Cause::VersionWide, 4, meant),
        None if start(4).eq_ignore_ascii_case(b"KEYS") => Some(Mistake::new(Cause::MagicCase, 0, start(4), b"KEYS")),
        _ => None,
    }
}
