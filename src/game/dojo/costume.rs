//! The picture of each part of each character's body, seen from the side and facing right.

use bevy::prelude::*;

use super::captain_costumes;
use super::pose::{ARM, LEG};
use crate::battle::Face;
use crate::game::art::{Canvas, points};
use crate::game::character::{Character, Colours, GOLD, INK, NAVY, WHITE};
use crate::game::theme::hex;

const HAIR: u32 = 0x4A3222;
const BEARD: u32 = 0xDDE2E6;
const HOOD: u32 = 0x2A2340;
const LIPS: u32 = 0x7A3B2A;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Torso,
    Head,
    /// The brow and the mouth. A figure has one of these two at a time.
    Frown,
    Smile,
    UpperArm,
    Forearm,
    Thigh,
    Shin,
    Shoe,
}

impl Part {
    /// The area that it is drawn in, for any character, with a small margin.
    pub fn area(self) -> Rect {
        match self {
            Self::Torso => Rect::new(-30.0, -58.0, 30.0, 52.0),
            Self::Head => Rect::new(-52.0, -42.0, 50.0, 50.0),
            Self::Frown | Self::Smile => Rect::new(0.0, -21.0, 24.0, 15.0),
            Self::UpperArm | Self::Forearm => Rect::new(-38.0, -15.0, 40.0, 15.0),
            Self::Thigh | Self::Shin => Rect::new(-48.0, -18.0, 48.0, 18.0),
            Self::Shoe => Rect::new(-19.0, -12.0, 33.0, 12.0),
        }
    }

    /// Limbs are drawn lying along `x`, and the torso and the head upright.
    pub fn draw(self, character: Character, canvas: &mut Canvas) {
        let Colours { coat, trousers, skin, .. } = character.colours();
        let pen = &mut Pen(canvas);
        // A bone reaches this far to each side of the origin.
        let arm = ARM / 2.0;
        let leg = LEG / 2.0;
        match self {
            Self::UpperArm => pen.sleeve(-arm, arm, 22.0, coat),
            Self::Forearm => {
                pen.sleeve(-arm, arm - 8.0, 20.0, coat);
                let cuff = if character == Character::Sailor { NAVY } else { GOLD };
                pen.bar((arm - 14.0, -7.5), (arm - 14.0, 7.5), 5.0, cuff);
                pen.bar((arm, 0.0), (arm + 2.0, 0.0), 23.0, skin);
            }
            Self::Thigh => pen.bar((-leg, 0.0), (leg, 0.0), 30.0, trousers),
            Self::Shin => pen.bar((-leg, 0.0), (leg - 10.0, 0.0), 27.0, trousers),
            Self::Shoe => pen.bar((-7.0, 0.0), (21.0, 0.0), 16.0, INK),
            Self::Torso => {
                pen.bar((0.0, -30.0), (0.0, -26.0), 48.0, trousers);
                pen.bar((0.0, -14.0), (0.0, 22.0), 50.0, coat);
                trimmings(pen, character);
            }
            Self::Head => {
                face(pen, character);
                hat(pen, character);
            }
            Self::Frown => {
                pen.bar((7.0, 9.0), (19.0, 6.5), 3.0, INK);
                pen.bar((9.0, -13.0), (17.0, -12.0), 2.5, LIPS);
            }
            Self::Smile => {
                pen.bar((8.0, 8.0), (18.0, 9.5), 3.0, INK);
                pen.bar((5.0, -9.0), (10.0, -14.0), 3.0, LIPS);
                pen.bar((10.0, -14.0), (17.0, -13.0), 5.5, LIPS);
            }
        }
    }
}

/// The sailor's stripes, collar and scarf, or anyone else's belt and buttons.
fn trimmings(pen: &mut Pen, character: Character) {
    if character == Character::Sailor {
        for height in [-18.0, -6.0, 6.0] {
            pen.bar((-22.5, height), (22.5, height), 4.5, NAVY);
        }
        pen.bar((-17.0, 33.0), (8.0, 42.0), 12.0, NAVY);
        pen.bar((12.0, 39.0), (22.0, 22.0), 8.0, GOLD);
        return;
    }
    pen.bar((-22.0, -22.0), (22.0, -22.0), 7.0, INK);
    let buttons = if character == Character::Friend { INK } else { GOLD };
    for height in [-6.0, 9.0, 24.0] {
        pen.dot((17.0, height), 3.2, buttons);
    }
}

