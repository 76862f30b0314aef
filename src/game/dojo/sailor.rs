//! The sailor's body: a sprite for each part, hung on the joints of his pose.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;
use std::mem::discriminant;

use bevy::prelude::*;

use super::moves;
use super::pose::{ARM, LEG, Pose, TORSO};
use super::space::{Deck, DrawDeck, in_world};
use crate::Millis;
use crate::battle::Outcome;
use crate::game::art::{Art, Canvas, Shape, paint};
use crate::game::theme::hex;
use crate::game::{Layout, Stage};

const SKIN: u32 = 0xE9B98F;
const NAVY: u32 = 0x26447E;
const WHITE: u32 = 0xF1F4F7;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, strike_pose.in_set(DrawDeck));
}

/// A part of the body. Limbs say which of the pair they are: 0 is the far one.
#[derive(Component, Clone, Copy)]
enum Limb {
    Shadow,
    Torso,
    Head,
    /// The brow and the mouth. He has one of the two at a time.
    Frown,
    Smile,
    UpperArm(usize),
    Forearm(usize),
    Thigh(usize),
    Shin(usize),
    Shoe(usize),
}

fn spawn(added: On<Add, Deck>, mut commands: Commands, mut images: ResMut<Assets<Image>>, art: Res<Art>) {
    use Limb::*;
    let back_to_front = [
        Shadow,
        UpperArm(0),
        Forearm(0),
        Shoe(0),
        Thigh(0),
        Shin(0),
        Shoe(1),
        Thigh(1),
        Shin(1),
        Torso,
        Head,
        Frown,
        Smile,
        UpperArm(1),
        Forearm(1),
    ];
    // Both of a pair share one picture.
    let mut pictures = HashMap::new();
    for (layer, limb) in back_to_front.into_iter().enumerate() {
        let size = match limb {
            Shadow => vec2(170.0, 20.0),
            Torso => vec2(64.0, 128.0),
            Head | Frown | Smile => vec2(104.0, 88.0),
            _ => vec2(96.0, 36.0),
        };
        let mut picture = |shade: u32| {
            let paint = || images.add(paint(size, 3.0, |canvas| draw(limb, canvas)));
            let image = pictures.entry(discriminant(&limb)).or_insert_with(paint).clone();
            Sprite { image, color: hex(shade), custom_size: Some(size), ..default() }
        };
        let sprite = match limb {
            Shadow => art.sprite(Shape::Disc, size, Color::BLACK.with_alpha(0.45)),
            UpperArm(0) | Forearm(0) | Thigh(0) | Shin(0) | Shoe(0) => picture(0xC6CCD6),
            _ => picture(0xFFFFFF),
        };
        commands.spawn((limb, sprite, Transform::from_xyz(0.0, 0.0, 10.0 + layer as f32), ChildOf(added.entity)));
    }
}

