//! Replays: the model, and apart from it the file formats.

use crate::battle::Event;
use crate::keys::KeyTrack;
use crate::{Millis, Timed};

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

/// A version of the `.replay` format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Plain,
    Timed,
    Packed,
    Recording,
}