fn face(pen: &mut Pen, character: Character) {
    let skin = character.colours().skin;
    if character == Character::Robot {
        // A box, with a bolt for an ear.
        pen.patch(&[(-23, 22), (23, 22), (23, -24), (-23, -24)], skin);
        pen.dot((-8.0, -1.0), 6.0, 0x5D6E7C);
        pen.dot((13.0, 1.5), 4.0, INK);
        return;
    }
    // The skull, the nose, the hair and the eye.
    pen.bar((0.0, 0.0), (0.0, -2.0), 48.0, skin);
    pen.bar((22.0, -3.0), (24.0, -4.0), 9.0, skin);
    pen.bar((-16.0, 10.0), (-18.0, 0.0), 12.0, HAIR);
    pen.dot((13.0, 1.5), 3.0, INK);
    match character {
        // A rosy cheek.
        Character::Computer(Face::Cadet) => pen.dot((4.0, -7.0), 5.0, 0xEBA48C),
        // A moustache.
        Character::Computer(Face::Officer) => pen.bar((10.0, -9.0), (23.0, -7.5), 5.0, HAIR),
        // A beard and an eye patch.
        Character::Computer(Face::Admiral) => {
            pen.patch(&[(-14, -4), (4, -8), (24, -9), (22, -24), (12, -38), (-8, -24)], BEARD);
            pen.bar((-22.0, 8.0), (13.0, 2.0), 2.0, INK);
            pen.dot((13.0, 1.5), 6.0, INK);
        }
        // A mask.
        Character::Computer(Face::Masked) => {
            pen.bar((-10.0, 3.0), (19.0, 2.0), 12.0, 0x191526);
            pen.dot((13.0, 1.5), 3.0, GOLD);
        }
        _ => {}
    }
}

fn hat(pen: &mut Pen, character: Character) {
    match character {
        Character::Captain(face) => captain_costumes::dress_head(face, pen),
        // A sailor's cap with a ribbon.
        Character::Sailor => {
            pen.bar((-24.0, 14.0), (-46.0, 3.0), 4.0, NAVY);
            pen.bar((-21.0, 16.0), (21.0, 18.0), 9.0, NAVY);
            pen.bar((-23.0, 25.0), (23.0, 27.5), 14.0, WHITE);
        }
        // A woollen hat with a bobble.
        Character::Friend => {
            pen.patch(&[(-23, 16), (-16, 31), (0, 36), (16, 31), (23, 16)], 0x2F7F86);
            pen.bar((-21.0, 15.0), (21.0, 17.0), 10.0, 0x56A7AD);
            pen.dot((-2.0, 39.0), 6.0, WHITE);
        }
        // An aerial.
        Character::Robot => {
            pen.bar((0.0, 22.0), (0.0, 36.0), 3.0, 0xAEBBC6);
            pen.dot((0.0, 38.0), 5.0, GOLD);
        }
        // A paper hat.
        Character::Computer(Face::Cadet) => {
            pen.patch(&[(-22, 18), (-2, 46), (23, 18)], 0xD9D2BC);
            pen.patch(&[(-35, 23), (35, 24), (25, 13), (-25, 12)], WHITE);
        }
        // An officer's cap.
        Character::Computer(Face::Officer) => {
            pen.patch(&[(-28, 28), (28, 37), (23, 19), (-22, 17)], WHITE);
            pen.bar((-21.0, 16.0), (21.0, 18.0), 8.0, INK);
            pen.bar((18.0, 15.0), (35.0, 11.0), 4.5, INK);
            pen.dot((19.0, 27.0), 4.5, GOLD);
        }
        // A cocked hat.
        Character::Computer(Face::Admiral) => {
            pen.patch(&[(-45, 11), (-20, 38), (0, 45), (20, 38), (45, 11)], GOLD);
            pen.patch(&[(-39, 13), (-18, 35), (0, 42), (18, 35), (39, 13)], INK);
            pen.dot((0.0, 27.0), 5.0, GOLD);
        }
        // A hood.
        Character::Computer(Face::Masked) => {
            pen.patch(&[(27, 12), (16, 28), (-10, 34), (-38, 32), (-29, 4), (-26, -26), (-4, -24), (-2, 10)], HOOD);
        }
    }
}

/// Draws with colours that are given as hexadecimal sRGB, such as `0xF2B544`.
pub(super) struct Pen<'a>(&'a mut Canvas);

impl Pen<'_> {
    /// A line with round ends.
    pub(super) fn bar(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: u32) {
        self.0.line(&[from.into(), to.into()], width, hex(colour));
    }

    pub(super) fn dot(&mut self, at: (f32, f32), radius: f32, colour: u32) {
        self.0.disc(at.into(), radius, hex(colour));
    }

    /// The rim of one lens of a pair of glasses.
    pub(super) fn lens(&mut self, at: (f32, f32), colour: u32) {
        self.0.shifted(at.into(), |canvas| canvas.ring(7.0, 2.0, hex(colour)));
    }

    pub(super) fn patch(&mut self, corners: &[(i16, i16)], colour: u32) {
        self.0.polygon(&points(corners), hex(colour));
    }

    /// A bar along `x`, with a darker edge that sets it off from the torso behind it.
    fn sleeve(&mut self, from: f32, to: f32, width: f32, colour: u32) {
        let ends = [vec2(from, 0.0), vec2(to, 0.0)];
        self.0.line(&ends, width, hex(colour).mix(&hex(INK), 0.25));
        self.0.line(&ends, width - 3.0, hex(colour));
    }
}
