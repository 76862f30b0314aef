//! What hits leave behind: fire and smoke on a ship that is afloat, and oil over a wreck.

use bevy::prelude::*;

use super::space::{centre, space};
use crate::battle::Side;
use crate::game::art::Shape;
use crate::game::particles::{Brush, Particles, scatter};
use crate::game::theme::hex;
use crate::game::{Layout, Stage};

const PUFFS: u8 = 4;

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    for owner in Side::BOTH {
        let (brush, damage) = (&mut particles.brush(space(&layout, &stage, owner)), stage.chart(owner.other()));
        for sector in damage.struck().iter() {
            let (at, time) = (centre(sector), stage.sea_time() + 10.0 * scatter(sector.index() as u64));
            if damage.wrecks().contains(sector) {
                brush.turned(Shape::Puff, at, vec2(1.25, 0.9), sector.index() as f32, hex(0x070C14).with_alpha(0.2));
            } else {
                smoke(brush, at, time);
                flames(brush, at, time);
            }
        }
    }
}

fn smoke(brush: &mut Brush, at: Vec2, time: f32) {
    for puff in 0..PUFFS {
        let age = (time * 0.35 + f32::from(puff) / f32::from(PUFFS)).fract();
        let colour = hex(0x22222A).mix(&hex(0x77747C), age).with_alpha(0.85 * (age * 6.0).min(1.0) * (1.0 - age));
        let place = at + vec2(0.75 * age * age, 0.25 + 1.0 * age);
        brush.turned(Shape::Puff, place, Vec2::splat(0.6 + 0.8 * age), age * 2.0 + f32::from(puff), colour);
    }
}

fn flames(brush: &mut Brush, at: Vec2, time: f32) {
    brush.dab(Shape::Glow, at, 1.6, hex(0xFFA445).with_alpha(0.45));
    for (across, height, colour) in
        [(-0.19, 0.58, 0xFFA030), (0.2, 0.66, 0xFFA030), (0.0, 0.86, 0xFFB83F), (0.02, 0.62, 0xFFEDA0)]
    {
        let flicker = (time * 9.0 + across * 20.0).sin();
        let size = vec2(0.62, height * (1.0 + 0.12 * flicker));
        brush.turned(Shape::Flame, at + vec2(across, size.y / 2.0 - 0.16), size, 0.1 * flicker - across, hex(colour));
    }
}
