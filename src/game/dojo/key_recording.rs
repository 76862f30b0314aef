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

    pub fn time(&self, at: Instant) -> Millis {
        self.started.map_or(0, |started| at.saturating_duration_since(started).as_millis() as Millis)
    }

    /// Takes an edge in. If its file fails, the recording goes on in memory.
    pub fn add(&mut self, edge: KeyEdge) -> Result<(), FileError> {
        if edge.down == self.track.is_down(edge.key) {
            return Ok(());
        }
        self.started.get_or_insert(edge.at);
        let at = self.time(edge.at);
        let clock = (self.track.clock() != Some(edge.clock)).then_some(KeyEvent::Clock(edge.clock));
        let stroke = if edge.down { KeyEvent::Down(edge.key) } else { KeyEvent::Up(edge.key) };
        if !edge.down {
            self.recogniser.release(edge.key);
        } else if edge.is_arrow {
            self.recogniser.interrupt();
        }
        let combo = (edge.down && !edge.is_arrow).then(|| self.recogniser.press(edge.key, at)).flatten();
        let combo = combo.map(|combo| KeyEvent::Combo { name: combo.name.clone(), presses: combo.keys.len() as u8 });
        for what in [clock, Some(stroke), combo].into_iter().flatten() {
            let event = Timed { at, what };
            self.track.apply(&event);
            self.recorder.iter_mut().for_each(|recorder| recorder.key(&event));
        }
        self.recorder.as_mut().map_or(Ok(()), Recorder::flush).inspect_err(|_| self.recorder = None)
    }

    /// Lets go of every key and closes the file.
    pub fn finish(&mut self, at: Instant) -> Result<(), FileError> {
        if let Some(clock) = self.track.clock() {
            Key::ALL
                .into_iter()
                .try_for_each(|key| self.add(KeyEdge { key, down: false, at, clock, is_arrow: false }))?;
        }
        self.recorder.take().map_or(Ok(()), |recorder| recorder.finish(self.replay().duration))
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
