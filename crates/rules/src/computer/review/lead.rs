//! Who was ahead through a match.

use super::shots_left::shots_left;
use crate::Millis;
use crate::battle::{Chart, Match, PastAction, Side};

/// Who was ahead once an action of either side had been answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub at: Millis,
    /// How many fewer shots the player still needed than the opponent. It is negative if the player needed more.
    pub shots: f64,
}

impl Lead {
    /// One for each action that fired, in order.
    pub fn through(state: &Match) -> Vec<Self> {
        let mut players_chart = Chart::blank(state.setup.rules);
        let mut opponents_chart = players_chart;
        let mut leads = Vec::new();
        for action in state.history() {
            let chart = if action.by() == Side::Player { &mut players_chart } else { &mut opponents_chart };
            let PastAction::Shots(shots) = action else {
                action.mark_on(chart);
                continue;
            };
            let mut answered_at = None;
            for shot in shots {
                if let Some(answer) = shot.answer
                    && !chart.fired().contains(shot.target)
                {
                    chart.mark(shot.target, answer.what);
                    answered_at = Some(answer.at);
                }
            }
            if let Some(at) = answered_at {
                leads.push(Self { at, shots: shots_left(&opponents_chart) - shots_left(&players_chart) });
            }
        }
        leads
    }
}
