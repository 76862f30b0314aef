//! egui's share of the [pass](super::pass). bevy_egui's own can draw only into Bevy's texture.

use std::ops::Range;

use bevy::asset::load_internal_asset;
use bevy::core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::epaint::{Primitive, Vertex};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};

/// Add it after bevy_egui's, whose shader it replaces.
pub fn plugin(app: &mut App) {
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "interface.wgsl", Shader::from_wgsl);
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.init_resource::<Meshes>().add_systems(Render, (choose_pipeline, take_meshes).in_set(RenderSystems::Queue));
}

#[derive(Resource)]
struct Pipeline(TextureFormat, CachedRenderPipelineId);

fn choose_pipeline(
    mut commands: Commands,
    view: Single<&ExtractedView, With<ViewTarget>>,
    chosen: Option<Res<Pipeline>>,
    egui: Res<EguiPipeline>,
    cache: Res<PipelineCache>,
) {
    let target_format = view.target_format;
    if chosen.is_none_or(|chosen| chosen.0 != target_format) {
        let mut pipeline = egui.specialize(EguiPipelineKey { target_format });
        pipeline.depth_stencil = Some(DepthStencilState {
            format: CORE_2D_DEPTH_FORMAT,
            depth_write_enabled: Some(false),
            depth_compare: Some(CompareFunction::Always),
            stencil: default(),
            bias: default(),
        });
        commands.insert_resource(Pipeline(target_format, cache.queue_render_pipeline(pipeline)));
    }
}

#[derive(Resource)]
struct Meshes {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    /// Each mesh's indices, and the pixels that it is clipped to.
    parts: Vec<(Range<u32>, URect)>,
}

impl Default for Meshes {
    fn default() -> Self {
        let (vertices, indices) = (RawBufferVec::new(BufferUsages::VERTEX), RawBufferVec::new(BufferUsages::INDEX));
        Self { vertices, indices, parts: Vec::new() }
    }
}

/// Leaves nothing for bevy_egui to upload a second time.
fn take_meshes(
    mut meshes: ResMut<Meshes>,
    outputs: Query<(&mut EguiRenderOutput, &EguiPixelsPerPoint)>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let Meshes { vertices, indices, parts } = &mut *meshes;
    vertices.clear();
    indices.clear();
    parts.clear();
    for (mut output, scale) in outputs {
        for job in output.paint_jobs.drain(..) {
            let Primitive::Mesh(mesh) = job.primitive else { continue };
            let (base, start) = (vertices.len() as u32, indices.len() as u32);
            vertices.extend(mesh.vertices);
            indices.extend(mesh.indices.into_iter().map(|index| base + index));
            let [min, max] = [job.clip_rect.min, job.clip_rect.max]
                .map(|corner| (vec2(corner.x, corner.y) * scale.pixels_per_point).round().as_uvec2());
            parts.push((start..indices.len() as u32, URect { min, max }));
        }
    }
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

/// All that it takes to draw egui.
#[derive(SystemParam)]
pub struct Interface<'w> {
    meshes: Res<'w, Meshes>,
    pipeline: Res<'w, Pipeline>,
    cache: Res<'w, PipelineCache>,
    transforms: Res<'w, EguiTransforms>,
    textures: Res<'w, EguiTextureBindGroups>,
}

impl Interface<'_> {
    /// Draws nothing while the shader or the glyphs are still on their way.
    pub fn draw<'a>(&'a self, pass: &mut TrackedRenderPass<'a>, view: &ExtractedView, size: UVec2) {
        let camera = view.retained_view_entity.main_entity;
        if let Some(pipeline) = self.cache.get_render_pipeline(self.pipeline.1)
            && let Some(((_, transform), &offset)) =
                self.transforms.bind_group.as_ref().zip(self.transforms.offsets.get(&camera))
            && let Some((glyphs, _)) = self.textures.get(&EguiTextureId::Managed(camera, 0))
            && let Some((vertices, indices)) = self.meshes.vertices.buffer().zip(self.meshes.indices.buffer())
        {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, transform, &[offset]);
            pass.set_bind_group(1, glyphs, &[]);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
            for (indices, clip) in &self.meshes.parts {
                let clip = clip.intersect(URect { min: UVec2::ZERO, max: size });
                if !clip.is_empty() {
                    pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
                    pass.draw_indexed(indices.clone(), 0, 0..1);
                }
            }
        }
    }
}
