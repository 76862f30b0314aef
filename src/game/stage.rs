//! What is on screen: a match, some keys, and the time.
//!
//! A live match, a replay, the dojo and an export each fill the stage. Everything that draws or
//! sounds is a function of it, and does not know which of them did.

use std::ops::Range;

use bevy::prelude::*;

use crate::battle::{Answer, Chart, Ending, Fleet, Match, Shot, Side, View};
use crate::computer::Graded;
use crate::keys::{Key, KeyTrack, Performed, Press};
use crate::{Millis, Timed};

/// How long a shell is in the air.
pub const FLIGHT: Millis = 380;
/// How long a combo's name stays up.
pub const SHOUT: Millis = 1000;

#[derive(Resource, Default)]
pub struct Stage {
    pub state: Match,
    pub view: View,
    /// It may run on past `now`.
    pub keys: KeyTrack,
    /// The holds in `keys` were made up, because the file holds none.
    pub holds_guessed: bool,
    pub now: Millis,
    /// Time stands still.
    pub paused: bool,
    /// The player asked for reduced motion.
    pub calm: bool,
    /// The opponent's fleet, where it is to be shown.
    pub enemy: Option<Fleet>,
    /// The shot under review.
    pub graded: Option<Graded>,
}

impl Stage {
    /// Empties the stage for something else.
    pub fn clear(&mut self) {
        *self = Self { calm: self.calm, ..default() };
    }

    /// Whether a match has begun. Until then not even its rules are known.
    pub fn is_set(&self) -> bool {
        self.state != Match::default()
    }

    /// Whether things move, or are simply shown where they end up.
    pub fn has_motion(&self) -> bool {
        !self.paused && !self.calm
    }

    /// How far through an animation that began at `start` we are, while it runs.
    pub fn progress(&self, start: Millis, length: Millis) -> Option<f32> {
        let age = self.now.checked_sub(start).filter(|&age| age < length && self.has_motion())?;
        Some(age as f32 / length as f32)
    }

    /// The answer to a shot and the moment that it shows, which waits for the shell to come down.
    pub fn landing(&self, shot: &Shot) -> Option<Timed<Answer>> {
        let flight = if self.has_motion() { FLIGHT } else { 0 };
        shot.answer.map(|answer| Timed { at: answer.at.max(shot.fired_at + flight), ..answer })
    }

    /// The shots whose answers show by now, oldest first.
    pub fn landed(&self) -> impl DoubleEndedIterator<Item = (&Shot, Timed<Answer>)> {
        self.state.shots.iter().filter_map(|shot| Some((shot, self.landing(shot).filter(|it| it.at <= self.now)?)))
    }

    /// What the shots of `shooter` that have landed found.
    pub fn chart(&self, shooter: Side) -> Chart {
        let mut chart = Chart::blank(self.state.setup.rules);
        for (shot, answer) in self.landed().filter(|(shot, _)| shot.by == shooter) {
            chart.mark(shot.target, answer.what);
        }
        chart
    }

    /// The ending, once the last shell has come down.
    pub fn ending(&self) -> Option<Timed<Ending>> {
        let last = self.state.shots.last().and_then(|shot| self.landing(shot)).map_or(0, |answer| answer.at);
        let ending = self.state.ending?;
        Some(Timed { at: ending.at.max(last), ..ending }).filter(|ending| ending.at <= self.now)
    }

    /// The indices of the last `count` presses so far.
    pub fn recent(&self, count: usize) -> Range<usize> {
        let end = self.keys.presses().partition_point(|press| press.at <= self.now);
        end.saturating_sub(count)..end
    }

    /// The presses that may still be held or moving something.
    pub fn recent_presses(&self) -> &[Press] {
        &self.keys.presses()[self.recent(128)]
    }

    /// How long a press has been held so far.
    pub fn held(&self, press: &Press) -> Millis {
        self.now.saturating_sub(press.at).min(press.held.unwrap_or(Millis::MAX))
    }

    pub fn is_down(&self, key: Key) -> bool {
        let last = self.recent_presses().iter().rfind(|press| press.key == key);
        last.is_some_and(|press| press.held.is_none_or(|held| self.now < press.at + held))
    }

    /// The combos performed so far.
    pub fn combos(&self) -> &[Performed] {
        let combos = self.keys.combos();
        &combos[..combos.partition_point(|combo| combo.at <= self.now)]
    }

    /// The last combo, if it is less than `age` old.
    pub fn fresh_combo(&self, age: Millis) -> Option<&Performed> {
        self.combos().last().filter(|combo| self.now - combo.at < age)
    }

    /// Whether a key is down, or was less than `age` ago.
    pub fn keys_active(&self, age: Millis) -> bool {
        let presses = self.keys.presses();
        let coming = presses.get(self.recent(0).end).is_some_and(|next| next.at < self.now + 50);
        coming || self.recent_presses().iter().any(|press| self.now <= press.at + self.held(press) + age)
    }
}

/// How a combo looks and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComboStyle {
    Hadouken,
    Shoryuken,
    /// Any of the user's own.
    Whirlwind,
}

impl ComboStyle {
    pub fn of(combo: &str) -> Self {
        match combo.to_lowercase().as_str() {
            "hadouken" => Self::Hadouken,
            "shoryuken" => Self::Shoryuken,
            _ => Self::Whirlwind,
        }
    }

    pub fn colour(self) -> Color {
        super::theme::hex(match self {
            Self::Hadouken => 0x5CC8FF,
            Self::Shoryuken => 0xFF8A2B,
            Self::Whirlwind => 0xC68CFF,
        })
    }
}
