//! The baseline of the page's benchmark: the least that Bevy, egui and iroh do in a browser.
//!
//! It draws 200 plain sprites and one label, and joins the relay of its own server. It stretches no code, opens no
//! storage and meets no host, all of which the game does before ships can be placed.

#![cfg(target_family = "wasm")]

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
use iroh::endpoint::presets;
use iroh::{Endpoint, RelayConfig, RelayMode};
use wasm_bindgen::prelude::wasm_bindgen;

const FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
const COLUMNS: i32 = 20;
const ROWS: i32 = 10;
const SECTOR_SIZE: f32 = 24.0;

#[wasm_bindgen]
extern "C" {
    /// Notes the time under this name, for the benchmark to read.
    #[wasm_bindgen(js_namespace = performance)]
    fn mark(name: &str);
}

#[wasm_bindgen]
pub async fn play(relay: String) {
    let window = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let engine = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).disable::<LogPlugin>();
    App::new()
        .add_plugins((engine, EguiPlugin::default()))
        .add_systems(Startup, spawn_sprites)
        .add_systems(EguiPrimaryContextPass, draw_label)
        .run();

    let relays = RelayMode::Custom(RelayConfig::new(relay.parse().unwrap(), None).into());
    let endpoint = Endpoint::builder(presets::Minimal).relay_mode(relays).bind().await.unwrap();
    endpoint.online().await;
    mark("on the relay");
}

fn spawn_sprites(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    for column in 0..COLUMNS {
        for row in 0..ROWS {
            let centre = ivec2(column - COLUMNS / 2, row - ROWS / 2).as_vec2() * SECTOR_SIZE;
            let sprite = Sprite::from_color(Color::srgb(0.1, 0.2, 0.3), Vec2::splat(SECTOR_SIZE - 1.0));
            commands.spawn((sprite, Transform::from_translation(centre.extend(0.0))));
        }
    }
}

fn draw_label(mut contexts: EguiContexts, mut frames_drawn: Local<u32>) -> Result {
    let context = contexts.ctx_mut()?;
    match *frames_drawn {
        0 => {
            let family = InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Highest };
            context.add_font(FontInsert::new("Inter", FontData::from_static(FONT), vec![family]));
        }
        // The font is in use from the second frame on, so that one is the first whole picture.
        2 => mark("first picture"),
        _ => {}
    }
    egui::Area::new("label".into()).fade_in(false).show(context, |ui| ui.label("Batalla Naval"));
    *frames_drawn += 1;
    Ok(())
}
