//! The 2D half of Bevy's [`CorePipelinePlugin`](bevy::core_pipeline::CorePipelinePlugin).
//!
//! The other half parses some forty shaders that only 3D uses, which takes a third of the time to
//! the first picture.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::core_pipeline::{FullscreenShader, schedule::camera_driver};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where [`FullscreenShader`] looks for its source.
const FULLSCREEN: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(FULLSCREEN), include_bytes!("fullscreen.wgsl"));
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
        );
    }
}

fn submit(mut recorded: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(recorded.take());
}
