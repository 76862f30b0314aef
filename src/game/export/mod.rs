//! A replay as an animated GIF, drawn by the game's own plugins with an offscreen camera.

mod captions;
mod encode;
mod error;
mod palette;
mod schedule;
mod shrink;
mod subject;

use std::collections::VecDeque;
use std::path::Path;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::engine::{self, Lack};
use super::idle::WARM_UP;
use super::playback::prepare;
use super::seascape::SeaDetail;
use super::{Screen, Stage, scenery};
use crate::replay::Timeline;
use crate::settings::Sea;
use crate::storage::{self, Existing};
use encode::GifWriter;
pub use error::ExportError;
pub use subject::{Part, Subject};

const SIZE: UVec2 = UVec2::new(960, 540);
/// Frames to wait for the renderer to hand back one picture.
const PATIENCE: usize = 600;

/// A clip has fewer bytes than this.
const CLIP_LIMIT: usize = 2_000_000;
// That is room enough for any one picture, which is all that `shrink` needs to meet it.
const _: () = assert!(CLIP_LIMIT >= 2 * (SIZE.x * SIZE.y) as usize);

/// Writes the GIF, and gives its size in bytes. `progress` hears the frames done and their total,
/// and says whether to go on.
pub fn export(
    subject: &Subject,
    path: &Path,
    existing: Existing,
    mut progress: impl FnMut(usize, usize) -> bool,
) -> Result<usize, ExportError> {
    storage::check_writable(path, existing).map_err(ExportError::File)?;
    let timeline = subject.timeline();
    let frames = schedule::frames(&timeline, subject.part);
    let (mut app, canvas) = offscreen_app(subject, &timeline).map_err(ExportError::Lack)?;
    let mut gif_writer = GifWriter::new(SIZE)?;

    // A picture comes back a few frames after it is asked for, so several are under way at once.
    let mut awaited = VecDeque::new();
    let mut coming = frames.iter();
    let mut done = 0;
    let mut waited = 0;
    while done < frames.len() {
        if let Some(frame) = coming.next() {
            let mut stage = app.world_mut().resource_mut::<Stage>();
            (stage.state, stage.view) = timeline.at(frame.at);
            stage.set_time(frame.at);
            stage.enemy = stage.ending().and(stage.state.opponent_fleet.clone());
            let (deliver, picture) = crossbeam_channel::bounded(1);
            let on_capture = move |captured: On<ScreenshotCaptured>| _ = deliver.send(captured.image.data.clone());
            app.world_mut().spawn(Screenshot::image(canvas.clone())).observe(on_capture);
            awaited.push_back(picture);
        }
        app.update();
        waited += 1;
        while let Some(Ok(Some(pixels))) = awaited.front().map(|picture| picture.try_recv()) {
            gif_writer.add(pixels, frames[done].lasts)?;
            awaited.pop_front();
            done += 1;
            waited = 0;
        }
        if waited > PATIENCE {
            return Err(ExportError::Stalled);
        }
        if !progress(done, frames.len()) {
            return Err(ExportError::Cancelled);
        }
    }

    let mut gif = gif_writer.finish()?;
    if matches!(subject.part, Part::Clip { .. }) {
        gif = shrink::to_fit(gif, frames.len(), CLIP_LIMIT)?;
        // That may have taken some seconds.
        if !progress(done, frames.len()) {
            return Err(ExportError::Cancelled);
        }
    }
    storage::write(path, &gif, existing).map_err(ExportError::File)?;
    Ok(gif.len())
}

/// An app that is ready to draw the replay, and the image that it draws into.
fn offscreen_app(subject: &Subject, timeline: &Timeline) -> Result<(App, Handle<Image>), Lack> {
    let replay = &subject.replay;
    let mut app = engine::offscreen()?;
    app.add_plugins((scenery::plugin, captions::plugin));
    engine::finish(&mut app);
    let world = app.world_mut();
    // The sea stands still, which keeps the file small, so it may as well be at its best.
    world.insert_resource(SeaDetail(Sea::Full));
    let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
    let canvas = world.resource_mut::<Assets<Image>>().add(image);
    let target = RenderTarget::from(canvas.clone());
    world.add_observer(move |added: On<Add, Camera2d>, mut commands: Commands| {
        _ = commands.entity(added.entity).insert(target.clone())
    });
    let screen = if replay.events.is_empty() { Screen::KeyTheatre } else { Screen::Theatre };
    world.resource_mut::<NextState<Screen>>().set(screen);
    let mut stage = world.resource_mut::<Stage>();
    stage.letters = subject.letters;
    prepare::set_stage(&mut stage, replay, timeline);
    (stage.state, stage.view) = timeline.at(0);
    stage.set_time(0);
    for _ in 0..WARM_UP {
        app.update();
    }
    Ok((app, canvas))
}
