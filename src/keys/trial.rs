//! A player's attempts to repeat a model, press for press.

use std::fmt;

use super::{COMBO_WINDOW, Key, KeyTrack, Press};
use crate::Millis;
use crate::text::tr;

/// After a pause this long, a press begins a new attempt.
const FRESH_START: Millis = 1000;

#[derive(Clone, Debug)]
pub struct Trial {
    model: KeyTrack,
    /// The times of this attempt's first and latest presses.
    began: Millis,
    latest: Millis,
    attempt: Vec<i64>,
    verdict: Option<Result<(), Slip>>,
    /// The next step of an attempt that was too slow.
    rest: Option<usize>,
}

impl Trial {
    pub fn new(model: &KeyTrack) -> Self {
        Self { model: model.clone(), began: 0, latest: 0, attempt: Vec::new(), verdict: None, rest: None }
    }

    pub fn steps(&self) -> &[Press] {
        self.model.presses()
    }

    /// For each press matched so far, the ms that it was late, or early if negative.
    pub fn attempt(&self) -> &[i64] {
        &self.attempt
    }

    /// How the attempt ended. It stands until the next one begins.
    pub fn verdict(&self) -> Option<Result<(), Slip>> {
        self.verdict
    }

    /// Takes one of the player's presses in. Between attempts, only the model's first key counts.
    pub fn press(&mut self, key: Key, at: Millis) {
        let Some(&first) = self.steps().first() else { return };
        if self.follows_slow_attempt(key, at) {
            return;
        }
        if self.attempt.is_empty() || self.verdict.is_some() {
            if key != first.key {
                return;
            }
            (self.began, self.verdict) = (at, None);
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
        } else {
            self.attempt.push(at.saturating_sub(self.began) as i64 - (step.at - first.at) as i64);
            (self.attempt.len() == self.steps().len()).then_some(Ok(()))
        };
        self.rest = matches!(self.verdict, Some(Err(Slip::TooSlow { .. }))).then_some(index + 1);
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
    WrongKey { wanted: Key, pressed: Key },
    TooSlow { from: Key, to: Key, took: Millis },
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::WrongKey { wanted, pressed } => {
                tr!("slip-wrong-key", wanted = wanted.name(), pressed = pressed.name())
            }
            Self::TooSlow { from, to, took } => {
                tr!("slip-too-slow", from = from.name(), to = to.name(), took = took, limit = COMBO_WINDOW)
            }
        })
    }
}
