//! What points at sectors: the cursor, a weapon's shape, a salvo's sights, and the opponent's last turn.

use bevy::prelude::*;

use super::space::{centre, space};
use crate::battle::{Sector, Side, Weapon};
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::particles::{Brush, Particles};
use crate::game::theme::{self, tint};
use crate::game::{Layout, Stage};

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    if !stage.is_set() || stage.ending().is_some() {
        return;
    }
    let [own, theirs] = Side::BOTH.map(|owner| space(&layout, &stage, owner));
    last_received(&mut particles.brush(own), &stage);
    let brush = &mut particles.brush(if stage.state.ready { theirs } else { own });
    if let Some(graded) = &stage.graded {
        for sector in graded.better.iter() {
            brush.dab(Shape::Tile, centre(sector), 1.0, tint(theme::ACCENT).with_alpha(0.8));
        }
        for sector in graded.chosen.iter() {
            brush.dab(Shape::Corners, centre(sector), 1.08, tint(theme::TEXT));
        }
        return;
    }
    for sector in stage.view.chosen.iter() {
        brush.dab(Shape::Sight, centre(sector), 0.8, tint(theme::ACCENT));
    }
    if let Some(armed) = stage.view.armed {
        reach(brush, &stage, armed.kind, stage.view.cursor);
    } else if let Some(combo) = &stage.state.charge {
        brush.dab(Shape::Glow, centre(stage.view.cursor), 2.0, tint(ComboStyle::of(combo).colour()).with_alpha(0.7));
    }
    brush.dab(Shape::Corners, centre(stage.view.cursor), 1.08, tint(theme::ACCENT));
}

/// A weapon's shape, faint where it would not fire. A Hadouken fades, since it may stop short.
fn reach(brush: &mut Brush, stage: &Stage, weapon: Weapon, aim: Sector) {
    let colour = tint(ComboStyle::from(weapon).colour());
    let open = stage.state.chart(Side::Player).open();
    for (index, sector) in weapon.shape(aim).enumerate() {
        let fade = if weapon.stops_at_a_hit() { 0.07 * index as f32 } else { 0.0 };
        let alpha = if open.contains(sector) { 1.0 - fade } else { 0.15 };
        brush.dab(Shape::Tile, centre(sector), 1.0, colour.with_alpha(alpha));
    }
}

/// Frames every shot of the opponent's latest turn, and lights those that hit.
fn last_received(brush: &mut Brush, stage: &Stage) {
    for (shot, answer) in stage.last_turn(Side::Opponent) {
        let strength = if answer.what.is_hit() { 0.9 } else { 0.45 };
        brush.dab(Shape::Tile, centre(shot.target), 1.0, tint(theme::TEXT).with_alpha(strength));
    }
}
