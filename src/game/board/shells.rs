//! Shots on their way: the flash of the gun, a shell's arc, and each weapon's own motion.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::space::{centre, space};
use crate::battle::Side;
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::particles::{Brush, Burst, Particles};
use crate::game::theme::{hex, tint};
use crate::game::{Layout, Stage, dojo};

/// No more shots than these are ever in the air.
const IN_THE_AIR: usize = 20;
const FLASHING: crate::Millis = 420;
/// Where the gun is on the ship on the horizon.
const FAR_GUN: Vec2 = Vec2::new(-70.0, 22.0);

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    for (shot, flight) in stage.flown().rev().take(IN_THE_AIR) {
        let brush = &mut particles.brush(space(&layout, &stage, shot.by.other()));
        let style = ComboStyle::of_shot(shot);
        let gun = brush.local(match layout.far_ship {
            Some(far_ship) if shot.by == Side::Opponent => layout.on_horizon(far_ship) + FAR_GUN * layout.sky_scale,
            _ if style.is_some() => dojo::hands(&layout, &stage, shot.by, flight.leaves),
            _ => dojo::muzzle(&layout, shot.by),
        });
        if let Some(progress) = stage.progress(flight.leaves, FLASHING).filter(|_| flight.from.is_none()) {
            flash(brush, gun, progress, shot.fired_at);
        }
        let Some(progress) = flight.progress(stage.now) else { continue };
        let (from, to) = (flight.from.map_or(gun, centre), centre(shot.target));
        let lift = if flight.from.is_none() { from.distance(to) } else { 0.0 };
        let path = |bend: Vec2| move |t: f32| from.lerp(to, t) + bend * lift * (t * PI).sin();
        match style {
            None => shell(brush, path(vec2(0.0, 0.2)), progress, hex(0xFFE2A8), 0.2),
            Some(style @ ComboStyle::Own) => shell(brush, path(vec2(0.0, 0.3)), progress, tint(style.colour()), 0.4),
            // It dips, to come up into its first sector from below.
            Some(ComboStyle::Shoryuken) => rising_flame(brush, path(vec2(0.05, -0.12)), progress),
            Some(ComboStyle::Tatsumaki) => whirlwind(brush, path(vec2(0.0, 0.06))(progress), stage.now),
            Some(ComboStyle::Hadouken) => fireball(brush, path(vec2(-0.1, 0.1))(progress), stage.now),
        }
    }
}

fn flash(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let smoke = Burst {
        shape: Shape::Puff,
        count: 4,
        reach: 0.4,
        size: 0.7,
        fall: -0.4,
        colour: hex(0xC9C4C0).with_alpha(0.5),
    };
    brush.burst(smoke, at, progress, seed);
    let left = 1.0 - progress * 3.0;
    if left > 0.0 {
        brush.dab(Shape::Glow, at, 2.4, hex(0xFFC163).with_alpha(left));
        brush.dab(Shape::Flash, at, 1.2 * left, hex(0xFFF3CF));
    }
}

fn shell(brush: &mut Brush, path: impl Fn(f32) -> Vec2, progress: f32, colour: Color, size: f32) {
    for step in (0..8u8).rev() {
        let behind = f32::from(step) / 8.0;
        let [from, to] = [behind + 0.125, behind].map(|behind| path((progress - behind * 0.3).max(0.0)));
        brush.streak(Shape::Disc, from, to, size * (0.9 - 0.7 * behind), colour.with_alpha(0.55 * (1.0 - behind)));
    }
    // It looks larger at the top of its arc.
    let size = size * (1.0 + 0.6 * (progress * PI).sin());
    brush.dab(Shape::Glow, path(progress), size * 4.5, colour);
    brush.dab(Shape::Disc, path(progress), size, Color::WHITE);
}

fn rising_flame(brush: &mut Brush, path: impl Fn(f32) -> Vec2, progress: f32) {
    let (at, colour) = (path(progress), tint(ComboStyle::Shoryuken.colour()));
    let back = (path(progress - 0.05) - at).normalize_or(Vec2::NEG_Y);
    brush.dab(Shape::Glow, at, 3.2, colour.with_alpha(0.7));
    for (size, colour) in [(vec2(1.7, 2.8), colour), (vec2(1.1, 1.9), hex(0xFFD866)), (vec2(0.7, 1.1), Color::WHITE)] {
        brush.turned(Shape::Flame, at + back * size.y * 0.28, size, back.to_angle() - PI / 2.0, colour);
    }
}

fn whirlwind(brush: &mut Brush, at: Vec2, now: crate::Millis) {
    let (colour, angle) = (tint(ComboStyle::Tatsumaki.colour()), -((now % 240) as f32) / 240.0 * TAU);
    brush.dab(Shape::Glow, at, 3.2, colour.with_alpha(0.6));
    brush.turned(Shape::Swirl, at, Vec2::splat(2.2), angle, colour);
    brush.turned(Shape::Swirl, at, Vec2::splat(1.3), angle * 2.0, Color::WHITE);
}

fn fireball(brush: &mut Brush, at: Vec2, now: crate::Millis) {
    let (colour, pulse) = (tint(ComboStyle::Hadouken.colour()), (now as f32 / 25.0).sin());
    brush.dab(Shape::Glow, at, 3.4, colour.with_alpha(0.8));
    brush.turned(Shape::Flame, at - Vec2::X * 0.75, vec2(1.7, 2.7 + 0.2 * pulse), PI / 2.0, colour.with_alpha(0.8));
    brush.dab(Shape::Disc, at, 0.95, colour);
    brush.dab(Shape::Disc, at + Vec2::X * 0.08, 0.64 + 0.05 * pulse, Color::WHITE);
}
