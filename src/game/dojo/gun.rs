//! The gun on the bow of each side's ship. It fires the shots that are not a weapon's or a combo's.

use bevy::prelude::*;

use super::space::{Deck, DrawDeck, SpawnDecks, depth, in_world};
use crate::Millis;
use crate::battle::Side;
use crate::game::art::{Canvas, paint_area, points, sprite_of_area};
use crate::game::combo_style::ComboStyle;
use crate::game::navigation::Scenery;
use crate::game::theme::hex;
use crate::game::{Layout, Stage};

/// Where on deck the barrel turns. Both pictures have their origin there.
const PIVOT: Vec2 = Vec2::new(196.0, 30.0);
const BARREL_LENGTH: f32 = 128.0;
/// How steeply the barrel points, in radians.
const ELEVATION: f32 = 0.5;
/// How far a shot drives the barrel back, and how long it takes to return.
const RECOIL_DISTANCE: f32 = 30.0;
const RECOIL_TIME: Millis = 450;

const BARREL_AREA: Rect = Rect { min: vec2(-4.0, -14.0), max: vec2(BARREL_LENGTH + 4.0, 14.0) };
const TURRET_AREA: Rect = Rect { min: vec2(-76.0, -58.0), max: vec2(58.0, 32.0) };
/// Pixels of a picture for each unit of the deck.
const DENSITY: f32 = 2.0;
const IRON: u32 = 0x2D3744;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Boards), spawn.after(SpawnDecks)).add_systems(PostUpdate, recoil.in_set(DrawDeck));
}

#[derive(Component)]
struct Barrel(Side);

/// The mouth of this side's gun, in the world.
pub fn muzzle(layout: &Layout, side: Side) -> Vec2 {
    in_world(layout, side, PIVOT + Vec2::from_angle(ELEVATION) * BARREL_LENGTH)
}

fn spawn(mut commands: Commands, decks: Query<(Entity, &Deck)>, mut images: ResMut<Assets<Image>>) {
    let barrel = images.add(paint_area(BARREL_AREA, DENSITY, draw_barrel));
    let turret = images.add(paint_area(TURRET_AREA, DENSITY, draw_turret));
    for (deck, &Deck(side)) in decks {
        commands.spawn((Barrel(side), sprite_of_area(barrel.clone(), BARREL_AREA), ChildOf(deck)));
        let place = Transform::from_translation(PIVOT.extend(depth::TURRET));
        commands.spawn((sprite_of_area(turret.clone(), TURRET_AREA), place, ChildOf(deck)));
    }
}

/// A long tube, with a thicker one at its root and another at its mouth.
fn draw_barrel(canvas: &mut Canvas) {
    for (from, to, radius) in [(0.0, BARREL_LENGTH, 6.5), (0.0, 72.0, 10.0), (BARREL_LENGTH - 12.0, BARREL_LENGTH, 9.0)]
    {
        let tube = [vec2(from, radius), vec2(to, radius), vec2(to, -radius), vec2(from, -radius)];
        canvas.shaded(&tube, [(radius, hex(0xCDC4B6)), (-radius, hex(0x364250))]);
    }
}

fn draw_turret(canvas: &mut Canvas) {
    let shadow = [vec2(-62.0, -44.0), vec2(44.0, -44.0)];
    canvas.line(&shadow, 20.0, Color::BLACK.with_alpha(0.35));
    let base = [vec2(-52.0, -36.0), vec2(32.0, -36.0)];
    canvas.line(&base, 16.0, hex(IRON));
    let shield = points(&[(-70, -30), (-66, 14), (-52, 26), (14, 26), (46, -4), (48, -30)]);
    canvas.shaded(&shield, [(26.0, hex(0xB3AFA8)), (-30.0, hex(0x4A5766))]);
    let sunlit_edge = &shield[1..5];
    canvas.line(sunlit_edge, 2.5, hex(0xF0D2AC));
    let slit = [vec2(-46.0, 6.0), vec2(-24.0, 6.0)];
    canvas.line(&slit, 6.0, hex(IRON));
    for rivet in 0..7u8 {
        canvas.disc(vec2(-58.0 + 16.0 * f32::from(rivet), -21.0), 2.0, hex(IRON));
    }
}

fn recoil(stage: Res<Stage>, barrels: Query<(&Barrel, &mut Transform)>) {
    for (&Barrel(side), mut transform) in barrels {
        let driven_back = match recoil_progress(&stage, side) {
            Some(progress) => RECOIL_DISTANCE * (1.0 - progress).powi(2),
            None => 0.0,
        };
        let place = PIVOT - Vec2::from_angle(ELEVATION) * driven_back;
        let rotation = Quat::from_rotation_z(ELEVATION);
        transform.set_if_neq(Transform::from_translation(place.extend(depth::BARREL)).with_rotation(rotation));
    }
}

/// How far this side's barrel has come back to its place, while it is on its way. A weapon or a combo does not use the gun.
fn recoil_progress(stage: &Stage, side: Side) -> Option<f32> {
    let (shot, flight) = stage.last_to_leave(side)?;
    if ComboStyle::of_shot(shot).is_some() {
        return None;
    }
    stage.progress(flight.leaves, RECOIL_TIME)
}
