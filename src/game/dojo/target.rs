//! The lifebuoy that takes the blows, and the sparks and fire of the moves.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::moves::{self, COMBO};
use super::space::{Deck, DrawDeck, space};
use crate::Millis;
use crate::battle::Side;
use crate::game::Stage;
use crate::game::art::{Art, Canvas, Shape, paint};
use crate::game::combo_style::ComboStyle;
use crate::game::layout::Layout;
use crate::game::navigation::Scenery;
use crate::game::particles::{Brush, Burst, Emit, Particles};
use crate::game::theme::{hex, tint};
use crate::keys::Key;

/// The middle of the buoy. Its post stands on the planks below.
const BUOY: Vec2 = Vec2::new(178.0, 166.0);
const RADIUS: f32 = 56.0;
/// A punch or a kick from further back than this falls short.
const IN_REACH: f32 = -55.0;
const FIREBALL_FLIGHT: Millis = 480;
const WOBBLE: Millis = 1300;

pub fn plugin(app: &mut App) {
    let on_deck = (wobble, emit_blows.in_set(Emit::Deck)).run_if(in_state(Scenery::Deck));
    app.add_observer(spawn).add_systems(PostUpdate, (on_deck, emit_moves.in_set(Emit::Deck)).chain().in_set(DrawDeck));
}

#[derive(Component)]
struct Target;

struct Blow {
    at: Millis,
    force: f32,
    colour: Color,
}

fn spawn(
    added: On<Add, Deck>,
    decks: Query<&Deck>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    art: Res<Art>,
) {
    if !matches!(decks.get(added.entity), Ok(Deck { scenery: Scenery::Deck, .. })) {
        return;
    }
    let size = Vec2::splat(2.0 * RADIUS + 8.0);
    let buoy = Sprite { image: images.add(paint(size, 3.0, draw_buoy)), custom_size: Some(size), ..default() };
    let post = Sprite::from_color(hex(0x3A2B20), vec2(13.0, BUOY.y - 36.0));
    let shadow = art.sprite(Shape::Disc, vec2(110.0, 16.0), Color::BLACK.with_alpha(0.45));
    commands.entity(added.entity).with_child((shadow, Transform::from_xyz(BUOY.x, 0.0, 4.0))).with_child((
        Target,
        Transform::from_xyz(BUOY.x, 0.0, 5.0),
        Visibility::default(),
        children![
            (post, Transform::from_xyz(0.0, BUOY.y / 2.0 - 18.0, 0.0)),
            (buoy, Transform::from_xyz(0.0, BUOY.y, 1.0))
        ],
    ));
}

fn draw_buoy(canvas: &mut Canvas) {
    canvas.ring(RADIUS - 12.0, 24.0, hex(0xF1F4F7));
    for quarter in 0..4u8 {
        let rim = |radius: f32| {
            (0..=8u8).map(move |i| Vec2::from_angle((f32::from(quarter) / 4.0 + f32::from(i) / 64.0) * TAU) * radius)
        };
        canvas.polygon(&rim(RADIUS + 0.5).chain(rim(RADIUS - 24.5).rev()).collect::<Vec<Vec2>>(), hex(0xE8793F));
    }
}

/// The blows that may still be shaking the target, and those on their way.
fn blows(stage: &Stage) -> Vec<Blow> {
    let in_reach = |at: Millis| moves::pose(stage, Side::Player, at).spot.x > IN_REACH;
    let fresh = |at: Millis| stage.now - at < WOBBLE + FIREBALL_FLIGHT;
    let strikes = stage.recent(16).filter(|&i| stage.keys.combo_of(i).is_none_or(|combo| combo.presses.end != i + 1));
    let strikes = strikes.map(|i| stage.keys.presses()[i]).filter(|press| fresh(press.at)).filter_map(|press| {
        let force = [(Key::J, 0.14), (Key::K, 0.24)].into_iter().find(|&(key, _)| key == press.key)?.1;
        in_reach(press.at).then_some(Blow { at: press.at + 40, force, colour: hex(0xFFD98A) })
    });
    let combos = stage.combos().iter().rev().take(4).filter(|combo| fresh(combo.at)).filter_map(|combo| {
        let style = ComboStyle::of(&combo.name);
        let delay = if style == ComboStyle::Hadouken { FIREBALL_FLIGHT } else { in_reach(combo.at).then_some(120)? };
        Some(Blow { at: combo.at + delay, force: 0.55, colour: tint(style.colour()) })
    });
    strikes.chain(combos).collect()
}

fn wobble(stage: Res<Stage>, mut target: Single<&mut Transform, With<Target>>) {
    let swing = |blow: &Blow| {
        let progress = (stage.now.checked_sub(blow.at)? as f32 / WOBBLE as f32).min(1.0);
        Some(blow.force * (progress * 3.0 * TAU).sin() * (1.0 - progress).powi(3))
    };
    let angle: f32 = blows(&stage).iter().filter_map(swing).sum();
    target
        .reborrow()
        .map_unchanged(|transform| &mut transform.rotation)
        .set_if_neq(Quat::from_rotation_z(-angle.clamp(-0.7, 0.7)));
}

