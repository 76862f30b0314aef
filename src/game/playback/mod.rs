//! The replay plugin: feeds the stage from a file, with a clock that can be stopped and moved.

pub mod prepare;
mod transport;
mod watch;

use std::time::Instant;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

pub use transport::{Stride, Transport};
pub use watch::{AtEnd, Watch};

use super::navigation::Navigator;
use super::rest::{Job, WARM_UP, Waker, redraw};
use super::screens::Tell;
use super::{Frame, Screen, Stage};
use crate::Millis;
use crate::battle::{Match, Side};
use crate::computer::Review;
use crate::replay::Timeline;

/// Time after the last event for its splash to settle.
pub const TAIL: Millis = super::stage::FLIGHT + super::board::AFTERMATH;
/// With the waiting skipped, how much is kept after one thing and before the next.
const BREATH: (Millis, Millis) = (900, 250);

pub fn plugin(app: &mut App) {
    app.add_message::<Watch>()
        .add_plugins(transport::plugin)
        .add_systems(Update, begin.in_set(Frame::Act))
        .add_systems(
            Update,
            (advance, present, redraw.run_if(is_playing)).chain().in_set(Frame::Drive).run_if(in_theatre),
        );
    for theatre in [Screen::Theatre, Screen::KeyTheatre] {
        app.add_systems(OnExit(theatre), end);
    }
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
    review: Job<Review>,
    position: f64,
    last_tick: Option<Instant>,
}

impl Playback {
    pub fn now(&self) -> Millis {
        self.position as Millis
    }

    pub fn length(&self) -> Millis {
        self.timeline.replay().duration + TAIL
    }

    /// The review, once it has been worked out.
    pub fn review(&mut self) -> Option<&Review> {
        self.review.poll().map(|review| &*review)
    }

    /// The last moment before each of the player's shots.
    pub fn before_shots(&self) -> impl DoubleEndedIterator<Item = Millis> {
        self.timeline.end().shots_by(Side::Player).map(|shot| shot.fired_at.saturating_sub(1))
    }

    fn seek(&mut self, time: Millis) {
        self.position = time.min(self.length()) as f64;
    }

    /// Moves the playhead on by this much real time, and says whether it reached the end.
    fn run(&mut self, real_ms: f64) -> bool {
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
        self.now() == self.length()
    }
}

/// The index of the player's shot that comes next in `state`.
pub fn coming_shot(state: &Match) -> usize {
    state.answers(Side::Player).count()
}

fn in_theatre(screen: Res<State<Screen>>, playback: Option<Res<Playback>>) -> bool {
    screen.is_theatre() && playback.is_some()
}

fn is_playing(playback: Option<Res<Playback>>) -> bool {
    playback.is_some_and(|playback| playback.playing)
}

fn begin(
    mut commands: Commands,
    mut watches: ResMut<Messages<Watch>>,
    mut navigator: Navigator,
    mut tell: MessageWriter<Tell>,
    current: Option<Res<Playback>>,
    waker: Res<Waker>,
) {
    let Some(mut source) = watches.drain().last() else { return };
    tell.write_batch(source.warnings.drain(..).map(Tell::Warning));
    // A script that waits for the end is promised the real pace.
    let slowed = source.at_end != AtEnd::Quit && prepare::is_a_blur(&source.replay);
    let timeline = Timeline::new(prepare::for_showing(&source.replay, slowed));
    let whole = timeline.end().clone();
    let back = match navigator.screen() {
        Screen::Blank => Screen::Menu,
        screen => current.filter(|_| screen.is_theatre()).map_or(screen, |current| current.back),
    };
    navigator.go(if source.replay.events.is_empty() { Screen::KeyTheatre } else { Screen::Theatre });
    commands.insert_resource(Playback {
        speed: source.speed,
        source,
        timeline,
        slowed,
        playing: true,
        skip_waiting: false,
        repeat: None,
        show_enemy: false,
        show_heat: true,
        back,
        review: waker.spawn(move || Review::of(&whole)),
        position: 0.0,
        last_tick: None,
    });
}

fn end(mut commands: Commands, screen: Res<State<Screen>>) {
    if !screen.is_theatre() {
        commands.remove_resource::<Playback>();
    }
}

/// Reads the real clock, because Bevy's virtual one drops whatever a slow frame takes over 250 ms.
fn advance(
    mut playback: ResMut<Playback>,
    mut navigator: Navigator,
    mut exit: MessageWriter<AppExit>,
    frames: Res<FrameCount>,
) {
    let tick = (playback.playing && frames.0 >= WARM_UP).then(Instant::now);
    let Some((last, now)) = std::mem::replace(&mut playback.last_tick, tick).zip(tick) else { return };
    if playback.run((now - last).as_secs_f64() * 1000.0) {
        playback.playing = false;
        match playback.source.at_end {
            AtEnd::Stay => {}
            AtEnd::GoBack => navigator.go(playback.back),
            AtEnd::Quit => _ = exit.write(AppExit::Success),
        }
    }
}

fn present(mut playback: ResMut<Playback>, screen: Res<State<Screen>>, mut stage: ResMut<Stage>) {
    if screen.is_changed() {
        prepare::set_stage(&mut stage, &playback.source.replay, &playback.timeline);
    }
    stage.now = playback.now();
    stage.paused = !playback.playing;
    stage.state = playback.timeline.state_at(stage.now);
    stage.enemy = playback.timeline.end().opponent_fleet.clone().filter(|_| playback.show_enemy);
    let reviewing = playback.show_heat && stage.paused && stage.state.ready;
    stage.graded =
        playback.review().filter(|_| reviewing).and_then(|it| it.shots.get(coming_shot(&stage.state))).cloned();
}
