//! Shots coming down: splashes, blasts, the bubbles of a sinking, and the fireworks of a victory.
//!
//! Each effect is drawn for a `progress` that runs from 0 to 1. Its sizes are in sectors.
//!
//! A [`Brush`] adds shapes to the frame: `dab` one that is as wide as it is high, `stretch` one of any size, `turned`
//! one at an angle, and `burst` specks that fly apart.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::space::{board_space, centre};
use crate::Millis;
use crate::battle::{Outcome, Sector, Sectors, Side};
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::particles::{Brush, Burst, Particles, scatter};
use crate::game::stage::AFTERMATH;
use crate::game::theme::{self, for_sprite, hex};
use crate::game::{Layout, Stage};

/// Only this many of the latest shots are drawn. Older ones have settled, or are hidden by the newer.
const LATEST_SHOTS: usize = 12;
/// How long a splash or a blast lasts.
const IMPACT_TIME: Millis = 750;

const ROCKETS: u64 = 10;
/// The time from a victory to its first rocket, and from each rocket to the next.
const FIRST_ROCKET_DELAY: Millis = 500;
const ROCKET_INTERVAL: Millis = 240;
const FIREWORK_TIME: Millis = 1100;

const FOAM: u32 = 0xE4F2F9;
const SMOKE: u32 = 0x24232A;
const FIRELIGHT: u32 = 0xFFB14A;
const FIRE: u32 = 0xFFB640;
const SHOCK_WAVE: u32 = 0xFFE6B0;
const FLASH: u32 = 0xFFF6DC;
const SPARK: u32 = 0xFFD27A;
const ORANGE_ROCKET: u32 = 0xFFAF7B;

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    emit_impacts(&stage, &layout, &mut particles);
    emit_fireworks(&stage, &layout, &mut particles);
}

fn emit_impacts(stage: &Stage, layout: &Layout, particles: &mut Particles) {
    for (shot, answer) in stage.landed().rev().take(LATEST_SHOTS) {
        // `AFTERMATH` is how long a shot's effects last at most. A sinking takes all of it.
        let Some(sinking_progress) = stage.progress(answer.at, AFTERMATH) else { continue };
        let brush = &mut particles.brush(board_space(layout, stage, shot.by.other()));
        let at = centre(shot.target);
        let seed = shot.target.index() as u64;
        if let Some(progress) = stage.progress(answer.at, IMPACT_TIME) {
            if let Some(style) = ComboStyle::of_shot(shot) {
                afterglow(brush, at, progress, style);
            }
            if !answer.what.is_hit() {
                splash(brush, at, progress, seed);
            }
        }
        if answer.what.is_hit()
            && let Some(progress) = stage.hit_progress(answer.at, IMPACT_TIME)
        {
            blast(brush, at, progress, seed);
        }
        if shot.sank {
            bubbles(brush, wreck_at(stage, shot.by, shot.target), sinking_progress);
        }
    }
}

/// After a victory, rockets burst over each board in turn.
fn emit_fireworks(stage: &Stage, layout: &Layout, particles: &mut Particles) {
    let Some(victory) = stage.ending().filter(|ending| ending.what.outcome() == Outcome::Won) else { return };
    for (rocket, owner) in (0..ROCKETS).zip(Side::BOTH.into_iter().cycle()) {
        let bursts_at = victory.at + FIRST_ROCKET_DELAY + rocket * ROCKET_INTERVAL;
        if let Some(progress) = stage.progress(bursts_at, FIREWORK_TIME) {
            firework(&mut particles.brush(board_space(layout, stage, owner)), progress, rocket);
        }
    }
}

/// The sectors of the ship that `shooter` sank at `sector`.
fn wreck_at(stage: &Stage, shooter: Side, sector: Sector) -> Sectors {
    let chart = stage.chart(shooter);
    let mut hits_by_ship = chart.rules().ships().iter().map(|&ship| chart.hits(ship));
    hits_by_ship.find(|hits| hits.contains(sector)).unwrap_or_default()
}

/// Two ripples, a patch of foam, three jets of water that rise and fall, and their drops.
fn splash(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let foam = hex(FOAM);
    let remaining = 1.0 - progress;
    for reach in [1.9, 1.1] {
        brush.dab(Shape::Ripple, at, 0.3 + reach * progress.sqrt(), foam.with_alpha(0.7 * remaining * remaining));
    }
    brush.dab(Shape::Puff, at, 0.8 + 0.7 * progress, foam.with_alpha(0.6 * remaining));

    let tallest = 1.9 * (progress.powf(0.6) * PI).sin();
    for (lean, share) in [(0.35, 0.6), (-0.3, 0.7), (0.0, 1.0)] {
        let height = tallest * share;
        let middle = at + Vec2::from_angle(lean).perp() * height * 0.42;
        brush.turned(Shape::Flame, middle, vec2(0.6, height), lean, foam.with_alpha(0.9 * remaining));
    }
    let drops = Burst { shape: Shape::Disc, count: 8, reach: 0.7, size: 0.1, fall: 0.9, colour: foam };
    brush.burst(drops, at + Vec2::Y * 0.7 * progress.sqrt(), progress, seed);
}

