//! The review of one side's play.

use super::decision::{Decision, GradedShot};
use super::grade::Grade;
use super::judge::{Answered, Judge};
use super::meter::WastedMeter;
use crate::battle::{Chart, Match, Side};

/// How well one side fired in one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub side: Side,
    /// How good the decisions were on average, from 0 to 100, or 0 with none. The screens call it "judgement".
    pub accuracy: f64,
    /// The shots that luck saved, or cost if negative.
    pub luck: f64,
    /// One for each action that has an answer, in order.
    pub decisions: Vec<Decision>,
    /// The shots of all those decisions, in one list.
    pub shots: Vec<GradedShot>,
    pub wasted_meter: WastedMeter,
}

impl Review {
    /// The review of the player's side.
    pub fn of(state: &Match) -> Self {
        Self::by(state, Side::Player)
    }

    pub fn by(state: &Match, side: Side) -> Self {
        let answered: Vec<Answered> = state.shots_by(side).filter_map(|shot| Some((shot, shot.answer?))).collect();
        let mut judge = Judge::new(Chart::blank(state.setup.rules), state.loadout(side).clone());
        let mut decisions = Vec::new();
        let mut total_merit = 0.0;
        let mut luck = 0.0;
        for action in answered.chunk_by(|(one, _), (next, _)| one.action == next.action) {
            let decision = judge.decision(action);
            total_merit += decision.merit;
            decisions.push(decision);
            for (shot, answer) in action {
                luck += judge.learn(shot.target, answer.what);
            }
        }
        Self {
            side,
            accuracy: 100.0 * total_merit / decisions.len().max(1) as f64,
            luck,
            shots: decisions.iter().flat_map(|decision| decision.shots.clone()).collect(),
            decisions,
            wasted_meter: WastedMeter::of(state, side),
        }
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
