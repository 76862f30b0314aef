//! Short-lived sprites: shells, spray, sparks and smoke.
//!
//! Nothing here is simulated. Each frame lists the particles for its moment, and a pool of entities
//! shows them, so seeking and exporting get the same picture as playing.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Step;
use super::art::{Art, Shape};

/// More than this many at once add nothing that the eye can see.
const LIMIT: usize = 500;
/// They lie over ships and the sailor, and under the markers.
const DEPTH: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Particles>()
        .configure_sets(PostUpdate, (Emit::Water, Emit::Deck, Emit::Air).chain().in_set(Step::Draw))
        .add_systems(PostUpdate, show.after(Emit::Air).in_set(Step::Draw));
}

/// The systems that add to [`Particles`], back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emit {
    Water,
    Deck,
    Air,
}

#[derive(Component)]
struct Particle;

/// This frame's particles, back to front.
#[derive(Resource, Default)]
pub struct Particles(Vec<(Shape, Color, Transform)>);

impl Particles {
    /// A brush that works in the units of this part of the scenery.
    pub fn brush(&mut self, space: Transform) -> Brush<'_> {
        Brush { particles: self, space }
    }
}

pub struct Brush<'a> {
    particles: &'a mut Particles,
    space: Transform,
}

/// Specks that fly out from a point, slow down and fade.
pub struct Burst {
    pub shape: Shape,
    pub count: u32,
    pub reach: f32,
    pub size: f32,
    /// How far they fall by the end. Negative for things that rise.
    pub fall: f32,
    pub colour: Color,
}

impl Brush<'_> {
    pub fn dab(&mut self, shape: Shape, at: Vec2, size: f32, colour: Color) {
        self.stretch(shape, at, Vec2::splat(size), colour);
    }

    pub fn stretch(&mut self, shape: Shape, at: Vec2, size: Vec2, colour: Color) {
        self.turned(shape, at, size, 0.0, colour);
    }

    pub fn turned(&mut self, shape: Shape, at: Vec2, size: Vec2, angle: f32, colour: Color) {
        let own =
            Transform { translation: at.extend(0.0), rotation: Quat::from_rotation_z(angle), scale: size.extend(1.0) };
        self.particles.0.push((shape, colour, self.space * own));
    }

    /// A shape drawn out from one point to another.
    pub fn streak(&mut self, shape: Shape, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.turned(shape, from.midpoint(to), vec2(from.distance(to) + width, width), (to - from).to_angle(), colour);
    }

    /// Where a point of the world is in this brush's units.
    pub fn local(&self, point: Vec2) -> Vec2 {
        (point - self.space.translation.xy()) / self.space.scale.x.max(f32::EPSILON)
    }

    /// A burst at `progress` from 0 to 1. The same `seed` gives the same scatter.
    pub fn burst(&mut self, burst: Burst, at: Vec2, progress: f32, seed: u64) {
        let out = 1.0 - (1.0 - progress).powi(3);
        for i in 0..burst.count {
            let [turn, far] = [0, 1].map(|salt| scatter(seed.wrapping_mul(131) + u64::from(i * 2 + salt)));
            let heading = Vec2::from_angle((i as f32 + turn) / burst.count as f32 * TAU);
            let place =
                at + heading * burst.reach * (0.45 + 0.55 * far) * out - Vec2::Y * burst.fall * progress.powi(2);
            let colour = burst.colour.with_alpha(burst.colour.alpha() * (1.0 - progress.powi(2)));
            self.dab(burst.shape, place, burst.size * (1.3 - 0.6 * far) * (1.0 - 0.5 * progress), colour);
        }
    }
}

/// A number from 0 to 1 that looks random but depends on `seed` alone.
pub fn scatter(seed: u64) -> f32 {
    use rand::{RngExt, SeedableRng};
    rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed).random()
}

fn show(
    mut commands: Commands,
    mut particles: ResMut<Particles>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Particle>>,
    art: Res<Art>,
) {
    let mut pool = pool.iter_mut();
    for (i, (shape, colour, mut place)) in particles.0.drain(..).take(LIMIT).enumerate() {
        place.translation.z = DEPTH + i as f32 * 0.01;
        let look = art.sprite(shape, Vec2::ONE, colour);
        match pool.next() {
            Some((mut sprite, mut transform, mut visibility)) => {
                (*sprite, *transform) = (look, place);
                visibility.set_if_neq(Visibility::Visible);
            }
            None => _ = commands.spawn((Particle, look, place)),
        }
    }
    for (_, _, mut visibility) in pool {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
