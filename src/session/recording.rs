//! The recording of the match in hand, and what must be known of that match to keep it.

use std::path::Path;

use super::tickets::Opening;
use crate::battle::{Event, Verdict};
use crate::duel::LINGER;
use crate::keys::{Key, KeyEvent};
use crate::replay_files::Recorder;
use crate::storage::FileError;
use crate::{Millis, Timed};

/// How long a recording stays open after its match, for the release of the key that ended it.
const LAST_RELEASE: Millis = 1000;

pub struct Recording {
    recorder: Recorder,
    opening: Opening,
    down: [bool; Key::ALL.len()],
    has_shots: bool,
    ended_at: Option<Millis>,
    /// Whether the opponent's fleet is withheld, so that a late one would still be written down.
    awaits_fleet: bool,
    needs_sync: bool,
}

impl Recording {
    /// `so_far` are the events that its file already holds.
    pub fn new(recorder: Recorder, so_far: &[Timed<Event>]) -> Self {
        let mut recording = Self {
            recorder,
            opening: Opening::blank(),
            down: Default::default(),
            has_shots: false,
            ended_at: None,
            awaits_fleet: false,
            needs_sync: false,
        };
        for event in so_far {
            recording.note(event);
        }
        recording
    }

    pub fn path(&self) -> &Path {
        self.recorder.path()
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn has_ended(&self) -> bool {
        self.ended_at.is_some()
    }

    /// Whether nothing has happened that is worth watching.
    pub fn is_empty(&self) -> bool {
        !self.has_shots && !self.has_ended()
    }

    /// After the end of the match, only its verdict is still written down.
    pub fn event(&mut self, event: &Timed<Event>) {
        let is_verdict = matches!(event.what, Event::Revealed(_) | Event::Checked(_) | Event::Ended(_));
        if !self.has_ended() || is_verdict {
            self.recorder.event(event);
            self.note(event);
        }
    }

    /// After the end of the match, only the release of a key that was down is still written down.
    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        match event.what {
            KeyEvent::Up(key) if self.down[key as usize] => self.down[key as usize] = false,
            _ if self.has_ended() => return,
            KeyEvent::Down(key) => self.down[key as usize] = true,
            _ => {}
        }
        self.recorder.key(event);
    }

    /// Hands all that it has been given to the system. What an error holds back goes with the next flush.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.recorder.flush()
    }

    /// The same, and waits until it is on the disk.
    pub fn flush_to_disk(&mut self) -> Result<(), FileError> {
        self.recorder.flush()?;
        self.recorder.sync_now()
    }

    /// Asks for new shots to be put on the disk. It never waits.
    pub fn sync(&mut self) {
        if std::mem::take(&mut self.needs_sync) {
            self.recorder.sync();
        }
    }

    /// When it is to be closed, once its match has ended.
    pub fn closes_at(&self) -> Option<Millis> {
        let wait = if self.awaits_fleet {
            LINGER
        } else if self.down.contains(&true) {
            LAST_RELEASE
        } else {
            0
        };
        Some(self.ended_at? + wait)
    }

    pub fn finish(self, at: Millis) -> Result<(), FileError> {
        self.recorder.finish(at)
    }

    fn note(&mut self, event: &Timed<Event>) {
        self.opening = self.opening.then(event);
        match event.what {
            Event::Fired(..) | Event::Answered(..) => {
                self.has_shots = true;
                self.needs_sync = true;
            }
            Event::Checked(verdict) => self.awaits_fleet = verdict == Verdict::Withheld,
            Event::Ended(_) => {
                self.ended_at = Some(event.at);
                self.needs_sync = true;
            }
            _ => {}
        }
    }
}
