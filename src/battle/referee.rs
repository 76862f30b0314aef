//! Whose turn it is, and what they may do. Nothing else decides either.

use super::{Match, Mode, Refusal, Sector, Side};

/// What a side does with its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Shot(Sector),
}

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The player's fleet is not final, or the toss is not known.
    NotYet,
    /// Nobody is named to start a classic battle.
    Either,
    Act(Side),
    /// This side's shot at this sector awaits its answer.
    Answer(Side, Sector),
    /// A fleet is sunk, or the match has ended.
    Over,
}

impl Match {
    pub fn turn(&self) -> Turn {
        if self.ending.is_some() || self.sinking().is_some() {
            return Turn::Over;
        }
        for side in Side::BOTH {
            if let Some(target) = self.pending(side) {
                return Turn::Answer(side, target);
            }
        }
        match (self.shots.last(), self.setup.mode) {
            _ if !self.ready => Turn::NotYet,
            (Some(shot), _) => Turn::Act(shot.by.other()),
            (None, Mode::Classic) => Turn::Either,
            (None, Mode::Solo(_)) => Turn::Act(Side::Player),
            (None, Mode::Online) => self.starter.map_or(Turn::NotYet, Turn::Act),
        }
    }

    /// The sectors that `action` would fire at, or why it is refused.
    pub fn check(&self, side: Side, action: &Action) -> Result<Vec<Sector>, Refusal> {
        let &Action::Shot(target) = action;
        if let Some(ship) = self.fleet.next_ship() {
            Err(Refusal::Unplaced(ship))
        } else if self.chart(side).fired().contains(target) {
            Err(Refusal::AlreadyFired(target))
        } else if [Turn::Act(side), Turn::Either].contains(&self.turn()) {
            Ok(vec![target])
        } else {
            Err(Refusal::OutOfTurn)
        }
    }
}
