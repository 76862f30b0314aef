//! The review of one side's play.

use std::collections::VecDeque;

use super::decision::{Decision, FreeDecision, GradedShot};
use super::grade::Grade;
use super::judge::{Answered, Judge};
use super::meter::WastedMeter;
use crate::battle::{Chart, FreeAction, Match, Side, WeaponKind};

/// How well one side fired in one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub side: Side,
    /// How good the decisions were on average, from 0 to 100, or 0 with none. The screens call it "judgement".
    pub accuracy: f64,
    /// How many fewer shots the side needed than the same choices need on average. It is negative for bad luck.
    pub luck: f64,
    /// One for each action that fired and has an answer, in order.
    pub decisions: Vec<Decision>,
    /// Its scans and guards, in order. They do not count towards `accuracy`.
    pub free_decisions: Vec<FreeDecision>,
    /// The shots of the decisions that fired, in one list.
    pub shots: Vec<GradedShot>,
    /// The points of its meter that were lost while it was full, or were never spent.
    pub wasted_meter: WastedMeter,
}

/// A review that is under way, for a caller that must not be held up by the whole of it.
pub struct Reviewer<'a> {
    state: &'a Match,
    side: Side,
    shots: Vec<Answered<'a>>,
    /// How many of the shots have been taken in.
    done: usize,
    /// The scans and guards that have yet to be taken in, oldest first.
    free_actions: VecDeque<FreeAction>,
    judge: Judge,
    decisions: Vec<Decision>,
    free_decisions: Vec<FreeDecision>,
    luck: f64,
}

impl<'a> Reviewer<'a> {
    pub fn new(state: &'a Match, side: Side) -> Self {
        let shots = state.shots_by(side).filter_map(|shot| Some((shot, shot.answer?))).collect();
        let judge = Judge::new(Chart::blank(state.setup.rules), state.loadout(side).clone());
        let free_actions = state.free_actions.iter().copied().filter(|free| free.by == side).collect();
        Self {
            state,
            side,
            shots,
            done: 0,
            free_actions,
            judge,
            decisions: Vec::new(),
            free_decisions: Vec::new(),
            luck: 0.0,
        }
    }

    /// Takes in the next shot, scan or guard, and says whether there was one. An action is judged before the first of its shots.
    pub fn step(&mut self) -> bool {
        let next_to_fire = self.shots.get(self.done).map_or(u32::MAX, |(shot, _)| shot.action_number);
        if let Some(free) = self.free_actions.pop_front_if(|free| free.action_number < next_to_fire) {
            self.take_in_free_action(free);
            return true;
        }
        let (earlier, rest) = self.shots.split_at(self.done);
        let Some(&(shot, answer)) = rest.first() else { return false };
        if earlier.last().is_none_or(|(previous, _)| previous.action_number != shot.action_number) {
            let shots_in_action =
                rest.iter().take_while(|(later, _)| later.action_number == shot.action_number).count();
            self.decisions.push(self.judge.decision(&rest[..shots_in_action]));
        }
        let luck_of_shot = self.judge.learn(shot.target, answer.what);
        self.luck += luck_of_shot;
        self.done += 1;
        true
    }

    fn take_in_free_action(&mut self, free: FreeAction) {
        if free.weapon.kind() == WeaponKind::Guard {
            let opponents_chart = self.state.chart_before(self.side.other(), free.action_number);
            self.free_decisions.push(Judge::guard(free, &opponents_chart));
        } else if let Some(scan) = free.scan() {
            self.free_decisions.push(self.judge.scan(free));
            self.judge.learn_scan(scan);
        }
    }

    /// Takes any steps that are left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        let total_merit = self.decisions.iter().fold(0.0, |sum, decision| sum + decision.merit);
        Review {
            side: self.side,
            accuracy: 100.0 * total_merit / self.decisions.len().max(1) as f64,
            luck: self.luck,
            shots: self.decisions.iter().flat_map(|decision| decision.shots.clone()).collect(),
            decisions: self.decisions,
            free_decisions: self.free_decisions,
            wasted_meter: WastedMeter::of(self.state, self.side),
        }
    }
}

impl Review {
    /// The review of the player's side.
    pub fn of(state: &Match) -> Self {
        Self::by(state, Side::Player)
    }

    pub fn by(state: &Match, side: Side) -> Self {
        Reviewer::new(state, side).finish()
    }

    pub fn decisions_graded(&self, grade: Grade) -> usize {
        self.decisions.iter().filter(|decision| decision.grade == grade).count()
    }

    pub fn shots_graded(&self, grade: Grade) -> usize {
        self.shots.iter().filter(|shot| shot.grade == grade).count()
    }

    pub fn hits(&self) -> usize {
        self.decisions.iter().map(Decision::hits).sum()
    }

    /// About how many turns all its decisions lost, compared with the best choices.
    pub fn turns_lost(&self) -> f64 {
        self.decisions.iter().fold(0.0, |sum, decision| sum + decision.turns_lost)
    }

    /// The index of the worst shot, or of the first if several tie. There is none if all have the best grade.
    pub fn worst_shot(&self) -> Option<usize> {
        let flawed = self.shots.iter().enumerate().filter(|(_, shot)| shot.grade != Grade::Best);
        let (index, _) = flawed.min_by(|(_, one), (_, other)| one.merit.total_cmp(&other.merit))?;
        Some(index)
    }

    /// The index of the first decision that lost most turns, unless none lost any.
    pub fn costliest(&self) -> Option<usize> {
        let flawed = self.decisions.iter().enumerate().filter(|(_, decision)| decision.grade != Grade::Best);
        // Of equal ones, `max_by` gives the last that it meets.
        let (index, _) = flawed.rev().max_by(|(_, one), (_, other)| one.turns_lost.total_cmp(&other.turns_lost))?;
        Some(index)
    }
}
