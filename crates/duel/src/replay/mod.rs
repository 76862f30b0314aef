//! Replays: what one holds, and how each format turns that into bytes and back.

mod edit;
mod error;
mod format;
mod hexdump;
mod loss;
mod mistake;
mod timeline;
mod version;

pub use error::{DecodeError, EncodeError};
pub use format::{Checksum, Finding, Opened, Part, Problem, Section, Wanted, Warning, findings};
pub use format::{Resumed, Writer, decode, encode, resume_recording};
pub use hexdump::{hex, hexdump, hexdump_lines};
pub use loss::Loss;
pub use mistake::{Cause, Expected, Mismatch, Mistake, Quote, Summed};
pub use timeline::Timeline;
pub use version::{FILE_LIMIT, Format, PACKED_LIMIT, PRESS_LIMIT};

use bnv2_rules::battle::Event;
use bnv2_rules::keys::KeyTrack;
use bnv2_rules::{Millis, Timed};

/// What a `.replay` file holds, whatever its format.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// Nothing in the replay happens later than this.
    pub duration: Millis,
    /// When it was recorded, in seconds since 1970, where the format holds that.
    pub date: Option<i64>,
    pub keys: KeyTrack,
    /// The match, in order of time. It is empty in a file that holds only keys.
    pub events: Vec<Timed<Event>>,
}
