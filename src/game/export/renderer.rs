//! Draws moments of a replay into an image, with the game's own plugins and no window.

use std::collections::VecDeque;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use crossbeam_channel::Receiver;

use super::subject::Subject;
use super::{captions, wait_for_drawing};
use crate::game::idle::WARM_UP;
use crate::game::playback::prepare;
use crate::game::seascape::SeaDetail;
use crate::game::{Screen, Stage, engine, scenery};
use crate::replay::Timeline;
use crate::settings::Sea;
use crate::{Millis, work};

pub struct Renderer {
    app: App,
    /// The image that the camera draws into.
    canvas: Handle<Image>,
    /// Where each picture that was asked for will arrive, oldest first. That takes a few updates.
    awaited: VecDeque<Receiver<Vec<u8>>>,
}

impl Renderer {
    /// `app` must have an engine and nothing more.
    pub async fn new(mut app: App, subject: &Subject, timeline: &Timeline, size: UVec2) -> Self {
        work::pause().await;
        app.add_plugins((scenery::plugin, captions::plugin));
        work::pause().await;
        engine::finish(&mut app);
        work::pause().await;

        let world = app.world_mut();
        // The sea does not move in a GIF, so drawing it in full detail adds little to the file.
        world.insert_resource(SeaDetail(Sea::Full));
        let canvas = world.add_asset(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
        let target = RenderTarget::from(canvas.clone());
        world.add_observer(move |added: On<Add, Camera2d>, mut commands: Commands| {
            commands.entity(added.entity).insert(target.clone());
        });

        let screen = if subject.replay.events.is_empty() { Screen::KeyTheatre } else { Screen::Theatre };
        world.resource_mut::<NextState<Screen>>().set(screen);
        let mut stage = world.resource_mut::<Stage>();
        // Whether sectors are called A1 to J10.
        stage.letters = subject.letters;
        prepare::set_stage(&mut stage, &subject.replay, timeline);
        show_moment(&mut stage, timeline, 0);
        let mut renderer = Self { app, canvas, awaited: VecDeque::new() };
        // The engine needs a few frames to load its shaders.
        for _ in 0..WARM_UP {
            renderer.update().await;
        }
        renderer
    }

    /// Makes the next update draw the replay as it is at `time`.
    pub fn ask_for(&mut self, timeline: &Timeline, time: Millis) {
        let world = self.app.world_mut();
        show_moment(&mut world.resource_mut::<Stage>(), timeline, time);
        let (deliver, picture) = crossbeam_channel::bounded(1);
        world.spawn(Screenshot::image(self.canvas.clone())).observe(move |captured: On<ScreenshotCaptured>| {
            if let Some(pixels) = &captured.image.data {
                // It fails only if the export has been given up.
                let _ = deliver.send(pixels.clone());
            }
        });
        self.awaited.push_back(picture);
    }

    pub async fn update(&mut self) {
        self.app.update();
        wait_for_drawing(&self.app).await;
    }

    /// The RGBA bytes of the oldest picture that was asked for, once they have arrived.
    pub fn take_picture(&mut self) -> Option<Vec<u8>> {
        let pixels = self.awaited.front()?.try_recv().ok()?;
        self.awaited.pop_front();
        Some(pixels)
    }
}

/// egui listens to the page's clipboard, and would go on being called after its app is gone.
#[cfg(target_family = "wasm")]
impl Drop for Renderer {
    fn drop(&mut self) {
        if let Some(mut events) = self.app.world_mut().get_non_send_mut::<bevy_egui::SubscribedEvents>() {
            events.unsubscribe_from_all_events();
        }
    }
}

fn show_moment(stage: &mut Stage, timeline: &Timeline, time: Millis) {
    (stage.state, stage.view) = timeline.at(time);
    stage.set_time(time);
    // The opponent's fleet is revealed once the match has ended.
    stage.shown_opponent_fleet = if stage.ending().is_some() { stage.state.opponent_fleet.clone() } else { None };
}
