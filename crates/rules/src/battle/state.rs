//! A match as it stands after some events.

use std::collections::VecDeque;

use super::progress::Progress;
use super::{Action, Answer, BySide, Chart, Ending, Event, Figures, Fleet, Outcome, Sector, Setup, Side, Verdict};
use crate::{Millis, Timed};

/// Lines of chat that stay on show.
const CHAT_KEPT: usize = 100;
/// A seal comes ahead of its move, so the newest may be for a move that never arrived.
const SEALS_KEPT: usize = 2;

/// A match as it stands. It changes only through [`Match::apply`], live or replayed alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Match {
    pub setup: Setup,
    /// The name that the opponent gave, if any.
    pub opponent: String,
    pub figures: Figures,
    pub fleet: Fleet,
    pub ready: bool,
    /// Who has the first turn, where a toss or a rematch decided it.
    pub starter: Option<Side>,
    /// The combo that the next shot will carry.
    pub charge: Option<String>,
    /// Both sides' shots, in the order they were fired.
    pub shots: Vec<Shot>,
    pub chat: VecDeque<Timed<Remark>>,
    /// The opponent's latest seals, oldest first.
    pub seals: VecDeque<[u8; 32]>,
    pub opponent_fleet: Option<Fleet>,
    pub verdict: Verdict,
    pub ending: Option<Timed<Ending>>,
    charts: BySide<Chart>,
    pub(super) progress: Progress,
}

/// One shot and what became of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub target: Sector,
    pub fired_at: Millis,
    pub answer: Option<Timed<Answer>>,
    /// Whether it was the last hit that its ship could take.
    pub sank: bool,
    /// The combo that it carried.
    pub charge: Option<String>,
    /// The numbers of its turn and of its action, counting both sides' from 1.
    pub turn: u32,
    pub action: u32,
    /// The action that it is a shot of.
    pub part_of: Action,
    /// Its side's meter when that action began.
    pub meter: u8,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub by: Side,
    pub text: String,
}

impl Match {
    /// The match that these events make.
    pub fn after<'a>(events: impl IntoIterator<Item = &'a Timed<Event>>) -> Self {
        let mut state = Self::default();
        for event in events {
            state.apply(event);
        }
        state
    }

    /// Takes one event in. It judges nothing: events are what happened.
    pub fn apply(&mut self, event: &Timed<Event>) {
        let at = event.at;
        match &event.what {
            Event::Began(setup) => {
                *self = Self {
                    setup: setup.clone(),
                    fleet: Fleet::empty(setup.rules),
                    charts: BySide::both(Chart::blank(setup.rules)),
                    ..Self::default()
                };
            }
            Event::Met(name) => self.opponent.clone_from(name),
            Event::Drawn(ship, figure) => self.figures.set(*ship, figure.clone()),
            Event::Aimed(_) | Event::Turned(_) | Event::Pencilled(..) | Event::Armed(_) | Event::Chosen(..) => {}
            Event::TimeLeft(_) => {}
            // Only a forged file holds ships that overlap, and then the first one stays.
            Event::Placed(placement) => _ = self.fleet.place(*placement),
            Event::Lifted(ship) => self.fleet.lift(*ship),
            Event::Ready => self.ready = true,
            Event::Tossed(side) => self.starter = Some(*side),
            Event::Charged(combo) => self.charge = Some(combo.clone()),
            Event::Discharged => self.charge = None,
            Event::Declared(by, action) => self.progress.begin(*by, action.clone(), &self.charts[*by]),
            &Event::Fired(by, target) => self.fire(by, target, at),
            &Event::Answered(by, what) => self.answer(by, Timed { at, what }),
            Event::Sealed(seal) => {
                if self.seals.len() == SEALS_KEPT {
                    self.seals.pop_front();
                }
                self.seals.push_back(*seal);
            }
            Event::Said(by, text) => {
                if self.chat.len() == CHAT_KEPT {
                    self.chat.pop_front();
                }
                self.chat.push_back(Timed { at, what: Remark { by: *by, text: text.clone() } });
            }
            Event::Revealed(fleet) => self.opponent_fleet = Some(Fleet::clone(fleet)),
            Event::Checked(verdict) => self.verdict = *verdict,
            &Event::Ended(what) => self.ending = Some(Timed { at, what }),
        }
    }

    /// What `shooter` has learned of the other fleet.
    pub fn chart(&self, shooter: Side) -> &Chart {
        &self.charts[shooter]
    }

    pub fn shots_by(&self, shooter: Side) -> impl DoubleEndedIterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.by == shooter)
    }

    /// How many turns `shooter` has fired in.
    pub fn turns_of(&self, shooter: Side) -> usize {
        self.shots.chunk_by(|one, next| one.turn == next.turn).filter(|turn| turn[0].by == shooter).count()
    }

    /// The shots of `shooter` that have their answers, in order.
    pub fn answers(&self, shooter: Side) -> impl Iterator<Item = (Sector, Answer)> + '_ {
        self.shots_by(shooter).filter_map(|shot| Some((shot.target, shot.answer?.what)))
    }

    /// The shot of `shooter` that awaits its answer.
    pub fn pending(&self, shooter: Side) -> Option<Sector> {
        self.shots_by(shooter).next_back().filter(|shot| shot.answer.is_none()).map(|shot| shot.target)
    }

    /// Whether every ship of `owner` has been sunk.
    pub fn is_sunk(&self, owner: Side) -> bool {
        self.chart(owner.other()).all_sunk()
    }

    /// How the match ends if no more shots are answered, once a fleet is sunk. A weapon or a salvo is finished first.
    pub fn sinking(&self) -> Option<Ending> {
        match Side::BOTH.map(|side| self.is_sunk(side)) {
            _ if self.progress.under_way.as_ref().is_some_and(|it| !matches!(it.action, Action::Shot(_))) => None,
            [true, true] => Some(Ending::BothSunk),
            [true, false] => Some(Ending::Sunk(Side::Player)),
            [false, true] => Some(Ending::Sunk(Side::Opponent)),
            [false, false] => None,
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.ending.map_or(Outcome::Unfinished, |ending| ending.what.outcome())
    }

    fn fire(&mut self, by: Side, target: Sector, fired_at: Millis) {
        self.progress.fire(by, target, &self.charts[by]);
        let Progress { turn, action, under_way: Some(under_way), .. } = &self.progress else { return };
        let (turn, action, part_of, meter) = (*turn, *action, under_way.action.clone(), under_way.meter);
        let charge = self.charge.take_if(|_| by == Side::Player);
        self.shots.push(Shot { by, target, fired_at, answer: None, sank: false, charge, turn, action, part_of, meter });
    }

    fn answer(&mut self, by: Side, answer: Timed<Answer>) {
        let last = self.shots.iter_mut().rfind(|shot| shot.by == by);
        let Some(shot) = last.filter(|shot| shot.answer.is_none()) else { return };
        let chart = &mut self.charts[by];
        let is_new = !chart.fired().contains(shot.target);
        chart.mark(shot.target, answer.what);
        shot.answer = Some(answer);
        shot.sank = is_new && chart.wrecks().contains(shot.target);
        self.progress.answer(by, is_new && answer.what.is_hit(), self.setup.rules);
    }
}
