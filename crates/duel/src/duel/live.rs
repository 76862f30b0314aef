//! The match being played, and the one way to change it: by emitting an event.

use std::collections::VecDeque;

use bnv2_rules::battle::{Answer, Event, Figures, Match, Sector, Setup, Side, View};
use bnv2_rules::{Millis, Timed, ships};

use super::countdown::{Countdown, Timekeeper};
use super::{Fault, Notice, Output};

#[derive(Default)]
pub struct LiveMatch {
    pub now: Millis,
    /// Whether the computer pauses before each move, and a lost peer is never given up.
    pub is_played_in_window: bool,
    /// Whether the player has paused a solo match.
    pub is_paused: bool,
    pub is_window_opening: bool,
    state: Match,
    view: View,
    timekeeper: Timekeeper,
    /// When the match began, once it has.
    epoch: Option<Millis>,
    outputs: VecDeque<Output>,
    /// The warnings that are not to be given again.
    given: Vec<Notice>,
    failed: bool,
}

impl LiveMatch {
    /// A match that has come this far, and whose clock stands at `now`.
    pub fn after(events: &[Timed<Event>], now: Millis) -> Self {
        let mut live = Self { now, state: Match::after(events), epoch: Some(0), ..Self::default() };
        for event in events {
            live.view.apply(event);
        }
        live.timekeeper = Timekeeper::after(events, &live.state);
        live
    }

    pub fn begun(setup: Setup, figures: &Figures) -> Self {
        let mut live = Self::default();
        live.begin(setup, figures);
        live
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn has_begun(&self) -> bool {
        self.epoch.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    pub fn epoch(&self) -> Millis {
        self.epoch.unwrap_or_default()
    }

    /// Moves on to `now`. Time never goes back.
    pub fn set_time(&mut self, now: Millis) {
        self.now = self.now.max(now);
        self.timekeeper.look(self.now - self.epoch());
    }

    /// Runs or stops the clock of the action that is awaited, and gives that clock if the rules have one.
    pub fn run_clock(&mut self, runs: bool) -> Option<Countdown> {
        if let Some(event) = self.timekeeper.follow(&self.state, runs, self.now - self.epoch()) {
            self.emit(event);
        }
        self.timekeeper.countdown()
    }

    /// When a running clock next needs a tick.
    pub fn next_look_at_clock(&self) -> Option<Millis> {
        Some(self.epoch() + self.timekeeper.next_look()?)
    }

    /// When the player's own clock runs out.
    pub fn time_up(&self) -> Option<Millis> {
        let countdown = self.timekeeper.countdown().filter(|countdown| countdown.side == Side::Player)?;
        Some(self.epoch() + countdown.deadline()?)
    }

    pub fn begin(&mut self, setup: Setup, figures: &Figures) {
        let rules = setup.rules;
        self.epoch = Some(self.now);
        let loadout = setup.new_loadout();
        self.emit(Event::Began(setup));
        if let Some(loadout) = loadout {
            for side in Side::BOTH {
                self.emit(Event::Equipped(side, loadout.clone()));
            }
        }
        for &ship in rules.ships() {
            self.emit(Event::Drawn(ship, ships::figure(figures, rules, ship)));
        }
    }

    pub fn emit(&mut self, what: Event) {
        let event = Timed { at: self.now - self.epoch(), what };
        self.state.apply(&event);
        self.view.apply(&event);
        self.push(Output::Event(event));
    }

    pub fn aim(&mut self, sector: Sector) {
        if self.view.cursor != sector {
            self.emit(Event::Aimed(sector));
        }
    }

    /// Gives the true answer to the opponent's shot at `target`.
    pub fn answer(&mut self, target: Sector) -> Answer {
        let answer = self.state.fleet.answer_after(self.state.chart(Side::Opponent).fired(), target);
        self.emit(Event::Answered(Side::Opponent, answer));
        answer
    }

    pub fn push(&mut self, output: Output) {
        self.outputs.push_back(output);
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    pub fn warn(&mut self, notice: Notice) {
        self.push(Output::Notice(notice));
    }

    /// For what a peer can cause as often as it likes.
    pub fn warn_once(&mut self, notice: Notice) {
        if !self.given.contains(&notice) {
            self.given.push(notice.clone());
            self.warn(notice);
        }
    }

    pub fn halt(&mut self) {
        self.failed = true;
    }

    pub fn fail(&mut self, fault: Fault) {
        if !self.failed {
            self.halt();
            self.push(Output::HangUp);
            self.push(Output::Failed(fault));
        }
    }
}
