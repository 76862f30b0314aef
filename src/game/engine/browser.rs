//! Starts Bevy on the canvas of a web page.

use bevy::app::PanicHandlerPlugin;
use bevy::ecs::error::warn;
use bevy::prelude::*;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_egui::EguiGlobalSettings;
use wgpu::PowerPreference;

use super::{app_with, common_plugins, common_window};

/// An app that will draw on `<canvas id="game">`. The page's style sheet gives that its size.
pub fn on_canvas() -> App {
    let window = Window {
        canvas: Some("#game".into()),
        // Bevy would block all of the browser's shortcuts. The page's own code blocks only what the game uses.
        prevent_default_event_handling: false,
        ..common_window()
    };
    let graphics = WgpuSettings { power_preference: PowerPreference::None, ..default() };
    // The game has its own panic hook, which tells the player. Bevy's would replace it.
    let mut app = app_with(common_plugins(window, graphics).disable::<PanicHandlerPlugin>());
    // A system that fails is no reason to end a match.
    app.set_error_handler(warn);

    // Text is typed and pasted into real `input` elements, so egui must not take it in as well.
    let mut egui = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui.enable_ime = false;
    egui.input_system_settings.run_write_web_clipboard_messages_system = false;
    app
}

/// A second app, which draws into images with the graphics device of the first.
pub fn offscreen(graphics: RenderResources) -> App {
    let no_window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let plugins = common_plugins(common_window(), graphics).set(no_window);
    let mut app = app_with(plugins.disable::<WinitPlugin>().disable::<PanicHandlerPlugin>());
    app.set_error_handler(warn);
    app
}
