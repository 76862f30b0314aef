//! A replay and its playhead.

use std::time::Instant;

use bevy::prelude::*;
use bevy::tasks::Task;

use crate::Millis;
use crate::battle::Side;
use crate::computer::MatchReview;
use crate::game::flight::{FLIGHT, SLOW_MOTION};
use crate::game::stage::{AFTERMATH, KNOCKOUT};
use crate::game::{Screen, Watch};
use crate::replay::Timeline;

/// Time after the last event for its splash to settle.
const TAIL: Millis = FLIGHT + AFTERMATH;
/// With the waiting skipped, how much is kept after one thing and before the next.
const BREATH: (Millis, Millis) = (900, 250);

/// How long a replay goes on after its last event.
pub fn tail(timeline: &Timeline) -> Millis {
    TAIL + if timeline.end().ending.is_some() { SLOW_MOTION + KNOCKOUT } else { 0 }
}

/// The replay in the theatre.
#[derive(Resource)]
pub struct Playback {
    /// The replay as it was opened.
    pub source: Watch,
    /// The replay as it is shown.
    pub timeline: Timeline,
    /// Its shots came too fast to see, and have been spread out.
    pub slowed: bool,
    pub playing: bool,
    pub speed: f32,
    pub skip_waiting: bool,
    /// The start of the stretch to repeat, and its end once that is chosen.
    pub repeat: Option<(Millis, Option<Millis>)>,
    pub show_enemy: bool,
    pub show_heat: bool,
    /// The screen that it was opened from.
    pub back: Screen,
    /// The review, once it has been worked out.
    pub review: Option<MatchReview>,
    pub(super) _reviewing: Task<()>,
    pub(super) is_on_stage: bool,
    pub(super) position: f64,
    pub(super) last_tick: Option<Instant>,
}

impl Playback {
    pub fn now(&self) -> Millis {
        self.position as Millis
    }

    pub fn length(&self) -> Millis {
        self.timeline.replay().duration + tail(&self.timeline)
    }

    /// The last moment before each of the player's shots.
    pub fn before_shots(&self) -> impl DoubleEndedIterator<Item = Millis> {
        self.timeline.end().shots_by(Side::Player).map(|shot| shot.fired_at.saturating_sub(1))
    }

    pub(super) fn seek(&mut self, time: Millis) {
        self.position = time.min(self.length()) as f64;
    }

    /// Moves the playhead on by this much real time, and says whether it reached the end.
    pub(super) fn run(&mut self, real_ms: f64) -> bool {
        let before = self.now();
        self.position += real_ms * f64::from(self.speed);
        if self.skip_waiting {
            let next = self.timeline.next_activity(self.now().saturating_sub(BREATH.0));
            let next = next.unwrap_or(self.timeline.replay().duration);
            self.position = self.position.max(next.saturating_sub(BREATH.1) as f64);
        }
        if let Some((start, Some(end))) = self.repeat
            && before <= end
            && self.now() >= end
        {
            self.seek(start);
        }
        self.position = self.position.min(self.length() as f64);
        self.now() == self.length() || self.source.stretch.is_some_and(|(_, end)| self.now() >= end)
    }
}
