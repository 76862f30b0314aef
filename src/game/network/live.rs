//! The match being played, as far as the window has been told of it.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::Timed;
use crate::battle::{Event, Match, Refusal, View};
use crate::duel::{Link, Notice, Rematch, Status};
use crate::game::ghost_act::GhostAct;
use crate::game::idle::Tick;
use crate::game::messages::Alert;
use crate::game::navigation::Navigator;
use crate::game::swell::Swell;
use crate::game::{Overlay, Screen, Stage};
use crate::keys::KeyTrack;
use crate::net::{Code, Endpoint, Invite};
use crate::platform::IS_BROWSER;
use crate::protocol::proof::Role;
use crate::replay::Replay;
use crate::sentences::Describe;
use crate::sentences::battle::opponent_title;
use crate::session::{Against, Handle, Plan, Runner, TRACE_KEPT, TraceLine, Update};
use crate::text::tr;

/// The match being played. Dropping it waits until its recording is finished and its sockets are closed.
#[derive(Resource)]
pub struct Live {
    /// The window's end of the channels to the session.
    pub(super) handle: Handle,
    /// What the match was started with: the opponent, which is `plan.against`, and the options.
    pub plan: Plan,
    pub state: Match,
    view: View,
    pub status: Status,
    /// The file being recorded.
    pub recording: Option<PathBuf>,
    /// Why the last thing that the player asked for was not done.
    pub refusal: Option<Refusal>,
    pub keys: KeyTrack,
    /// The invitation for a friend to join with, if this side has made one.
    pub invitation: Option<Invite>,
    /// The invitation that this side joins by, if it is a guest.
    pub accepted: Option<Invite>,
    /// Whether the host has opened the link that was meant for the friend.
    pub has_opened_own_link: bool,
    /// Why no relay is in reach.
    pub no_relay: Option<String>,
    /// The latest reads and writes on the sockets of a classic battle.
    pub trace: VecDeque<TraceLine>,
    /// When things happened, which is what keeps the sea moving.
    swell: Swell,
    /// Whether the session has been told that a dialog covers the match.
    pub(super) is_paused: bool,
    events: Vec<Timed<Event>>,
}

impl Live {
    /// Sets a session running. It calls `wake` when it has updates.
    pub(super) fn start(plan: Plan, runner: Runner, has_console: bool, wake: impl Fn() + Send + 'static) -> Self {
        let invite_of = |role| match runner.endpoint() {
            Some(Endpoint::Invite(invite)) if invite.role == role => Some(invite.clone()),
            _ => None,
        };
        let invitation = invite_of(Role::Host);
        let accepted = invite_of(Role::Guest);
        let has_opened_own_link = invitation.is_some() && matches!(plan.against, Against::Accept { .. });
        Self {
            handle: runner.spawn(has_console, wake),
            plan,
            state: default(),
            view: default(),
            status: default(),
            recording: None,
            refusal: None,
            keys: default(),
            invitation,
            accepted,
            has_opened_own_link,
            no_relay: None,
            trace: default(),
            swell: default(),
            is_paused: false,
            events: Vec::new(),
        }
    }

    /// The match so far, whether or not it is being recorded.
    pub fn replay(&self) -> Replay {
        let last_key = self.keys.presses().last().map_or(0, |press| press.at + press.held.unwrap_or(0));
        let duration = self.events.last().map_or(0, |event| event.at).max(last_key);
        Replay { duration, date: None, keys: self.keys.clone(), events: self.events.clone() }
    }

    /// The code of the invitation that the match is played by, as its host or its guest.
    pub fn code(&self) -> Option<Code> {
        self.invitation.as_ref().or(self.accepted.as_ref()).map(|invite| invite.code)
    }

    /// Whether the window has been told of the match's first event. For a guest, that takes the host's welcome.
    pub fn has_begun(&self) -> bool {
        !self.events.is_empty()
    }

    /// Whether the opponent has yet to come for the first time.
    pub fn is_opponent_absent(&self) -> bool {
        self.status.link == Link::Connecting && self.state.opponent.is_empty() && self.state.shots.is_empty()
    }

