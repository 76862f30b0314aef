//! The figure on each deck: a sprite for each part of its body, hung on the joints of its pose.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::costume::Part;
use super::moves;
use super::pose::{Pose, TORSO};
use super::space::{Deck, DrawDeck, in_world};
use crate::Millis;
use crate::battle::Side;
use crate::game::art::{Art, Shape, paint};
use crate::game::character::Character;
use crate::game::theme::hex;
use crate::game::{Layout, Stage};

/// Pixels of a part's picture for each unit of the deck.
const DENSITY: f32 = 3.0;
/// The far arm and leg are a little darker.
const SHADE: u32 = 0xC6CCD6;
/// From the top of the torso to the middle of the head.
const NECK: f32 = 26.0;
const FAR: usize = 0;
const NEAR: usize = 1;

/// Each part, and which of a pair it is.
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
struct Limb {
    owner: Side,
    part: Part,
    /// [`FAR`] or [`NEAR`].
    which: usize,
}

/// The shadow under this side's figure.
#[derive(Component)]
struct Shadow(Side);

fn spawn(added: On<Add, Deck>, decks: Query<&Deck>, mut commands: Commands, art: Res<Art>) -> Result {
    let owner = decks.get(added.entity)?.side;
    let shadow = art.sprite(Shape::Disc, vec2(170.0, 20.0), Color::BLACK.with_alpha(0.45));
    commands.spawn((Shadow(owner), shadow, Transform::from_xyz(0.0, 0.0, 10.0), ChildOf(added.entity)));
    for (layer, (part, which)) in BACK_TO_FRONT.into_iter().enumerate() {
        let color = if which == FAR { hex(SHADE) } else { Color::WHITE };
        let sprite = Sprite { color, ..Sprite::sized(part.size()) };
        let place = Transform::from_xyz(0.0, 0.0, 11.0 + layer as f32);
        commands.spawn((Limb { owner, part, which }, sprite, place, ChildOf(added.entity)));
    }
    Ok(())
}

/// Gives each part the picture of its owner's character, which is painted the first time that it is needed.
fn dress(
    stage: Res<Stage>,
    limbs: Query<(&Limb, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Local<HashMap<(Character, Part), Handle<Image>>>,
) {
    for (&Limb { owner, part, .. }, mut sprite) in limbs {
        let character = Character::of(owner, stage.state.setup.mode);
        let picture = pictures
            .entry((character, part))
            .or_insert_with(|| images.add(paint(part.size(), DENSITY, |canvas| part.draw(character, canvas))));
        if sprite.image != *picture {
            sprite.image = picture.clone();
        }
    }
}

/// Where this side's leading hand is as a move that began at `start` gets going, in the world.
pub fn hands(layout: &Layout, stage: &Stage, side: Side, start: Millis) -> Vec2 {
    let pose = moves::pose(stage, side, start + moves::COMBO / 10);
    in_world(layout, side, pose.on_deck(pose.arm(NEAR)[2]))
}

fn strike_pose(
    stage: Res<Stage>,
    limbs: Query<(&Limb, &mut Transform, &mut Visibility)>,
    shadows: Query<(&Shadow, &mut Transform), Without<Limb>>,
) {
    let poses = Side::BOTH.map(|side| moves::pose(&stage, side, stage.now));
    let glad = stage.glad_side();
    for (&Shadow(owner), transform) in shadows {
        transform.map_unchanged(|transform| &mut transform.translation.x).set_if_neq(poses[owner as usize].spot.x);
    }
    for (&limb, mut transform, mut visibility) in limbs {
        let other_expression = if glad == Some(limb.owner) { Part::Frown } else { Part::Smile };
        visibility.set_if_neq(if limb.part == other_expression { Visibility::Hidden } else { Visibility::Inherited });
        let pose = &poses[limb.owner as usize];
        let (at, angle) = hang(pose, limb);
        let translation = at.extend(transform.translation.z);
        // Turned away, a figure is its own mirror image.
        let mirror = pose.facing.signum();
        let rotation = Quat::from_rotation_z(angle * mirror);
        transform.set_if_neq(Transform { translation, rotation, scale: vec3(mirror, 1.0, 1.0) });
    }
}

/// Where on deck the middle of a part goes, and how it is turned.
fn hang(pose: &Pose, Limb { part, which, .. }: Limb) -> (Vec2, f32) {
    let bone = |from: Vec2, to: Vec2| (from.midpoint(to), (to - from).to_angle());
    let [shoulder, elbow, wrist] = pose.arm(which);
    let [hip, knee, ankle] = pose.leg(which);
    let (at, angle) = match part {
        Part::Torso => (hip + pose.spine() * TORSO / 2.0, -pose.lean),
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
