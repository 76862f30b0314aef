//! The round that is on screen, and how far the player has got with the puzzle in hand.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::battle::Action;
use crate::computer::{Decision, Marking};
use crate::duel::Intent;
use crate::game::Clock;
use crate::puzzles::{Attempt, Objection, Round};

/// A press this soon after a question or an answer appears is the second half of a double one.
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(400);

#[derive(Resource)]
pub struct Study {
    round: Round,
    attempt: Attempt,
    progress: Progress,
    /// When the question, or else its answer, appeared.
    shown_at: Instant,
}

pub enum Progress {
    /// The objection is to the last thing that the player asked for.
    Choosing(Option<Objection>),
    AwaitingMarking,
    Marked {
        marking: Box<Marking>,
        /// Whether the board shows the choice of the match, though the player has made a new one.
        shows_old_choice: bool,
    },
}

impl Study {
    pub(super) fn new(round: Round, clock: &Clock) -> Self {
        let attempt = Attempt::new(&round.current().puzzle);
        Self { round, attempt, progress: Progress::Choosing(None), shown_at: clock.now() }
    }

    /// Whether the player has had the time to see what is on screen, and so can mean to leave it behind.
    pub(super) fn has_been_seen(&self, clock: &Clock) -> bool {
        clock.since(self.shown_at) >= DOUBLE_PRESS_TIME
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.progress, Progress::Choosing(_))
    }

    pub fn marking(&self) -> Option<&Marking> {
        match &self.progress {
            Progress::Marked { marking, .. } => Some(marking),
            Progress::Choosing(_) | Progress::AwaitingMarking => None,
        }
    }

    /// The decision that is drawn on the heat map, once there is an answer.
    pub(super) fn shown_decision(&self) -> Option<&Decision> {
        let Progress::Marked { marking, shows_old_choice } = &self.progress else { return None };
        Some(match &marking.now {
            Some(now) if !shows_old_choice => now,
            _ => &marking.then,
        })
    }

    /// Takes an intent, and gives the player's choice if that completes it.
    pub(super) fn take(&mut self, intent: Intent) -> Option<Action> {
        if !self.is_choosing() {
            return None;
        }
        let taken = self.attempt.take(intent);
        self.progress = Progress::Choosing(taken.clone().err());
        taken.ok().flatten()
    }

    pub(super) fn await_marking(&mut self) {
        self.progress = Progress::AwaitingMarking;
    }

    pub(super) fn receive(&mut self, marking: Marking, now: Instant) {
        self.shown_at = now;
        self.round.note_answer(marking.is_solved());
        self.progress = Progress::Marked { marking: Box::new(marking), shows_old_choice: false };
    }

    pub(super) fn swap_choice(&mut self) {
        if let Progress::Marked { shows_old_choice, .. } = &mut self.progress {
            *shows_old_choice = !*shows_old_choice;
        }
    }

    /// Goes on to the next puzzle, and says whether there was one.
    pub(super) fn advance(&mut self, clock: &Clock) -> bool {
        let has_next = self.round.advance();
        if has_next {
            *self = Self::new(self.round.clone(), clock);
        }
        has_next
    }
}
