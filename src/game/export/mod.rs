//! A replay as an animated GIF, drawn by the game's own plugins with an offscreen camera.

mod captions;
mod encode;
mod error;
mod palette;
mod renderer;
mod schedule;
mod shrink;
mod subject;

use std::path::Path;

use bevy::math::UVec2;

use crate::storage::{self, Existing};
use encode::GifWriter;
pub use error::ExportError;
use renderer::Renderer;
pub use subject::{Part, Subject};

const SIZE: UVec2 = UVec2::new(960, 540);
/// The renderer has stalled if it hands back no picture in this many updates.
const MOST_UPDATES_PER_PICTURE: usize = 600;

/// The GIF of a [`Part::Clip`], a short stretch for sharing in a chat, must have fewer bytes than this.
const CLIP_LIMIT: usize = 2_000_000;
// At worst `shrink` keeps a single picture, at under two bytes a pixel, so it can always meet the limit.
const _: () = assert!(CLIP_LIMIT >= 2 * (SIZE.x * SIZE.y) as usize);

/// Writes the GIF, and returns its size in bytes. `existing` says whether a file at `path` may be replaced. `progress`
/// is called with the number of frames done and their total, and returns false to cancel.
pub fn export(
    subject: &Subject,
    path: &Path,
    existing: Existing,
    mut progress: impl FnMut(usize, usize) -> bool,
) -> Result<usize, ExportError> {
    storage::check_writable(path, existing).map_err(ExportError::File)?;
    let timeline = subject.timeline();
    let frames = schedule::frames(&timeline, subject.part);
    let mut renderer = Renderer::new(subject, &timeline, SIZE).map_err(ExportError::CannotDraw)?;
    let mut gif_writer = GifWriter::new(SIZE)?;

    let mut still_to_ask_for = frames.iter();
    let mut done = 0;
    let mut updates_without_picture = 0;
    while done < frames.len() {
        if let Some(frame) = still_to_ask_for.next() {
            renderer.ask_for(&timeline, frame.at);
        }
        renderer.update();
        updates_without_picture += 1;
        while let Some(pixels) = renderer.take_picture() {
            gif_writer.add(pixels, frames[done].lasts)?;
            done += 1;
            updates_without_picture = 0;
        }
        if updates_without_picture > MOST_UPDATES_PER_PICTURE {
            return Err(ExportError::Stalled);
        }
        if !progress(done, frames.len()) {
            return Err(ExportError::Cancelled);
        }
    }

    let mut gif = gif_writer.finish()?;
    if matches!(subject.part, Part::Clip { .. }) {
        gif = shrink::to_fit(gif, frames.len(), CLIP_LIMIT)?;
        // That may have taken some seconds, in which the player may have cancelled.
        if !progress(done, frames.len()) {
            return Err(ExportError::Cancelled);
        }
    }
    storage::write(path, &gif, existing).map_err(ExportError::File)?;
    Ok(gif.len())
}
