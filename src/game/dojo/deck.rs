//! The backdrop: a sunset, the sea, the rail and the planks.

use bevy::prelude::*;

use super::{Deck, DrawDeck, space};
use crate::game::Layout;
use crate::game::art::{Art, Shape, paint};
use crate::game::particles::scatter;
use crate::game::theme::hex;

/// The width of a strip that runs right across the picture, until [`fit`] has measured that.
const FAR: f32 = 6000.0;
const HORIZON: f32 = 94.0;
const EDGE: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, fit.in_set(DrawDeck));
}

#[derive(Component)]
struct Strip;

/// Keeps the strips from being painted under the panels, where nobody would see them.
fn fit(layout: Res<Layout>, strips: Query<&mut Transform, With<Strip>>) {
    let in_view = layout.deck.width() / space(&layout).scale.x.max(0.01);
    for strip in strips {
        strip.map_unchanged(|strip| &mut strip.scale.x).set_if_neq(in_view / FAR);
    }
}

fn spawn(added: On<Add, Deck>, mut commands: Commands, mut images: ResMut<Assets<Image>>, art: Res<Art>) {
    let mut depth = 0.0;
    let mut put = |sprite: Sprite, at: Vec2| {
        depth += 0.01;
        let is_strip = sprite.custom_size.is_some_and(|size| size.x == FAR);
        commands
            .spawn((sprite, Transform::from_translation(at.extend(depth)), ChildOf(added.entity)))
            .insert_if(Strip, || is_strip);
    };
    let block = |colour: Color, width: f32, height: f32| Sprite::from_color(colour, vec2(width, height));

    let dusk = [(0.0, 0x0B1622), (0.4, 0x152A40), (0.72, 0x2F4A66), (0.86, 0x5A5F6E), (1.0, 0xC98B5A)];
    let image = images.add(paint(vec2(1.0, 256.0), 1.0, |canvas| canvas.gradient(&dusk.map(|(at, it)| (at, hex(it))))));
    put(Sprite { image, custom_size: Some(vec2(FAR, 480.0)), ..default() }, vec2(0.0, HORIZON + 240.0));
    for star in 0..60 {
        let at = vec2(scatter(star) * 1400.0 - 700.0, 270.0 + scatter(star + 100) * 520.0);
        put(art.sprite(Shape::Disc, Vec2::splat(1.5 + scatter(star + 200) * 1.5), Color::WHITE.with_alpha(0.4)), at);
    }
    put(art.sprite(Shape::Glow, Vec2::splat(300.0), hex(0xFFC877).with_alpha(0.3)), vec2(270.0, HORIZON));
    put(art.sprite(Shape::Disc, Vec2::splat(96.0), hex(0xF4C87C)), vec2(270.0, HORIZON + 2.0));

    let outline = [
        (-58, -14),
        (52, -14),
        (62, -3),
        (24, -3),
        (22, 2),
        (10, 2),
        (8, 8),
        (1, 8),
        (0, 18),
        (-2, 8),
        (-10, 8),
        (-12, 3),
        (-24, 3),
        (-26, -4),
        (-61, -4),
    ];
    let far_ship = paint(vec2(128.0, 40.0), 3.0, |canvas| {
        canvas.polygon(&outline.map(|(x, y)| ivec2(x, y).as_vec2()), hex(0x22364B))
    });
    put(
        Sprite { image: images.add(far_ship), custom_size: Some(vec2(128.0, 40.0)), ..default() },
        vec2(-290.0, HORIZON + 13.0),
    );

    put(block(hex(0x123A56), FAR, HORIZON - EDGE), vec2(0.0, (HORIZON + EDGE) / 2.0));
    for ripple in 0..8u8 {
        let (shift, fade) = (scatter(ripple.into()) * 24.0 - 12.0, 1.0 - f32::from(ripple) / 9.0);
        put(
            block(hex(0xF4C87C).with_alpha(0.3 * fade), 40.0 + 70.0 * fade, 2.0),
            vec2(270.0 + shift, HORIZON - 5.0 - f32::from(ripple) * 6.5),
        );
    }
    let steel = hex(0x8194A3);
    for height in [60.0, 84.0] {
        put(block(steel, FAR, 3.5), vec2(0.0, height));
    }
    for post in -16..=16i8 {
        put(block(steel, 4.5, 50.0), vec2(f32::from(post) * 84.0 + 20.0, EDGE + 25.0));
    }
    put(block(hex(0x5C4735), FAR, 80.0), vec2(0.0, EDGE - 40.0));
    for (height, shift) in [(22.0, 0.0), (4.0, 110.0), (-18.0, 40.0)] {
        put(block(hex(0x463527), FAR, 2.0), vec2(0.0, height));
        for joint in -6..=6i8 {
            put(block(hex(0x4E3B2C), 2.0, 16.0), vec2(f32::from(joint) * 230.0 + shift, height - 9.0));
        }
    }
}