    /// The window's title, which tells this copy of the game from another on the same computer.
    pub fn title(&self) -> String {
        let role = match &self.plan.against {
            Against::Classic { local_port, .. } => tr!("title-classic", port = local_port),
            Against::Host { port, .. } => tr!("title-host", port = port),
            Against::Join { address, .. } => tr!("title-guest", address = address),
            _ if self.has_begun() => opponent_title(&self.state),
            _ => String::new(),
        };
        let parts = ["Batalla Naval", &self.plan.name, &role];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    fn apply(&mut self, event: Timed<Event>) {
        if matches!(event.what, Event::Began(_)) {
            self.keys = default();
            self.events = default();
            self.swell = default();
        }
        self.refusal = None;
        self.state.apply(&event);
        self.view.apply(&event);
        self.swell.stir(event.at);
        self.events.push(event);
    }

    fn add_to_trace(&mut self, line: TraceLine) {
        if self.trace.len() == TRACE_KEPT {
            self.trace.pop_front();
        }
        self.trace.push_back(line);
    }

    /// Takes a new status, and tells the player if the opponent has come or has offered a rematch.
    fn set_status(&mut self, status: Status, alerts: &mut MessageWriter<Alert>) {
        if status.rematch == Rematch::OfferedByOpponent && self.status.rematch != status.rematch {
            alerts.write(Alert::Info(tr!("rematch-offered", name = opponent_title(&self.state))));
        }
        if self.status.link == Link::Connecting && matches!(status.link, Link::Up { .. }) {
            alerts.write(Alert::Info(tr!("opponent-came", name = opponent_title(&self.state))));
        }
        self.status = status;
    }

    /// Where the player can try again after this match has failed.
    fn setup_screen(&self) -> Screen {
        match self.plan.against {
            Against::Join { .. } | Against::Accept { .. } => Screen::Join,
            Against::Classic { .. } => Screen::ClassicSetup,
            Against::Host { .. } | Against::Invite { .. } => Screen::HostSetup,
            _ => Screen::Menu,
        }
    }
}

/// Applies the updates that the session has sent since the last frame.
pub(super) fn receive(
    mut live: ResMut<Live>,
    mut navigator: Navigator,
    mut alerts: MessageWriter<Alert>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let updates: Vec<Update> = live.handle.updates().collect();
    for update in updates {
        match update {
            // Some events are only for the recording, and change nothing on screen.
            Update::Event(event) if !event.what.is_seen() => {}
            Update::Event(event) => {
                // A rematch may be accepted while the last match is being watched, or its puzzles are tried.
                if matches!(event.what, Event::Began(_)) && navigator.screen().keeps_finished_match() {
                    navigator.go(Screen::Battle);
                }
                live.apply(event);
            }
            Update::Key(event) => {
                live.swell.stir(event.at);
                live.keys.apply(&event);
            }
            Update::Trace(line) => live.add_to_trace(line),
            Update::Status(status) => live.set_status(status, &mut alerts),
            Update::Refused(refusal) => live.refusal = Some(refusal),
            // A page has no local network to fall back on.
            Update::Notice(Notice::NoRelay(cause)) if IS_BROWSER => {
                live.no_relay = Some(tr!("relay-unreachable-page", cause = cause));
            }
            Update::Notice(notice @ Notice::NoRelay(_)) => live.no_relay = Some(notice.describe()),
            Update::Notice(Notice::RelayReached) => live.no_relay = None,
            // The screen says this already, for as long as it is true.
            Update::Notice(Notice::StillLooking) => {}
            Update::Notice(notice) => _ = alerts.write(Alert::Warning(notice.describe())),
            Update::Recording(path) => live.recording = path,
            Update::OpenPauseMenu => navigator.open(Overlay::Pause),
            Update::Failed(error) => {
                navigator.go(live.setup_screen());
                alerts.write(Alert::problem(&error));
            }
        }
        redraw.write(RequestRedraw);
    }
}

/// Puts the match on the stage.
pub(super) fn present(
    live: Res<Live>,
    screen: Res<State<Screen>>,
    mut stage: ResMut<Stage>,
    mut ticks: MessageWriter<Tick>,
) {
    if live.is_changed() || screen.is_changed() {
        stage.clear();
        stage.state = live.state.clone();
        stage.view = live.view;
        stage.keys = live.keys.clone();
        stage.ghost = GhostAct::of(&live.state);
        stage.swell = live.swell.clone();
        stage.is_opponent_absent = live.is_opponent_absent();
    }
    stage.set_time(live.handle.now());
    if live.status.clock.is_some_and(|clock| clock.is_running()) {
        ticks.write(Tick);
    }
    // The opponent's fleet is revealed once the match has ended.
    stage.shown_opponent_fleet = stage.ending().and(live.state.opponent_fleet.clone());
}
