//! The recording of the current match: what goes into it, and when it is synced and closed.

use std::path::Path;

use super::tickets::SetupHash;
use crate::battle::{Event, Verdict};
use crate::duel::LINGER;
use crate::keys::{Key, KeyEvent};
use crate::replay_files::Recorder;
use crate::storage::FileError;
use crate::{Millis, Timed};

/// How long a recording stays open after its match, for the release of the key that ended it.
const LAST_RELEASE: Millis = 1000;
/// How long after a shot the file is synced. A sync that began at once would compete with the shot's answer.
const SYNC_DELAY: Millis = 3;

pub struct Recording {
    medium: Medium,
    /// A hash of the events that set the match up, by which the ticket recognises this recording.
    setup_hash: SetupHash,
    progress: Progress,
    keys_down: Vec<Key>,
    /// Whether an online opponent has failed to reveal its fleet for the check of its answers. It may still do so after
    /// the end, for as long as [`LINGER`].
    awaits_fleet: bool,
    /// When the file is next to be synced.
    sync_at: Option<Millis>,
}

/// Where the events go.
enum Medium {
    File(Recorder),
    /// The file has not been made yet, and these wait for it.
    Memory(Vec<Entry>),
}

enum Entry {
    Event(Timed<Event>),
    Key(Timed<KeyEvent>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    NoShots,
    UnderWay,
    EndedAt(Millis),
}

impl Recording {
    /// A recording that is held in memory until it is given a file.
    pub fn without_file() -> Self {
        Self {
            medium: Medium::Memory(Vec::new()),
            setup_hash: SetupHash::blank(),
            progress: Progress::NoShots,
            keys_down: Vec::new(),
            awaits_fleet: false,
            sync_at: None,
        }
    }

    /// Goes on with a file that already holds the events `so_far`.
    pub fn resume(recorder: Recorder, so_far: &[Timed<Event>]) -> Self {
        let mut recording = Self::without_file();
        recording.give_file(recorder);
        for event in so_far {
            recording.note(event);
        }
        recording
    }

    /// Moves what was held in memory to `recorder`, and records there from now on.
    pub fn give_file(&mut self, mut recorder: Recorder) {
        if let Medium::Memory(entries) = &self.medium {
            for entry in entries {
                match entry {
                    Entry::Event(event) => recorder.event(event),
                    Entry::Key(event) => recorder.key(event),
                }
            }
        }
        self.medium = Medium::File(recorder);
    }

    /// Its file, once it has one.
    pub fn path(&self) -> Option<&Path> {
        match &self.medium {
            Medium::File(recorder) => Some(recorder.path()),
            Medium::Memory(_) => None,
        }
    }

    pub fn setup_hash(&self) -> SetupHash {
        self.setup_hash
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.progress, Progress::EndedAt(_))
    }

    /// Whether nothing has happened that is worth watching.
    pub fn is_empty(&self) -> bool {
        self.progress == Progress::NoShots
    }

    /// Records an event. After the end of the match, only the check of the opponent's honesty and any new ending are.
    pub fn event(&mut self, event: &Timed<Event>) {
        let is_verdict = matches!(event.what, Event::Revealed(_) | Event::Checked(_) | Event::Ended(_));
        if self.has_ended() && !is_verdict {
            return;
        }
        match &mut self.medium {
            Medium::File(recorder) => recorder.event(event),
            Medium::Memory(entries) => entries.push(Entry::Event(event.clone())),
        }
        self.note(event);
    }

    /// After the end of the match, only the release of a key that was down is still written down.
    pub fn key(&mut self, event: &Timed<KeyEvent>) {
        match event.what {
            KeyEvent::Up(key) if self.keys_down.contains(&key) => self.keys_down.retain(|&down| down != key),
            _ if self.has_ended() => return,
            KeyEvent::Down(key) if !self.keys_down.contains(&key) => self.keys_down.push(key),
            _ => {}
        }
        match &mut self.medium {
            Medium::File(recorder) => recorder.key(event),
            Medium::Memory(entries) => entries.push(Entry::Key(event.clone())),
        }
    }

    /// Hands all that it has been given to the system. What an error holds back goes with the next flush.
    pub fn flush(&mut self) -> Result<(), FileError> {
        let Medium::File(recorder) = &mut self.medium else { return Ok(()) };
        recorder.flush()
    }

    /// The same, and waits until it is on the disk.
    pub fn flush_to_disk(&mut self) -> Result<(), FileError> {
        let Medium::File(recorder) = &mut self.medium else { return Ok(()) };
        recorder.flush()?;
        recorder.sync_now()
    }

    pub fn sync_at(&self) -> Option<Millis> {
        self.sync_at
    }

    /// Asks for new shots to be put on the disk, if that is due. It never waits.
    pub fn sync_if_due(&mut self, now: Millis) {
        let is_due = self.sync_at.take_if(|at| *at <= now).is_some();
        if is_due && let Medium::File(recorder) = &self.medium {
            recorder.sync();
        }
    }

    /// When it is to be closed, once its match has ended.
    pub fn closes_at(&self) -> Option<Millis> {
        let Progress::EndedAt(end) = self.progress else { return None };
        if self.awaits_fleet {
            Some(end + LINGER)
        } else if !self.keys_down.is_empty() {
            Some(end + LAST_RELEASE)
        } else {
            Some(end)
        }
    }

    /// Closes the file with `at` as its duration, and waits until it is on the disk.
    pub fn finish(self, at: Millis) -> Result<(), FileError> {
        let Medium::File(recorder) = self.medium else { return Ok(()) };
        recorder.finish(at)
    }

    /// Updates what is known of the match, for an event that has been recorded.
    fn note(&mut self, event: &Timed<Event>) {
        self.setup_hash = self.setup_hash.then(event);
        match event.what {
            Event::Fired(..) | Event::Answered(..) => {
                if self.progress == Progress::NoShots {
                    self.progress = Progress::UnderWay;
                }
                self.sync_at.get_or_insert(event.at + SYNC_DELAY);
            }
            Event::Checked(verdict) => self.awaits_fleet = verdict == Verdict::Withheld,
            Event::Ended(_) => {
                self.progress = Progress::EndedAt(event.at);
                self.sync_at = Some(event.at);
            }
            _ => {}
        }
    }
}
