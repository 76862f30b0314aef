//! Starts Bevy. What a desktop and a browser have in common is here.

#[cfg(not(target_family = "wasm"))]
mod adapter;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::{RenderPlugin, settings::RenderCreation};
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiPlugin;

use super::graphics;
#[cfg(target_family = "wasm")]
pub use browser::{offscreen, on_canvas};
#[cfg(not(target_family = "wasm"))]
pub use native::{Missing, headless, offscreen, windowed};

/// Readies an app that will be stepped by hand, as `App::run` would.
pub fn finish(app: &mut App) {
    // In a page, such an app is given a graphics device that is ready.
    #[cfg(not(target_family = "wasm"))]
    while app.plugins_state() == bevy::app::PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
}

fn common_window() -> Window {
    Window {
        title: "Batalla Naval".into(),
        // A desktop's least size depends on the screen, and is set once that is known. A page has none.
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        ..default()
    }
}

fn common_plugins(window: Window, graphics: impl Into<RenderCreation>) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // The program sets up a log of its own, which is also used with no window.
        .disable::<LogPlugin>()
        // Pipelines are compiled at once, since the loop may be asleep by the time a background compilation ends.
        .set(RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() })
}

fn app_with(plugins: PluginGroupBuilder) -> App {
    let mut app = App::new();
    // Bindless textures are off: egui has too few to gain from them, and the shader would pick one at every pixel.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    app.add_plugins((plugins, egui, graphics::plugin, OneThread));
    app
}

/// Keeps a frame on one thread, since every system here takes less time than waking another would.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, app: &mut App) {
        // Bevy would otherwise use several threads to look for the transforms that have not moved.
        app.insert_resource(StaticTransformOptimizations::Disabled);
    }

    /// This is done in `cleanup` because some schedules do not exist until then.
    fn cleanup(&self, app: &mut App) {
        for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
            for (_, schedule) in world.get_resource_or_init::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
