//! One match being played: players, turns, timers, and what to record.
//!
//! There is no socket, clock or engine in here: inputs come in with the time, and outputs are polled.

mod classic;
mod controls;
mod intent;
mod io;
mod notice;
mod online;
mod opponent;
mod pilot;
mod player;
mod redial;
mod solo;
mod start;
mod status;
mod table;
mod takeover;

pub use intent::Intent;
pub use io::{Input, Output};
pub use notice::{Fault, Notice, Stranger};
pub use online::Pact;
pub use start::{Options, Ticket};
pub use status::{Link, Phase, Rematch, Status};

use rand::rngs::Xoshiro256PlusPlus;

use controls::Controls;
use opponent::Opponent;
use pilot::Pilot;
use table::Table;

use crate::Millis;
use crate::battle::Match;

/// A match, its opponent and every timer. Its times count from any moment that the caller likes.
pub struct Duel {
    table: Table,
    opponent: Box<dyn Opponent>,
    controls: Controls,
    /// Places and fires for the player, under `--auto`.
    pilot: Option<Pilot>,
    /// Shuffles the player's fleet.
    rng: Xoshiro256PlusPlus,
}

impl Duel {
    pub fn handle(&mut self, input: Input, now: Millis) {
        if self.table.has_failed() {
            return;
        }
        self.table.now = self.table.now.max(now);
        match input {
            Input::Intent(intent) => self.obey(intent),
            Input::Key { key, down, at, clock } => self.key(key, down, at, clock),
            Input::Traffic(traffic) => self.opponent.hear(traffic, &mut self.table),
            Input::Tick => {
                self.act_on_stale_keys();
                // Only here, so that an answer is never kept waiting while the pilot thinks.
                self.fly();
            }
            Input::Leave { for_good } => return self.opponent.leave(for_good, &mut self.table),
        }
        self.advance();
    }

    /// For a person at a window: the computer pauses before each move, and a lost peer is never given up.
    pub fn take_it_easy(&mut self) {
        self.table.leisurely = true;
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.table.poll()
    }

    /// When [`Input::Tick`] is next wanted.
    pub fn next_deadline(&self) -> Option<Millis> {
        // The opponent has already acted on every deadline of its own that has passed.
        let opponent = self.opponent.deadlines().into_iter().filter(|&at| at > self.table.now);
        let pilot = self.pilot.as_ref().and_then(Pilot::due);
        opponent.chain(pilot).chain(self.controls.deadline()).min().filter(|_| !self.table.has_failed())
    }

    pub fn state(&self) -> &Match {
        self.table.state()
    }

    pub fn status(&self) -> Status {
        let (state, status) = (self.state(), self.opponent.status(&self.table));
        let phase = match status.phase {
            _ if state.ending.is_some() => Phase::Over,
            Phase::Joining | Phase::Settling => status.phase,
            _ if !state.ready => state.fleet.next_ship().map_or(Phase::Confirming, Phase::Placing),
            phase => phase,
        };
        Status { phase, link: if self.table.has_failed() { Link::Closed } else { status.link }, ..status }
    }

    /// Whether the match is over, and the opponent needs nothing more from this side.
    pub fn is_settled(&self) -> bool {
        self.state().ending.is_some() && self.opponent.is_satisfied(&self.table)
    }

    /// Whether the computer places and fires for the player.
    pub fn is_automatic(&self) -> bool {
        self.pilot.is_some()
    }

    /// For a host that has no guest yet, whether it asks for a password.
    pub fn waits_for_guest(&self) -> Option<bool> {
        self.opponent.waits_for_guest()
    }

    /// Stops for good, because of a failure outside it.
    pub fn halt(&mut self) {
        self.table.halt();
    }

    /// The moment that the times of this match's events count from.
    pub fn epoch(&self) -> Millis {
        self.table.epoch()
    }

    fn advance(&mut self) {
        if !self.table.has_failed() {
            self.opponent.advance(&mut self.table);
        }
        let has_work = self.status().phase.awaits_player();
        if let Some(pilot) = &mut self.pilot {
            pilot.schedule(has_work, &self.table);
        }
    }
}
