//! Short-lived sprites: shells, spray, sparks and smoke.
//!
//! Nothing here is simulated. Each frame lists the particles for its moment, and a pool of entities
//! shows them, so seeking and exporting get the same picture as playing.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Step;
use super::art::{Shape, ShapeAtlas};

/// More than this many at once add nothing that the eye can see.
const MOST_PARTICLES: usize = 500;
/// The `z` of the first particle: over the ships and the sailors, and under the markers of hits and misses. Each
/// further particle is one step higher.
const DEPTH: f32 = 50.0;
const DEPTH_STEP: f32 = 0.01;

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

struct Particle {
    shape: Shape,
    colour: Color,
    /// Its place, angle and size in the world.
    transform: Transform,
}

/// This frame's particles, back to front.
#[derive(Resource, Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    /// A brush that works in the units of a board or a deck. `space` takes those to the world.
    pub fn brush(&mut self, space: Transform) -> Brush<'_> {
        Brush { particles: self, space }
    }
}

/// Adds particles to the frame.
pub struct Brush<'a> {
    particles: &'a mut Particles,
    space: Transform,
}

/// Specks that fly out from a point, slow down and fade.
pub struct Burst {
    pub shape: Shape,
    pub count: u32,
    /// How far the fastest of them flies.
    pub reach: f32,
    pub size: f32,
    /// How far they fall by the end. Negative for things that rise.
    pub fall: f32,
    pub colour: Color,
}

impl Brush<'_> {
    /// An upright shape that is as wide as it is high.
    pub fn dab(&mut self, shape: Shape, at: Vec2, size: f32, colour: Color) {
        self.stretch(shape, at, Vec2::splat(size), colour);
    }

    /// An upright shape of any width and height.
    pub fn stretch(&mut self, shape: Shape, at: Vec2, size: Vec2, colour: Color) {
        self.turned(shape, at, size, 0.0, colour);
    }

    /// A shape that is turned anticlockwise by `angle` radians.
    pub fn turned(&mut self, shape: Shape, at: Vec2, size: Vec2, angle: f32, colour: Color) {
        let local =
            Transform { translation: at.extend(0.0), rotation: Quat::from_rotation_z(angle), scale: size.extend(1.0) };
        self.particles.0.push(Particle { shape, colour, transform: self.space * local });
    }

    /// A shape drawn out from one point to another.
    pub fn streak(&mut self, shape: Shape, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let size = vec2(from.distance(to) + width, width);
        self.turned(shape, from.midpoint(to), size, (to - from).to_angle(), colour);
    }

    /// Where a point of the world is in this brush's units.
    pub fn local(&self, point: Vec2) -> Vec2 {
        (point - self.space.translation.xy()) / self.space.scale.x.max(f32::EPSILON)
    }

    /// A burst at `progress` from 0 to 1. The same `seed` gives the same scatter.
    pub fn burst(&mut self, burst: Burst, at: Vec2, progress: f32, seed: u64) {
        /// Each speck uses two consecutive seeds. Bursts' seeds are this far apart, so that no two specks share one.
        const SEEDS_PER_BURST: u64 = 131;
        let spread = burst.reach * EaseFunction::CubicOut.sample_clamped(progress);
        let middle = at - Vec2::Y * burst.fall * progress.powi(2);
        let colour = burst.colour.with_alpha(burst.colour.alpha() * (1.0 - progress.powi(2)));
        for speck in 0..burst.count {
            let speck_seed = seed.wrapping_mul(SEEDS_PER_BURST).wrapping_add(u64::from(speck) * 2);
            // Each speck keeps to its own slice of the circle, and the faster ones are smaller.
            let turns = (speck as f32 + scatter(speck_seed)) / burst.count as f32;
            let speed = scatter(speck_seed.wrapping_add(1));
            let place = middle + Vec2::from_angle(turns * TAU) * spread * (0.45 + 0.55 * speed);
            let size = burst.size * (1.3 - 0.6 * speed) * (1.0 - 0.5 * progress);
            self.dab(burst.shape, place, size, colour);
        }
    }
}

/// A number from 0 to 1 that looks random but depends on `seed` alone.
pub fn scatter(seed: u64) -> f32 {
    Xoshiro256PlusPlus::seed_from_u64(seed).random()
}

/// An entity of the pool. It shows whichever particle it is handed in each frame.
#[derive(Component)]
struct Pooled;

/// Hands this frame's particles to the pool. It grows if it must, and what is left of it is hidden.
fn show(
    mut commands: Commands,
    mut particles: ResMut<Particles>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    shapes: Res<ShapeAtlas>,
) {
    let mut unused = pool.iter_mut();
    for (layer, particle) in particles.0.drain(..).take(MOST_PARTICLES).enumerate() {
        let picture = shapes.sprite(particle.shape, Vec2::ONE, particle.colour);
        let mut place = particle.transform;
        place.translation.z = DEPTH + layer as f32 * DEPTH_STEP;
        if let Some((mut sprite, mut transform, mut visibility)) = unused.next() {
            *sprite = picture;
            *transform = place;
            visibility.set_if_neq(Visibility::Visible);
        } else {
            commands.spawn((Pooled, picture, place));
        }
    }
    for (_, _, mut visibility) in unused {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
