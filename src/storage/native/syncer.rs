//! A thread that waits for the disk, so that a match never does.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::thread;

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::log::OrLog;

/// Syncs one file whenever it is asked to, until it is dropped.
#[derive(Debug)]
pub struct Syncer {
    requests: Sender<()>,
    errors: Receiver<io::Error>,
}

impl Syncer {
    pub fn start(file: Arc<File>, path: &Path) -> io::Result<Self> {
        let (requests, requested) = bounded(1);
        let (failed, errors) = bounded(1);
        // The file's name has to reach the disk too, but only once.
        let mut unsynced_name = Some(std::path::absolute(path)?);
        thread::Builder::new().name("recorder".into()).spawn(move || {
            for () in requested {
                if let Err(error) = file.sync_data() {
                    // If an earlier error has not been collected yet, that one is enough.
                    _ = failed.try_send(error);
                }
                if let Some(path) = unsynced_name.take() {
                    sync_folder_of(&path);
                }
            }
        })?;
        Ok(Self { requests, errors })
    }

    pub fn request(&self) {
        // A request that is still waiting will cover this one.
        let _ = self.requests.try_send(());
    }

    /// How an earlier sync failed, if one did.
    pub fn check(&self) -> io::Result<()> {
        self.errors.try_recv().map_or(Ok(()), Err)
    }

    /// Syncs once more, and waits until that is done.
    pub fn finish(self) -> io::Result<()> {
        self.request();
        drop(self.requests);
        self.errors.iter().last().map_or(Ok(()), Err)
    }
}

/// Syncs the folder that holds `path`, on Unix. Until then a power cut could lose a new file's name.
pub fn sync_folder_of(path: &Path) {
    if cfg!(unix) {
        let folder = std::path::absolute(path).and_then(|path| File::open(path.parent().unwrap_or(&path)));
        folder.and_then(|folder| folder.sync_all()).or_log("sync a folder");
    }
}
