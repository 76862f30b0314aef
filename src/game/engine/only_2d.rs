//! What sprites need of Bevy's [`CorePipelinePlugin`](bevy::core_pipeline::CorePipelinePlugin).
//!
//! The rest parses some forty shaders that only 3D uses, which takes a third of the time to the
//! first picture.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;

/// Where [`FullscreenShader`], which tonemapping insists on, looks for its source.
const FULLSCREEN: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(FULLSCREEN), include_bytes!("fullscreen.wgsl"));
    app.add_plugins((Core2dPlugin, TonemappingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<FullscreenShader>();
    }
}
