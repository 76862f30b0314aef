//! The sky: dusk, stars, clouds, the sun, and the opponent's ship on the horizon.

use bevy::prelude::*;

use crate::game::art::{Art, Canvas, Shape, paint};
use crate::game::navigation::Scenery;
use crate::game::particles::scatter;
use crate::game::theme::{self, hex, tint};
use crate::game::{Layout, Step};

/// Behind the sea, which hides the lower half of the sun.
const DEPTH: f32 = -20.0;
/// More than any window shows.
const WIDTH: f32 = 12_000.0;
/// Above this the sky is the window's own colour.
const DUSK: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(PostUpdate, follow.in_set(Step::Draw));
}

/// Something whose origin is on the horizon.
#[derive(Component)]
enum OnHorizon {
    Sky,
    FarShip,
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>, art: Res<Art>) {
    let stops = [(0.35, 0x14243E), (0.62, 0x2C3658), (0.8, 0x584668), (0.92, 0xA3626A), (1.0, 0xE89A62)];
    let stops = [&[(0.0, tint(theme::BACKGROUND))][..], &stops.map(|(at, digits)| (at, hex(digits)))].concat();
    let dusk = images.add(paint(vec2(1.0, 1024.0), 1.0, |canvas| canvas.gradient(&stops)));
    let mut pieces = vec![(Sprite { image: dusk, ..Sprite::sized(vec2(WIDTH, DUSK)) }, vec2(0.0, DUSK / 2.0))];
    for star in 0..50 {
        let at = vec2(scatter(star) * 2000.0 - 1300.0, 230.0 + scatter(star + 100) * 460.0);
        pieces.push((
            art.sprite(Shape::Disc, Vec2::splat(1.5 + scatter(star + 200) * 1.5), Color::WHITE.with_alpha(0.45)),
            at,
        ));
    }
    pieces.push((art.sprite(Shape::Glow, vec2(620.0, 300.0), hex(0xFFC070).with_alpha(0.4)), Vec2::ZERO));
    pieces.push((art.sprite(Shape::Disc, Vec2::splat(104.0), hex(0xFFDD96)), vec2(0.0, 6.0)));
    for cloud in 0..16 {
        let [across, height, length] = [300, 400, 500].map(|salt| scatter(cloud + salt));
        let at = vec2((cloud as f32 + across) * 230.0 - 1500.0, 26.0 + height * 120.0);
        let colour = hex(0xF6B489).mix(&hex(0x8A6584), height).with_alpha(0.3);
        pieces.push((art.sprite(Shape::Puff, vec2(260.0 + length * 260.0, 14.0 + height * 22.0), colour), at));
    }
    commands.spawn((OnHorizon::Sky, Transform::default(), Visibility::Hidden)).with_children(|sky| {
        for (layer, (sprite, at)) in pieces.into_iter().enumerate() {
            sky.spawn((sprite, Transform::from_translation(at.extend(layer as f32 * 0.01))));
        }
    });

    let size = vec2(200.0, 100.0);
    let far_ship = Sprite { image: images.add(paint(size, 2.0, draw_far_ship)), ..Sprite::sized(size) };
    commands.spawn((
        OnHorizon::FarShip,
        Transform::default(),
        Visibility::Hidden,
        children![(far_ship, Transform::from_xyz(0.0, 0.0, 5.0))],
    ));
}

fn draw_far_ship(canvas: &mut Canvas) {
    let hull = [(-40, 10), (-92, 13), (-80, -2), (86, -2), (90, 9), (44, 9)];
    let works = [
        (42, 17),
        (28, 17),
        (27, 29),
        (17, 29),
        (15, 19),
        (6, 19),
        (4, 33),
        (-4, 35),
        (-12, 33),
        (-14, 24),
        (-24, 23),
        (-26, 16),
        (-38, 16),
    ];
    let outline: Vec<Vec2> = hull.into_iter().chain(works).map(|(x, y)| ivec2(x, y).as_vec2()).collect();
    let colour = hex(0x1C2238);
    canvas.polygon(&outline, colour);
    for (from, to, width) in [
        ((-4, 30), (-4, 48), 1.6),
        ((-11, 41), (3, 41), 1.2),
        ((-56, 14), (-48, 14), 7.0),
        ((-56, 16), (-73, 22), 2.0),
        ((56, 12), (64, 12), 7.0),
        ((64, 14), (79, 18), 2.0),
    ] {
        canvas.line(&[from, to].map(|(x, y)| ivec2(x, y).as_vec2()), width, colour);
    }
}

fn follow(
    layout: Res<Layout>,
    scenery: Option<Res<State<Scenery>>>,
    things: Query<(&OnHorizon, &mut Transform, &mut Visibility)>,
) {
    for (thing, mut transform, mut visibility) in things {
        let across = match thing {
            OnHorizon::Sky => Some(layout.sun),
            OnHorizon::FarShip => layout.far_ship,
        };
        let is_shown = scenery.is_some() && across.is_some();
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        let Some(across) = across else { continue };
        let scale = Vec2::splat(layout.sky_scale).extend(1.0);
        transform.set_if_neq(Transform::from_translation(layout.on_horizon(across).extend(DEPTH)).with_scale(scale));
    }
}
