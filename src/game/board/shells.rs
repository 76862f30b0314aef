//! Shots on their way: the flash of the gun, a shell's arc, and each weapon's own motion.
//!
//! Each is drawn for a `progress` that runs from 0 to 1, in the units of the board that is being fired at.
//!
//! Shoryuken, Tatsumaki and Hadouken are the standard weapons, and `Own` is the style of the user's own combos.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::space::{board_space, centre};
use crate::Millis;
use crate::battle::{Shot, Side};
use crate::game::art::Shape;
use crate::game::combo_style::ComboStyle;
use crate::game::flight::Flight;
use crate::game::particles::{Brush, Burst, Particles};
use crate::game::theme::{for_sprite, hex};
use crate::game::{Layout, Stage, dojo};

/// No more shots than these are ever in the air.
const MOST_IN_THE_AIR: usize = 20;
/// How long the flash and the smoke of a gun last.
const FLASH_TIME: Millis = 420;
/// Where the gun is on the opponent's ship, when that is shown on the horizon and not as a deck.
const FAR_SHIP_GUN: Vec2 = Vec2::new(-70.0, 22.0);
/// A shell's trail is this many streaks, which cover this share of its path.
const TRAIL_STREAKS: u8 = 8;
const TRAIL_LENGTH: f32 = 0.3;
/// How long a whirlwind takes to turn once.
const WHIRL_PERIOD: Millis = 240;

const SHELL: u32 = 0xFFE2A8;
const GUN_SMOKE: u32 = 0xC9C4C0;
const GUN_GLOW: u32 = 0xFFC163;
const GUN_FLASH: u32 = 0xFFF3CF;
const INNER_FLAME: u32 = 0xFFD866;

pub fn emit(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    for (shot, flight) in stage.flown().rev().take(MOST_IN_THE_AIR) {
        // A weapon's later shots come on `from` the sector of the one before. Any other shot comes from its side's
        // ship.
        let leaves_a_gun = flight.from.is_none();
        let flash_progress = if leaves_a_gun { stage.progress(flight.leaves, FLASH_TIME) } else { None };
        let flight_progress = flight.progress(stage.now);
        if flash_progress.is_none() && flight_progress.is_none() {
            continue;
        }

        let brush = &mut particles.brush(board_space(&layout, &stage, shot.by.other()));
        let start = match flight.from {
            Some(sector) => centre(sector),
            None => brush.local(launch_point(&layout, &stage, shot, flight)),
        };
        if let Some(progress) = flash_progress {
            gun_flash(brush, start, progress, shot.fired_at);
        }
        if let Some(progress) = flight_progress {
            let style = ComboStyle::of_shot(shot);
            // From one sector to the next, a weapon goes straight.
            let bend = if leaves_a_gun { bend(style) } else { Vec2::ZERO };
            let path = Path { start, end: centre(shot.target), bend };
            projectile(brush, style, &path, progress, stage.now);
        }
    }
}

/// Where in the world a shot leaves from: the opponent's ship on the horizon, the hands of the character on deck for a
/// weapon or a combo, or else the gun on the bow of the shooter's ship.
fn launch_point(layout: &Layout, stage: &Stage, shot: &Shot, flight: &Flight) -> Vec2 {
    match layout.far_ship {
        Some(far_ship) if shot.by == Side::Opponent => layout.on_horizon(far_ship) + FAR_SHIP_GUN * layout.sky_scale,
        _ if ComboStyle::of_shot(shot).is_some() => dojo::hands(layout, stage, shot.by, flight.leaves),
        _ => dojo::muzzle(layout, shot.by),
    }
}

/// The curve that a shot follows.
struct Path {
    start: Vec2,
    end: Vec2,
    /// How far its middle lies off the straight line, as a share of its length.
    bend: Vec2,
}

impl Path {
    fn at(&self, progress: f32) -> Vec2 {
        let length = self.start.distance(self.end);
        self.start.lerp(self.end, progress) + self.bend * length * (progress * PI).sin()
    }
}

/// The bend of the path from a gun, for a shot of this style or a plain one.
fn bend(style: Option<ComboStyle>) -> Vec2 {
    match style {
        None | Some(ComboStyle::Cannon | ComboStyle::Scan | ComboStyle::Smoke) => vec2(0.0, 0.2),
        Some(ComboStyle::Wake) => Vec2::ZERO,
        Some(ComboStyle::Plume) => vec2(0.0, 0.45),
        Some(ComboStyle::Own) => vec2(0.0, 0.3),
        // It dips, to come up into its first sector from below.
        Some(ComboStyle::Shoryuken) => vec2(0.05, -0.12),
        Some(ComboStyle::Tatsumaki) => vec2(0.0, 0.06),
        Some(ComboStyle::Hadouken) => vec2(-0.1, 0.1),
    }
}

