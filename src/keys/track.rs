//! Presses and combos over time.

use std::ops::Range;

use super::Key;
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
    /// The X server's own event times.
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
