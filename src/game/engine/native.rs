//! Starts Bevy on a desktop: with a window, offscreen, or with no renderer at all.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::error::warn;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use super::{adapter, app_with, common_plugins, common_window};
use crate::game::graphics;
use crate::text::tr;

/// What this computer would need to draw, and does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Display,
    /// No graphics driver offers an adapter that can draw.
    Driver,
    /// The display is there, but not the libraries that talk to it.
    Libraries,
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Display => tr!("lack-display"),
            Self::Driver if cfg!(target_os = "linux") => tr!("lack-driver"),
            Self::Driver => tr!("lack-driver-elsewhere"),
            Self::Libraries => tr!("lack-libraries"),
        })
    }
}

impl std::error::Error for Missing {}

/// An app that will open a window. Call it before starting any thread.
pub fn windowed() -> Result<App, Missing> {
    #[cfg(target_os = "linux")]
    choose_display()?;
    let adapter = adapter::for_display().ok_or(Missing::Driver)?;
    let card = adapter.get_info();
    info!("drawing on {} with {}, driver {} {}", card.name, card.backend, card.driver, card.driver_info);
    let settings = graphics::settings(card.name);
    // winit and Bevy panic when a system library is missing, which is no reason to stop playing.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(|| app_with(engine_plugins(settings))));
    panic::set_hook(usual_hook);
    let mut app = app.map_err(|_| Missing::Libraries)?;
    // A system that fails is no reason to end a match.
    app.set_error_handler(warn);
    Ok(app)
}

/// An app that draws into images, and needs no display.
pub fn offscreen() -> Result<App, Missing> {
    let adapter = adapter::any().ok_or(Missing::Driver)?;
    let no_window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    Ok(app_with(plugins_without_event_loop(graphics::settings(adapter.get_info().name)).set(no_window)))
}

/// An app that lays everything out in a pretend window and draws nothing.
pub fn headless() -> App {
    app_with(plugins_without_event_loop(WgpuSettings { backends: None, ..default() }))
}

fn engine_plugins(settings: WgpuSettings) -> PluginGroupBuilder {
    let window = Window { name: Some("bnv2".into()), resolution: (1280, 720).into(), ..common_window() };
    // An export takes one of these threads, and needs another to read its pictures back.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 2;
    common_plugins(window, settings)
        .set(TaskPoolPlugin { task_pool_options })
        // Rendering on a thread of its own would show every key a frame later.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's handler of Ctrl-C acts in the next frame, which a loop that sleeps may never have.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// A process can have an event loop only once, so any further app must do without.
fn plugins_without_event_loop(settings: WgpuSettings) -> PluginGroupBuilder {
    engine_plugins(settings).disable::<WinitPlugin>()
}

/// Prefers X11, XWayland included, because only it tells when each key was pressed.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "Bevy lets winit choose a display from the environment")]
fn choose_display() -> Result<(), Missing> {
    use std::{env, os::unix::net::UnixStream, path::PathBuf};

    if x11rb::connect(None).is_ok() {
        // SAFETY: no other thread has been started yet.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
        return Ok(());
    }
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let has_wayland = env::var_os("WAYLAND_DISPLAY").is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok());
    if has_wayland || env::var_os("WAYLAND_SOCKET").is_some() { Ok(()) } else { Err(Missing::Display) }
}
