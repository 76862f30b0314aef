//! What a GIF shows.

use crate::Millis;
use crate::computer::{MatchReview, Moment};
use crate::game::flight::SLOW_MOTION;
use crate::game::playback::prepare;
use crate::game::stage::AFTERMATH;
use crate::replay::{Replay, Timeline};

/// How long before the moment of interest a clip begins.
const RUN_UP: Millis = 900;
/// How long a clip is that is taken at the playhead, the current position in the theatre.
const CLIP_LENGTH: Millis = 5000;

/// The replay to export, which part of it, and how to show it.
pub struct Subject {
    pub replay: Replay,
    /// Whether its shots came too fast to follow, and are to be spread out by [`prepare::for_showing`].
    pub slowed: bool,
    pub part: Part,
    /// Whether the player calls the sectors A1 to J10.
    pub letters: bool,
}

/// How much of a replay is shown. The times are those after any slowing down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// The stretch that the player marked to repeat in the theatre.
    Loop {
        start: Millis,
        end: Millis,
    },
    /// A stretch whose file is kept small enough for a chat.
    Clip {
        start: Millis,
        end: Millis,
    },
}

impl Subject {
    pub fn whole(replay: Replay, letters: bool) -> Self {
        Self { slowed: prepare::is_a_blur(&replay), part: Part::Whole, letters, replay }
    }

    /// A clip of the player's best moment. There is none if they hit nothing.
    pub fn best_moment(self) -> Option<Self> {
        let moment = MatchReview::of(self.timeline().end()).moment?;
        Some(Self { part: Part::clip_of(&moment), ..self })
    }

    pub(super) fn timeline(&self) -> Timeline {
        Timeline::new(prepare::for_showing(&self.replay, self.slowed))
    }
}

impl Part {
    /// A clip of the review's best moment, with time for its last shot to land and for the effects to end.
    pub fn clip_of(moment: &Moment) -> Self {
        Self::Clip { start: moment.from.saturating_sub(RUN_UP), end: moment.to + SLOW_MOTION + AFTERMATH }
    }

    /// A clip from just before `now`, or else the last seconds of a replay of this length.
    pub fn clip_at(now: Millis, length: Millis) -> Self {
        let end = (now.saturating_sub(RUN_UP) + CLIP_LENGTH).min(length);
        Self::Clip { start: end.saturating_sub(CLIP_LENGTH), end }
    }
}
