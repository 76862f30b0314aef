//! The way from a click to the wire and back.
//!
//! 1. `input` turns a click into a [`PlayerIntent`], and a key into a [`KeyEdge`].
//! 2. [`send`] puts them on the channel to the session's thread, which alone owns the duel.
//! 3. The duel asks the match whether the shot may be fired. The session records it, and passes its
//!    bytes down the transport's channel to the socket.
//! 4. The answer comes up the transport's other channel. The session records that too, sends an
//!    update, and wakes the loop.
//! 5. [`receive`] applies the update to [`Live`], and [`present`] copies that to the [`Stage`].
//!
//! The opponent's shot is answered in step 4. So a frame never waits on a socket, and an answer never
//! waits on a frame.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::idle::{Tick, WARM_UP, Waker};
use super::messages::{PlayerIntent, StartMatch};
use super::navigation::Navigator;
use super::swell::Swell;
use super::{Overlay, Profile, Screen, Stage, Step};
use crate::Timed;
use crate::battle::{Event, Match, Refusal, Side, View};
use crate::duel::{Intent, Link, Notice, Rematch, Status};
use crate::game::messages::{Alert, KeyEdge};
use crate::keys::KeyTrack;
use crate::net::{Endpoint, Invite};
use crate::protocol::proof::Role;
use crate::replay::Replay;
use crate::sentences::Describe;
use crate::sentences::battle::opponent_title;
use crate::session::{Against, Handle, Plan, Runner, Session, TRACE_KEPT, TraceLine, Update as News};
use crate::text::tr;

/// Starts a session for each match, and owns the window's ends of its channels.
pub struct NetworkPlugin;

impl Plugin for NetworkPlugin {
    fn build(&self, app: &mut App) {
        let act = (
            leave.run_if(state_changed::<Screen>),
            start,
            (send, pause, finish_opening, prefer).chain().run_if(resource_exists::<Live>),
        );
        let drive = (receive, present.run_if(in_state(Screen::Battle))).distributive_run_if(resource_exists::<Live>);
        app.add_systems(Update, (act.chain().in_set(Step::Act), drive.chain().in_set(Step::Drive)));
    }
}

/// The match being played. Dropping it finishes its recording and closes its sockets.
#[derive(Resource)]
pub struct Live {
    handle: Handle,
    pub plan: Plan,
    pub state: Match,
    view: View,
    pub status: Status,
    /// The file being recorded.
    pub recording: Option<PathBuf>,
    /// Why the last thing that the player asked for was not done.
    pub refusal: Option<Refusal>,
    pub keys: KeyTrack,
    /// What brings a friend in, if this side has invited one.
    pub invitation: Option<Invite>,
    /// Why that works only on the local network.
    pub no_relay: Option<String>,
    /// The latest reads and writes of a three-message battle.
    pub trace: VecDeque<TraceLine>,
    swell: Swell,
    is_paused: bool,
    events: Vec<Timed<Event>>,
}

impl Live {
    /// The match so far, whether or not it is being recorded.
    pub fn replay(&self) -> Replay {
        let last_key = self.keys.presses().last().map_or(0, |press| press.at + press.held.unwrap_or(0));
        let duration = self.events.last().map_or(0, |event| event.at).max(last_key);
        Replay { duration, date: None, keys: self.keys.clone(), events: self.events.clone() }
    }

    /// Whether the opponent has yet to come for the first time.
    pub fn is_opponent_absent(&self) -> bool {
        self.status.link == Link::Connecting && self.state.opponent.is_empty() && self.state.shots.is_empty()
    }

    /// What tells this copy of the game from another on the same computer.
    pub fn title(&self) -> String {
        let role = match &self.plan.against {
            Against::Classic { local_port, .. } => tr!("title-classic", port = local_port),
            Against::Host { port, .. } => tr!("title-host", port = port),
            Against::Join { address, .. } => tr!("title-guest", address = address),
            _ => opponent_title(&self.state),
        };
        if self.plan.name.is_empty() { role } else { format!("{} · {role}", self.plan.name) }
    }
}

/// Sets a session running and shows it.
pub fn join(world: &mut World, plan: Plan, session: Runner) {
    let wake = world.resource::<Waker>().callback();
    let mut profile = world.resource_mut::<Profile>();
    profile.overrides.move_on();
    if let Against::Join { address, .. } = &plan.against {
        profile.settings.remember_host(address);
    }
    let invitation = match session.endpoint() {
        Some(Endpoint::Invite(invite)) if invite.role == Role::Host => Some(invite.clone()),
        _ => None,
    };
    let handle = session.spawn(profile.console, wake);
    if world.resource::<FrameCount>().0 < WARM_UP {
        handle.send(Intent::WindowOpening(true));
    }
    world.insert_resource(Live {
        handle,
        plan,
        state: default(),
        view: default(),
        status: default(),
        recording: None,
        refusal: None,
        keys: default(),
        invitation,
        no_relay: None,
        trace: default(),
        swell: default(),
        is_paused: false,
        events: Vec::new(),
    });
    world.resource_mut::<NextState<Screen>>().set(Screen::Battle);
    world.resource_mut::<NextState<Overlay>>().set(Overlay::None);
}

