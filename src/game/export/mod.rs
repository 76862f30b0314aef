//! A replay as an animated GIF, drawn by the game's own plugins in a second app that has no window.

#[cfg(target_family = "wasm")]
mod browser;
mod captions;
mod encode;
mod error;
#[cfg(not(target_family = "wasm"))]
mod native;
mod palette;
mod renderer;
mod schedule;
mod shrink;
mod subject;

use std::path::PathBuf;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use browser::Exporter;
#[cfg(target_family = "wasm")]
use browser::wait_for_drawing;
use encode::GifWriter;
pub use error::ExportError;
#[cfg(not(target_family = "wasm"))]
use native::wait_for_drawing;
#[cfg(not(target_family = "wasm"))]
pub use native::{Exporter, export};
use renderer::Renderer;
pub use subject::{Part, Subject};

use crate::work;

const SIZE: UVec2 = UVec2::new(960, 540);
/// The renderer has stalled if it hands back no picture in this many updates.
const MOST_UPDATES_PER_PICTURE: usize = 600;

/// The GIF of a [`Part::Clip`], a short stretch for sharing in a chat, must have fewer bytes than this.
const CLIP_LIMIT: usize = 2_000_000;
// At worst `shrink` keeps a single picture, at under two bytes a pixel, so it can always meet the limit.
const _: () = assert!(CLIP_LIMIT >= 2 * (SIZE.x * SIZE.y) as usize);

/// A GIF that has been saved.
pub struct SavedGif {
    /// In a browser it is only the name of the download.
    pub path: PathBuf,
    pub bytes: usize,
}

/// Draws the GIF with `app`, which must have an engine and nothing more. `progress` is called with the number of frames
/// done and their total, and returns false to cancel.
async fn draw(
    subject: &Subject,
    app: App,
    mut progress: impl FnMut(usize, usize) -> bool,
) -> Result<Vec<u8>, ExportError> {
    let timeline = subject.timeline();
    let frames = schedule::frames(&timeline, subject.part);
    let mut renderer = Renderer::new(app, subject, &timeline, SIZE).await;
    let mut gif_writer = GifWriter::new(SIZE)?;

    let mut still_to_ask_for = frames.iter();
    let mut done = 0;
    let mut updates_without_picture = 0;
    while done < frames.len() {
        if let Some(frame) = still_to_ask_for.next() {
            renderer.ask_for(&timeline, frame.at);
        }
        renderer.update().await;
        updates_without_picture += 1;
        while let Some(pixels) = renderer.take_picture() {
            gif_writer.add_in_worker(pixels, frames[done].lasts).await;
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
    if matches!(subject.part, Part::Clip { .. }) && gif.len() >= CLIP_LIMIT {
        gif = work::run_on_bytes(shrink_clip, gif).await;
        // That may have taken some seconds, in which the player may have cancelled.
        if !progress(done, frames.len()) {
            return Err(ExportError::Cancelled);
        }
    }
    Ok(gif)
}

fn shrink_clip(gif: Vec<u8>) -> Vec<u8> {
    shrink::to_fit(gif, CLIP_LIMIT).expect("a GIF that the game has just made can be decoded")
}
