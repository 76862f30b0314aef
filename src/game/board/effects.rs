//! Shells in flight, splashes, blasts, and the fireworks of a victory.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::space::{DrawBoards, centre, space};
use crate::Millis;
use crate::battle::{Answer, Outcome, Shot, Side};
use crate::game::Stage;
use crate::game::art::Shape;
use crate::game::camera::Layout;
use crate::game::idle::redraw;
use crate::game::particles::{Brush, Burst, Emit, Particles, scatter};
use crate::game::stage::{ComboStyle, FLIGHT, SHOUT};
use crate::game::theme::{self, hex, tint};

/// How long after a shell lands everything is still again.
pub const AFTERMATH: Millis = 1300;
/// How long the end of a match is celebrated.
pub const CELEBRATION: Millis = 3200;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (emit.in_set(Emit), redraw.run_if(is_moving)).in_set(DrawBoards));
}

fn is_moving(stage: Res<Stage>) -> bool {
    let since = |at: Millis, length: Millis| stage.now <= at + length;
    let shot_moves =
        |shot: &Shot| stage.landing(shot).map_or(since(shot.fired_at, FLIGHT), |it| since(it.at, AFTERMATH));
    !stage.paused
        && (stage.state.shots.iter().rev().take(2).any(shot_moves)
            || stage.state.ending.is_some_and(|ending| since(ending.at, FLIGHT + CELEBRATION))
            || stage.fresh_combo(SHOUT).is_some()
            || stage.keys_active(0))
}

fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    let spaces = Side::BOTH.map(|owner| space(&layout, owner));
    for shot in stage.state.shots.iter().rev().take(6) {
        let (home, away) = (spaces[shot.by as usize], spaces[shot.by.other() as usize]);
        let brush = &mut particles.brush(away);
        let (target, style) = (centre(shot.target), shot.charge.as_deref().map(ComboStyle::of));
        if let Some(progress) = stage.progress(shot.fired_at, FLIGHT) {
            let across = (home.translation - away.translation).xy() / away.scale.x.max(1.0);
            shell(brush, across + gun(&stage, shot), target, progress, style);
        }
        let Some(answer) = stage.landing(shot) else { continue };
        if let Some(progress) = stage.progress(answer.at, 700) {
            match answer.what {
                Answer::Water => splash(brush, target, progress, shot.fired_at),
                Answer::Hit(_) => blast(brush, target, progress, shot.fired_at),
            }
            style.into_iter().for_each(|style| discharge(brush, target, progress, style));
        }
        if let (true, Some(ship), Some(progress)) =
            (shot.sank, answer.what.ship(), stage.progress(answer.at, AFTERMATH))
        {
            for sector in stage.state.chart(shot.by).hits(ship).iter() {
                let bubbles =
                    Burst { count: 7, reach: 0.7, size: 0.14, fall: -0.3, colour: hex(0xD8ECF7).with_alpha(0.7) };
                brush.burst(bubbles, centre(sector), progress, sector.index() as u64);
            }
        }
    }
    if let Some(ending) = stage.ending().filter(|ending| ending.what.outcome() == Outcome::Won) {
        for rocket in 0..10 {
            if let Some(progress) = stage.progress(ending.at + rocket * 220, 1100) {
                firework(&mut particles.brush(spaces[rocket as usize % 2]), progress, rocket);
            }
        }
    }
}

/// Where a shot leaves from, on the shooter's own board. The opponent's ships stay hidden.
fn gun(stage: &Stage, shot: &Shot) -> Vec2 {
    let damage = stage.chart(Side::Opponent);
    let afloat =
        stage.state.fleet.placements().find(|placement| shot.by == Side::Player && !damage.is_sunk(placement.ship()));
    afloat.map_or(Vec2::splat(4.5), |placement| centre(placement.origin()))
}

