//! The exercises of the dojo, and the rank of a score. In each, the player repeats a *model* performance of a combo.

use std::fmt;

use super::{Combo, ComboBook, KeyClock, KeyEvent, KeyTrack, LONG_HOLD};
use crate::battle::Weapon;
use crate::{Millis, Timed};

/// The time from one press of a model to the next.
const BEAT: Millis = 140;
/// How long a key is held when it is released before the next press.
const TAP_HOLD: Millis = 70;
/// How long a key is held when it must overlap the next press.
const OVERLAP_HOLD: Millis = 210;
/// How long a key is held when it must be a long hold.
const MODELS_LONG_HOLD: Millis = LONG_HOLD + 100;

/// The id of the exercise for the *quarter circle*: S, D and J, each pressed while the key before is still held.
/// No combo can have this name, because of the angle brackets.
const QUARTER_CIRCLE_ID: &str = "<quarter circle>";

/// A combo to learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What its best score is kept under: the combo's name, except for the quarter circle.
    pub id: String,
    pub combo: Combo,
    /// The presses that the player is shown, and has to repeat.
    pub model: KeyTrack,
    pub duration: Millis,
}

/// In the order that they are taught: the usual weapons as the table has them, the quarter circle, the optional weapons,
/// and the user's own combos.
pub fn exercises(book: &ComboBook) -> Vec<Exercise> {
    let built_in = book.iter().filter(|combo| !book.is_own(combo));
    let mut exercises: Vec<Exercise> = built_in.map(|combo| Exercise::of(combo, TAP_HOLD)).collect();
    if let Some(quarter_circle) = Combo::quarter_circle() {
        exercises.push(Exercise { id: QUARTER_CIRCLE_ID.to_owned(), ..Exercise::of(&quarter_circle, OVERLAP_HOLD) });
    }
    exercises.sort_by_key(|exercise| exercise.combo.weapon.and_then(|weapon| Weapon::usual().place_of(weapon)));
    let with_optional = book.with_weapons(Weapon::all());
    let optional = with_optional.iter().filter(|combo| !book.contains(combo));
    exercises.extend(optional.map(|combo| Exercise::of(combo, TAP_HOLD)));
    exercises.extend(book.own().iter().map(|combo| Exercise::of(combo, TAP_HOLD)));
    exercises
}

impl Exercise {
    pub fn is_quarter_circle(&self) -> bool {
        self.id == QUARTER_CIRCLE_ID
    }

    /// The model presses a key on each beat, and holds it for `hold`. A long hold delays the beats after it. It holds
    /// the last key for long too, where that gives a weapon its larger shape.
    fn of(combo: &Combo, hold: Millis) -> Self {
        let Combo { name, keys, .. } = combo;
        let has_larger_shape = Weapon::named(name).and_then(Weapon::larger).is_some();
        let mut events = vec![Timed { at: 0, what: KeyEvent::Clock(KeyClock::Frame) }];
        let mut last_press = 0;
        let mut next_press = 0;
        let mut last_release = 0;
        for (index, &key) in keys.iter().enumerate() {
            let is_long = (index == 0 && combo.first_key_is_held) || (index + 1 == keys.len() && has_larger_shape);
            last_press = next_press;
            last_release = last_press + if is_long { MODELS_LONG_HOLD } else { hold };
            next_press = if is_long { last_release + BEAT - TAP_HOLD } else { last_press + BEAT };
            events.push(Timed { at: last_press, what: KeyEvent::Down(key) });
            events.push(Timed { at: last_release, what: KeyEvent::Up(key) });
        }
        events.push(Timed { at: last_press, what: KeyEvent::Combo { name: name.clone(), presses: keys.len() as u8 } });
        events.sort_by_key(|event| event.at);
        let mut model = KeyTrack::default();
        for event in &events {
            model.apply(event);
        }
        Self { id: name.clone(), combo: combo.clone(), model, duration: last_release.max(next_press) }
    }
}

/// How good the score of an attempt is, best first. As in arcade games, S is above A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TrialRank {
    S,
    A,
    B,
    C,
}

impl TrialRank {
    pub fn of(score: u8) -> Self {
        match score {
            90.. => Self::S,
            75.. => Self::A,
            55.. => Self::B,
            _ => Self::C,
        }
    }
}

impl fmt::Display for TrialRank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::S => "S",
            Self::A => "A",
            Self::B => "B",
            Self::C => "C",
        })
    }
}
