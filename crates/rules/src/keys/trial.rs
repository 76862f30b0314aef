//! A player's attempts to repeat a model: a track of presses, with their timing.

use super::recogniser::QUARTER_CIRCLE;
use super::{COMBO_WINDOW, Key, KeyTrack, LONG_HOLD, Press};
use crate::Millis;
use crate::battle::{Weapon, WeaponTable};

/// After a pause this long, a press is no longer taken for the rest of an attempt that failed.
const FRESH_START: Millis = 1000;
const FULL_SCORE: u64 = 100;
/// The mean error that costs one point.
const ERROR_PER_POINT: Millis = 2;

/// Follows the player's presses, and compares them with the model's, which are its *steps*.
#[derive(Clone, Debug)]
pub struct Trial {
    model: KeyTrack,
    last_press_time: Millis,
    /// When the key of the last press came up, once it has.
    last_release_time: Option<Millis>,
    /// For each step matched so far, how many ms late it was.
    lateness: Vec<i64>,
    verdict: Option<Result<(), Slip>>,
    /// After an attempt that was too slow, the step that the player will probably press next.
    leftover_step: Option<usize>,
    /// The key of the last press, while it is held.
    held: Option<Key>,
}

impl Trial {
    pub fn new(model: &KeyTrack) -> Self {
        Self {
            model: model.clone(),
            last_press_time: 0,
            last_release_time: None,
            lateness: Vec::new(),
            verdict: None,
            leftover_step: None,
            held: None,
        }
    }

    pub fn steps(&self) -> &[Press] {
        self.model.presses()
    }

    /// For each press matched so far, the ms that it was late after the one before, or early if negative.
    pub fn attempt(&self) -> &[i64] {
        &self.lateness
    }

    /// How the attempt ended. It stands until the next one begins.
    pub fn verdict(&self) -> Option<Result<(), Slip>> {
        self.verdict
    }

    /// The ms that a gap between two presses was off, on average.
    pub fn error(&self) -> u64 {
        let gaps = self.lateness.len().saturating_sub(1).max(1);
        let total: u64 = self.lateness.iter().map(|late| late.unsigned_abs()).sum();
        total / gaps as u64
    }

    /// From 0 to 100, for an attempt that passed.
    pub fn score(&self) -> Option<u8> {
        if self.verdict != Some(Ok(())) {
            return None;
        }
        Some(FULL_SCORE.saturating_sub(self.error() / ERROR_PER_POINT) as u8)
    }

    /// Whether this step must be a long hold: one that begins a weapon's combo, or gives the weapon its larger shape.
    pub fn needs_long_hold(&self, index: usize) -> bool {
        let Some(combo) = self.model.combo_of(index) else { return false };
        let Some(weapon) = Weapon::named(&combo.name) else { return false };
        let begins_with_hold =
            WeaponTable::built_in().combos().iter().any(|row| row.weapon == weapon && row.first_key_is_held);
        let has_meaning = (index == combo.presses.start && begins_with_hold)
            || (index + 1 == combo.presses.end && weapon.larger().is_some());
        has_meaning && self.steps()[index].held.is_some_and(|held| held >= LONG_HOLD)
    }

    /// Takes one of the player's releases in. That ends an attempt whose last step is a long hold.
    pub fn release(&mut self, key: Key, at: Millis) {
        if self.held != Some(key) {
            return;
        }
        self.held = None;
        self.last_release_time = Some(at);
        if self.awaits_last_release() {
            self.verdict = Some(self.check_hold(self.steps().len() - 1, at));
        }
    }

    fn awaits_last_release(&self) -> bool {
        self.verdict.is_none() && self.lateness.len() == self.steps().len()
    }