fn shell(brush: &mut Brush, from: Vec2, to: Vec2, progress: f32, style: Option<ComboStyle>) {
    let (arc, size, colour) = match style {
        None => (2.0, 0.2, hex(0xFFE9B8)),
        Some(style @ ComboStyle::Hadouken) => (0.0, 0.62, style.colour()),
        Some(style @ ComboStyle::Shoryuken) => (4.5, 0.45, style.colour()),
        Some(style @ ComboStyle::Whirlwind) => (1.0, 0.4, style.colour()),
    };
    let path = |t: f32| {
        let swirl = if style == Some(ComboStyle::Whirlwind) {
            Vec2::from_angle(t * 3.0 * TAU) * 0.7 * (1.0 - t)
        } else {
            Vec2::ZERO
        };
        from.lerp(to, t) + Vec2::Y * arc * (t * PI).sin() + swirl
    };
    for behind in (1..12).rev().map(|i| i as f32 / 12.0).filter(|behind| behind * 0.2 < progress) {
        brush.dab(
            Shape::Disc,
            path(progress - behind * 0.2),
            size * (1.0 - 0.7 * behind),
            colour.with_alpha(0.4 * (1.0 - behind)),
        );
    }
    brush.dab(Shape::Glow, path(progress), size * 4.0, colour);
    brush.dab(Shape::Disc, path(progress), size, Color::WHITE);
}

fn splash(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let foam = hex(0xD8ECF7);
    for reach in [1.7, 1.0] {
        brush.dab(Shape::Ripple, at, 0.3 + reach * progress.sqrt(), foam.with_alpha(0.6 * (1.0 - progress).powi(2)));
    }
    brush.burst(Burst { count: 10, reach: 0.75, size: 0.12, fall: 0.3, colour: foam }, at, progress, seed);
}

fn blast(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    brush.burst(
        Burst { count: 6, reach: 0.55, size: 0.55, fall: -0.6, colour: hex(0x39424A).with_alpha(0.7) },
        at,
        progress,
        seed,
    );
    brush.dab(Shape::Glow, at, 1.6 + 2.0 * progress, hex(0xFFB14A).with_alpha((1.0 - progress).powi(2)));
    brush.dab(Shape::Disc, at, 1.1 * (1.0 - 3.0 * progress).max(0.0), hex(0xFFF4D6));
    brush.burst(Burst { count: 14, reach: 1.35, size: 0.12, fall: 0.4, colour: hex(0xFFC863) }, at, progress, seed + 1);
}

/// What a charged shot adds to its landing.
fn discharge(brush: &mut Brush, at: Vec2, progress: f32, style: ComboStyle) {
    let colour = style.colour().with_alpha(1.0 - progress);
    match style {
        ComboStyle::Hadouken => {
            [4.5, 3.0].into_iter().for_each(|reach| brush.dab(Shape::Ripple, at, reach * progress.sqrt(), colour))
        }
        ComboStyle::Shoryuken => {
            let height = 1.0 + 4.0 * progress.sqrt();
            brush.stretch(Shape::Glow, at + Vec2::Y * height * 0.35, vec2(1.6, height * 1.4), colour);
            brush.burst(Burst { count: 14, reach: 0.6, size: 0.3, fall: -3.0, colour }, at, progress, 7);
        }
        ComboStyle::Whirlwind => (0..8u8).for_each(|i| {
            brush.dab(
                Shape::Disc,
                at + Vec2::from_angle((f32::from(i) / 8.0 + progress) * TAU) * 1.6 * progress.sqrt(),
                0.24,
                colour,
            );
        }),
    }
}

fn firework(brush: &mut Brush, progress: f32, rocket: u64) {
    let at = vec2(scatter(rocket), scatter(rocket + 50)) * 6.0 + vec2(1.5, 2.5);
    let colour = [tint(theme::ACCENT), tint(theme::TEXT), hex(0xFF9F6B)][rocket as usize % 3];
    brush.dab(Shape::Glow, at, 4.0, colour.with_alpha(0.5 * (1.0 - progress).powi(4)));
    brush.burst(Burst { count: 30, reach: 2.6, size: 0.14, fall: 0.9, colour }, at, progress, rocket);
}
