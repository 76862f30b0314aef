//! The lifebuoy on a post that the sailor uses as a punchbag, on every screen that shows a deck without the boards.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::moves;
use super::pose::NEAR;
use super::space::{Deck, DrawDeck, SpawnDecks, deck_space, depth};
use crate::Millis;
use crate::battle::Side;
use crate::game::art::{Canvas, Shape, ShapeAtlas, paint};
use crate::game::character::WHITE;
use crate::game::combo_style::ComboStyle;
use crate::game::navigation::Scenery;
use crate::game::particles::{Brush, Burst, Emit, Particles};
use crate::game::theme::{for_sprite, hex};
use crate::game::{Layout, Stage};
use crate::keys::{Key, PerformedCombo, Press};

/// The middle of the buoy. Its post stands on the planks below.
const CENTRE: Vec2 = Vec2::new(178.0, 166.0);
const RADIUS: f32 = 56.0;
const THICKNESS: f32 = 24.0;
const POST_SIZE: Vec2 = Vec2::new(13.0, 130.0);
const SHADOW_SIZE: Vec2 = Vec2::new(110.0, 16.0);

/// A punch or a kick falls short if the sailor stands further back than this `x` of the deck.
const FURTHEST_BACK: f32 = -55.0;
/// The force of a blow is how far it would swing the post, in radians.
const PUNCH_FORCE: f32 = 0.14;
const KICK_FORCE: f32 = 0.24;
const COMBO_FORCE: f32 = 0.55;
/// However many blows land together, the post swings no further than this.
const WIDEST_SWING: f32 = 0.7;
/// The time from a press until its blow lands.
const STRIKE_DELAY: Millis = 40;
const COMBO_DELAY: Millis = 120;
const FIREBALL_DELAY: Millis = 480;
const WOBBLE_TIME: Millis = 1300;
const SPARK_TIME: Millis = 380;
/// Only so many of the latest presses and combos are looked at for blows.
const LATEST_PRESSES: usize = 16;
const LATEST_COMBOS: usize = 4;

const POST: u32 = 0x3A2B20;
const STRIPE: u32 = 0xE8793F;
const SPARK: u32 = 0xFFD98A;
const FIREBALL: u32 = 0x3D9BFF;
const FIREBALL_CORE: u32 = 0xEAF6FF;

pub fn plugin(app: &mut App) {
    let effects = (emit_sparks, emit_fireball).chain().in_set(Emit::Deck);
    app.add_systems(OnEnter(Scenery::Deck), spawn.after(SpawnDecks))
        .add_systems(PostUpdate, (wobble, effects).in_set(DrawDeck).run_if(in_state(Scenery::Deck)));
}

/// The foot of the post, about which the post and the buoy swing.
#[derive(Component)]
struct PostFoot;

fn spawn(
    mut commands: Commands,
    deck: Single<Entity, With<Deck>>,
    mut images: ResMut<Assets<Image>>,
    shapes: Res<ShapeAtlas>,
) {
    let shadow = shapes.sprite(Shape::Disc, SHADOW_SIZE, Color::BLACK.with_alpha(0.45));
    commands.spawn((shadow, Transform::from_xyz(CENTRE.x, 0.0, depth::BUOY_SHADOW), ChildOf(*deck)));

    let size = Vec2::splat(2.0 * RADIUS + 8.0);
    let buoy = Sprite { image: images.add(paint(size, 3.0, draw_buoy)), ..Sprite::sized(size) };
    let post = Sprite::from_color(hex(POST), POST_SIZE);
    commands.spawn((
        PostFoot,
        Transform::from_xyz(CENTRE.x, 0.0, depth::BUOY),
        Visibility::default(),
        ChildOf(*deck),
        children![
            (post, Transform::from_xyz(0.0, POST_SIZE.y / 2.0, 0.0)),
            (buoy, Transform::from_xyz(0.0, CENTRE.y, 1.0))
        ],
    ));
}

/// A white ring with four stripes, each an eighth of the way round.
fn draw_buoy(canvas: &mut Canvas) {
    canvas.ring(RADIUS - THICKNESS / 2.0, THICKNESS, hex(WHITE));
    for stripe in 0..4u8 {
        let turns = (0..=8u8).map(|step| f32::from(stripe) / 4.0 + f32::from(step) / 64.0);
        let arc = turns.map(|turns| Vec2::from_angle(turns * TAU));
        let outer_edge = arc.clone().map(|direction| direction * (RADIUS + 0.5));
        let inner_edge = arc.rev().map(|direction| direction * (RADIUS - THICKNESS - 0.5));
        canvas.polygon(&outer_edge.chain(inner_edge).collect::<Vec<Vec2>>(), hex(STRIPE));
    }
}

struct Blow {
    lands_at: Millis,
    force: f32,
    colour: Color,
}

impl Blow {
    fn of_press(stage: &Stage, press: &Press) -> Option<Self> {
        let force = match press.key {
            Key::J => PUNCH_FORCE,
            Key::K => KICK_FORCE,
            _ => return None,
        };
        is_in_reach(stage, press.at).then(|| Self { lands_at: press.at + STRIKE_DELAY, force, colour: hex(SPARK) })
    }

