//! A replay as an animated GIF, drawn by the game's own plugins with an offscreen camera.

mod captions;
mod encode;
mod schedule;

use std::fmt;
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
use crate::Millis;
use crate::replay::{Replay, Timeline};
use crate::settings::Sea;
use crate::storage::{self, Existing, FileError};
use crate::text::tr;
use encode::GifWriter;

const SIZE: UVec2 = UVec2::new(960, 540);
/// Frames to wait for the renderer to hand back one picture.
const PATIENCE: usize = 600;

#[derive(Debug)]
pub enum ExportError {
    Lack(Lack),
    File(FileError),
    Encoding(gif::EncodingError),
    /// The renderer stopped handing back pictures.
    Stalled,
    Cancelled,
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lack(lack) => lack.fmt(f),
            Self::File(error) => error.fmt(f),
            Self::Encoding(error) => f.write_str(&tr!("export-failed", cause = error.to_string())),
            Self::Stalled => f.write_str(&tr!("export-stalled")),
            Self::Cancelled => f.write_str(&tr!("export-cancelled")),
        }
    }
}

impl std::error::Error for ExportError {}

/// What a GIF shows.
pub struct Subject {
    pub replay: Replay,
    /// Whether its shots are spread out, as [`prepare::for_showing`] does.
    pub slowed: bool,
    /// The start and the end, unless it is all of the replay.
    pub stretch: Option<(Millis, Millis)>,
}

impl From<Replay> for Subject {
    fn from(replay: Replay) -> Self {
        Self { slowed: prepare::is_a_blur(&replay), stretch: None, replay }
    }
}

/// Writes the GIF. `progress` hears the frames done and their total, and says whether to go on.
pub fn export(
    Subject { replay, slowed, stretch }: &Subject,
    path: &Path,
    existing: Existing,
    mut progress: impl FnMut(usize, usize) -> bool,
) -> Result<(), ExportError> {
    storage::check_writable(path, existing).map_err(ExportError::File)?;
    let timeline = Timeline::new(prepare::for_showing(replay, *slowed));
    let frames = schedule::frames(&timeline, *stretch);
    let (mut app, canvas) = offscreen_app(replay, &timeline).map_err(ExportError::Lack)?;
    let mut gif_writer = GifWriter::new(SIZE).map_err(ExportError::Encoding)?;

    // A picture comes back a few frames after it is asked for, so several are under way at once.
    let mut awaited = std::collections::VecDeque::new();
    let (mut coming, mut done, mut waited) = (frames.iter(), 0, 0);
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
            gif_writer.add(pixels, frames[done].lasts).map_err(ExportError::Encoding)?;
            awaited.pop_front();
            (done, waited) = (done + 1, 0);
        }
        if waited > PATIENCE {
            return Err(ExportError::Stalled);
        }
        if !progress(done, frames.len()) {
            return Err(ExportError::Cancelled);
        }
    }
    storage::write(path, &gif_writer.finish().map_err(ExportError::Encoding)?, existing).map_err(ExportError::File)
}

/// An app that is ready to draw the replay, and the image that it draws into.
fn offscreen_app(replay: &Replay, timeline: &Timeline) -> Result<(App, Handle<Image>), Lack> {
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
    world.resource_mut::<NextState<Screen>>().set(if replay.events.is_empty() {
        Screen::KeyTheatre
    } else {
        Screen::Theatre
    });
    let mut stage = world.resource_mut::<Stage>();
    prepare::set_stage(&mut stage, replay, timeline);
    (stage.state, stage.view) = timeline.at(0);
    stage.set_time(0);
    for _ in 0..WARM_UP {
        app.update();
    }
    Ok((app, canvas))
}