fn projectile(brush: &mut Brush, style: Option<ComboStyle>, path: &Path, progress: f32, now: Millis) {
    let Some(style) = style else { return shell(brush, path, progress, hex(SHELL), 0.2) };
    let colour = for_sprite(style.colour());
    match style {
        ComboStyle::Wake => wake(brush, path, progress, colour),
        ComboStyle::Shoryuken => rising_flame(brush, path, progress, colour),
        ComboStyle::Tatsumaki => whirlwind(brush, path.at(progress), now, colour),
        ComboStyle::Hadouken => fireball(brush, path.at(progress), now, colour),
        _ => shell(brush, path, progress, colour, 0.4),
    }
}

fn gun_flash(brush: &mut Brush, at: Vec2, progress: f32, seed: u64) {
    let colour = hex(GUN_SMOKE).with_alpha(0.5);
    let smoke = Burst { shape: Shape::Puff, count: 4, reach: 0.4, size: 0.7, fall: -0.4, colour };
    brush.burst(smoke, at, progress, seed);
    // The light is gone after a third of the time that the smoke takes.
    let brightness = 1.0 - progress * 3.0;
    if brightness > 0.0 {
        brush.dab(Shape::Glow, at, 2.4, hex(GUN_GLOW).with_alpha(brightness));
        brush.dab(Shape::Flash, at, 1.2 * brightness, hex(GUN_FLASH));
    }
}

/// A glowing ball with a trail that narrows and fades behind it.
fn shell(brush: &mut Brush, path: &Path, progress: f32, colour: Color, size: f32) {
    // `behind` runs from 0 at the shell to 1 at the end of its trail.
    let trail_at = |behind: f32| path.at((progress - behind * TRAIL_LENGTH).max(0.0));
    let streak_length = 1.0 / f32::from(TRAIL_STREAKS);
    for streak in (0..TRAIL_STREAKS).rev() {
        let behind = f32::from(streak) * streak_length;
        let width = size * (0.9 - 0.7 * behind);
        let faded = colour.with_alpha(0.55 * (1.0 - behind));
        brush.streak(Shape::Disc, trail_at(behind + streak_length), trail_at(behind), width, faded);
    }
    // It looks larger at the top of its arc.
    let size = size * (1.0 + 0.6 * (progress * PI).sin());
    brush.dab(Shape::Glow, path.at(progress), size * 4.5, colour);
    brush.dab(Shape::Disc, path.at(progress), size, Color::WHITE);
}

/// A long, thin body with rings of foam that widen behind it.
fn wake(brush: &mut Brush, path: &Path, progress: f32, colour: Color) {
    let at = path.at(progress);
    let backwards = (path.start - path.end).normalize_or(Vec2::NEG_Y);
    for behind in [0.5, 1.0, 1.5] {
        brush.dab(Shape::Ripple, at + backwards * behind, 0.3 + 0.5 * behind, colour.with_alpha(1.0 - 0.5 * behind));
    }
    brush.dab(Shape::Glow, at, 1.8, colour.with_alpha(0.7));
    brush.streak(Shape::Disc, at + backwards * 0.6, at, 0.26, Color::WHITE);
}

/// Three flames, one inside the other, whose tips point back along the path.
fn rising_flame(brush: &mut Brush, path: &Path, progress: f32, colour: Color) {
    let at = path.at(progress);
    let backwards = (path.at(progress - 0.05) - at).normalize_or(Vec2::NEG_Y);
    let angle = backwards.to_angle() - FRAC_PI_2;
    brush.dab(Shape::Glow, at, 3.2, colour.with_alpha(0.7));
    let flames = [(vec2(1.7, 2.8), colour), (vec2(1.1, 1.9), hex(INNER_FLAME)), (vec2(0.7, 1.1), Color::WHITE)];
    for (size, colour) in flames {
        brush.turned(Shape::Flame, at + backwards * size.y * 0.28, size, angle, colour);
    }
}

fn whirlwind(brush: &mut Brush, at: Vec2, now: Millis, colour: Color) {
    let angle = -TAU * (now % WHIRL_PERIOD) as f32 / WHIRL_PERIOD as f32;
    brush.dab(Shape::Glow, at, 3.2, colour.with_alpha(0.6));
    brush.turned(Shape::Swirl, at, Vec2::splat(2.2), angle, colour);
    brush.turned(Shape::Swirl, at, Vec2::splat(1.3), angle * 2.0, Color::WHITE);
}

/// A throbbing ball that flies to the right, with its tail behind it.
fn fireball(brush: &mut Brush, at: Vec2, now: Millis, colour: Color) {
    let throb = (now as f32 / 25.0).sin();
    brush.dab(Shape::Glow, at, 3.4, colour.with_alpha(0.8));
    brush.turned(Shape::Flame, at - Vec2::X * 0.75, vec2(1.7, 2.7 + 0.2 * throb), FRAC_PI_2, colour.with_alpha(0.8));
    brush.dab(Shape::Disc, at, 0.95, colour);
    brush.dab(Shape::Disc, at + Vec2::X * 0.08, 0.64 + 0.05 * throb, Color::WHITE);
}
