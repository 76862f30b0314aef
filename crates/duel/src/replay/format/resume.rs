//! Finds where an existing recording can be added to.

use super::recording::{self, Decoded, Writer};
use super::{Format, Warning};
use crate::replay::{DecodeError, Replay};

/// A recording that is ready to go on.
pub struct Resumed {
    /// What it holds so far.
    pub replay: Replay,
    /// How many of its bytes to keep. The rest is its closing record, or a record that a crash cut short.
    pub kept_length: usize,
    /// Makes the records that follow the kept bytes.
    pub writer: Writer,
}

/// Prepares to add to the recording in `bytes`. It refuses if that would overwrite records that could be salvaged.
pub fn resume_recording(bytes: &[u8]) -> Result<Resumed, DecodeError> {
    if Format::of(bytes)? != Format::Recording {
        return Err(DecodeError::NotARecording);
    }
    // `chain` is the state that the next record is written from, since each record's CRC continues the one before.
    // `unread` is the offset at which decoding stopped.
    let Decoded { opened, end, chain, unread } = recording::decode(bytes);
    // A record is `Senseless` if it passes its CRC, but no match could have written it.
    let stopped_at_whole_record = opened.warnings.contains(&Warning::Senseless(unread));
    if stopped_at_whole_record || recording::has_record(&bytes[unread..]) {
        return Err(DecodeError::DamagedWithin(unread));
    }
    Ok(Resumed { replay: opened.replay, kept_length: end, writer: Writer::resuming(chain) })
}
