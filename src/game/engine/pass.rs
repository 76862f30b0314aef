//! Draws the sprites and egui in one pass, straight onto the window.
//!
//! Bevy draws into a texture and then copies that to the window, which leaves room for effects
//! that we do not use. On a software driver the copy is a third of the work.

use bevy::core_pipeline::core_2d::{CORE_2D_DEPTH_FORMAT, Transparent2d};
use bevy::prelude::*;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::{RenderPassDescriptor, StoreOp, TextureDescriptor, TextureUsages};
use bevy::render::renderer::{
    PendingCommandBuffers, RenderContext, RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue,
};
use bevy::render::texture::TextureCache;
use bevy::render::view::{ExtractedView, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};

use super::interface::Interface;

pub fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .add_systems(Render, fit_output.after(RenderSystems::PrepareViews).before(RenderSystems::Queue))
        .add_systems(RenderGraph, (draw.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)));
}

/// Sprites need a depth buffer. Bevy's has the camera's size, which can lag behind the window's.
#[derive(Component)]
struct Depth(ViewDepthTexture);

fn fit_output(
    mut commands: Commands,
    mut textures: ResMut<TextureCache>,
    device: Res<RenderDevice>,
    views: Query<(Entity, &mut ExtractedView, &ViewTarget)>,
) {
    for (entity, mut view, target) in views {
        let Some((output, format)) = target.out_texture().zip(target.out_texture_view_format()) else { continue };
        view.target_format = format;
        let depth = TextureDescriptor {
            label: Some("output_depth"),
            size: output.texture().size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: output.texture().dimension(),
            format: CORE_2D_DEPTH_FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        };
        commands.entity(entity).insert(Depth(ViewDepthTexture::new(textures.get(&device, depth), Some(0.0))));
    }
}

fn draw(
    world: &World,
    camera: Single<(Entity, &ExtractedView, &ViewTarget, &Depth)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    clear_colour: Res<ClearColor>,
    interface: Interface,
    mut context: RenderContext,
) -> Result {
    let (entity, view, target, Depth(depth)) = *camera;
    let Some(output) = target.out_texture_color_attachment(Some(clear_colour.0.into())) else { return Ok(()) };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("frame"),
        color_attachments: &[Some(output)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    if let Some(sprites) = phases.get(&view.retained_view_entity) {
        sprites.render(&mut pass, world, entity)?;
    }
    interface.draw(&mut pass, view, uvec2(depth.texture.width(), depth.texture.height()));
    Ok(())
}

fn submit(mut recorded: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(recorded.take());
}