/// A finished match lives on behind its replay, so that a rematch can still be agreed.
fn leave(mut commands: Commands, screen: Res<State<Screen>>) {
    if **screen != Screen::Battle && !screen.is_theatre() {
        commands.remove_resource::<Live>();
    }
}

fn start(mut starts: MessageReader<StartMatch>, mut commands: Commands) {
    let Some(StartMatch(against)) = starts.read().last() else { return };
    let against = against.clone();
    commands.queue(move |world: &mut World| {
        // The last match must let go of its port first.
        let finished = world.remove_resource::<Live>().filter(|live| live.state.ending.is_some());
        let starter = finished.map(|live| live.state.starter.unwrap_or(Side::Player).other());
        let profile = world.resource::<Profile>();
        let mut plan = profile.plan(against);
        if let (Some(starter), Against::Computer { .. }) = (starter, &plan.against) {
            plan.starter = starter;
        }
        match Session::open(plan.clone(), profile.combos.clone()) {
            Ok(session) => join(world, plan, session),
            Err(error) => {
                world.write_message(Alert::problem(&error));
                if **world.resource::<State<Screen>>() == Screen::Battle {
                    world.resource_mut::<NextState<Screen>>().set(Screen::Menu);
                }
            }
        }
    });
}

fn send(live: Res<Live>, mut intents: MessageReader<PlayerIntent>, mut edges: MessageReader<KeyEdge>) {
    for PlayerIntent(intent) in intents.read() {
        live.handle.send(intent.clone());
    }
    for edge in edges.read() {
        let pass_on = if edge.is_arrow { Handle::arrow } else { Handle::key };
        pass_on(&live.handle, edge.key, edge.down, edge.at, edge.clock);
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

/// The clock of a match that was resumed from the command line waits for the window's first picture.
fn finish_opening(live: Res<Live>, frames: Res<FrameCount>) {
    if frames.0 == WARM_UP {
        live.handle.send(Intent::WindowOpening(false));
    }
}

fn prefer(live: Res<Live>, profile: Res<Profile>) {
    if profile.is_changed() {
        live.handle.send(Intent::Prefer(profile.settings.preferences()));
    }
}

fn receive(
    mut live: ResMut<Live>,
    mut navigator: Navigator,
    mut alerts: MessageWriter<Alert>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for news in live.handle.updates().collect::<Vec<News>>() {
        match news {
            News::Event(event) if !event.what.is_seen() => {}
            News::Event(event) => {
                if matches!(event.what, Event::Began(_)) {
                    (live.keys, live.events, live.swell) = default();
                    // A rematch may be accepted while the last match is being watched.
                    if navigator.screen().is_theatre() {
                        navigator.go(Screen::Battle);
                    }
                }
                live.refusal = None;
                live.state.apply(&event);
                live.view.apply(&event);
                live.swell.stir(event.at);
                live.events.push(event);
            }
            News::Key(event) => {
                live.swell.stir(event.at);
                live.keys.apply(&event);
            }
            News::Trace(line) => {
                if live.trace.len() == TRACE_KEPT {
                    live.trace.pop_front();
                }
                live.trace.push_back(line);
            }
            News::Notice(notice @ Notice::NoRelay(_)) => live.no_relay = Some(notice.describe()),
            News::Notice(Notice::RelayReached) => live.no_relay = None,
            News::Status(status) => {
                if status.rematch == Rematch::OfferedByOpponent && live.status.rematch != status.rematch {
                    alerts.write(Alert::Info(tr!("rematch-offered", name = opponent_title(&live.state))));
                }
                if live.status.link == Link::Connecting && matches!(status.link, Link::Up { .. }) {
                    alerts.write(Alert::Info(tr!("opponent-came", name = opponent_title(&live.state))));
                }
                live.status = status;
            }
            News::Refused(refusal) => live.refusal = Some(refusal),
            News::Notice(notice) => _ = alerts.write(Alert::Warning(notice.describe())),
            News::Recording(path) => live.recording = path,
            News::Pause => navigator.open(Overlay::Pause),
            News::Failed(error) => {
                navigator.go(match live.plan.against {
                    Against::Join { .. } | Against::Accept { .. } => Screen::Join,
                    Against::Classic { .. } => Screen::ClassicSetup,
                    Against::Host { .. } | Against::Invite { .. } => Screen::HostSetup,
                    _ => Screen::Menu,
                });
                alerts.write(Alert::problem(&error));
            }
        }
        redraw.write(RequestRedraw);
    }
}

fn present(live: Res<Live>, screen: Res<State<Screen>>, mut stage: ResMut<Stage>, mut ticks: MessageWriter<Tick>) {
    if live.is_changed() || screen.is_changed() {
        stage.clear();
        (stage.state, stage.view, stage.keys) = (live.state.clone(), live.view, live.keys.clone());
        stage.swell = live.swell.clone();
        stage.is_opponent_absent = live.is_opponent_absent();
    }
    stage.set_time(live.handle.now());
    if live.status.clock.is_some_and(|clock| clock.is_running()) {
        ticks.write(Tick);
    }
    stage.enemy = stage.ending().and(live.state.opponent_fleet.clone());
}
