//! A whole match in review: both sides, who was ahead, its best moment, and how close it was.

use super::lead::Lead;
use super::moment::Moment;
use super::side::Review;
use crate::battle::{Match, Side};

/// A win with no more sectors left than this is a narrow one.
const NARROW_MARGIN: usize = 2;

/// Everything that the review of a match shows.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchReview {
    pub player: Review,
    pub opponent: Review,
    /// Who was ahead after each action.
    pub leads: Vec<Lead>,
    /// The player's best moment. There is none if the player hit nothing.
    pub moment: Option<Moment>,
    /// There is none unless just one fleet was sunk.
    pub margin: Option<Margin>,
}

impl MatchReview {
    pub fn of(state: &Match) -> Self {
        Self::from_sides(state, Review::by(state, Side::Player), Review::by(state, Side::Opponent))
    }

    /// The same, when each side has been reviewed already.
    pub fn from_sides(state: &Match, player: Review, opponent: Review) -> Self {
        if state.setup.mode.is_hunting() {
            // With nobody firing back, nobody is ahead.
            let moment = Moment::best_of(&player.decisions);
            return Self { player, opponent, leads: Vec::new(), moment, margin: None };
        }
        let margin = Margin::of(state);
        let won_narrowly = margin.is_some_and(|margin| margin.winner == Side::Player && margin.left <= NARROW_MARGIN);
        let moment =
            if won_narrowly { Moment::last_blow(&player.decisions) } else { Moment::best_of(&player.decisions) };
        Self { player, opponent, leads: Lead::through(state), moment, margin }
    }

    pub fn side(&self, side: Side) -> &Review {
        match side {
            Side::Player => &self.player,
            Side::Opponent => &self.opponent,
        }
    }
}

/// What was left of the winner's fleet when the other sank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub winner: Side,
    /// The sectors that were never hit.
    pub left: usize,
    /// The sectors of a whole fleet.
    pub of: usize,
}

impl Margin {
    /// There is none unless just one fleet is sunk.
    pub fn of(state: &Match) -> Option<Self> {
        let winner = Side::BOTH.into_iter().find(|&side| state.is_sunk(side.other()) && !state.is_sunk(side))?;
        let whole_fleet = state.setup.rules.fleet_size();
        let hits_taken = state.chart(winner.other()).struck().len();
        Some(Self { winner, left: whole_fleet.saturating_sub(hits_taken), of: whole_fleet })
    }
}
