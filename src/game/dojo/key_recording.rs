//! A recording of the keys pressed in the dojo and of the combos that they make, timed from its first press.

use web_time::Instant;

use super::key_file::KeyFile;
use crate::game::Background;
use crate::game::messages::KeyEdge;
use crate::keys::{ComboBook, Key, KeyEvent, KeyTrack, Recogniser};
use crate::replay::Replay;
use crate::{Millis, Timed};

pub struct KeyRecording {
    pub track: KeyTrack,
    pub recogniser: Recogniser,
    file: Option<KeyFile>,
    started: Option<Instant>,
}

impl KeyRecording {
    pub fn new(combos: ComboBook, file: Option<KeyFile>) -> Self {
        // The quarter circle is a combo of overlapping holds: S, then D while S is held, then J while D is held.
        Self { track: KeyTrack::default(), recogniser: Recogniser::with_quarter_circle(combos), file, started: None }
    }

    /// The time from its first press to `at`.
    pub fn time(&self, at: Instant) -> Millis {
        self.started.map_or(0, |started| at.saturating_duration_since(started).as_millis() as Millis)
    }

    /// Adds a press or a release. It reaches the file at the next [`flush`](Self::flush).
    pub fn add(&mut self, edge: KeyEdge) {
        if edge.down == self.track.is_down(edge.key) {
            return;
        }
        self.started.get_or_insert(edge.at);
        let at = self.time(edge.at);
        self.look_for_hold(at);
        // The track notes each change in what times the keys: the frame, or the system's own event times.
        if self.track.clock() != Some(edge.clock) {
            self.note(at, KeyEvent::Clock(edge.clock));
        }
        if edge.down {
            self.note(at, KeyEvent::Down(edge.key));
            self.look_for_combo(edge, at);
        } else {
            self.note(at, KeyEvent::Up(edge.key));
            self.recogniser.release(edge.key, at);
        }
    }

    /// Queues the new events to be written to the file, if there is one.
    pub fn flush(&self, background: &Background) {
        if let Some(file) = &self.file {
            file.flush(background);
        }
    }

    /// Notes the combo that a long hold has made by itself, by the time `at`.
    pub fn look_for_hold(&mut self, at: Millis) {
        if let Some(combo) = self.recogniser.hold(at) {
            self.note(at, KeyEvent::Combo { name: combo.name, presses: 1 });
        }
    }

    fn look_for_combo(&mut self, press: KeyEdge, at: Millis) {
        if press.is_arrow {
            // An arrow is never part of a combo.
            self.recogniser.interrupt();
        } else if let Some(combo) = self.recogniser.press(press.key, at) {
            let event = KeyEvent::Combo { name: combo.name.clone(), presses: combo.keys.len() as u8 };
            self.note(at, event);
        }
    }

    /// Adds an event to the track, and to the file if there is one.
    fn note(&mut self, at: Millis, what: KeyEvent) {
        let event = Timed { at, what };
        self.track.apply(&event);
        if let Some(file) = &self.file {
            file.add(event);
        }
    }

    /// Releases every key that is still down, and returns the file for the caller to close.
    pub fn finish(&mut self, at: Instant) -> Option<KeyFile> {
        if let Some(clock) = self.track.clock() {
            for key in Key::ALL {
                self.add(KeyEdge { key, down: false, at, clock, is_arrow: false });
            }
        }
        self.file.take()
    }

    /// What it holds, up to its last release.
    pub fn replay(&self) -> Replay {
        let ends = self.track.presses().iter().map(|press| press.at + press.held.unwrap_or(0));
        Replay { duration: ends.max().unwrap_or(0), keys: self.track.clone(), ..Replay::default() }
    }
}

/// After a panic, only this releases the keys that are down. The game's `Clock` resource cannot be reached here, so it
/// reads the system's clock.
impl Drop for KeyRecording {
    fn drop(&mut self) {
        self.finish(Instant::now());
    }
}
