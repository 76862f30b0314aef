//! The mist on the opponent's water, which each shot clears: a mesh of clouds, thinned by its vertices.

use bevy::math::Affine2;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::space::{Board, DrawBoards, depth};
use crate::battle::{Sector, Side};
use crate::game::theme::hex;
use crate::game::{Stage, art};

/// Vertices along each side: one at the middle and the edges of each sector, and one beyond the board.
const ACROSS: i32 = 2 * Sector::SIDE as i32 + 3;
const CLEARING: crate::Millis = 600;
const LIFTING: crate::Millis = 1400;

pub fn plugin(app: &mut App) {
    app.init_resource::<MistAssets>().add_observer(spawn).add_systems(PostUpdate, (thin, drift).in_set(DrawBoards));
}

#[derive(Component)]
struct Mist;

#[derive(Resource)]
struct MistAssets {
    mesh: Handle<Mesh>,
    material: Handle<ColorMaterial>,
    /// How clear each sector is in the mesh, from 0 to 1.
    clear: [f32; Sector::COUNT],
}

impl FromWorld for MistAssets {
    fn from_world(world: &mut World) -> Self {
        let texture = Some(world.add_asset(art::clouds()));
        let material = ColorMaterial { texture, alpha_mode: AlphaMode2d::Blend, ..default() };
        let clear = [0.0; Sector::COUNT];
        Self { mesh: world.add_asset(mesh(&clear)), material: world.add_asset(material), clear }
    }
}

/// The vertices, row by row, in half sectors.
fn vertices() -> impl Iterator<Item = IVec2> {
    (0..ACROSS * ACROSS).map(|index| ivec2(index % ACROSS - 2, index / ACROSS - 2))
}

fn mesh(clear: &[f32; Sector::COUNT]) -> Mesh {
    let places: Vec<Vec3> = vertices().map(|vertex| (vertex.as_vec2() / 2.0).extend(0.0)).collect();
    let corners = (0..ACROSS * (ACROSS - 1)).filter(|corner| corner % ACROSS != ACROSS - 1);
    let triangles = corners.flat_map(|corner| [0, 1, ACROSS, 1, ACROSS + 1, ACROSS].map(|step| (corner + step) as u16));
    Mesh::new(PrimitiveTopology::TriangleList, default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            places.iter().map(|place| place.xy() / 13.0).collect::<Vec<Vec2>>(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours(clear))
        .with_inserted_indices(Indices::U16(triangles.collect()))
}

fn colours(clear: &[f32; Sector::COUNT]) -> Vec<[f32; 4]> {
    let thickness = |x: i32, y: i32| Sector::new(x, y).map_or(0.0, |sector| 1.0 - clear[sector.index()]);
    let colour = |vertex: IVec2| {
        let (low, high) = (vertex.div_euclid(IVec2::splat(2)), (vertex + 1).div_euclid(IVec2::splat(2)));
        let around =
            thickness(low.x, low.y) + thickness(high.x, low.y) + thickness(low.x, high.y) + thickness(high.x, high.y);
        [1.0, 1.0, 1.0, (around / 4.0).powi(3)]
    };
    vertices().map(colour).collect()
}

fn spawn(added: On<Add, Board>, boards: Query<&Board>, assets: Res<MistAssets>, mut commands: Commands) -> Result {
    if boards.get(added.entity)?.0 == Side::Opponent {
        let looks = (Mesh2d(assets.mesh.clone()), MeshMaterial2d(assets.material.clone()));
        commands.spawn((Mist, looks, Transform::from_xyz(0.0, 0.0, depth::MIST), ChildOf(added.entity)));
    }
    Ok(())
}

fn thin(stage: Res<Stage>, mut assets: ResMut<MistAssets>, mut meshes: ResMut<Assets<Mesh>>) {
    let mut clear = [0.0; Sector::COUNT];
    for sector in stage.chart(Side::Player).marked().iter() {
        clear[sector.index()] = 1.0;
    }
    for (shot, answer) in stage.landed().filter(|(shot, _)| shot.by == Side::Player) {
        clear[shot.target.index()] = stage.progress(answer.at, CLEARING).map_or(1.0, f32::sqrt);
    }
    if clear != assets.clear
        && let Some(mut mesh) = meshes.get_mut(&assets.mesh)
    {
        mesh.insert_attribute(Mesh::ATTRIBUTE_COLOR, colours(&clear));
        assets.clear = clear;
    }
}

/// The mist drifts with the swell, lifts when the match is over, and gives way to the heat map.
fn drift(
    stage: Res<Stage>,
    assets: Res<MistAssets>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut visibility: Single<&mut Visibility, With<Mist>>,
) {
    let lifted = stage.ending().map_or(0.0, |ending| stage.progress(ending.at, LIFTING).unwrap_or(1.0));
    let is_shown = lifted < 1.0 && stage.graded.is_none();
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    let wanted = (
        hex(0xA9C2D8).with_alpha(0.36 * (1.0 - lifted)),
        Affine2::from_translation(vec2(-0.012, 0.003) * stage.sea_time()),
    );
    if materials.get(&assets.material).is_some_and(|shown| (shown.color, shown.uv_transform) != wanted)
        && let Some(mut material) = materials.get_mut(&assets.material)
    {
        (material.color, material.uv_transform) = wanted;
    }
}
