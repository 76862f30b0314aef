//! The way from a click to the wire and back.
//!
//! 1. `input` turns a click into a [`PlayerIntent`], and a key into a [`KeyEdge`].
//! 2. [`send`] puts them on the channel to the session, which alone owns the duel.
//! 3. The duel asks the match whether the shot may be fired. The session records it, and passes its
//!    bytes down the transport's channel to the socket.
//! 4. The answer comes up the transport's other channel. The session records that too, sends an
//!    update, and wakes the loop.
//! 5. [`live::receive`] applies the update to [`Live`], and [`live::present`] copies that to the [`Stage`](super::Stage).
//!
//! The opponent's shot is answered in step 4. So a frame never waits on a socket, and an answer never
//! waits on a frame.

#[cfg(target_family = "wasm")]
mod browser;
mod live;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
pub use live::Live;

use super::idle::{WARM_UP, Waker};
use super::messages::{Alert, Gesture, KeyEdge, PlayerIntent, StartMatch};
use super::{Background, Overlay, Profile, Screen, Step};
use crate::battle::Side;
use crate::duel::Intent;
use crate::session::{Against, Plan, Runner, Session, SessionError};

/// Starts a session for each match, and owns the window's ends of its channels.
pub struct NetworkPlugin;

impl Plugin for NetworkPlugin {
    fn build(&self, app: &mut App) {
        let tell_session = (pause, finish_opening, send_preferences).chain().run_if(resource_exists::<Live>);
        let hear_session = (live::receive, live::present.run_if(in_state(Screen::Battle)));
        app.add_systems(Update, (start, send, tell_session).chain().in_set(Step::Act))
            .add_systems(Update, hear_session.distributive_run_if(resource_exists::<Live>).chain().in_set(Step::Drive))
            // This comes before the next screen is entered, so that whatever that reads waits for the match to close.
            .add_systems(
                StateTransition,
                leave.run_if(state_changed::<Screen>).in_set(StateTransitionSystems::ExitSchedules),
            );
        #[cfg(target_family = "wasm")]
        app.add_plugins(browser::plugin);
    }
}

/// A resource that exists only while a session is being opened in the background.
#[derive(Resource, Default)]
struct Starting {
    /// What the player has asked of the new match meanwhile.
    intents: Vec<Intent>,
}

/// Shows a session that was opened before the window was.
pub fn begin(world: &mut World, plan: Plan, runner: Runner) {
    let has_console = world.resource::<Profile>().console;
    let live = Live::start(plan, runner, has_console, world.resource::<Waker>().callback());
    show(world, live);
}

/// Opens a session in the background for the latest [`StartMatch`], unless one is being opened already.
fn start(
    mut requests: MessageReader<StartMatch>,
    mut commands: Commands,
    last_match: Option<ResMut<Live>>,
    starting: Option<Res<Starting>>,
    profile: Res<Profile>,
    waker: Res<Waker>,
    background: Res<Background>,
) {
    let Some(StartMatch(against)) = requests.read().last() else { return };
    if starting.is_some() {
        return;
    }
    let mut plan = profile.plan(against.clone());
    if let Some(mut last_match) = last_match {
        if matches!(against, Against::Accept { code, .. } if last_match.code() == Some(*code)) {
            // The player has opened the link of the very match that is on screen.
            last_match.has_opened_own_link = last_match.invitation.is_some();
            return;
        }
        if last_match.state.ending.is_some() && matches!(against, Against::Computer { .. }) {
            // In another match against the computer, the other side fires first.
            plan.starter = last_match.state.starter.unwrap_or(Side::Player).other();
        }
        // It stays on screen until the new match is there, but it must let go of its port first.
        background.dispose_of(last_match.handle.stop());
    }

    let combos = profile.combos.clone();
    let has_console = profile.console;
    let wake = waker.callback();
    let open = move || {
        let runner = Session::open(plan.clone(), combos)?;
        Ok(Live::start(plan, runner, has_console, wake))
    };
    background.queue(open, finish_starting);
    commands.init_resource::<Starting>();
}