    fn of_combo(stage: &Stage, combo: &PerformedCombo) -> Option<Self> {
        let style = ComboStyle::of(&combo.name);
        let delay = match style {
            ComboStyle::Hadouken => FIREBALL_DELAY,
            _ if is_in_reach(stage, combo.at) => COMBO_DELAY,
            _ => return None,
        };
        Some(Self { lands_at: combo.at + delay, force: COMBO_FORCE, colour: for_sprite(style.colour()) })
    }
}

/// Whether the player stood near enough to hit the buoy at this time.
fn is_in_reach(stage: &Stage, at: Millis) -> bool {
    moves::pose(stage, Side::Player, at).spot.x > FURTHEST_BACK
}

/// The blows that may still be shaking the buoy, and those on their way.
fn blows(stage: &Stage) -> Vec<Blow> {
    let is_recent = |at: Millis| stage.now - at < FIREBALL_DELAY + WOBBLE_TIME;
    let mut blows = Vec::new();
    for index in stage.recent(LATEST_PRESSES) {
        let press = &stage.keys.presses()[index];
        // The last press of a combo lands no blow of its own, since the combo does.
        let ends_a_combo = stage.keys.combo_of(index).is_some_and(|combo| combo.presses.end == index + 1);
        if is_recent(press.at) && !ends_a_combo {
            blows.extend(Blow::of_press(stage, press));
        }
    }
    for combo in stage.combos().iter().rev().take(LATEST_COMBOS) {
        if is_recent(combo.at) {
            blows.extend(Blow::of_combo(stage, combo));
        }
    }
    blows
}

/// How far an animation that began at `start` has got, from 0 to 1, while it runs. Unlike [`Stage::progress`] it has a
/// value during a pause too, so a paused replay keeps its fireball in the air.
fn progress_of(stage: &Stage, start: Millis, length: Millis) -> Option<f32> {
    let age = stage.now.checked_sub(start)?;
    (age < length).then(|| age as f32 / length as f32)
}

/// Each blow swings the post to and fro three times, less each time.
fn wobble(stage: Res<Stage>, post: Single<&mut Transform, With<PostFoot>>) {
    let mut swing = 0.0;
    for blow in blows(&stage) {
        if let Some(progress) = progress_of(&stage, blow.lands_at, WOBBLE_TIME) {
            swing += blow.force * (progress * 3.0 * TAU).sin() * (1.0 - progress).powi(3);
        }
    }
    let rotation = Quat::from_rotation_z(-swing.clamp(-WIDEST_SWING, WIDEST_SWING));
    post.into_inner().map_unchanged(|transform| &mut transform.rotation).set_if_neq(rotation);
}

fn emit_sparks(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    if stage.reduced_motion {
        return;
    }
    let brush = &mut particles.brush(deck_space(&layout, Side::Player));
    let at = CENTRE - Vec2::X * RADIUS * 0.8;
    for Blow { lands_at, force, colour } in blows(&stage) {
        let Some(progress) = progress_of(&stage, lands_at, SPARK_TIME) else { continue };
        let reach = 30.0 + force * 220.0;
        brush.dab(Shape::Glow, at, reach * 2.2, colour.with_alpha((1.0 - progress).powi(2)));
        let sparks = Burst { shape: Shape::Disc, count: (force * 50.0) as u32, reach, size: 8.0, fall: 24.0, colour };
        brush.burst(sparks, at, progress, lands_at);
    }
}

/// The ball of fire of the Hadouken combo, which gathers speed on its way from the player's hands to the buoy.
fn emit_fireball(stage: Res<Stage>, layout: Res<Layout>, mut particles: ResMut<Particles>) {
    // `special` is the latest combo or weapon.
    let Some(combo) = stage.special(Side::Player, stage.now) else { return };
    if combo.what != ComboStyle::Hadouken {
        return;
    }
    let Some(progress) = progress_of(&stage, combo.at, FIREBALL_DELAY) else { return };
    let throwing = moves::pose(&stage, Side::Player, combo.at + FIREBALL_DELAY / 3);
    let start = vec2(throwing.hand_on_deck(NEAR).x + 30.0, CENTRE.y);
    let at = start.lerp(CENTRE - Vec2::X * RADIUS, progress * progress);
    let brush = &mut particles.brush(deck_space(&layout, Side::Player));
    draw_fireball(brush, at, progress, for_sprite(combo.what.colour()));
}

fn draw_fireball(brush: &mut Brush, at: Vec2, progress: f32, colour: Color) {
    // Three streaks grow behind it.
    for (height, full_length) in [(-18.0, 60.0), (0.0, 100.0), (18.0, 70.0)] {
        let length = full_length * progress;
        brush.stretch(Shape::Disc, at + vec2(-30.0 - length / 2.0, height), vec2(length, 4.0), colour.with_alpha(0.7));
    }
    let size = 58.0 * (0.5 + progress * 4.0).min(1.0);
    brush.dab(Shape::Glow, at, size * 3.4, colour);
    brush.dab(Shape::Disc, at, size, hex(FIREBALL));
    brush.dab(Shape::Disc, at + Vec2::X * 5.0, size * 0.58, hex(FIREBALL_CORE));
}
