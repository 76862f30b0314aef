//! The figure on each deck: a sprite for each part of its body, hung on the joints of its pose.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::costume::Part;
use super::moves;
use super::pose::{FAR, NEAR, Pose, TORSO};
use super::space::{Deck, DrawDeck, depth, in_world};
use crate::Millis;
use crate::battle::Side;
use crate::game::art::{Shape, ShapeAtlas, paint_area, sprite_of_area};
use crate::game::character::Character;
use crate::game::theme::hex;
use crate::game::visibility::shown_if;
use crate::game::{Layout, Stage};

/// Pixels of a part's picture for each unit of the deck.
const DENSITY: f32 = 3.0;
/// The far arm and leg are a little darker.
const FAR_TINT: u32 = 0xC6CCD6;
/// From the top of the torso to the middle of the head.
const NECK: f32 = 26.0;
const SHADOW_SIZE: Vec2 = Vec2::new(170.0, 20.0);

/// Each part, and whether it is the one of its pair that is further from the viewer or nearer. A part that has no pair
/// counts as near.
const BACK_TO_FRONT: [(Part, usize); 14] = [
    (Part::UpperArm, FAR),
    (Part::Forearm, FAR),
    (Part::Shoe, FAR),
    (Part::Thigh, FAR),
    (Part::Shin, FAR),
    (Part::Shoe, NEAR),
    (Part::Thigh, NEAR),
    (Part::Shin, NEAR),
    (Part::Torso, NEAR),
    (Part::Head, NEAR),
    (Part::Frown, NEAR),
    (Part::Smile, NEAR),
    (Part::UpperArm, NEAR),
    (Part::Forearm, NEAR),
];

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, (dress, strike_pose).in_set(DrawDeck));
}

#[derive(Component, Clone, Copy)]
struct BodyPart {
    owner: Side,
    part: Part,
    /// [`FAR`] or [`NEAR`].
    limb: usize,
}

/// The shadow under this side's figure.
#[derive(Component)]
struct Shadow(Side);

fn spawn(added: On<Add, Deck>, decks: Query<&Deck>, mut commands: Commands, shapes: Res<ShapeAtlas>) -> Result {
    let deck = added.entity;
    let &Deck(owner) = decks.get(deck)?;
    let shadow = shapes.sprite(Shape::Disc, SHADOW_SIZE, Color::BLACK.with_alpha(0.45));
    commands.spawn((Shadow(owner), shadow, Transform::from_xyz(0.0, 0.0, depth::FIGURE_SHADOW), ChildOf(deck)));
    for (layer, (part, limb)) in BACK_TO_FRONT.into_iter().enumerate() {
        // `dress` gives it its picture.
        let (mut sprite, anchor) = sprite_of_area(Handle::default(), part.area());
        if limb == FAR {
            sprite.color = hex(FAR_TINT);
        }
        let place = Transform::from_xyz(0.0, 0.0, depth::FIGURE + layer as f32);
        commands.spawn((BodyPart { owner, part, limb }, sprite, anchor, place, ChildOf(deck)));
    }
    Ok(())
}

/// Gives each part the picture of its owner's character, which is painted the first time that it is needed.
fn dress(
    stage: Res<Stage>,
    parts: Query<(&BodyPart, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Local<HashMap<(Character, Part), Handle<Image>>>,
) {
    for (&BodyPart { owner, part, .. }, mut sprite) in parts {
        let character = Character::of(owner, stage.state.setup.mode);
        let picture = pictures
            .entry((character, part))
            .or_insert_with(|| images.add(paint_area(part.area(), DENSITY, |canvas| part.draw(character, canvas))));
        if sprite.image != *picture {
            sprite.image = picture.clone();
        }
    }
}

/// Where in the world this side's leading hand is, just after the start of a combo's move.
pub fn hands(layout: &Layout, stage: &Stage, side: Side, start: Millis) -> Vec2 {
    let pose = moves::pose(stage, side, start + moves::COMBO_TIME / 10);
    in_world(layout, side, pose.hand_on_deck(NEAR))
}

/// Moves each figure's parts and shadow to where its pose has them now.
fn strike_pose(
    stage: Res<Stage>,
    layout: Res<Layout>,
    mut parts: Query<(&BodyPart, &mut Transform, &mut Visibility)>,
    mut shadows: Query<(&Shadow, &mut Transform), Without<BodyPart>>,
) {
    // The side that has won, or has just scored a hit, smiles.
    let glad_side = stage.glad_side();
    let is_on_screen = |side: Side| layout.deck_of(side).is_positive();
    for side in Side::BOTH.into_iter().filter(|&side| is_on_screen(side)) {
        let pose = moves::pose(&stage, side, stage.now);
        let hidden_expression = if glad_side == Some(side) { Part::Frown } else { Part::Smile };
        for (_, transform) in shadows.iter_mut().filter(|(shadow, _)| shadow.0 == side) {
            transform.map_unchanged(|transform| &mut transform.translation.x).set_if_neq(pose.spot.x);
        }
        for (&body_part, mut transform, mut visibility) in parts.iter_mut().filter(|(part, ..)| part.owner == side) {
            visibility.set_if_neq(shown_if(body_part.part != hidden_expression));
            let (at, angle) = hang(&pose, body_part);
            // Turned away, a figure is its own mirror image.
            let mirror = pose.facing.signum();
            transform.set_if_neq(Transform {
                translation: at.extend(transform.translation.z),
                rotation: Quat::from_rotation_z(angle * mirror),
                scale: vec3(mirror, 1.0, 1.0),
            });
        }
    }
}

/// Where on deck the origin of a part goes, and the angle that it is turned by.
fn hang(pose: &Pose, BodyPart { part, limb, .. }: BodyPart) -> (Vec2, f32) {
    let bone = |from: Vec2, to: Vec2| (from.midpoint(to), (to - from).to_angle());
    let [shoulder, elbow, wrist] = pose.arm(limb);
    let [hip, knee, ankle] = pose.leg(limb);
    let (at, angle) = match part {
        Part::Torso => (hip + pose.spine() * TORSO / 2.0, -pose.lean),
        // The head stays nearly upright.
        Part::Head | Part::Frown | Part::Smile => (hip + pose.spine() * (TORSO + NECK), -pose.lean * 0.3),
        Part::UpperArm => bone(shoulder, elbow),
        Part::Forearm => bone(elbow, wrist),
        Part::Thigh => bone(hip, knee),
        Part::Shin => bone(knee, ankle),
        Part::Shoe => {
            // It lies flat on the planks, and turns square to the shin as it leaves them.
            let lifted = ((ankle.y - 10.0) / 40.0).clamp(0.0, 1.0);
            (ankle, ((ankle - knee).to_angle() + FRAC_PI_2) * lifted)
        }
    };
    (pose.on_deck(at), angle + pose.spin)
}
