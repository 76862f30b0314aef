//! The sitting that is on screen, and how far the player has got with the puzzle in hand.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::battle::Action;
use crate::computer::{Comparison, Decision};
use crate::duel::Intent;
use crate::game::Clock;
use crate::puzzles::{Attempt, Objection, Sitting};

/// A press this soon after a question or an answer appears is the second half of a double one.
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(400);

#[derive(Resource)]
pub struct Study {
    sitting: Sitting,
    attempt: Attempt,
    progress: Progress,
    /// When the question, or else its answer, appeared.
    shown_at: Instant,
}

pub enum Progress {
    /// The objection is to the last thing that the player asked for.
    Choosing(Option<Objection>),
    AwaitingComparison,
    Compared {
        comparison: Box<Comparison>,
        /// Whether the board shows what the player chose in the original match, in place of their new choice.
        shows_old_choice: bool,
    },
}

impl Study {
    pub(super) fn new(sitting: Sitting, clock: &Clock) -> Self {
        let attempt = Attempt::new(&sitting.current().puzzle);
        Self { sitting, attempt, progress: Progress::Choosing(None), shown_at: clock.now() }
    }

    /// Whether the player has had the time to see what is on screen, and so can mean to leave it behind.
    pub(super) fn has_been_seen(&self, clock: &Clock) -> bool {
        clock.since(self.shown_at) >= DOUBLE_PRESS_TIME
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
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

    pub fn comparison(&self) -> Option<&Comparison> {
        match &self.progress {
            Progress::Compared { comparison, .. } => Some(comparison),
            Progress::Choosing(_) | Progress::AwaitingComparison => None,
        }
    }

    /// The decision that is drawn on the heat map, once there is an answer.
    pub(super) fn shown_decision(&self) -> Option<&Decision> {
        let Progress::Compared { comparison, shows_old_choice } = &self.progress else { return None };
        Some(match &comparison.new_choice {
            Some(new_choice) if !shows_old_choice => new_choice,
            _ => &comparison.old_choice,
        })
    }

    /// Applies an intent. Once the player has chosen a whole action, such as every shot of a salvo, it gives that action.
    pub(super) fn take(&mut self, intent: Intent) -> Option<Action> {
        if !self.is_choosing() {
            return None;
        }
        let taken = self.attempt.take(intent);
        self.progress = Progress::Choosing(taken.clone().err());
        taken.ok().flatten()
    }

    pub(super) fn await_comparison(&mut self) {
        self.progress = Progress::AwaitingComparison;
    }

    pub(super) fn receive(&mut self, comparison: Comparison, now: Instant) {
        self.shown_at = now;
        self.sitting.note_answer(comparison.is_solved());
        self.progress = Progress::Compared { comparison: Box::new(comparison), shows_old_choice: false };
    }

    pub(super) fn swap_choice(&mut self) {
        if let Progress::Compared { shows_old_choice, .. } = &mut self.progress {
            *shows_old_choice = !*shows_old_choice;
        }
    }

    /// Goes on to the next puzzle, and says whether there was one.
    pub(super) fn advance(&mut self, clock: &Clock) -> bool {
        let has_next = self.sitting.advance();
        if has_next {
            *self = Self::new(self.sitting.clone(), clock);
        }
        has_next
    }
}