fn blast(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let remaining = 1.0 - progress;
    let colour = hex(SMOKE).with_alpha(0.8);
    let smoke = Burst { shape: Shape::Puff, count: 5, reach: 0.7, size: 1.3, fall: -0.8, colour };
    brush.burst(smoke, at, progress, seed);

    brush.dab(Shape::Glow, at, 2.8 + 1.5 * progress, hex(FIRELIGHT).with_alpha(remaining * remaining));
    let fire = Burst { shape: Shape::Puff, count: 5, reach: 0.5, size: 1.1 * remaining, fall: -0.4, colour: hex(FIRE) };
    brush.burst(fire, at, progress, seed + 2);

    brush.dab(Shape::Ripple, at, 0.8 + 2.8 * progress.sqrt(), hex(SHOCK_WAVE).with_alpha(0.6 * remaining.powi(3)));
    // The flash is over in the first quarter.
    let flash_size = 2.2 * (1.0 - 4.0 * progress).max(0.0);
    brush.turned(Shape::Flash, at, Vec2::splat(flash_size), seed as f32, hex(FLASH));

    let sparks = Burst { shape: Shape::Disc, count: 12, reach: 1.7, size: 0.11, fall: 0.5, colour: hex(SPARK) };
    brush.burst(sparks, at, progress, seed + 1);
}

/// The light that a weapon or a combo leaves on each sector that it reached.
fn afterglow(brush: &mut Brush, at: Vec2, progress: f32, style: ComboStyle) {
    let colour = for_sprite(style.colour()).with_alpha((1.0 - progress).powi(2));
    match style {
        ComboStyle::Hadouken => brush.stretch(Shape::Glow, at, vec2(3.0, 1.6 - progress), colour),
        ComboStyle::Wake | ComboStyle::Scan => brush.dab(Shape::Ripple, at, 1.0 + 1.5 * progress, colour),
        ComboStyle::Smoke => brush.dab(Shape::Puff, at, 1.0 + progress, colour),
        ComboStyle::Shoryuken | ComboStyle::Plume => {
            let height = 1.0 + 2.2 * progress.sqrt();
            brush.stretch(Shape::Flame, at + Vec2::Y * height * 0.36, vec2(1.5, height), colour);
        }
        ComboStyle::Tatsumaki => brush.turned(Shape::Swirl, at, Vec2::splat(1.1 + progress), -9.0 * progress, colour),
        ComboStyle::Cannon | ComboStyle::Own => {
            brush.turned(Shape::Flash, at, Vec2::splat(1.5 + 2.0 * progress), 2.0 * progress, colour)
        }
    }
}

/// Foam and bubbles over each sector of a ship that is going down.
fn bubbles(brush: &mut Brush, wreck: Sectors, progress: f32) {
    let foam = hex(FOAM);
    for sector in wreck.iter() {
        let at = centre(sector);
        brush.dab(Shape::Puff, at, 1.0 + 0.8 * progress, foam.with_alpha(0.5 * (progress * PI).sin()));
        let bubbles = Burst { shape: Shape::Ripple, count: 5, reach: 0.75, size: 0.2, fall: -0.2, colour: foam };
        brush.burst(bubbles, at, progress, sector.index() as u64);
    }
}

/// The burst of the rocket of this number, somewhere over the middle of a board.
fn firework(brush: &mut Brush, progress: f32, rocket: u64) {
    let at = vec2(1.5, 2.5) + vec2(scatter(rocket), scatter(rocket + 50)) * 6.0;
    let colours = [for_sprite(theme::ACCENT), for_sprite(theme::TEXT), hex(ORANGE_ROCKET)];
    let colour = colours[rocket as usize % colours.len()];
    brush.dab(Shape::Glow, at, 4.0, colour.with_alpha(0.5 * (1.0 - progress).powi(4)));
    let sparks = Burst { shape: Shape::Disc, count: 26, reach: 2.6, size: 0.14, fall: 0.9, colour };
    brush.burst(sparks, at, progress, rocket);
}
