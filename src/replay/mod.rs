//! Replays: the model, and apart from it the file formats.

mod edit;
mod error;
mod format;
mod hexdump;
pub mod library;
mod loss;
mod mistake;
mod name;
mod recorder;
mod syncer;
mod timeline;
mod version;

pub use error::{EncodeError, Fault, ReplayError};
pub use format::{Checksum, Finding, Opened, Part, Section, Wanted, Warning, findings};
pub use format::{decode, encode, open, read};
pub use hexdump::{hex, hexdump, hexdump_lines};
pub use loss::Loss;
pub use mistake::{Cause, Mistake, Summed};
pub use name::file_name;
pub use recorder::Recorder;
pub use syncer::sync_folder_of;
pub use timeline::Timeline;
pub use version::{FILE_LIMIT, Format, PACKED_LIMIT, PRESS_LIMIT};

use crate::battle::Event;
use crate::keys::KeyTrack;
use crate::{Millis, Timed};

/// The extension of a replay's file.
pub const EXTENSION: &str = "replay";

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
