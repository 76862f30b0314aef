//! Which graphics device draws, and what happens when it fails. No fault of it ends a match.

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::{PipelineCache, PipelineDescriptor, SpecializedRenderPipelines};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice};
use bevy::render::settings::WgpuSettings;
use bevy::render::{GpuResourceAppExt, RenderApp};
use bevy::sprite_render::{ImageBindGroups, SpriteMeta};
use bevy::window::RequestRedraw;
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};
use wgpu::PowerPreference;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover))
        .add_systems(First, queue_meshes_again.run_if(resource_exists_and_changed::<RenderDevice>));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        // These hold buffers of the device. This makes them anew when a lost device is replaced.
        renderer
            .init_gpu_resource::<SpriteMeta>()
            .init_gpu_resource::<ImageBindGroups>()
            .init_gpu_resource::<SpecializedRenderPipelines<EguiPipeline>>()
            .init_gpu_resource::<EguiTransforms>()
            .init_gpu_resource::<EguiRenderData>();
    }
}

/// Asks for the adapter of this name, and failing that for the system's first.
pub fn settings(adapter: String) -> WgpuSettings {
    WgpuSettings { adapter_name: Some(adapter), power_preference: PowerPreference::None, ..default() }
}

/// Whether something cannot be drawn yet, because its shader has not loaded.
///
/// Pipelines that only compute are left out. The game uses none, and on WebGL one of Bevy's waits for ever.
pub fn awaits_a_shader(cache: &PipelineCache) -> bool {
    let mut waiting = cache.waiting_pipelines().filter_map(|index| cache.pipelines().nth(index));
    waiting.any(|pipeline| matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)))
}

/// Replaces a device that was lost. Any other fault is ignored, and the frame is drawn again.
fn recover(error: &RenderError, main_world: &mut World, _: &mut World) -> RenderErrorPolicy {
    main_world.write_message(RequestRedraw);
    match error.ty {
        ErrorType::DeviceLost => {
            let adapter = main_world.resource::<RenderAdapterInfo>().name.clone();
            RenderErrorPolicy::Recover(settings(adapter).into())
        }
        _ => RenderErrorPolicy::Ignore,
    }
}

/// A new device has no pipelines, and Bevy makes one for a mesh only when the mesh changes.
fn queue_meshes_again(meshes: Query<&mut Mesh2d>) {
    for mut mesh in meshes {
        mesh.set_changed();
    }
}
