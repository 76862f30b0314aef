//! Shots coming down: plumes, blasts, the bubbles of a sinking, and the fireworks of a victory.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::space::{centre, space};
use crate::battle::{Outcome, Sector, Sectors, Side};
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::particles::{Brush, Burst, Particles, scatter};
use crate::game::stage::AFTERMATH;
use crate::game::theme::{self, hex, tint};
use crate::game::{Layout, Stage};

/// Older landings than these have settled, or are hidden by the newer.
const UNSETTLED: usize = 12;
const SPLASHING: crate::Millis = 750;
const FOAM: u32 = 0xE4F2F9;

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    let spaces = Side::BOTH.map(|owner| space(&layout, &stage, owner));
    for (shot, answer) in stage.landed().rev().take(UNSETTLED) {
        let brush = &mut particles.brush(spaces[shot.by.other() as usize]);
        let (at, seed) = (centre(shot.target), shot.target.index() as u64);
        if let (Some(style), Some(progress)) = (ComboStyle::of_shot(shot), stage.progress(answer.at, SPLASHING)) {
            afterglow(brush, at, progress, style);
        }
        if let Some(progress) = stage.progress(answer.at, SPLASHING).filter(|_| !answer.what.is_hit()) {
            plume(brush, at, progress, seed);
        }
        if let Some(progress) = stage.hit_progress(answer.at, SPLASHING).filter(|_| answer.what.is_hit()) {
            blast(brush, at, progress, seed);
        }
        if let Some(progress) = stage.progress(answer.at, AFTERMATH).filter(|_| shot.sank) {
            sinking(brush, wreck(&stage, shot.by, shot.target), progress);
        }
    }
    if let Some(ending) = stage.ending().filter(|ending| ending.what.outcome() == Outcome::Won) {
        for rocket in 0..10 {
            if let Some(progress) = stage.progress(ending.at + 500 + rocket * 240, 1100) {
                firework(&mut particles.brush(spaces[rocket as usize % 2]), progress, rocket);
            }
        }
    }
}

/// The sectors of the ship that `shooter` sank at `sector`.
fn wreck(stage: &Stage, shooter: Side, sector: Sector) -> Sectors {
    let chart = stage.chart(shooter);
    chart.rules().ships().iter().map(|&ship| chart.hits(ship)).find(|hits| hits.contains(sector)).unwrap_or_default()
}

fn plume(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let (foam, left) = (hex(FOAM), 1.0 - progress);
    for reach in [1.9, 1.1] {
        brush.dab(Shape::Ripple, at, 0.3 + reach * progress.sqrt(), foam.with_alpha(0.7 * left * left));
    }
    brush.dab(Shape::Puff, at, 0.8 + 0.7 * progress, foam.with_alpha(0.6 * left));
    let height = 1.9 * (progress.powf(0.6) * PI).sin();
    for (lean, share) in [(0.35, 0.6), (-0.3, 0.7), (0.0, 1.0)] {
        let middle = at + Vec2::from_angle(lean).perp() * height * share * 0.42;
        brush.turned(Shape::Flame, middle, vec2(0.6, height * share), lean, foam.with_alpha(0.9 * left));
    }
    let drops = Burst { shape: Shape::Disc, count: 8, reach: 0.7, size: 0.1, fall: 0.9, colour: foam };
    brush.burst(drops, at + Vec2::Y * 0.7 * progress.sqrt(), progress, seed);
}

fn blast(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let left = 1.0 - progress;
    let smoke = Burst {
        shape: Shape::Puff,
        count: 5,
        reach: 0.7,
        size: 1.3,
        fall: -0.8,
        colour: hex(0x24232A).with_alpha(0.8),
    };
    brush.burst(smoke, at, progress, seed);
    brush.dab(Shape::Glow, at, 2.8 + 1.5 * progress, hex(0xFFB14A).with_alpha(left * left));
    let fire = Burst { shape: Shape::Puff, count: 5, reach: 0.5, size: 1.1 * left, fall: -0.4, colour: hex(0xFFB640) };
    brush.burst(fire, at, progress, seed + 2);
    brush.dab(Shape::Ripple, at, 0.8 + 2.8 * progress.sqrt(), hex(0xFFE6B0).with_alpha(0.6 * left.powi(3)));
    brush.turned(Shape::Flash, at, Vec2::splat(2.2 * (1.0 - 4.0 * progress).max(0.0)), seed as f32, hex(0xFFF6DC));
    let sparks = Burst { shape: Shape::Disc, count: 12, reach: 1.7, size: 0.11, fall: 0.5, colour: hex(0xFFD27A) };
    brush.burst(sparks, at, progress, seed + 1);
}

/// The mark of a weapon or a combo on each sector that it reached.
fn afterglow(brush: &mut Brush, at: Vec2, progress: f32, style: ComboStyle) {
    let colour = tint(style.colour()).with_alpha((1.0 - progress).powi(2));
    match style {
        ComboStyle::Hadouken => brush.stretch(Shape::Glow, at, vec2(3.0, 1.6 - progress), colour),
        ComboStyle::Shoryuken => {
            let height = 1.0 + 2.2 * progress.sqrt();
            brush.stretch(Shape::Flame, at + Vec2::Y * height * 0.36, vec2(1.5, height), colour);
        }
        ComboStyle::Tatsumaki => brush.turned(Shape::Swirl, at, Vec2::splat(1.1 + progress), -9.0 * progress, colour),
        ComboStyle::Own => brush.turned(Shape::Flash, at, Vec2::splat(1.5 + 2.0 * progress), 2.0 * progress, colour),
    }
}

fn sinking(brush: &mut Brush, wreck: Sectors, progress: f32) {
    for sector in wreck.iter() {
        let (at, foam) = (centre(sector), hex(FOAM));
        brush.dab(Shape::Puff, at, 1.0 + 0.8 * progress, foam.with_alpha(0.5 * (progress * PI).sin()));
        let bubbles = Burst { shape: Shape::Ripple, count: 5, reach: 0.75, size: 0.2, fall: -0.2, colour: foam };
        brush.burst(bubbles, at, progress, sector.index() as u64);
    }
}

fn firework(brush: &mut Brush, progress: f32, rocket: u64) {
    let at = vec2(scatter(rocket), scatter(rocket + 50)) * 6.0 + vec2(1.5, 2.5);
    let colour = [tint(theme::ACCENT), tint(theme::TEXT), hex(0xFFAF7B)][rocket as usize % 3];
    brush.dab(Shape::Glow, at, 4.0, colour.with_alpha(0.5 * (1.0 - progress).powi(4)));
    brush.burst(
        Burst { shape: Shape::Disc, count: 26, reach: 2.6, size: 0.14, fall: 0.9, colour },
        at,
        progress,
        rocket,
    );
}
