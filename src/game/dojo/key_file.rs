//! The file that keys of the dojo are recorded into. All its disk work is done in the background.
//!
//! A *take* is a stretch of practice that the player records into a file of its own.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use crossbeam_channel::{Receiver, Sender, unbounded};

use crate::game::Background;
use crate::game::messages::Alert;
use crate::keys::KeyEvent;
use crate::log::OrLog;
use crate::output;
use crate::replay_files::Recorder;
use crate::session::RecordTo;
use crate::storage::{self, FileError, Folders};
use crate::text::tr;
use crate::{Millis, Timed};

/// The handle that systems use for the file. If writing fails, the player is warned and later events are dropped.
pub struct KeyFile {
    events: Sender<Timed<KeyEvent>>,
    /// Only jobs of the background's queue lock it, so a frame never waits for it.
    writer: Arc<Mutex<Writer>>,
}

struct Writer {
    /// There is none before the file is made, and none after it has failed or been closed.
    recorder: Option<Recorder>,
    events: Receiver<Timed<KeyEvent>>,
    /// The time of the latest event, once there has been one.
    duration: Option<Millis>,
}

impl KeyFile {
    /// Records into a file that is open already.
    pub fn new(recorder: Recorder) -> Self {
        Self::with(Some(recorder))
    }

    /// Makes the file of a take at `destination`, unless recording is off.
    pub fn create(destination: RecordTo, folders: Folders, background: &Background) -> Self {
        let file = Self::with(None);
        let create = move |writer: &mut Writer| {
            // `next` picks a name that is still free, so that a take never replaces a file.
            writer.recorder = destination.next().begin(&folders, "dojo").transpose()?;
            Ok(())
        };
        background.queue(file.job(create), warn_of_failure);
        file
    }

    /// Keeps an event for the next flush.
    pub fn add(&self, event: Timed<KeyEvent>) {
        self.events.send(event).expect("the writer lives as long as the file");
    }

    pub fn flush(&self, background: &Background) {
        background.queue(self.job(Writer::flush), warn_of_failure);
    }

    /// Closes the file of a take, and tells the player its name. A take with no keys leaves no file.
    pub fn finish_take(self, background: &Background) {
        let finish = |writer: &mut Writer| {
            writer.flush()?;
            if writer.duration.is_none() {
                writer.discard();
            }
            writer.finish()
        };
        background.queue(self.job(finish), |world, finished| match finished {
            Ok(Some(path)) => _ = world.write_message(Alert::Info(tr!("saved-in", file = storage::name_of(&path)))),
            Ok(None) => {}
            Err(error) => _ = world.write_message(Alert::warning(&error)),
        });
    }

    /// Closes the file as the program ends, and tells the console how that went.
    pub fn finish_at_exit(self, background: &Background) {
        let finish = |writer: &mut Writer| match writer.finish() {
            // The program is ending, so a console that has gone is no matter.
            Ok(Some(path)) => _ = output::say(tr!("saved-in", file = storage::shown(&path))),
            Ok(None) => {}
            Err(error) => output::warn(error),
        };
        background.queue_infallible(self.job(finish), |_, ()| {});
    }

    fn with(recorder: Option<Recorder>) -> Self {
        let (sender, events) = unbounded();
        Self { events: sender, writer: Arc::new(Mutex::new(Writer { recorder, events, duration: None })) }
    }

    /// Makes a job for the queue out of something to do with the writer.
    fn job<T, F: FnOnce(&mut Writer) -> T>(&self, work: F) -> impl FnOnce() -> T + use<T, F> {
        let writer = self.writer.clone();
        move || work(&mut writer.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Writer {
    /// Writes the events that are waiting. After a failure nothing more is written.
    fn flush(&mut self) -> Result<(), FileError> {
        for event in self.events.try_iter() {
            self.duration = self.duration.max(Some(event.at));
            if let Some(recorder) = &mut self.recorder {
                recorder.key(&event);
            }
        }
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let flushed = recorder.flush();
        if flushed.is_err() {
            self.recorder = None;
        }
        flushed
    }

    /// Closes the file if there is one, and gives its path.
    fn finish(&mut self) -> Result<Option<PathBuf>, FileError> {
        self.flush()?;
        let Some(recorder) = self.recorder.take() else { return Ok(None) };
        let path = recorder.path().to_owned();
        recorder.finish(self.duration.unwrap_or(0))?;
        Ok(Some(path))
    }

    /// Removes the file, unless it is a device such as `/dev/null`.
    fn discard(&mut self) {
        let Some(path) = self.recorder.take().map(|recorder| recorder.path().to_owned()) else { return };
        if storage::is_file(&path) {
            storage::remove(&path).or_log("remove an empty take");
        }
    }
}

/// After a panic this is all that closes the file.
impl Drop for Writer {
    fn drop(&mut self) {
        self.finish().or_log("finish a take");
    }
}

fn warn_of_failure(world: &mut World, outcome: Result<(), FileError>) {
    if let Err(error) = outcome {
        world.write_message(Alert::warning(&error));
    }
}
