//! A player's attempts to repeat a model, press for press.

use super::recogniser::QUARTER_CIRCLE;
use super::{COMBO_WINDOW, Key, KeyTrack, Press};
use crate::Millis;
use crate::battle::Weapon;

/// After a pause this long, a press begins a new attempt.
const FRESH_START: Millis = 1000;

#[derive(Clone, Debug)]
pub struct Trial {
    model: KeyTrack,
    /// The time of this attempt's latest press.
    latest: Millis,
    attempt: Vec<i64>,
    verdict: Option<Result<(), Slip>>,
    /// The next step of an attempt that was too slow.
    rest: Option<usize>,
    /// The latest press, while it is held.
    held: Option<Key>,
}

impl Trial {
    pub fn new(model: &KeyTrack) -> Self {
        Self { model: model.clone(), latest: 0, attempt: Vec::new(), verdict: None, rest: None, held: None }
    }

    pub fn steps(&self) -> &[Press] {
        self.model.presses()
    }

    /// For each press matched so far, the ms that it was late after the one before, or early if negative.
    pub fn attempt(&self) -> &[i64] {
        &self.attempt
    }

    /// How the attempt ended. It stands until the next one begins.
    pub fn verdict(&self) -> Option<Result<(), Slip>> {
        self.verdict
    }

    /// The ms that a gap between two presses was off, on average.
    pub fn error(&self) -> u64 {
        let gaps = self.attempt.len().saturating_sub(1).max(1);
        self.attempt.iter().map(|late| late.unsigned_abs()).sum::<u64>() / gaps as u64
    }

    /// From 0 to 100 for an attempt that passed: 100, less a point for each 2 ms of its error.
    pub fn score(&self) -> Option<u8> {
        self.verdict?.ok()?;
        Some(100_u64.saturating_sub(self.error() / 2) as u8)
    }

    pub fn release(&mut self, key: Key) {
        self.held.take_if(|held| *held == key);
    }

    /// Takes one of the player's presses in. Only the model's first key begins an attempt.
    pub fn press(&mut self, key: Key, at: Millis) {
        let Some(&first) = self.steps().first() else { return };
        let is_rolled = self.held.replace(key).is_some();
        if self.follows_slow_attempt(key, at) {
            return;
        }
        if self.attempt.is_empty() || self.verdict.is_some() {
            if key != first.key {
                self.verdict.get_or_insert(Err(Slip::WrongKey { wanted: first.key, pressed: key }));
                return;
            }
            self.verdict = None;
            self.attempt.clear();
        }
        let index = self.attempt.len();
        let (step, took) = (self.steps()[index], at.saturating_sub(self.latest));
        let continues_combo = self.model.combo_of(index).is_some_and(|combo| combo.presses.start < index);
        self.latest = at;
        self.verdict = if key != step.key {
            Some(Err(Slip::WrongKey { wanted: step.key, pressed: key }))
        } else if continues_combo && took > COMBO_WINDOW {
            Some(Err(Slip::TooSlow { from: self.steps()[index - 1].key, to: key, took }))
        } else if continues_combo && !is_rolled && self.is_in_quarter_circle(index) {
            Some(Err(Slip::LetGo { held: self.steps()[index - 1].key, until: key }))
        } else {
            let late = index.checked_sub(1).map(|before| took as i64 - (step.at - self.steps()[before].at) as i64);
            self.attempt.push(late.unwrap_or(0));
            (self.attempt.len() == self.steps().len()).then_some(Ok(()))
        };
        self.rest = matches!(self.verdict, Some(Err(Slip::TooSlow { .. }))).then_some(index + 1);
    }

    fn is_in_quarter_circle(&self, index: usize) -> bool {
        self.model.combo_of(index).is_some_and(|combo| {
            let keys = self.steps()[combo.presses.clone()].iter().map(|step| step.key);
            Weapon::named(&combo.name) == Some(Weapon::Hadouken) && keys.eq(QUARTER_CIRCLE)
        })
    }

    /// Whoever was too slow goes on to the end, and those presses must not begin a new attempt.
    fn follows_slow_attempt(&mut self, key: Key, at: Millis) -> bool {
        let is_due = |&next: &usize| self.steps().get(next).is_some_and(|step| step.key == key);
        self.rest = self.rest.filter(is_due).filter(|_| at < self.latest + FRESH_START).map(|next| next + 1);
        if self.rest.is_some() {
            self.latest = at;
        }
        self.rest.is_some()
    }
}

/// Why an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WrongKey {
        wanted: Key,
        pressed: Key,
    },
    TooSlow {
        from: Key,
        to: Key,
        took: Millis,
    },
    /// A key of the quarter circle was released before the next was pressed.
    LetGo {
        held: Key,
        until: Key,
    },
}
