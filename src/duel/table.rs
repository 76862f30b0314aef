//! The match on the table, and the one way to change it: by emitting an event.

use std::collections::VecDeque;

use super::{Fault, Notice, Output};
use crate::battle::{Answer, Event, Match, Sector, Setup, Side};
use crate::figure::Figures;
use crate::{Millis, Timed};

#[derive(Default)]
pub struct Table {
    pub now: Millis,
    /// See [`Duel::take_it_easy`](super::Duel::take_it_easy).
    pub leisurely: bool,
    state: Match,
    /// When the match began, once it has.
    epoch: Option<Millis>,
    outputs: VecDeque<Output>,
    /// The warnings that are not to be given again.
    given: Vec<Notice>,
    failed: bool,
}

impl Table {
    /// A match that has come this far, and whose clock stands at `now`.
    pub fn after(events: &[Timed<Event>], now: Millis) -> Self {
        Self { now, state: Match::after(events), epoch: Some(0), ..Self::default() }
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

    pub fn begin(&mut self, setup: Setup, figures: &Figures) {
        let rules = setup.rules;
        self.epoch = Some(self.now);
        self.emit(Event::Began(setup));
        for &ship in rules.ships() {
            self.emit(Event::Drawn(ship, figures.get(rules, ship)));
        }
    }

    pub fn emit(&mut self, what: Event) {
        let event = Timed { at: self.now - self.epoch(), what };
        self.state.apply(&event);
        self.push(Output::Event(event));
    }

    pub fn aim(&mut self, sector: Sector) {
        if self.state.cursor != sector {
            self.emit(Event::Aimed(sector));
        }
    }

    /// Gives the true answer to the opponent's shot at `target`.
    pub fn answer(&mut self, target: Sector) -> Answer {
        let answer = self.state.fleet.answer(target);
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
