//! Why some bytes are not a replay, or a replay does not fit a format.

use bnv2_rules::Millis;

use super::mistake::Mistake;

/// Why some bytes are refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Empty,
    /// They were meant to begin with `KEYS` and a version, and their writer made this mistake there.
    Mistake(Box<Mistake>),
    /// They do not begin with anything like `KEYS`.
    OtherMagic,
    /// They end before the header does.
    CutInHeader,
    UnknownVersion(u8),
    /// The header gives this as the number of presses.
    NegativeCount(i32),
    /// They hold more presses than this limit.
    TooManyPresses(usize),
    /// They were opened to be appended to, which only a recording can be, and they are a key file.
    NotARecording,
    /// The recording is damaged at this offset, and appending to it would destroy the sound records that follow.
    DamagedWithin(usize),
}

/// Why a replay does not fit a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EncodeError {
    /// The `timed` format has no room for a press at this time.
    PressTooLate(Millis),
    /// The format has no room for this duration.
    TooLong(Millis),
    /// The file would be over the limits that a reader sets.
    TooLarge,
    /// The `packed` format holds no more than [`PACKED_LIMIT`](super::PACKED_LIMIT) presses.
    TooManyToPack,
}
