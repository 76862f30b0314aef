//! The export on a desktop, which has a thread and a graphics device of its own, and ends in a file.

use std::path::{Path, PathBuf};

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::Task;

use super::{ExportError, SavedGif, Subject, draw};
use crate::game::{Background, engine};
use crate::storage::{self, Existing};
use crate::work;

/// Writes the GIF, and returns its size in bytes. `existing` says whether a file at `path` may be replaced. `progress`
/// is called with the number of frames done and their total, and returns false to cancel.
pub fn export(
    subject: &Subject,
    path: &Path,
    existing: Existing,
    progress: impl FnMut(usize, usize) -> bool,
) -> Result<usize, ExportError> {
    storage::check_writable(path, existing).map_err(ExportError::File)?;
    let app = engine::offscreen().map_err(ExportError::CannotDraw)?;
    let gif = work::block_on(draw(subject, app, progress))?;
    storage::write(path, &gif, existing).map_err(ExportError::File)?;
    Ok(gif.len())
}

/// Starts exports from a system.
#[derive(SystemParam)]
pub struct Exporter<'w> {
    background: Res<'w, Background>,
}

impl Exporter<'_> {
    /// Saves the GIF at `path`, or under the next name that is free, and hands the outcome to `store`.
    pub fn start<R: Resource<Mutability = Mutable>>(
        &self,
        subject: Subject,
        path: PathBuf,
        progress: impl FnMut(usize, usize) -> bool + Send + 'static,
        store: impl FnOnce(&mut R, Result<SavedGif, ExportError>) + Send + 'static,
    ) -> Task<()> {
        let save = move || {
            let path = storage::vacant(&path);
            storage::make_parent(&path).map_err(ExportError::File)?;
            let bytes = export(&subject, &path, Existing::Keep, progress)?;
            Ok(SavedGif { path, bytes })
        };
        self.background.run(save, store)
    }
}

/// The driver makes this thread wait whenever it has to.
pub(super) async fn wait_for_drawing(_: &App) {}
