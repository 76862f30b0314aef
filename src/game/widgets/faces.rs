//! The portraits of the player and of each kind of opponent.

use bevy_egui::egui::{Painter, Pos2, Shape, Stroke, vec2};

use super::captain_faces;
use crate::battle::{CaptainFace, Face};
use crate::game::character::{Character, Colours, GOLD, INK, NAVY, WHITE};
use crate::game::theme::rgb;

const BLUSH: u32 = 0xEBA48C;
const MOUSTACHE: u32 = 0x3A281C;
const BEARD: u32 = 0xDDE2E6;
const MASK: u32 = 0x191526;
const LIPS: u32 = 0x5C3330;
const OPEN_MOUTH: u32 = 0x5C2326;
const WOOLLY_HAT: u32 = 0x2F7F86;
const WOOLLY_HAT_BRIM: u32 = 0x56A7AD;
const AERIAL: u32 = 0xAEBBC6;
const PAPER_HAT: u32 = 0xD9D2BC;
const HOOD: u32 = 0x2A2340;

/// The radius of a portrait, in the units that it is drawn in.
const RADIUS: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Hurt,
}

/// Draws in a circle of [`RADIUS`] round the origin, with `y` running down. Colours are given by their sRGB digits.
pub(super) struct Pen<'a> {
    painter: &'a Painter,
    middle: Pos2,
    scale: f32,
}

impl Pen<'_> {
    fn points(&self, points: &[(i8, i8)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.middle + vec2(x.into(), y.into()) * self.scale).collect()
    }

    pub(super) fn disc(&self, at: (i8, i8), radius: f32, colour: u32) {
        self.painter.circle_filled(self.points(&[at])[0], radius * self.scale, rgb(colour));
    }

    pub(super) fn ring(&self, at: (i8, i8), radius: f32, width: f32, colour: u32) {
        // egui draws a circle's stroke outside its radius.
        let inside = (radius - width / 2.0) * self.scale;
        self.painter.circle_stroke(self.points(&[at])[0], inside, Stroke::new(width * self.scale, rgb(colour)));
    }

    pub(super) fn line(&self, points: &[(i8, i8)], width: f32, colour: u32) {
        self.painter.line(self.points(points), Stroke::new(width * self.scale, rgb(colour)));
    }

    /// A convex shape, given clockwise.
    pub(super) fn patch(&self, points: &[(i8, i8)], colour: u32) {
        self.painter.add(Shape::convex_polygon(self.points(points), rgb(colour), Stroke::NONE));
    }
}

impl Character {
    pub fn portrait(self, painter: &Painter, middle: Pos2, radius: f32, mood: Mood) {
        let pen = &Pen { painter, middle, scale: radius / RADIUS };
        let Colours { ground, coat, skin, .. } = self.colours();
        pen.disc((0, 0), RADIUS, ground);
        // The shoulders, and then the head.
        pen.patch(&[(-20, 29), (20, 29), (33, 37), (23, 44), (10, 49), (-10, 49), (-23, 44), (-33, 37)], coat);
        if let Self::Captain(face) = self {
            captain_faces::behind_head(face, pen);
        }
        if self == Self::Robot {
            pen.patch(&[(-22, -22), (22, -22), (27, -16), (27, 24), (22, 30), (-22, 30), (-27, 24), (-27, -16)], skin);
        } else {
            for ear in [(-26, 6), (26, 6)] {
                pen.disc(ear, 6.0, skin);
            }
            pen.disc((0, 5), 27.0, skin);
        }
        self.features(pen);
        self.expression(pen, mood);
        self.hat(pen);
    }

    /// Draws what lies under this character's eyes and mouth, such as a neckerchief or a beard.
    fn features(self, pen: &Pen) {
        match self {
            Self::Sailor => pen.patch(&[(-11, 32), (11, 32), (0, 45)], GOLD),
            Self::Computer(Face::Cadet) => {
                pen.disc((-17, 13), 5.0, BLUSH);
                pen.disc((17, 13), 5.0, BLUSH);
            }
            Self::Computer(Face::Officer) => {
                pen.patch(&[(-16, 17), (-8, 11), (0, 11), (-1, 16)], MOUSTACHE);
                pen.patch(&[(0, 11), (8, 11), (16, 17), (1, 16)], MOUSTACHE);
            }
            Self::Computer(Face::Admiral) => pen.patch(&[(-26, 12), (26, 12), (22, 30), (0, 46), (-22, 30)], BEARD),
            Self::Computer(Face::Masked) => pen.patch(&[(-27, -6), (27, -6), (26, 10), (0, 7), (-26, 10)], MASK),
            Self::Captain(face) => captain_faces::features(face, pen),
            Self::Friend | Self::Robot => {}
        }
    }