fn emit_blows(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    let brush = &mut particles.brush(space(&layout, Side::Player));
    // A paused replay keeps its fireball in the air.
    let progress = |start: Millis, length: Millis| {
        Some(stage.now.checked_sub(start)? as f32 / length as f32).filter(|&it| it < 1.0)
    };
    for blow in blows(&stage).into_iter().filter(|_| !stage.calm) {
        if let Some(progress) = progress(blow.at, 380) {
            let (at, reach) = (BUOY - Vec2::X * RADIUS * 0.8, 30.0 + blow.force * 220.0);
            brush.dab(Shape::Glow, at, reach * 2.2, blow.colour.with_alpha((1.0 - progress).powi(2)));
            brush.burst(
                Burst {
                    shape: Shape::Disc,
                    count: (blow.force * 50.0) as u32,
                    reach,
                    size: 8.0,
                    fall: 24.0,
                    colour: blow.colour,
                },
                at,
                progress,
                blow.at,
            );
        }
    }
    if let Some(combo) = stage.special(Side::Player, stage.now).filter(|combo| combo.what == ComboStyle::Hadouken)
        && let Some(progress) = progress(combo.at, FIREBALL_FLIGHT)
    {
        let start = moves::pose(&stage, Side::Player, combo.at + FIREBALL_FLIGHT / 3);
        fireball(brush, start.on_deck(start.arm(1)[2]).with_y(BUOY.y) + Vec2::X * 30.0, progress);
    }
}

/// What goes with the figures themselves, in the dojo and in a battle.
fn emit_moves(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    for side in Side::BOTH.into_iter().filter(|&side| layout.deck_of(side).is_positive()) {
        if let Some(combo) = stage.special(side, stage.now).filter(|combo| stage.now - combo.at < COMBO) {
            trail(&mut particles.brush(space(&layout, side)), &stage, side, combo.at, combo.what);
        }
    }
    let brush = &mut particles.brush(space(&layout, Side::Player));
    let pose = moves::pose(&stage, Side::Player, stage.now);
    if stage.is_down(Key::L) {
        let middle = pose.on_deck(pose.hip + vec2(10.0, 20.0));
        brush.stretch(Shape::Ripple, middle, vec2(210.0, 290.0), hex(0x9FD8FF).with_alpha(0.2));
    }
    let armed = stage.view.armed.map(|armed| ComboStyle::from(armed.kind));
    if let Some(style) = armed.or_else(|| stage.state.charge.as_deref().map(ComboStyle::of)) {
        for hand in [0, 1] {
            brush.dab(Shape::Glow, pose.on_deck(pose.arm(hand)[2]), 90.0, tint(style.colour()));
        }
    }
}

fn fireball(brush: &mut Brush, from: Vec2, progress: f32) {
    let (at, colour) = (from.lerp(BUOY - Vec2::X * RADIUS, progress * progress), tint(ComboStyle::Hadouken.colour()));
    let size = 58.0 * (0.5 + progress * 4.0).min(1.0);
    for (height, length) in [(-18.0, 60.0), (0.0, 100.0), (18.0, 70.0)] {
        brush.stretch(
            Shape::Disc,
            at + vec2(-30.0 - length * progress / 2.0, height),
            vec2(length * progress, 4.0),
            colour.with_alpha(0.7),
        );
    }
    brush.dab(Shape::Glow, at, size * 3.4, colour);
    brush.dab(Shape::Disc, at, size, hex(0x3D9BFF));
    brush.dab(Shape::Disc, at + Vec2::X * 5.0, size * 0.58, hex(0xEAF6FF));
}

/// Fire along the path that the fist or the foot has just taken.
fn trail(brush: &mut Brush, stage: &Stage, side: Side, start: Millis, style: ComboStyle) {
    let left = 1.0 - (stage.now - start) as f32 / COMBO as f32;
    for behind in (0..12u8).rev() {
        let Some(then) = stage.now.checked_sub(Millis::from(behind) * 14).filter(|&then| then >= start) else {
            continue;
        };
        let pose = moves::pose(stage, side, then);
        let is_punch = matches!(style, ComboStyle::Shoryuken | ComboStyle::Hadouken);
        let tip = if is_punch { pose.arm(1)[2] } else { pose.leg(1)[2] };
        let fade = 1.0 - f32::from(behind) / 12.0;
        brush.dab(
            Shape::Glow,
            pose.on_deck(tip),
            40.0 + 60.0 * fade,
            tint(style.colour()).with_alpha(fade * (left * 2.0).min(0.8)),
        );
    }
}
