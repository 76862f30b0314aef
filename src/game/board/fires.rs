//! What hits leave behind: fire and smoke on a ship that is afloat, and oil over a wreck.

use bevy::prelude::*;

use super::space::{board_space, centre};
use crate::battle::{Sector, Side};
use crate::game::art::Shape;
use crate::game::particles::{Brush, Particles, scatter};
use crate::game::theme::hex;
use crate::game::{Layout, Stage};

/// The puffs in one column of smoke.
const PUFFS: u8 = 4;
/// How many times a second each puff rises from the fire and fades.
const PUFF_RATE: f32 = 0.35;
const THICK_SMOKE: u32 = 0x22222A;
const THIN_SMOKE: u32 = 0x77747C;
const OIL: u32 = 0x070C14;
const FIRELIGHT: u32 = 0xFFA445;

/// One flame of a fire.
struct Flame {
    /// How far to the right of the middle of the sector it stands.
    offset: f32,
    height: f32,
    colour: u32,
}

/// Back to front.
const FLAMES: [Flame; 4] = [
    Flame { offset: -0.19, height: 0.58, colour: 0xFFA030 },
    Flame { offset: 0.2, height: 0.66, colour: 0xFFA030 },
    Flame { offset: 0.0, height: 0.86, colour: 0xFFB83F },
    Flame { offset: 0.02, height: 0.62, colour: 0xFFEDA0 },
];

/// Adds this frame's particles for every sector that has been hit.
pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    for owner in Side::BOTH {
        let brush = &mut particles.brush(board_space(&layout, &stage, owner));
        let damage = stage.chart(owner.other());
        for sector in damage.struck().iter() {
            if damage.wrecks().contains(sector) {
                oil(brush, sector);
            } else {
                // Each fire has a head start of its own, so that they do not flicker in step. `scatter` gives a number
                // from 0 to 1 that looks random.
                let seconds = stage.sea_time() + 10.0 * scatter(sector.index() as u64);
                smoke(brush, centre(sector), seconds);
                fire(brush, centre(sector), seconds);
            }
        }
    }
}

fn oil(brush: &mut Brush, sector: Sector) {
    // Any angle will do that differs from its neighbours'.
    let angle = sector.index() as f32;
    brush.turned(Shape::Puff, centre(sector), vec2(1.25, 0.9), angle, hex(OIL).with_alpha(0.2));
}

/// Puffs that rise, lean with the wind, grow and fade.
fn smoke(brush: &mut Brush, at: Vec2, seconds: f32) {
    for puff in (0..PUFFS).map(f32::from) {
        let progress = (seconds * PUFF_RATE + puff / f32::from(PUFFS)).fract();
        let fade_in = (progress * 6.0).min(1.0);
        let opacity = 0.85 * fade_in * (1.0 - progress);
        let colour = hex(THICK_SMOKE).mix(&hex(THIN_SMOKE), progress).with_alpha(opacity);
        let place = at + vec2(0.75 * progress * progress, 0.25 + progress);
        brush.turned(Shape::Puff, place, Vec2::splat(0.6 + 0.8 * progress), progress * 2.0 + puff, colour);
    }
}

fn fire(brush: &mut Brush, at: Vec2, seconds: f32) {
    brush.dab(Shape::Glow, at, 1.6, hex(FIRELIGHT).with_alpha(0.45));
    for flame in FLAMES {
        let flicker = (seconds * 9.0 + flame.offset * 20.0).sin();
        let size = vec2(0.62, flame.height * (1.0 + 0.12 * flicker));
        let middle = at + vec2(flame.offset, size.y / 2.0 - 0.16);
        let lean = 0.1 * flicker - flame.offset;
        brush.turned(Shape::Flame, middle, size, lean, hex(flame.colour));
    }
}