    /// Takes one of the player's presses in. Only the model's first key begins an attempt.
    pub fn press(&mut self, key: Key, at: Millis) {
        let Some(&first) = self.steps().first() else { return };
        if self.awaits_last_release() {
            return;
        }
        let overlaps_last_press = self.held.is_some();
        self.held = Some(key);
        let end_of_last_hold = self.last_release_time.take().unwrap_or(at);
        if self.skip_leftover(key, at) {
            return;
        }
        let is_between_attempts = self.lateness.is_empty() || self.verdict.is_some();
        if is_between_attempts {
            if key != first.key {
                self.verdict.get_or_insert(Err(Slip::WrongKey { wanted: first.key, pressed: key }));
                return;
            }
            self.verdict = None;
            self.lateness.clear();
        }

        let index = self.lateness.len();
        let follows_long_hold = index > 0 && self.needs_long_hold(index - 1);
        // After a long hold, which may be as long as the player likes, the wait counts from its end.
        let gap = at.saturating_sub(if follows_long_hold { end_of_last_hold } else { self.last_press_time });
        let last_hold = if follows_long_hold { self.check_hold(index - 1, end_of_last_hold) } else { Ok(()) };
        self.last_press_time = at;
        if let Err(slip) = last_hold.and(self.check_step(index, key, gap, overlaps_last_press)) {
            if matches!(slip, Slip::TooSlow { .. } | Slip::TooShort { .. }) {
                self.leftover_step = Some(index + 1);
            }
            self.verdict = Some(Err(slip));
            return;
        }
        self.lateness.push(if follows_long_hold { 0 } else { self.lateness_of(index, gap) });
        if self.lateness.len() == self.steps().len() && !self.needs_long_hold(index) {
            self.verdict = Some(Ok(()));
        }
    }

    /// Whether the last press, which was the step with this index and lasted until `end`, was a long hold.
    fn check_hold(&self, index: usize, end: Millis) -> Result<(), Slip> {
        let held = end.saturating_sub(self.last_press_time);
        if held < LONG_HOLD { Err(Slip::TooShort { key: self.steps()[index].key, held }) } else { Ok(()) }
    }

    /// Whether a press of `key`, which came `gap` after the last one, passes as the step with this index.
    fn check_step(&self, index: usize, key: Key, gap: Millis, overlaps_last_press: bool) -> Result<(), Slip> {
        let wanted = self.steps()[index].key;
        if key != wanted {
            return Err(Slip::WrongKey { wanted, pressed: key });
        }
        let continues_a_combo = self.model.combo_of(index).is_some_and(|combo| combo.presses.start < index);
        if !continues_a_combo {
            return Ok(());
        }
        let previous = self.steps()[index - 1].key;
        if gap > COMBO_WINDOW {
            return Err(Slip::TooSlow { from: previous, to: key, took: gap });
        }
        if !overlaps_last_press && self.is_in_quarter_circle(index) {
            return Err(Slip::LetGo { held: previous, until: key });
        }
        Ok(())
    }

    /// How much longer `gap` is than the model's gap before the step with this index.
    fn lateness_of(&self, index: usize, gap: Millis) -> i64 {
        if index == 0 {
            return 0;
        }
        let models_gap = self.steps()[index].at - self.steps()[index - 1].at;
        gap as i64 - models_gap as i64
    }

    /// Whether this step is part of the *quarter circle*, the one combo whose keys must overlap as they are pressed.
    fn is_in_quarter_circle(&self, index: usize) -> bool {
        self.model.combo_of(index).is_some_and(|combo| {
            let keys = self.steps()[combo.presses.clone()].iter().map(|step| step.key);
            let has_quarter_circle = |weapon| WeaponTable::built_in().quarter_circle() == Some(weapon);
            Weapon::named(&combo.name).is_some_and(has_quarter_circle) && keys.eq(QUARTER_CIRCLE)
        })
    }

    /// A player who was too slow usually presses the remaining keys anyway, and they must not begin a new attempt.
    /// Says whether this press is one of them.
    fn skip_leftover(&mut self, key: Key, at: Millis) -> bool {
        let Some(index) = self.leftover_step.take() else { return false };
        let is_that_step = self.steps().get(index).is_some_and(|step| step.key == key);
        if !is_that_step || at >= self.last_press_time + FRESH_START {
            return false;
        }
        self.leftover_step = Some(index + 1);
        self.last_press_time = at;
        true
    }
}

/// Why an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Another key was due.
    WrongKey { wanted: Key, pressed: Key },
    /// The gap between two keys of a combo was longer than [`COMBO_WINDOW`].
    TooSlow { from: Key, to: Key, took: Millis },
    /// A key that had to be a long hold was down for only this long.
    TooShort { key: Key, held: Millis },
    /// A key of the quarter circle was released before the next was pressed.
    LetGo { held: Key, until: Key },
}
