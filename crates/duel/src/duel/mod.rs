//! One match being played: players, turns, timers, and what to record.
//!
//! There is no socket, clock or engine in here: inputs come in with the time, and outputs are polled.
//!
//! - `controls` turns the ten keys into intents, and `player` carries intents out.
//! - `solo`, `hunt`, `classic` and `online` are the kinds of `opponent`.
//! - They all change the match by emitting events to `live`.

mod auto;
mod classic;
mod controls;
mod countdown;
mod hunt;
mod intent;
mod io;
mod live;
mod notice;
mod observation;
mod online;
mod opponent;
mod options;
mod outage;
mod player;
mod preferences;
mod redial;
mod shooting;
mod solo;
mod stall;
mod start;
mod status;
mod takeover;
mod ticket;
mod voyage;

pub use classic::PeerOptions;
pub use countdown::Countdown;
pub use intent::Intent;
pub use io::{Input, Output};
pub use notice::{Fault, Notice, Stranger};
pub use observation::{ConnectionUse, Observation};
pub use online::LINGER;
pub use opponent::WaitingHost;
pub use options::Options;
pub use preferences::Preferences;
pub use stall::{Advice, Awaited, ConnectionCounts, Stall};
pub use status::{ComboNote, Link, Phase, Rematch, Status};
pub use ticket::{Agreement, Ticket};

use bnv2_rules::Millis;
use bnv2_rules::battle::{Match, View};
use controls::{Controls, KeyChange};
use player::Player;

/// A match, its opponent and every timer. Its times count from any moment that the caller likes.
pub struct Duel {
    player: Player,
    controls: Controls,
}

impl Duel {
    /// Takes one input at the time `now`. Whatever comes of it is then to be polled.
    pub fn handle(&mut self, input: Input, now: Millis) {
        let player = &mut self.player;
        if player.live().has_failed() {
            return;
        }
        player.live_mut().set_time(now);
        match input {
            Input::Intent(Intent::Step(key)) => self.controls.step(key, player),
            Input::Intent(intent) => player.carry_out(intent),
            Input::Key { key, down, at, clock } => {
                self.controls.key(KeyChange { key, down, at, clock, may_combine: true, may_act: true }, player)
            }
            Input::Arrow { key, down, at, clock } => {
                self.controls.key(KeyChange { key, down, at, clock, may_combine: false, may_act: true }, player)
            }
            Input::Gesture { key, down, at, clock } => {
                self.controls.key(KeyChange { key, down, at, clock, may_combine: true, may_act: false }, player)
            }
            Input::Traffic(traffic) => player.hear(traffic),
            Input::Tick => {
                self.controls.act_when_due(player);
                // The computer moves only on a tick, so that an answer is never kept waiting while it thinks.
                player.move_automatically();
                player.fire_when_time_is_up();
            }
            Input::Leave { for_good } => {
                player.leave(for_good);
                return;
            }
        }
        player.advance();
    }

    /// For a person at a window: the computer pauses before each move, and a lost peer is never given up.
    pub fn set_played_in_window(&mut self) {
        self.player.live_mut().set_played_in_window();
    }

    /// The next output, in the order that they were made.
    pub fn poll(&mut self) -> Option<Output> {
        self.player.live_mut().poll()
    }

    /// When [`Input::Tick`] is next wanted.
    pub fn next_deadline(&self) -> Option<Millis> {
        if self.player.live().has_failed() {
            return None;
        }
        self.player.deadlines().chain(self.controls.deadline()).min()
    }

    pub fn state(&self) -> &Match {
        self.player.live().state()
    }

    pub fn view(&self) -> &View {
        self.player.live().view()
    }

    pub fn status(&self) -> Status {
        self.player.status()
    }

    pub fn preferences(&self) -> Preferences {
        self.player.preferences()
    }

    pub fn prefer(&mut self, preferences: Preferences) {
        self.player.prefer(preferences);
    }

    /// Whether the match is over, and the opponent needs nothing more from this side.
    pub fn is_settled(&self) -> bool {
        if self.state().setup.mode.is_hiding() {
            return self.state().ready;
        }
        self.player.live().is_over() && self.player.opponent().needs_nothing_more(self.player.live())
    }

    /// Whether the computer places and fires for the player.
    pub fn is_automatic(&self) -> bool {
        self.player.is_automatic()
    }

    /// This side, if it is a host that has no guest yet.
    pub fn waits_for_guest(&self) -> Option<WaitingHost> {
        self.player.opponent().waits_for_guest()
    }

    /// Stops for good, because of a failure outside it.
    pub fn halt(&mut self) {
        self.player.live_mut().halt();
    }

    /// The time of the latest input or, before any, the time that the duel starts at.
    pub fn now(&self) -> Millis {
        self.player.live().now()
    }

    /// The moment that the times of this match's events count from.
    pub fn epoch(&self) -> Millis {
        self.player.live().epoch()
    }
}
