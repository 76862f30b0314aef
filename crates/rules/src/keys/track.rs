//! Presses and combos over time.

use std::ops::Range;

use super::{ComboBook, Key, Recogniser};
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
    /// The frame that saw the key, so holds are rounded to whole frames.
    Frame,
    /// The system's own event times: the X server's for a key, and the Linux kernel's for a gamepad.
    X11,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub at: Millis,
    /// `None` while the key is down, and where a format holds no releases.
    pub held: Option<Millis>,
}

/// A combo that somebody performed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performed {
    pub name: String,
    /// The time of its last press.
    pub at: Millis,
    /// Its presses, as indices into [`KeyTrack::presses`].
    pub presses: Range<usize>,
}

/// Presses and combos, each in order of time. A press belongs to one combo at most.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyTrack {
    presses: Vec<Press>,
    combos: Vec<Performed>,
    clock: Option<KeyClock>,
    /// For each key, its press that awaits a release.
    down: [Option<usize>; Key::ALL.len()],
}

impl KeyTrack {
    /// Presses whose releases are not known, and the combos of `book` that they make.
    pub fn tapped(taps: impl IntoIterator<Item = Timed<Key>>, book: &ComboBook) -> Self {
        let (mut track, mut recogniser) = (Self::default(), Recogniser::new(book.clone()));
        let mut at = 0;
        for tap in taps {
            at = tap.at.max(at);
            track.apply(&Timed { at, what: KeyEvent::Down(tap.what) });
            if let Some(combo) = recogniser.press(tap.what, at) {
                let what = KeyEvent::Combo { name: combo.name.clone(), presses: combo.keys.len() as u8 };
                track.apply(&Timed { at, what });
            }
        }
        track
    }

    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    pub fn combos(&self) -> &[Performed] {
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
    pub fn combo_of(&self, press: usize) -> Option<&Performed> {
        let next = self.combos.partition_point(|combo| combo.presses.end <= press);
        self.combos.get(next).filter(|combo| combo.presses.contains(&press))
    }

    /// The events that make the presses with these indices and the combos among them, in order of time.
    pub fn events(&self, presses: Range<usize>) -> Vec<Timed<KeyEvent>> {
        let mut events = Vec::from_iter(self.clock.map(|clock| Timed { at: 0, what: KeyEvent::Clock(clock) }));
        for (index, &Press { key, at, held }) in presses.clone().zip(&self.presses[presses.clone()]) {
            events.push(Timed { at, what: KeyEvent::Down(key) });
            let ends_here = |combo: &&Performed| combo.presses.end == index + 1 && combo.presses.start >= presses.start;
            if let Some(combo) = self.combo_of(index).filter(ends_here) {
                let what = KeyEvent::Combo { name: combo.name.clone(), presses: combo.presses.len() as u8 };
                events.push(Timed { at, what });
            }
            events.extend(held.map(|held| Timed { at: at + held, what: KeyEvent::Up(key) }));
        }
        // The sort is stable, so a release stays ahead of a new press in the same millisecond.
        events.sort_by_key(|event| event.at);
        events
    }

    /// Takes one event in. One that makes no sense here, such as a second release, changes nothing.
    pub fn apply(&mut self, event: &Timed<KeyEvent>) {
        let latest = self.presses.last().map_or(0, |press| press.at);
        match &event.what {
            &KeyEvent::Down(key) => {
                self.down[key as usize] = Some(self.presses.len());
                self.presses.push(Press { key, at: event.at.max(latest), held: None });
            }
            &KeyEvent::Up(key) => {
                if let Some(index) = self.down[key as usize].take() {
                    let press = &mut self.presses[index];
                    press.held = Some(event.at.saturating_sub(press.at));
                }
            }
            KeyEvent::Combo { name, presses } => {
                let (end, spoken_for) = (self.presses.len(), self.combos.last().map_or(0, |combo| combo.presses.end));
                if (1..=end - spoken_for).contains(&usize::from(*presses)) {
                    let presses = end - usize::from(*presses)..end;
                    self.combos.push(Performed { name: name.clone(), at: latest, presses });
                }
            }
            &KeyEvent::Clock(clock) => self.clock = Some(clock),
        }
    }
}
