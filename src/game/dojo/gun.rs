//! The gun on each bow, which that side's plain shots leave from.

use bevy::prelude::*;

use super::space::{Deck, DrawDeck, in_world};
use crate::battle::Side;
use crate::game::art::{Canvas, paint};
use crate::game::navigation::Scenery;
use crate::game::theme::hex;
use crate::game::{Layout, Stage};

/// Where the barrel turns, its length, and how steeply it points.
const PIVOT: Vec2 = Vec2::new(196.0, 30.0);
const BARREL: f32 = 128.0;
const ELEVATION: f32 = 0.5;
/// How far a shot drives the barrel back, and how long it takes to return.
const KICK: f32 = 30.0;
const RECOIL: crate::Millis = 450;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, recoil.in_set(DrawDeck));
}

#[derive(Component)]
struct Barrel(Side);

/// The mouth of the gun, in the world.
pub fn muzzle(layout: &Layout, side: Side) -> Vec2 {
    in_world(layout, side, PIVOT + Vec2::from_angle(ELEVATION) * BARREL)
}

fn spawn(
    added: On<Add, Deck>,
    decks: Query<&Deck>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    if let Deck { scenery: Scenery::Boards, side } = *decks.get(added.entity)? {
        let mut sprite = |size: Vec2, draw: fn(&mut Canvas)| Sprite {
            image: images.add(paint(size, 2.0, draw)),
            ..Sprite::sized(size)
        };
        let barrel = (Barrel(side), sprite(vec2(2.0 * BARREL + 20.0, 32.0), draw_barrel));
        let turret = (sprite(vec2(170.0, 120.0), draw_turret), Transform::from_translation(PIVOT.extend(3.0)));
        commands.entity(added.entity).with_child(barrel).with_child(turret);
    }
    Ok(())
}

fn draw_barrel(canvas: &mut Canvas) {
    for (from, to, width) in [(0.0, BARREL, 6.5), (0.0, 72.0, 10.0), (BARREL - 12.0, BARREL, 9.0)] {
        let tube = [vec2(from, width), vec2(to, width), vec2(to, -width), vec2(from, -width)];
        canvas.shaded(&tube, [(width, hex(0xCDC4B6)), (-width, hex(0x364250))]);
    }
}

fn draw_turret(canvas: &mut Canvas) {
    let outline = |points: &[(i32, i32)]| points.iter().map(|&(x, y)| ivec2(x, y).as_vec2()).collect::<Vec<Vec2>>();
    canvas.line(&[vec2(-62.0, -44.0), vec2(44.0, -44.0)], 20.0, Color::BLACK.with_alpha(0.35));
    canvas.line(&[vec2(-52.0, -36.0), vec2(32.0, -36.0)], 16.0, hex(0x2D3744));
    let shield = outline(&[(-70, -30), (-66, 14), (-52, 26), (14, 26), (46, -4), (48, -30)]);
    canvas.shaded(&shield, [(26.0, hex(0xB3AFA8)), (-30.0, hex(0x4A5766))]);
    canvas.line(&shield[1..5], 2.5, hex(0xF0D2AC));
    canvas.line(&[vec2(-46.0, 6.0), vec2(-24.0, 6.0)], 6.0, hex(0x2D3744));
    for rivet in 0..7u8 {
        canvas.disc(vec2(-58.0 + 16.0 * f32::from(rivet), -21.0), 2.0, hex(0x2D3744));
    }
}

fn recoil(stage: Res<Stage>, barrels: Query<(&Barrel, &mut Transform)>) {
    for (&Barrel(side), mut transform) in barrels {
        let back = recoiled(&stage, side).map_or(0.0, |progress| KICK * (1.0 - progress).powi(2));
        let place = PIVOT - Vec2::from_angle(ELEVATION) * back;
        transform
            .set_if_neq(Transform::from_translation(place.extend(2.0)).with_rotation(Quat::from_rotation_z(ELEVATION)));
    }
}

/// How far this side's barrel has come back to its place, while it is on its way.
fn recoiled(stage: &Stage, side: Side) -> Option<f32> {
    let (shot, flight) = stage.flown().rfind(|(shot, flight)| shot.by == side && flight.leaves <= stage.now)?;
    if shot.part_of.weapon().is_some() {
        return None;
    }
    stage.progress(flight.leaves, RECOIL)
}
