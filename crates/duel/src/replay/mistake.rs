//! The mistakes that other programs make in writing a key file.
//!
//! A correct file has the *magic* `KEYS`, a version byte, three reserved zeros, the count of presses and the duration
//! as big-endian numbers of four bytes, the *body* of presses, and a checksum: the low byte of the sum of the keys.
//! The body of version 2 has a time for each press. That of version 3 writes a *run* of one key with its length.

use bnv2_rules::Millis;

use super::version::MAGIC;

/// The most bytes that are quoted.
const QUOTED: usize = 12;

/// Bytes that are not what the format asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cause: Cause,
    pub offset: usize,
    pub mismatch: Mismatch,
}

impl Mistake {
    /// A mistake where exactly these bytes were `expected`.
    pub(super) fn new(cause: Cause, offset: usize, found: &[u8], expected: &[u8]) -> Self {
        Self::wanting(cause, offset, found, Expected::bytes(expected))
    }

    /// A mistake where more than one value would have been right.
    pub(super) fn wanting(cause: Cause, offset: usize, found: &[u8], expected: Expected) -> Self {
        Self { cause, offset, mismatch: Mismatch::new(found, expected) }
    }
}

/// What a file holds at some place, and what belongs there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub found: Quote,
    pub expected: Expected,
}

impl Mismatch {
    pub(super) fn new(found: &[u8], expected: Expected) -> Self {
        Self { found: Quote::of(found), expected }
    }
}

/// The first few of some bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub bytes: Vec<u8>,
    /// Whether more bytes follow these.
    pub goes_on: bool,
}

impl Quote {
    pub fn of(bytes: &[u8]) -> Self {
        let kept = bytes.len().min(QUOTED);
        Self { bytes: bytes[..kept].to_vec(), goes_on: kept < bytes.len() }
    }
}

/// What belongs at some place of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Bytes(Quote),
    /// A big-endian number that is no less than this one.
    AtLeast(Quote),
    /// The rest of the header.
    Header,
    /// A count of presses that is not negative.
    Count,
    /// A duration above zero.
    Duration,
    /// The byte of one of the ten keys.
    Key,
    /// A key and its time.
    TimedPress,
    /// So many more presses, and then the checksum.
    MorePresses(usize),
}

impl Expected {
    pub(super) fn bytes(bytes: &[u8]) -> Self {
        Self::Bytes(Quote::of(bytes))
    }
}

/// What the program that wrote a file most likely did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The magic has small letters.
    MagicCase,
    /// The magic was written as a little-endian number.
    MagicBackwards,
    /// The magic has two bytes for each letter.
    MagicWide,
    /// A byte order mark or hexadecimal digits, from a writer of text.
    WrittenAsText,
    /// Java's `ObjectOutputStream` put its own header first.
    ObjectStream,
    /// The magic follows its own length, as a string does in Java's `writeUTF`.
    MagicLength,
    /// The version is the character `1`, not the number.
    VersionCharacter,
    /// The version has more than one byte, or follows a NUL that ends the magic.
    VersionWide,
    /// The body is that of version 1, under another version.
    PlainBody,
    ReservedNotZero,
    /// There are this many reserved bytes, not three.
    ReservedLength(usize),
    LittleEndian,
    /// The duration comes before the count.
    Swapped,
    /// The duration has eight bytes.
    LongDuration,
    /// The count and the duration have two bytes each.
    ShortNumbers,
    /// The duration is zero or negative.
    BadDuration(i32),
    /// A press at this time is later than the duration.
    PressAfterEnd(Millis),
    /// The keys follow their own length, as a string does.
    KeysLength,
    TwoByteKeys,
    FourByteKeys,
    /// The body has run lengths that its version does not call for.
    RunLengths,
    /// The last run has more presses than the header leaves for it.
    RunTooLong,
    /// The body has times that its version does not call for.
    Timestamps,
    /// The press with this number has an earlier time than the press before it.
    TimeGoesBack(usize),
    /// So many presses have a byte that is no key. These are the bytes, as they first appear.
    UnknownKeys {
        count: usize,
        bytes: Vec<u8>,
    },
    /// The file ends after `read` of the presses that its header promised.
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
        /// What the writer added up instead of the keys, if that can be told.
        summed: Option<Summed>,
    },
    /// The whole sum of the keys was written, and not only its low byte.
    WholeSum,
    /// The right checksum, widened as a signed byte is.
    SignExtended,
    /// This many bytes follow the checksum.
    Trailing(usize),
}

/// What a wrong checksum is the checksum of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summed {
    /// Every byte before it, the header included.
    WholeFile,
    /// The bytes of the body, with its times or its run marks.
    Body,
    /// The keys, combined by XOR instead of being added.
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

/// The mistake in the first bytes of a file that was meant to begin with `KEYS` and a version.
pub(super) fn in_opening(bytes: &[u8]) -> Option<Mistake> {
    in_magic(bytes).or_else(|| in_version(bytes))
}

fn in_magic(bytes: &[u8]) -> Option<Mistake> {
    /// What programs write in place of the magic. Letter case is ignored.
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
    for (opening, cause) in OPENINGS {
        if let Some(found) = bytes.get(..opening.len())
            && found.eq_ignore_ascii_case(opening)
        {
            return Some(Mistake::new(cause, 0, found, MAGIC));
        }
    }
    let found = bytes.get(..MAGIC.len())?;
    let has_small_letters = found != MAGIC && found.eq_ignore_ascii_case(MAGIC);
    has_small_letters.then(|| Mistake::new(Cause::MagicCase, 0, found, MAGIC))
}

fn in_version(bytes: &[u8]) -> Option<Mistake> {
    let after_magic = bytes.strip_prefix(MAGIC)?;
    let (cause, length, meant) = match *after_magic {
        [digit @ b'1'..=b'4', ..] => (Cause::VersionCharacter, 1, digit - b'0'),
        [0, meant @ 1..=4, ..] => (Cause::VersionWide, 2, meant),
        [0, 0, 0, meant @ 1..=4, ..] => (Cause::VersionWide, 4, meant),
        _ => return None,
    };
    Some(Mistake::new(cause, MAGIC.len(), &after_magic[..length], &[meant]))
}