fn finish_starting(world: &mut World, opened: Result<Live, SessionError>) {
    let starting = world.remove_resource::<Starting>().unwrap_or_default();
    // A request that is still unread was made while this match was being opened, so it is dropped.
    world.resource_mut::<Messages<StartMatch>>().clear();
    match opened {
        Ok(live) => {
            for intent in starting.intents {
                live.handle.send(intent);
            }
            show(world, live);
        }
        Err(error) => {
            close(world);
            world.write_message(Alert::problem(&error));
            if matches!(**world.resource::<State<Screen>>(), Screen::Battle | Screen::Blank) {
                world.resource_mut::<NextState<Screen>>().set(Screen::Menu);
            }
        }
    }
}

fn show(world: &mut World, live: Live) {
    let mut profile = world.resource_mut::<Profile>();
    // The next match must not reuse the file and the seed that the command line gave for this one.
    profile.overrides.move_on();
    if let Against::Join { address, .. } = &live.plan.against {
        profile.settings.remember_host(address);
    }
    if world.resource::<FrameCount>().0 < WARM_UP {
        live.handle.send(Intent::WindowOpening(true));
    }
    close(world);
    world.insert_resource(live);
    world.resource_mut::<NextState<Screen>>().set(Screen::Battle);
    world.resource_mut::<NextState<Overlay>>().set(Overlay::None);
}

/// Closes the match when its screen is left. A finished one lives on behind its replay or its puzzles.
fn leave(mut commands: Commands, screen: Res<State<Screen>>) {
    if **screen != Screen::Battle && !screen.keeps_finished_match() {
        commands.queue(close);
    }
}

/// Ends the session, if there is one. The wait for its threads is left to the background.
fn close(world: &mut World) {
    if let Some(mut live) = world.remove_resource::<Live>() {
        world.resource::<Background>().dispose_of(live.handle.stop());
    }
}

fn send(
    live: Option<Res<Live>>,
    starting: Option<ResMut<Starting>>,
    mut intents: MessageReader<PlayerIntent>,
    mut edges: MessageReader<KeyEdge>,
    mut gestures: MessageReader<Gesture>,
    screen: Res<State<Screen>>,
) {
    // What is done in a puzzle is no part of the match that lives on behind it.
    if **screen == Screen::Puzzle {
        intents.clear();
        edges.clear();
        gestures.clear();
    }
    let intents = intents.read().map(|PlayerIntent(intent)| intent.clone());
    if let Some(mut starting) = starting {
        starting.intents.extend(intents);
        edges.clear();
        gestures.clear();
        return;
    }
    let Some(live) = live else { return };
    for intent in intents {
        live.handle.send(intent);
    }
    for Gesture(edge) in gestures.read() {
        live.handle.gesture(edge.key, edge.down, edge.at, edge.clock);
    }
    for edge in edges.read() {
        if edge.is_arrow {
            live.handle.arrow(edge.key, edge.down, edge.at, edge.clock);
        } else {
            live.handle.key(edge.key, edge.down, edge.at, edge.clock);
        }
    }
}

/// A match against the computer waits while a dialog covers it.
fn pause(mut live: ResMut<Live>, overlay: Res<State<Overlay>>) {
    let is_covered = **overlay != Overlay::None;
    if live.is_paused != is_covered {
        live.is_paused = is_covered;
        live.handle.send(Intent::Pause(is_covered));
    }
}

/// Tells the session that the window has drawn its first picture. The clock of a match that was resumed from the
/// command line waits for that.
fn finish_opening(live: Res<Live>, frames: Res<FrameCount>) {
    if frames.0 == WARM_UP {
        live.handle.send(Intent::WindowOpening(false));
    }
}

/// Passes on the settings that a match depends on.
fn send_preferences(live: Res<Live>, profile: Res<Profile>) {
    if profile.is_changed() {
        live.handle.send(Intent::Prefer(profile.settings.preferences()));
    }
}
