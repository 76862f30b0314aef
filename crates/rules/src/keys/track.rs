//! Presses and combos over time.

use std::ops::Range;

use super::{ComboBook, Key, LONG_HOLD, Recogniser};
use crate::{Millis, Timed};

/// One thing that happened on the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    Down(Key),
    Up(Key),
    /// The last `presses` presses made a combo.
    Combo {
        name: String,
        presses: u8,
    },
    /// From here on, times come from this clock.
    Clock(KeyClock),
}

/// Where the times of presses come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyClock {
    /// The time of the frame in which the key was noticed, so how long a key was held is rounded to whole frames.
    Frame,
    /// The system's own event times: the X server's for a key, and the Linux kernel's for a gamepad.
    X11,
    /// The time stamp that a browser gave to the event of a key, or to the state of a gamepad.
    Browser,
}

/// One stroke of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub at: Millis,
    /// How long the key was down. It is `None` until the release, and in a format that stores no releases.
    pub held: Option<Millis>,
}

/// A combo that somebody performed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerformedCombo {
    pub name: String,
    /// The time of its last press.
    pub at: Millis,
    /// Its presses, as indices into [`KeyTrack::presses`].
    pub presses: Range<usize>,
}

impl PerformedCombo {
    /// When it was complete. A combo of one key is a long hold, which takes its time.
    pub fn completed_at(&self) -> Millis {
        if self.presses.len() == 1 { self.at.saturating_add(LONG_HOLD) } else { self.at }
    }
}

/// Presses and combos, each in order of time. A press belongs to one combo at most.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyTrack {
    presses: Vec<Press>,
    combos: Vec<PerformedCombo>,
    clock: Option<KeyClock>,
    /// For each key that is down, the index of its press.
    down: [Option<usize>; Key::ALL.len()],
}

impl KeyTrack {
    /// Presses whose releases are not known, and the combos of `book` that they make.
    pub fn tapped(taps: impl IntoIterator<Item = Timed<Key>>, book: &ComboBook) -> Self {
        let mut track = Self::default();
        let mut recogniser = Recogniser::new(book.clone());
        for tap in taps {
            let at = tap.at.max(track.last_press_time());
            track.add_press(tap.what, at);
            if let Some(combo) = recogniser.press(tap.what, at) {
                track.add_combo(&combo.name, combo.keys.len());
            }
        }
        track
    }

    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    pub fn combos(&self) -> &[PerformedCombo] {
        &self.combos
    }

    pub fn clock(&self) -> Option<KeyClock> {
        self.clock
    }

    /// Whether the last press of `key` awaits its release.
    pub fn is_down(&self, key: Key) -> bool {
        self.down[key as usize].is_some()
    }

    /// The combo that the press with this index belongs to.
    pub fn combo_of(&self, press: usize) -> Option<&PerformedCombo> {
        let next = self.combos.partition_point(|combo| combo.presses.end <= press);
        self.combos.get(next).filter(|combo| combo.presses.contains(&press))
    }

    /// The events that make the presses with these indices and the combos among them, in order of time.
    pub fn events(&self, indices: Range<usize>) -> Vec<Timed<KeyEvent>> {
        let mut events = Vec::new();
        if let Some(clock) = self.clock {
            events.push(Timed { at: 0, what: KeyEvent::Clock(clock) });
        }
        for index in indices.clone() {
            let Press { key, at, held } = self.presses[index];
            events.push(Timed { at, what: KeyEvent::Down(key) });
            if let Some(combo) = self.combo_of(index)
                && combo.presses.end == index + 1
                && combo.presses.start >= indices.start
            {
                let what = KeyEvent::Combo { name: combo.name.clone(), presses: combo.presses.len() as u8 };
                events.push(Timed { at, what });
            }
            if let Some(held) = held {
                events.push(Timed { at: at + held, what: KeyEvent::Up(key) });
            }
        }
        // The sort is stable, so a release stays ahead of a new press in the same millisecond.
        events.sort_by_key(|event| event.at);
        events
    }

    /// Takes one event in. One that makes no sense here, such as a second release, changes nothing.
    pub fn apply(&mut self, event: &Timed<KeyEvent>) {
        match event.what {
            KeyEvent::Down(key) => self.add_press(key, event.at.max(self.last_press_time())),
            KeyEvent::Up(key) => self.release(key, event.at),
            KeyEvent::Combo { ref name, presses } => self.add_combo(name, presses.into()),
            KeyEvent::Clock(clock) => self.clock = Some(clock),
        }
    }

    fn add_press(&mut self, key: Key, at: Millis) {
        self.down[key as usize] = Some(self.presses.len());
        self.presses.push(Press { key, at, held: None });
    }

    fn release(&mut self, key: Key, at: Millis) {
        if let Some(index) = self.down[key as usize].take() {
            let press = &mut self.presses[index];
            press.held = Some(at.saturating_sub(press.at));
        }
    }

    /// Makes a combo of the last `count` presses, unless an earlier combo has any of them.
    fn add_combo(&mut self, name: &str, count: usize) {
        let first_free = self.combos.last().map_or(0, |combo| combo.presses.end);
        let end = self.presses.len();
        if (1..=end - first_free).contains(&count) {
            let combo = PerformedCombo { name: name.to_owned(), at: self.last_press_time(), presses: end - count..end };
            self.combos.push(combo);
        }
    }

    fn last_press_time(&self) -> Millis {
        self.presses.last().map_or(0, |press| press.at)
    }
}
