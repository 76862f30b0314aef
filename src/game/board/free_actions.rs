//! What scans and guards look like: a wave of light over the sectors that are counted, and smoke over a guarded fleet.

use bevy::prelude::*;

use super::space::{board_space, centre};
use crate::Millis;
use crate::battle::{FreeAction, Sector, Side, WeaponKind};
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::particles::{Brush, Particles, scatter};
use crate::game::theme::for_sprite;
use crate::game::{Layout, Stage};

/// How long a scan's wave runs, and how many sectors it travels meanwhile.
const WAVE_TIME: Millis = 900;
const WAVE_REACH: f32 = 10.0;
/// How far behind its front the wave still lights a sector.
const WAVE_WIDTH: f32 = 3.0;
/// How long smoke takes to gather.
const GATHERING_TIME: Millis = 700;
const PUFFS: u64 = 24;
const SMOKE_OPACITY: f32 = 0.3;

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    for side in Side::BOTH {
        let latest = |kind| stage.free_actions().rfind(|free| free.what.by == side && free.what.weapon.kind() == kind);
        if let Some(scan) = latest(WeaponKind::Scan)
            && let Some(progress) = stage.progress(scan.at, WAVE_TIME)
        {
            wave(&mut particles.brush(board_space(&layout, &stage, side.other())), scan.what, progress);
        }
        if let Some(guard) = latest(WeaponKind::Guard)
            && stage.is_guarded(side)
        {
            let thickness = stage.progress(guard.at, GATHERING_TIME).unwrap_or(1.0);
            smoke(&mut particles.brush(board_space(&layout, &stage, side)), thickness, stage.sea_time());
        }
    }
}

fn wave(brush: &mut Brush, scan: &FreeAction, progress: f32) {
    let colour = for_sprite(ComboStyle::from(scan.weapon).colour());
    let front = WAVE_REACH * progress;
    for sector in scan.area.iter() {
        let behind_front = front - centre(sector).distance(centre(scan.aim));
        if (0.0..WAVE_WIDTH).contains(&behind_front) {
            brush.dab(Shape::Glow, centre(sector), 2.0, colour.with_alpha(1.0 - behind_front / WAVE_WIDTH));
        }
    }
    brush.dab(Shape::Ripple, centre(scan.aim), front, colour.with_alpha((1.0 - progress).powi(2)));
}

/// Puffs that lie all over a board, and turn as the sea runs. `thickness` is from 0 to 1.
fn smoke(brush: &mut Brush, thickness: f32, sea_time: f32) {
    let colour = for_sprite(ComboStyle::Smoke.colour()).with_alpha(SMOKE_OPACITY * thickness);
    let span = f32::from(Sector::SIDE) - 2.0;
    for puff in 0..PUFFS {
        let at = vec2(scatter(2 * puff), scatter(2 * puff + 1)) * span + 0.5;
        brush.turned(Shape::Puff, at, Vec2::splat(1.5 + 1.5 * thickness), puff as f32 + 0.2 * sea_time, colour);
    }
}
