//! Keys on a clock of their own, which starts at the first press.

use std::path::Path;
use std::time::Instant;

use crate::game::messages::KeyEdge;
use crate::keys::{ComboBook, Key, KeyEvent, KeyTrack, Recogniser};
use crate::log::OrLog;
use crate::replay::Replay;
use crate::replay_files::Recorder;
use crate::storage::FileError;
use crate::{Millis, Timed};

pub struct KeyRecording {
    pub track: KeyTrack,
    pub recogniser: Recogniser,
    recorder: Option<Recorder>,
    started: Option<Instant>,
}

impl KeyRecording {
    pub fn new(combos: ComboBook, recorder: Option<Recorder>) -> Self {
        Self {
            track: KeyTrack::default(),
            recogniser: Recogniser::with_quarter_circle(combos),
            recorder,
            started: None,
        }
    }

    /// The file that it is being recorded into.
    pub fn path(&self) -> Option<&Path> {
        self.recorder.as_ref().map(Recorder::path)
    }

    /// The time from its first press to `at`.
    pub fn time(&self, at: Instant) -> Millis {
        self.started.map_or(0, |started| at.saturating_duration_since(started).as_millis() as Millis)
    }

    /// Takes a press or a release in. If its file fails, the recording goes on in memory.
    pub fn add(&mut self, edge: KeyEdge) -> Result<(), FileError> {
        if edge.down == self.track.is_down(edge.key) {
            return Ok(());
        }
        self.started.get_or_insert(edge.at);
        let at = self.time(edge.at);
        if self.track.clock() != Some(edge.clock) {
            self.note(at, KeyEvent::Clock(edge.clock));
        }
        if edge.down {
            self.note(at, KeyEvent::Down(edge.key));
            self.look_for_combo(edge, at);
        } else {
            self.note(at, KeyEvent::Up(edge.key));
            self.recogniser.release(edge.key);
        }

        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let flushed = recorder.flush();
        if flushed.is_err() {
            self.recorder = None;
        }
        flushed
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
        if let Some(recorder) = &mut self.recorder {
            recorder.key(&event);
        }
    }

    /// Lets go of every key and closes the file.
    pub fn finish(&mut self, at: Instant) -> Result<(), FileError> {
        if let Some(clock) = self.track.clock() {
            for key in Key::ALL {
                self.add(KeyEdge { key, down: false, at, clock, is_arrow: false })?;
            }
        }
        match self.recorder.take() {
            Some(recorder) => recorder.finish(self.replay().duration),
            None => Ok(()),
        }
    }

    /// What it holds, up to its last release.
    pub fn replay(&self) -> Replay {
        let ends = self.track.presses().iter().map(|press| press.at + press.held.unwrap_or(0));
        Replay { duration: ends.max().unwrap_or(0), keys: self.track.clone(), ..Replay::default() }
    }
}

/// After a panic this is all that closes its file. No resource is in reach then, so it reads the system's clock.
impl Drop for KeyRecording {
    fn drop(&mut self) {
        self.finish(Instant::now()).or_log("finish a take");
    }
}
