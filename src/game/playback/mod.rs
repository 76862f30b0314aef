//! The replay plugin: feeds the stage from a file, with a clock that can be stopped and moved.

mod controls;
mod player;
pub mod prepare;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

pub use player::{Loop, Playback, tail};

use super::background::Background;
use super::idle::{WARM_UP, redraw};
use super::navigation::Navigator;
use super::{Clock, Screen, Stage, Step};
use crate::game::messages::Alert;
use crate::game::{AtEnd, Watch};
use crate::replay::Timeline;
use crate::work;

pub fn plugin(app: &mut App) {
    app.add_plugins(controls::plugin).add_systems(Update, begin.in_set(Step::Act)).add_systems(
        Update,
        (advance, present, redraw.run_if(is_playing)).chain().in_set(Step::Drive).run_if(in_theatre),
    );
    for theatre in [Screen::Theatre, Screen::KeyTheatre] {
        app.add_systems(OnExit(theatre), end);
    }
}

fn in_theatre(screen: Res<State<Screen>>, playback: Option<Res<Playback>>) -> bool {
    screen.is_theatre() && playback.is_some()
}

fn is_playing(playback: Option<Res<Playback>>) -> bool {
    playback.is_some_and(|playback| playback.playing)
}

/// Opens the theatre for the latest [`Watch`] message.
fn begin(
    mut commands: Commands,
    mut watches: ResMut<Messages<Watch>>,
    mut navigator: Navigator,
    mut alerts: MessageWriter<Alert>,
    current: Option<Res<Playback>>,
    background: Res<Background>,
) {
    let Some(mut source) = watches.drain().last() else { return };
    alerts.write_batch(source.warnings.drain(..).map(Alert::Warning));
    // Waiting is skipped, and a match that is too fast to follow (a *blur*) is slowed, only in ordinary viewing. A run
    // that quits at the end must show all of the replay at its real pace, and a chosen stretch is given in the replay's
    // own times.
    let is_browsed = source.at_end != AtEnd::Quit && source.stretch.is_none();
    let is_match = !source.replay.events.is_empty();
    let slowed = is_browsed && prepare::is_a_blur(&source.replay);
    let timeline = Timeline::new(prepare::for_showing(&source.replay, slowed));
    let start = match source.stretch {
        Some((start, _)) => start,
        None if is_browsed => player::start_of_action(&timeline),
        None => 0,
    };
    let back = match (navigator.screen(), current) {
        (Screen::Blank, _) => Screen::Menu,
        (screen, Some(current)) if screen.is_theatre() => current.back,
        (screen, _) => screen,
    };
    navigator.go(if is_match { Screen::Theatre } else { Screen::KeyTheatre });
    let whole = timeline.end().clone();
    let store_review = |playback: &mut Playback, review| playback.review = Some(review);
    commands.insert_resource(Playback {
        speed: source.speed,
        position: start as f64,
        source,
        timeline,
        slowed,
        playing: true,
        skip_waiting: is_browsed && is_match,
        repeat: Loop::Off,
        show_their_fleet: false,
        show_heat: true,
        back,
        review: None,
        _reviewing: background.run_async(async move { work::review(&whole).await }, store_review),
        is_on_stage: false,
        last_tick: None,
    });
}

fn end(mut commands: Commands, screen: Res<State<Screen>>) {
    if !screen.is_theatre() {
        commands.remove_resource::<Playback>();
    }
}

/// Moves the playhead on. It reads the game's clock, because Bevy's virtual time counts at most 250 ms for a frame.
fn advance(
    mut playback: ResMut<Playback>,
    mut navigator: Navigator,
    mut exit: MessageWriter<AppExit>,
    frames: Res<FrameCount>,
    clock: Res<Clock>,
) {
    if !playback.playing || frames.0 < WARM_UP {
        playback.last_tick = None;
        return;
    }
    let now = clock.now();
    let Some(last) = playback.last_tick.replace(now) else { return };
    if playback.run((now - last).as_secs_f64() * 1000.0) {
        playback.playing = false;
        match playback.source.at_end {
            AtEnd::Stay => {}
            AtEnd::GoBack => navigator.go(playback.back),
            AtEnd::Quit => _ = exit.write(AppExit::Success),
        }
    }
}

/// Puts the replay on the stage, as it is at the playhead.
fn present(mut playback: ResMut<Playback>, screen: Res<State<Screen>>, mut stage: ResMut<Stage>) {
    if !playback.is_on_stage || screen.is_changed() {
        playback.is_on_stage = true;
        prepare::set_stage(&mut stage, &playback.source.replay, &playback.timeline);
        // The times at which things happened, which keep the sea moving.
        stage.swell = prepare::swell(playback.timeline.replay());
    }
    stage.paused = !playback.playing;
    (stage.state, stage.view) = playback.timeline.at(playback.now());
    stage.set_time(playback.now());
    let is_revealed = playback.show_their_fleet || stage.ending().is_some();
    stage.shown_opponent_fleet = if is_revealed { playback.timeline.end().opponent_fleet.clone() } else { None };
    stage.graded = None;
    // While paused, the board shows where the ships were likely to be before the player's next decision.
    if playback.show_heat && stage.paused && stage.state.ready {
        stage.graded = playback.decision_in_review().map(|decision| decision.shots[0].clone());
    }
}
