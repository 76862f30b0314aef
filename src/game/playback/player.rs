//! A replay and its playhead.

use bevy::prelude::*;
use bevy::tasks::Task;
use web_time::Instant;

use crate::Millis;
use crate::battle::{Event, Side};
use crate::computer::{Decision, MatchReview};
use crate::game::flight::{FLIGHT, SLOW_MOTION};
use crate::game::stage::{AFTERMATH, KNOCKOUT};
use crate::game::{Screen, Watch};
use crate::replay::Timeline;

/// Time after the last event for its splash to settle.
const TAIL: Millis = FLIGHT + AFTERMATH;
/// With the waiting skipped, how much is kept after something happens.
const KEPT_AFTER: Millis = 1100;
/// With the waiting skipped, how much is kept before the next thing happens.
const KEPT_BEFORE: Millis = 250;
/// How much is shown before the first shot, when a match is opened.
const RUN_UP: Millis = 900;

/// How long a replay goes on after its last event. A finished match also needs time for its last shot's slow motion and
/// for the K.O. banner.
pub fn tail(timeline: &Timeline) -> Millis {
    if timeline.end().ending.is_some() { TAIL + SLOW_MOTION + KNOCKOUT } else { TAIL }
}

/// The time at which there is first something to see: just before the first shot, with the fleet placed.
pub(super) fn start_of_action(timeline: &Timeline) -> Millis {
    let Some(first_shot) = timeline.end().shots.first() else { return 0 };
    let ready = timeline.replay().events.iter().find(|event| event.what == Event::Ready);
    let ready_at = ready.map_or(0, |event| event.at.min(first_shot.fired_at));
    first_shot.fired_at.saturating_sub(RUN_UP).max(ready_at)
}

/// The stretch of a replay that is played over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop {
    Off,
    /// Its end has not been marked yet.
    From(Millis),
    Between(Millis, Millis),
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
    /// Whether the playhead jumps over the time in which nothing happens.
    pub skip_waiting: bool,
    pub repeat: Loop,
    /// Whether the opponent's fleet is shown before the match has ended.
    pub show_their_fleet: bool,
    /// Whether a pause shows where the ships were likely to be.
    pub show_heat: bool,
    /// The screen that it was opened from.
    pub back: Screen,
    /// The review, once it has been worked out.
    pub review: Option<MatchReview>,
    /// The task that works out `review`. It is held because dropping it would cancel it.
    pub(super) _reviewing: Task<()>,
    /// Whether the parts that never change have been put on the stage.
    pub(super) is_on_stage: bool,
    /// The playhead, in milliseconds. It keeps their fractions, or a slow speed would never move it.
    pub(super) position: f64,
    /// When the playhead was last moved on. There is none while it stands still.
    pub(super) last_tick: Option<Instant>,
}

impl Playback {
    pub fn now(&self) -> Millis {
        self.position as Millis
    }

    pub fn length(&self) -> Millis {
        self.timeline.replay().duration + tail(&self.timeline)
    }

    /// Whether it holds a match, and not keys alone.
    pub fn is_match(&self) -> bool {
        !self.timeline.replay().events.is_empty()
    }

    /// The last moment before each of the player's decisions.
    pub fn before_decisions(&self) -> impl DoubleEndedIterator<Item = Millis> {
        let actions = self.timeline.end().shots.chunk_by(|one, next| one.action_number == next.action_number);
        actions.filter(|shots| shots[0].by == Side::Player).map(|shots| shots[0].fired_at.saturating_sub(1))
    }

    /// The index of the player's decision that comes next. After the last, it is the number of decisions.
    pub fn coming_decision(&self) -> usize {
        self.before_decisions().filter(|&before| before < self.now()).count()
    }

    /// The player's decision that comes next, once the review is ready.
    pub fn decision_in_review(&self) -> Option<&Decision> {
        self.review.as_ref()?.player.decisions.get(self.coming_decision())
    }

    pub(super) fn seek(&mut self, time: Millis) {
        self.position = time.min(self.length()) as f64;
    }

    /// Moves the playhead on by this much real time, and says whether it reached the end.
    pub(super) fn run(&mut self, real_ms: f64) -> bool {
        let before = self.now();
        self.position += real_ms * f64::from(self.speed);
        if self.skip_waiting {
            let next = self.timeline.next_activity(self.now().saturating_sub(KEPT_AFTER));
            let next = next.unwrap_or(self.timeline.replay().duration);
            self.position = self.position.max(next.saturating_sub(KEPT_BEFORE) as f64);
        }
        if let Loop::Between(start, end) = self.repeat
            && (before..=self.now()).contains(&end)
        {
            self.seek(start);
        }
        self.position = self.position.min(self.length() as f64);
        let is_past_stretch = self.source.stretch.is_some_and(|(_, end)| self.now() >= end);
        self.now() == self.length() || is_past_stretch
    }
}