/// Limbs are drawn lying along `x`, and the torso and head upright.
fn draw(limb: Limb, canvas: &mut Canvas) {
    let mut bar = |from: (f32, f32), to: (f32, f32), width: f32, colour: u32| {
        canvas.line(&[from.into(), to.into()], width, hex(colour))
    };
    let (arm, leg) = (ARM / 2.0, LEG / 2.0);
    match limb {
        Limb::Shadow => {}
        Limb::UpperArm(_) => {
            bar((-arm, 0.0), (arm, 0.0), 22.0, 0xC3CED9);
            bar((-arm, 0.0), (arm, 0.0), 19.0, WHITE);
        }
        Limb::Forearm(_) => {
            bar((-arm, 0.0), (arm - 8.0, 0.0), 20.0, 0xC3CED9);
            bar((-arm - 1.0, 0.0), (arm - 8.0, 0.0), 17.0, WHITE);
            bar((arm - 14.0, -7.5), (arm - 14.0, 7.5), 5.0, NAVY);
            bar((arm, 0.0), (arm + 2.0, 0.0), 23.0, SKIN);
        }
        Limb::Thigh(_) => bar((-leg, 0.0), (leg, 0.0), 30.0, NAVY),
        Limb::Shin(_) => bar((-leg, 0.0), (leg - 10.0, 0.0), 27.0, NAVY),
        Limb::Shoe(_) => bar((-7.0, 0.0), (21.0, 0.0), 16.0, 0x10151C),
        Limb::Torso => {
            bar((0.0, -30.0), (0.0, -26.0), 48.0, NAVY);
            bar((0.0, -14.0), (0.0, 22.0), 50.0, WHITE);
            for height in [-18.0, -6.0, 6.0] {
                bar((-22.5, height), (22.5, height), 4.5, NAVY);
            }
            bar((-17.0, 33.0), (8.0, 42.0), 12.0, NAVY);
            bar((12.0, 39.0), (22.0, 22.0), 8.0, 0xF2B544);
        }
        Limb::Head => {
            bar((-24.0, 14.0), (-46.0, 3.0), 4.0, NAVY);
            bar((0.0, 0.0), (0.0, -2.0), 48.0, SKIN);
            bar((22.0, -3.0), (24.0, -4.0), 9.0, SKIN);
            bar((-16.0, 10.0), (-18.0, 0.0), 12.0, 0x4A3222);
            bar((-8.0, -1.0), (-8.0, -3.0), 8.0, 0xD9A077);
            bar((13.0, 2.0), (13.0, 1.0), 5.5, 0x10151C);
            bar((-21.0, 16.0), (21.0, 18.0), 9.0, NAVY);
            bar((-23.0, 25.0), (23.0, 27.5), 14.0, WHITE);
        }
        Limb::Frown => {
            bar((7.0, 9.0), (19.0, 6.5), 3.0, 0x10151C);
            bar((9.0, -13.0), (17.0, -12.0), 2.5, 0x9C5F45);
        }
        Limb::Smile => {
            bar((8.0, 8.0), (18.0, 9.5), 3.0, 0x10151C);
            bar((5.0, -9.0), (10.0, -14.0), 3.0, 0x7A3B2A);
            bar((10.0, -14.0), (17.0, -13.0), 5.5, 0x7A3B2A);
        }
    }
}

/// Where his leading hand is as a move that began at `start` gets going, in the world.
pub fn hands(layout: &Layout, stage: &Stage, start: Millis) -> Vec2 {
    let pose = moves::pose(stage, start + moves::COMBO / 10);
    in_world(layout, pose.on_deck(pose.arm(1)[2]))
}

fn strike_pose(stage: Res<Stage>, limbs: Query<(&Limb, &mut Transform, &mut Visibility)>) {
    let pose = moves::pose(&stage, stage.now);
    let has_won = stage.ending().is_some_and(|ending| ending.what.outcome() == Outcome::Won);
    for (&limb, mut transform, mut visibility) in limbs {
        let is_hidden = matches!((limb, has_won), (Limb::Frown, true) | (Limb::Smile, false));
        visibility.set_if_neq(if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
        let (at, angle) = hang(&pose, limb);
        let at = at.extend(transform.translation.z);
        // Turned away, he is his own mirror image.
        let mirror = pose.facing.signum();
        transform.set_if_neq(Transform {
            translation: at,
            rotation: Quat::from_rotation_z(angle * mirror),
            scale: vec3(mirror, 1.0, 1.0),
        });
    }
}

/// Where on deck the middle of a part goes, and how it is turned.
fn hang(pose: &Pose, limb: Limb) -> (Vec2, f32) {
    let bone = |joints: [Vec2; 3], first: usize| {
        (joints[first].midpoint(joints[first + 1]), (joints[first + 1] - joints[first]).to_angle())
    };
    let (at, angle) = match limb {
        Limb::Shadow => return (Vec2::X * pose.spot.x, 0.0),
        Limb::Torso => (pose.hip + pose.spine() * TORSO / 2.0, -pose.lean),
        Limb::Head | Limb::Frown | Limb::Smile => (pose.hip + pose.spine() * (TORSO + 26.0), -pose.lean * 0.3),
        Limb::UpperArm(side) => bone(pose.arm(side), 0),
        Limb::Forearm(side) => bone(pose.arm(side), 1),
        Limb::Thigh(side) => bone(pose.leg(side), 0),
        Limb::Shin(side) => bone(pose.leg(side), 1),
        Limb::Shoe(side) => {
            // Flat on the planks, and square to the shin once it is off them.
            let ankle = pose.leg(side)[2];
            (ankle, (bone(pose.leg(side), 1).1 + FRAC_PI_2) * ((ankle.y - 10.0) / 40.0).clamp(0.0, 1.0))
        }
    };
    (pose.on_deck(at), angle + pose.spin)
}