    fn expression(self, pen: &Pen, mood: Mood) {
        let is_masked = self == Self::Computer(Face::Masked);
        let eye = if is_masked { GOLD } else { INK };
        // The left eye and its brow, and then the right. `way` mirrors each `x`.
        for way in [-1, 1] {
            match mood {
                Mood::Calm => pen.disc((11 * way, 2), 3.4, eye),
                Mood::Glad => pen.line(&[(6 * way, 4), (11 * way, -1), (16 * way, 4)], 2.8, eye),
                Mood::Hurt => pen.line(&[(16 * way, -2), (7 * way, 2), (16 * way, 6)], 2.8, eye),
            }
            if self.has_stern_brows() {
                let (inner, outer) = if mood == Mood::Calm { (-4, -8) } else { (-9, -6) };
                pen.line(&[(5 * way, inner), (18 * way, outer)], 2.8, INK);
            }
        }
        match mood {
            Mood::Calm if is_masked => pen.line(&[(-8, 21), (4, 21), (11, 17)], 2.4, LIPS),
            Mood::Calm => pen.line(&[(-7, 20), (-2, 22), (2, 22), (7, 20)], 2.4, LIPS),
            Mood::Glad => pen.patch(&[(-11, 17), (11, 17), (7, 25), (0, 27), (-7, 25)], OPEN_MOUTH),
            Mood::Hurt => pen.disc((0, 22), 5.0, OPEN_MOUTH),
        }
    }

    fn has_stern_brows(self) -> bool {
        match self {
            Self::Sailor | Self::Computer(Face::Officer | Face::Admiral) => true,
            Self::Captain(face) => matches!(face, CaptainFace::Pirate | CaptainFace::Queen | CaptainFace::Marshal),
            _ => false,
        }
    }

    fn hat(self, pen: &Pen) {
        match self {
            Self::Captain(face) => captain_faces::in_front(face, pen),
            Self::Sailor => {
                pen.patch(&[(-31, -28), (-18, -35), (18, -35), (31, -28), (25, -17), (-25, -17)], WHITE);
                pen.line(&[(-26, -15), (26, -15)], 8.0, NAVY);
            }
            Self::Friend => {
                pen.patch(&[(-25, -16), (-18, -30), (0, -36), (18, -30), (25, -16)], WOOLLY_HAT);
                pen.line(&[(-27, -13), (27, -13)], 9.0, WOOLLY_HAT_BRIM);
                pen.disc((0, -39), 6.0, WHITE);
            }
            Self::Robot => {
                pen.line(&[(0, -22), (0, -36)], 3.0, AERIAL);
                pen.disc((0, -38), 5.0, GOLD);
            }
            Self::Computer(Face::Cadet) => {
                pen.patch(&[(-24, -16), (3, -46), (25, -16)], PAPER_HAT);
                pen.patch(&[(-37, -22), (37, -20), (27, -9), (-27, -11)], WHITE);
            }
            Self::Computer(Face::Officer) => {
                pen.patch(&[(-34, -29), (0, -40), (34, -29), (25, -17), (-25, -17)], WHITE);
                pen.patch(&[(-26, -20), (26, -20), (28, -12), (0, -9), (-28, -12)], INK);
                pen.disc((0, -26), 5.5, GOLD);
            }
            Self::Computer(Face::Admiral) => {
                // An eye patch on its string.
                pen.line(&[(-26, 8), (24, -10)], 2.0, INK);
                pen.disc((-11, 2), 7.0, INK);
                let bicorne = [(-45, -12), (-20, -37), (0, -44), (20, -37), (45, -12)];
                pen.patch(&bicorne, INK);
                pen.line(&bicorne, 2.5, GOLD);
                pen.disc((0, -26), 5.0, GOLD);
            }
            Self::Computer(Face::Masked) => {
                pen.patch(&[(-29, -6), (-23, -28), (0, -44), (23, -28), (29, -6)], HOOD);
                pen.patch(&[(-29, -7), (-23, -7), (-23, 33), (-35, 22)], HOOD);
                pen.patch(&[(23, -7), (29, -7), (35, 22), (23, 33)], HOOD);
            }
        }
    }
}
