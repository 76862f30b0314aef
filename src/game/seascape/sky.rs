//! The sky: dusk, stars, clouds, the sun, and the opponent's ship on the horizon.
//!
//! Everything here is measured from the point where the sun, or that ship, meets the horizon.

use bevy::prelude::*;

use crate::game::art::{Canvas, Shape, ShapeAtlas, paint, paint_area, points, sprite_of_area};
use crate::game::navigation::Scenery;
use crate::game::particles::scatter;
use crate::game::theme::{self, for_sprite, hex};
use crate::game::visibility::shown_if;
use crate::game::{Layout, Step};

/// Behind the sea, which hides the lower half of the sun.
const SKY_DEPTH: f32 = -20.0;
const FAR_SHIP_DEPTH: f32 = -15.0;
/// Each sprite of the sky lies this much in front of the one before.
const DEPTH_STEP: f32 = 0.01;

/// The band of colour over the horizon. It is wider than any window, and above it the sky is the window's own colour.
const DUSK_SIZE: Vec2 = Vec2::new(12_000.0, 480.0);
/// Its colours, each with how far down the band it lies.
const DUSK_COLOURS: [(f32, u32); 5] =
    [(0.35, 0x14243E), (0.62, 0x2C3658), (0.8, 0x584668), (0.92, 0xA3626A), (1.0, 0xE89A62)];
const STARS: u64 = 50;
const STAR_FIELD: Rect = Rect { min: vec2(-1300.0, 230.0), max: vec2(700.0, 690.0) };
const CLOUDS: u64 = 16;
const CLOUD_SPACING: f32 = 230.0;
/// Where the row of clouds starts, to the left of the sun.
const FIRST_CLOUD: f32 = -1500.0;

const SUN: u32 = 0xFFDD96;
const SUN_GLOW: u32 = 0xFFC070;
const LOW_CLOUD: u32 = 0xF6B489;
const HIGH_CLOUD: u32 = 0x8A6584;
const FAR_SHIP: u32 = 0x1C2238;
const FAR_SHIP_AREA: Rect = Rect { min: vec2(-96.0, -6.0), max: vec2(96.0, 54.0) };

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (spawn_sky, spawn_far_ship)).add_systems(PostUpdate, follow_layout.in_set(Step::Draw));
}

/// Something whose origin is on the horizon.
#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
enum OnHorizon {
    Sky,
    FarShip,
}

/// A sprite of the sky, and where its middle is.
type Piece = (Sprite, Vec2);

fn spawn_sky(mut commands: Commands, mut images: ResMut<Assets<Image>>, shapes: Res<ShapeAtlas>) {
    let mut back_to_front = vec![dusk(&mut images)];
    back_to_front.extend((0..STARS).map(|number| star(&shapes, number)));
    back_to_front.extend(sun(&shapes));
    back_to_front.extend((0..CLOUDS).map(|number| cloud(&shapes, number)));
    commands.spawn(OnHorizon::Sky).with_children(|sky| {
        for (layer, (sprite, at)) in back_to_front.into_iter().enumerate() {
            sky.spawn((sprite, Transform::from_translation(at.extend(layer as f32 * DEPTH_STEP))));
        }
    });
}

fn dusk(images: &mut Assets<Image>) -> Piece {
    let mut stops = vec![(0.0, for_sprite(theme::BACKGROUND))];
    stops.extend(DUSK_COLOURS.map(|(at, colour)| (at, hex(colour))));
    let column = images.add(paint(vec2(1.0, 1024.0), 1.0, |canvas| canvas.gradient(&stops)));
    (Sprite { image: column, ..Sprite::sized(DUSK_SIZE) }, vec2(0.0, DUSK_SIZE.y / 2.0))
}

/// `scatter` gives a fixed random number from 0 to 1 for each seed. The hundreds that are added here and in [`cloud`]
/// give each property seeds of its own.
fn star(shapes: &ShapeAtlas, number: u64) -> Piece {
    let at = STAR_FIELD.min + vec2(scatter(number), scatter(number + 100)) * STAR_FIELD.size();
    let size = 1.5 + scatter(number + 200) * 1.5;
    (shapes.sprite(Shape::Disc, Vec2::splat(size), Color::WHITE.with_alpha(0.45)), at)
}

fn sun(shapes: &ShapeAtlas) -> [Piece; 2] {
    let glow = shapes.sprite(Shape::Glow, vec2(620.0, 300.0), hex(SUN_GLOW).with_alpha(0.4));
    let disc = shapes.sprite(Shape::Disc, Vec2::splat(104.0), hex(SUN));
    [(glow, Vec2::ZERO), (disc, vec2(0.0, 6.0))]
}

/// A long, thin cloud. The higher ones are thicker, and catch less of the sun.
fn cloud(shapes: &ShapeAtlas, number: u64) -> Piece {
    let drift = scatter(number + 300);
    let height = scatter(number + 400);
    let length = scatter(number + 500);
    let at = vec2(FIRST_CLOUD + (number as f32 + drift) * CLOUD_SPACING, 26.0 + height * 120.0);
    let size = vec2(260.0 + length * 260.0, 14.0 + height * 22.0);
    let colour = hex(LOW_CLOUD).mix(&hex(HIGH_CLOUD), height).with_alpha(0.3);
    (shapes.sprite(Shape::Puff, size, colour), at)
}

fn spawn_far_ship(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let image = images.add(paint_area(FAR_SHIP_AREA, 2.0, draw_far_ship));
    commands.spawn((OnHorizon::FarShip, sprite_of_area(image, FAR_SHIP_AREA)));
}

fn draw_far_ship(canvas: &mut Canvas) {
    let colour = hex(FAR_SHIP);
    let hull = points(&[(-40, 10), (-92, 13), (-80, -2), (86, -2), (90, 9), (44, 9)]);
    let funnel = points(&[(42, 17), (28, 17), (27, 29), (17, 29), (15, 19)]);
    let bridge = points(&[(6, 19), (4, 33), (-4, 35), (-12, 33), (-14, 24), (-24, 23), (-26, 16), (-38, 16)]);
    canvas.polygon(&[hull, funnel, bridge].concat(), colour);
    // The mast and its yard.
    canvas.line(&points(&[(-4, 30), (-4, 48)]), 1.6, colour);
    canvas.line(&points(&[(-11, 41), (3, 41)]), 1.2, colour);
    // A turret and its barrel at each end.
    canvas.line(&points(&[(-56, 14), (-48, 14)]), 7.0, colour);
    canvas.line(&points(&[(-56, 16), (-73, 22)]), 2.0, colour);
    canvas.line(&points(&[(56, 12), (64, 12)]), 7.0, colour);
    canvas.line(&points(&[(64, 14), (79, 18)]), 2.0, colour);
}

fn follow_layout(
    layout: Res<Layout>,
    scenery: Option<Res<State<Scenery>>>,
    things: Query<(&OnHorizon, &mut Transform, &mut Visibility)>,
) {
    for (thing, mut transform, mut visibility) in things {
        let (across, depth) = match thing {
            OnHorizon::Sky => (Some(layout.sun), SKY_DEPTH),
            OnHorizon::FarShip => (layout.far_ship, FAR_SHIP_DEPTH),
        };
        visibility.set_if_neq(shown_if(scenery.is_some() && across.is_some()));
        let Some(across) = across else { continue };
        let scale = Vec2::splat(layout.sky_scale).extend(1.0);
        transform.set_if_neq(Transform::from_translation(layout.on_horizon(across).extend(depth)).with_scale(scale));
    }
}
