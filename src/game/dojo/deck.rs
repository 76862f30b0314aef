//! The backdrop: a sunset, the sea, the rail and the planks.

use bevy::prelude::*;

use super::space::Deck;
use crate::game::art::{Art, Shape, paint};
use crate::game::particles::scatter;
use crate::game::theme::hex;

/// More than any window shows.
const FAR: f32 = 6000.0;
const HORIZON: f32 = 94.0;
const EDGE: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn);
}

fn spawn(added: On<Add, Deck>, mut commands: Commands, mut images: ResMut<Assets<Image>>, art: Res<Art>) {
    let pieces = sky(&mut images, &art).into_iter().chain(sea()).chain(ship());
    for (layer, (sprite, at)) in pieces.enumerate() {
        commands.spawn((sprite, Transform::from_translation(at.extend(layer as f32 * 0.01)), ChildOf(added.entity)));
    }
}

fn block(colour: Color, width: f32, height: f32) -> Sprite {
    Sprite::from_color(colour, vec2(width, height))
}

fn sky(images: &mut Assets<Image>, art: &Art) -> Vec<(Sprite, Vec2)> {
    let mut picture =
        |image: Image, size: Vec2| Sprite { image: images.add(image), custom_size: Some(size), ..default() };
    let stops = [(0.0, 0x0B1622), (0.4, 0x152A40), (0.72, 0x2F4A66), (0.86, 0x5A5F6E), (1.0, 0xC98B5A)];
    let dusk = paint(vec2(1.0, 2048.0), 1.0, |canvas| canvas.gradient(&stops.map(|(at, it)| (at, hex(it)))));
    let dusk = picture(dusk, vec2(FAR, 480.0));

    let hull = [(-26, -4), (-61, -4), (-58, -14), (52, -14), (62, -3), (24, -3)];
    let tower = [(22, 2), (10, 2), (8, 8), (1, 8), (0, 18), (-2, 8), (-10, 8), (-12, 3), (-24, 3)];
    let outline: Vec<Vec2> = hull.into_iter().chain(tower).map(|(x, y)| ivec2(x, y).as_vec2()).collect();
    let size = vec2(128.0, 40.0);
    let far_ship = picture(paint(size, 3.0, |canvas| canvas.polygon(&outline, hex(0x22364B))), size);

    let night = block(hex(stops[0].1), FAR, FAR);
    let mut pieces = vec![(dusk, vec2(0.0, HORIZON + 240.0)), (night, vec2(0.0, HORIZON + 480.0 + FAR / 2.0))];
    pieces.extend((0..60).map(|star| {
        let at = vec2(scatter(star) * 1400.0 - 700.0, 270.0 + scatter(star + 100) * 520.0);
        (art.sprite(Shape::Disc, Vec2::splat(1.5 + scatter(star + 200) * 1.5), Color::WHITE.with_alpha(0.4)), at)
    }));
    pieces.extend([
        (art.sprite(Shape::Glow, Vec2::splat(300.0), hex(0xFFC877).with_alpha(0.3)), vec2(270.0, HORIZON)),
        (art.sprite(Shape::Disc, Vec2::splat(96.0), hex(0xF4C87C)), vec2(270.0, HORIZON + 2.0)),
        (far_ship, vec2(-290.0, HORIZON + 13.0)),
    ]);
    pieces
}

fn sea() -> impl Iterator<Item = (Sprite, Vec2)> {
    let water = (block(hex(0x123A56), FAR, HORIZON - EDGE), vec2(0.0, (HORIZON + EDGE) / 2.0));
    let ripples = (0..8u8).map(|ripple| {
        let (shift, fade) = (scatter(ripple.into()) * 24.0 - 12.0, 1.0 - f32::from(ripple) / 9.0);
        let at = vec2(270.0 + shift, HORIZON - 5.0 - f32::from(ripple) * 6.5);
        (block(hex(0xF4C87C).with_alpha(0.3 * fade), 40.0 + 70.0 * fade, 2.0), at)
    });
    std::iter::once(water).chain(ripples)
}

/// The rail and the planks.
fn ship() -> Vec<(Sprite, Vec2)> {
    let steel = hex(0x8194A3);
    let mut pieces = Vec::from([60.0, 84.0].map(|height| (block(steel, FAR, 3.5), vec2(0.0, height))));
    pieces.extend((-16..=16i8).map(|post| (block(steel, 4.5, 50.0), vec2(f32::from(post) * 84.0 + 20.0, EDGE + 25.0))));
    pieces.push((block(hex(0x5C4735), FAR, 80.0), vec2(0.0, EDGE - 40.0)));
    for (height, shift) in [(22.0, 0.0), (4.0, 110.0), (-18.0, 40.0)] {
        pieces.push((block(hex(0x463527), FAR, 2.0), vec2(0.0, height)));
        let joint = |joint: i8| (block(hex(0x4E3B2C), 2.0, 16.0), vec2(f32::from(joint) * 230.0 + shift, height - 9.0));
        pieces.extend((-6..=6).map(joint));
    }
    pieces
}
