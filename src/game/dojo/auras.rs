//! The light around a figure, in the dojo and in a battle: a combo's trail, a block's shield, and glowing hands.
//!
//! A figure is the character on a deck. `NEAR` and `FAR` are its limbs nearer to and further from the viewer.

use bevy::prelude::*;

use super::moves::{self, COMBO_TIME};
use super::pose::{FAR, NEAR};
use super::space::{DrawDeck, deck_space};
use crate::battle::Side;
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::particles::{Brush, Emit, Particles};
use crate::game::theme::{for_sprite, hex};
use crate::game::{Layout, Stage};
use crate::keys::Key;
use crate::{Millis, Timed};

/// A trail is this many glows. Each shows where the fist or the foot was [`TRAIL_STEP`] before the one ahead of it.
const TRAIL_GLOWS: u8 = 12;
const TRAIL_STEP: Millis = 14;
const SHIELD: u32 = 0x9FD8FF;
const SHIELD_SIZE: Vec2 = Vec2::new(210.0, 290.0);
/// From the hip to the middle of the shield.
const SHIELD_OFFSET: Vec2 = Vec2::new(10.0, 20.0);
const HAND_GLOW_SIZE: f32 = 90.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (emit_trails, emit_shield, emit_charge).chain().in_set(Emit::Deck).in_set(DrawDeck));
}

fn emit_trails(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    let is_on_screen = |side: Side| layout.deck_of(side).is_positive();
    for side in Side::BOTH.into_iter().filter(|&side| is_on_screen(side)) {
        // `special` is the side's latest combo or weapon.
        if let Some(combo) = stage.special(side, stage.now)
            && stage.now - combo.at < COMBO_TIME
        {
            trail(&mut particles.brush(deck_space(&layout, side)), &stage, side, combo);
        }
    }
}

/// Fire along the path that the fist or the foot has just taken.
fn trail(brush: &mut Brush, stage: &Stage, side: Side, combo: Timed<ComboStyle>) {
    let age = stage.now - combo.at;
    let remaining = 1.0 - age as f32 / COMBO_TIME as f32;
    let brightness = (remaining * 2.0).min(0.8);
    let is_kick = matches!(combo.what, ComboStyle::Tatsumaki | ComboStyle::Own);
    for glow in (0..TRAIL_GLOWS).rev() {
        let delay = Millis::from(glow) * TRAIL_STEP;
        if delay > age {
            continue;
        }
        let pose = moves::pose(stage, side, stage.now - delay);
        let at = if is_kick { pose.foot_on_deck(NEAR) } else { pose.hand_on_deck(NEAR) };
        let freshness = 1.0 - f32::from(glow) / f32::from(TRAIL_GLOWS);
        let colour = for_sprite(combo.what.colour()).with_alpha(freshness * brightness);
        brush.dab(Shape::Glow, at, 40.0 + 60.0 * freshness, colour);
    }
}

/// A ring around the player while they block, which the key L does.
fn emit_shield(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    if !stage.is_down(Key::L) {
        return;
    }
    let pose = moves::pose(&stage, Side::Player, stage.now);
    let brush = &mut particles.brush(deck_space(&layout, Side::Player));
    brush.stretch(Shape::Ripple, pose.on_deck(pose.hip + SHIELD_OFFSET), SHIELD_SIZE, hex(SHIELD).with_alpha(0.2));
}

/// The player's hands glow while a weapon is armed, or the next shot will carry a combo.
fn emit_charge(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    let style = match (stage.view.armed, &stage.state.charge) {
        (Some(armed), _) => ComboStyle::from(armed.weapon),
        (None, Some(combo)) => ComboStyle::of(combo),
        (None, None) => return,
    };
    let pose = moves::pose(&stage, Side::Player, stage.now);
    let brush = &mut particles.brush(deck_space(&layout, Side::Player));
    for hand in [FAR, NEAR] {
        brush.dab(Shape::Glow, pose.hand_on_deck(hand), HAND_GLOW_SIZE, for_sprite(style.colour()));
    }
}
