//! The match being played, and the one way to change it: by emitting an event.

use std::collections::VecDeque;

use bnv2_rules::battle::{Answer, Event, Figures, Match, Mode, Sector, Setup, Side, View};
use bnv2_rules::{Millis, Timed, ships};

use super::countdown::{Countdown, Timekeeper};
use super::{Fault, Notice, Output};

/// The match, with its clock and the outputs that wait to be polled. Every part of a duel is handed this.
#[derive(Default)]
pub struct LiveMatch {
    now: Millis,
    /// Whether the computer pauses before each move, and a lost peer is never given up.
    is_played_in_window: bool,
    /// Whether the player has paused a solo match.
    is_paused: bool,
    /// Whether the window is still opening, so that the player cannot see the match yet.
    is_window_opening: bool,
    state: Match,
    view: View,
    timekeeper: Timekeeper,
    /// When the match began, once it has.
    epoch: Option<Millis>,
    outputs: VecDeque<Output>,
    /// The warnings that are not to be given again.
    warned_once: Vec<Notice>,
    has_failed: bool,
}

impl LiveMatch {
    /// The match that `events` add up to, with the time set to `now`.
    pub fn after(events: &[Timed<Event>], now: Millis) -> Self {
        let mut live = Self { now, state: Match::after(events), epoch: Some(0), ..Self::default() };
        for event in events {
            live.view.apply(event);
        }
        live.timekeeper = Timekeeper::after(events, &live.state);
        live
    }

    /// A new match, at time 0.
    pub fn begun(setup: Setup, figures: &Figures) -> Self {
        let mut live = Self::default();
        live.begin(setup, figures);
        live
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn is_played_in_window(&self) -> bool {
        self.is_played_in_window
    }

    pub fn set_played_in_window(&mut self) {
        self.is_played_in_window = true;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Only a match against the computer can be paused.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && matches!(self.state.setup.mode, Mode::Solo(_) | Mode::Voyage(_) | Mode::Hunt(_));
    }

    pub fn set_window_opening(&mut self, is_opening: bool) {
        self.is_window_opening = is_opening;
    }

    /// Whether the player can see the match, which neither a pause nor an opening window allows.
    pub fn is_in_view(&self) -> bool {
        !self.is_paused && !self.is_window_opening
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
        self.has_failed
    }

    /// When the match began. The times of its events count from then.
    pub fn epoch(&self) -> Millis {
        self.epoch.unwrap_or_default()
    }

    /// Moves on to `now`. Time never goes back.
    pub fn set_time(&mut self, now: Millis) {
        self.now = self.now.max(now);
        self.timekeeper.set_time(self.now - self.epoch());
    }

    /// Runs or stops the clock of the action that is awaited, and gives that clock if the rules have one.
    pub fn run_clock(&mut self, runs: bool) -> Option<Countdown> {
        if let Some(event) = self.timekeeper.follow(&self.state, runs, self.now - self.epoch()) {
            self.emit(event);
        }
        self.timekeeper.countdown()
    }

    /// When a running clock next needs a tick.
    pub fn next_clock_tick(&self) -> Option<Millis> {
        Some(self.epoch() + self.timekeeper.next_tick()?)
    }

    /// When the player's own clock runs out.
    pub fn time_up_at(&self) -> Option<Millis> {
        let countdown = self.timekeeper.countdown()?;
        let deadline = self.epoch() + countdown.deadline()?;
        (countdown.side == Side::Player).then_some(deadline)
    }

    /// Starts a match now, and emits its opening events: the setup, each side's weapons, and the drawing of each ship.
    /// `figures` are the player's own drawings, which replace the built-in ones.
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

    /// Applies the event to the match, and puts it out to be recorded and shown.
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

    /// Warns only the first time. This is for warnings that a peer can cause as often as it likes.
    pub fn warn_once(&mut self, notice: Notice) {
        if !self.warned_once.contains(&notice) {
            self.warned_once.push(notice.clone());
            self.warn(notice);
        }
    }

    /// Stops for good, and puts out no fault.
    pub fn halt(&mut self) {
        self.has_failed = true;
    }

    /// Stops for good, and says why.
    pub fn fail(&mut self, fault: Fault) {
        if !self.has_failed {
            self.halt();
            self.push(Output::HangUp);
            self.push(Output::Failed(fault));
        }
    }
}
