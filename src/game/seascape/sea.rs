//! The water: one quad, and the material that shades it.

use bevy::asset::{AssetPath, embedded_asset, embedded_path};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dKey, Material2dPlugin};

use crate::game::idle::redraw;
use crate::game::layout::to_world;
use crate::game::navigation::Scenery;
use crate::game::visibility::shown_if;
use crate::game::{Layout, Stage, Step, art};
use crate::settings::Sea;

/// Behind everything but the sky.
const DEPTH: f32 = -10.0;
/// How fast the waves rise and fall, in radians a second.
const WAVE_RATE: f32 = 1.5;
/// How fast the surface drifts sideways, in widths of its texture a second.
const DRIFT_RATE: f32 = 0.006;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "sea.wgsl");
    app.add_plugins(Material2dPlugin::<Water>::default())
        .init_resource::<SeaDetail>()
        .add_systems(Startup, spawn)
        .add_systems(PostUpdate, (place, shade, redraw.run_if(is_running)).in_set(Step::Draw));
}

/// How richly the player wants the sea drawn.
#[derive(Resource, Default, PartialEq)]
pub struct SeaDetail(pub Sea);

/// What `sea.wgsl` is given.
#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(WaterKey)]
struct Water {
    /// Where the sun meets the horizon.
    #[uniform(0)]
    sun: Vec2,
    /// The cosine and sine of the waves' phase.
    #[uniform(0)]
    phase: Vec2,
    /// How far the surface has drifted sideways.
    #[uniform(0)]
    drift: f32,
    /// How large the sun is drawn, which sets the width of its path on the water.
    #[uniform(0)]
    scale: f32,
    /// WebGL 2 takes a uniform only if its size is a multiple of 16 bytes.
    #[uniform(0)]
    padding: Vec2,
    #[texture(1)]
    #[sampler(2)]
    waves: Handle<Image>,
    /// Whether ripples and foam are drawn too.
    is_full: bool,
}

/// What chooses between the two builds of the shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WaterKey {
    is_full: bool,
}

impl From<&Water> for WaterKey {
    fn from(water: &Water) -> Self {
        Self { is_full: water.is_full }
    }
}

impl Material2d for Water {
    fn fragment_shader() -> ShaderRef {
        AssetPath::from_path_buf(embedded_path!("sea.wgsl")).with_source("embedded").into()
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data.is_full
            && let Some(fragment) = &mut descriptor.fragment
        {
            fragment.shader_defs.push("FULL".into());
        }
        Ok(())
    }
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Water>>,
    mut images: ResMut<Assets<Image>>,
) {
    let waves = images.add(art::waves());
    let water =
        Water { sun: Vec2::ZERO, phase: Vec2::X, drift: 0.0, scale: 1.0, padding: Vec2::ZERO, waves, is_full: false };
    commands.spawn((Mesh2d(meshes.add(Rectangle::from_length(1.0))), MeshMaterial2d(materials.add(water))));
}

/// Whether the waves are in view and moving, and so need another frame.
fn is_running(stage: Res<Stage>, scenery: Option<Res<State<Scenery>>>) -> bool {
    scenery.is_some() && stage.has_motion() && stage.swell.is_running(stage.now)
}

fn place(
    sea: Single<(&mut Transform, &mut Visibility), With<MeshMaterial2d<Water>>>,
    layout: Res<Layout>,
    scenery: Option<Res<State<Scenery>>>,
) {
    let (mut transform, mut visibility) = sea.into_inner();
    visibility.set_if_neq(shown_if(scenery.is_some()));
    let size = vec3(layout.sea.width(), layout.sea.height(), 1.0);
    transform.set_if_neq(Transform::from_translation(to_world(layout.sea.center()).extend(DEPTH)).with_scale(size));
}

/// Gives the shader the time and the place of the sun. The material is sent again only if one has changed.
fn shade(
    material: Single<&MeshMaterial2d<Water>>,
    mut materials: ResMut<Assets<Water>>,
    layout: Res<Layout>,
    stage: Res<Stage>,
    detail: Res<SeaDetail>,
    adapter: Option<Res<RenderAdapterInfo>>,
) -> Result {
    let has_graphics_card = adapter.is_some_and(|adapter| adapter.device_type != wgpu::DeviceType::Cpu);
    let shown = materials.get(*material).ok_or("the sea has no material")?;
    let wanted = Water {
        sun: layout.on_horizon(layout.sun),
        phase: Vec2::from_angle(stage.sea_time() * WAVE_RATE),
        drift: stage.sea_time() * DRIFT_RATE,
        scale: layout.sky_scale.max(0.1),
        padding: Vec2::ZERO,
        waves: shown.waves.clone(),
        is_full: detail.0 == Sea::Full || (detail.0 == Sea::Auto && has_graphics_card),
    };
    if *shown != wanted {
        materials.insert(*material, wanted)?;
    }
    Ok(())
}
