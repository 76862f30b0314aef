//! What sets each captain's portrait apart. `faces` draws the shoulders, the head and the expression in between.

use super::faces::Pen;
use crate::battle::CaptainFace;
use crate::game::character::{GOLD, INK, WHITE, captain_colours as colours};

/// Draws what lies behind the head, such as long hair.
pub(super) fn behind_head(face: CaptainFace, pen: &Pen) {
    match face {
        CaptainFace::Fisherman => pen.patch(&[(-30, -18), (30, -18), (39, 10), (-39, 10)], colours::OILSKIN_SHADE),
        CaptainFace::Knitter => {
            // A bun with two needles through it.
            pen.line(&[(-22, -42), (20, -24)], 2.5, GOLD);
            pen.line(&[(22, -42), (-20, -24)], 2.5, GOLD);
            pen.disc((0, -31), 12.0, colours::GREY_HAIR);
            pen.disc((0, 0), 30.0, colours::GREY_HAIR);
        }
        CaptainFace::Pirate => {
            for curl in [(-27, 2), (27, 2), (-28, 17), (28, 17), (-25, 30), (25, 30)] {
                pen.disc(curl, 10.0, colours::RED_HAIR);
            }
        }
        CaptainFace::RadioOperator => pen.disc((0, -6), 35.0, colours::BLACK_HAIR),
        CaptainFace::Diver => {
            pen.patch(&[(-27, 32), (27, 32), (23, 44), (-23, 44)], colours::BRASS_SHADE);
            pen.disc((0, 1), 41.0, colours::BRASS);
        }
        CaptainFace::Wrecker => pen.patch(&[(-28, -14), (28, -14), (33, 28), (-33, 28)], colours::BLACK_HAIR),
        CaptainFace::Queen => {
            for wave in [(-24, -8), (24, -8), (-32, 8), (32, 8), (-28, 24), (28, 24)] {
                pen.disc(wave, 12.0, colours::SEA_HAIR);
            }
        }
        CaptainFace::Surveyor | CaptainFace::Marshal => {}
    }
}

/// Draws what lies under the eyes and the mouth, such as a beard or a necklace.
pub(super) fn features(face: CaptainFace, pen: &Pen) {
    match face {
        CaptainFace::Fisherman => {
            for tuft in [(-19, 20), (19, 20), (-11, 30), (11, 30), (0, 35), (0, 22)] {
                pen.disc(tuft, 11.0, WHITE);
            }
            pen.disc((0, 10), 5.5, colours::ROUGE);
        }
        CaptainFace::Surveyor => {
            // A bow tie, and a moustache as straight as a ruler.
            pen.patch(&[(-13, 33), (0, 39), (-13, 45)], colours::ROUGE);
            pen.patch(&[(13, 33), (13, 45), (0, 39)], colours::ROUGE);
            pen.line(&[(-17, 14), (17, 14)], 3.0, colours::BLACK_HAIR);
        }
        CaptainFace::Knitter => {
            pen.disc((-18, 15), 4.5, colours::ROUGE);
            pen.disc((18, 15), 4.5, colours::ROUGE);
            pen.line(&[(-22, 37), (-11, 43), (0, 37), (11, 43), (22, 37)], 2.5, WHITE);
        }
        CaptainFace::Pirate => {
            // A scar in the shape of a cross, and an earring.
            pen.line(&[(13, 9), (21, 17)], 2.0, colours::ROUGE);
            pen.line(&[(21, 9), (13, 17)], 2.0, colours::ROUGE);
            pen.ring((-27, 16), 5.0, 2.2, GOLD);
        }
        CaptainFace::Wrecker => {
            pen.disc((-15, 15), 1.8, INK);
            for coin in [(-14, 37), (0, 42), (14, 37)] {
                pen.disc(coin, 4.5, GOLD);
            }
        }
        CaptainFace::Queen => {
            for pearl in [(-16, 35), (-8, 39), (0, 40), (8, 39), (16, 35)] {
                pen.disc(pearl, 3.2, WHITE);
            }
        }
        CaptainFace::Marshal => {
            pen.line(&[(-32, 35), (-19, 31)], 6.0, GOLD);
            pen.line(&[(32, 35), (19, 31)], 6.0, GOLD);
            pen.line(&[(-29, 6), (-21, 15), (0, 11), (21, 15), (29, 6)], 6.0, colours::GREY_HAIR);
        }
        CaptainFace::RadioOperator | CaptainFace::Diver => {}
    }
}

/// Draws what lies over the whole head, such as a hat or glasses.
pub(super) fn in_front(face: CaptainFace, pen: &Pen) {
    match face {
        CaptainFace::Fisherman => {
            pen.patch(&[(-25, -16), (-18, -34), (0, -40), (18, -34), (25, -16)], colours::OILSKIN);
            pen.patch(&[(-27, -19), (27, -19), (38, -8), (-38, -8)], colours::OILSKIN);
            pen.line(&[(-25, -19), (25, -19)], 2.0, colours::OILSKIN_SHADE);
            // A pipe.
            pen.line(&[(7, 22), (25, 28)], 3.0, colours::WOOD);
            pen.patch(&[(22, 18), (32, 18), (31, 30), (23, 30)], colours::WOOD);
        }
        CaptainFace::Surveyor => {
            pen.patch(&[(-19, -46), (19, -46), (18, -15), (-18, -15)], INK);
            pen.line(&[(-18, -21), (18, -21)], 5.0, colours::ROUGE);
            pen.line(&[(-31, -15), (31, -15)], 5.0, INK);
            // A monocle, whose chain hangs straight down.
            pen.ring((11, 2), 8.0, 2.0, GOLD);
            pen.line(&[(19, 3), (19, 34)], 1.2, GOLD);
        }
        CaptainFace::Knitter => {
            pen.patch(&[(-27, -4), (-20, -19), (0, -25), (0, -16)], colours::GREY_HAIR);
            pen.patch(&[(0, -16), (0, -25), (20, -19), (27, -4)], colours::GREY_HAIR);
            pen.ring((-11, 2), 8.5, 2.0, colours::WOOD);
            pen.ring((11, 2), 8.5, 2.0, colours::WOOD);
            pen.line(&[(-3, 1), (3, 1)], 2.0, colours::WOOD);
        }
        CaptainFace::Pirate => {
            pen.patch(&[(-28, -8), (-22, -24), (0, -32), (22, -24), (28, -8)], INK);
            pen.patch(&[(25, -14), (41, -22), (42, -6)], INK);
            pen.line(&[(-8, -26), (8, -12)], 3.5, WHITE);
            pen.line(&[(8, -26), (-8, -12)], 3.5, WHITE);
        }
        CaptainFace::RadioOperator => {
            // Headphones, and their microphone.
            pen.line(&[(-30, 0), (-24, -20), (-10, -29), (10, -29), (24, -20), (30, 0)], 4.5, WHITE);
            pen.line(&[(-29, 10), (-24, 22), (-15, 25)], 2.0, WHITE);
            pen.disc((-14, 25), 3.5, INK);
            for ear in [(-30, 5), (30, 5)] {
                pen.disc(ear, 10.0, WHITE);
                pen.disc(ear, 5.5, GOLD);
            }
        }
        CaptainFace::Diver => {
            // The rim of the helmet's window, with its bolts.
            pen.ring((0, 4), 29.0, 8.0, colours::BRASS_SHADE);
            for bolt in [(0, -25), (-25, -10), (25, -10), (-25, 19), (25, 19), (0, 33)] {
                pen.disc(bolt, 2.4, GOLD);
            }
            pen.line(&[(-18, -8), (-10, -16)], 2.5, WHITE);
            pen.line(&[(-7, -42), (7, -42)], 7.0, colours::BRASS_SHADE);
        }
        CaptainFace::Wrecker => {
            // A white streak in her hair, and a three-cornered hat with a feather.
            pen.line(&[(24, -10), (28, 26)], 4.5, WHITE);
            pen.patch(&[(6, -30), (16, -44), (30, -39), (22, -28)], WHITE);
            pen.patch(&[(-20, -22), (-12, -37), (12, -37), (20, -22)], colours::PLUM);
            let brim = [(-40, -24), (40, -24), (24, -12), (0, -6), (-24, -12)];
            pen.patch(&brim, colours::PLUM);
            pen.line(&[(-40, -24), (-24, -12), (0, -6), (24, -12), (40, -24)], 2.2, GOLD);
        }
        CaptainFace::Queen => {
            pen.patch(&[(-28, -2), (-22, -20), (0, -25), (0, -15)], colours::SEA_HAIR);
            pen.patch(&[(0, -15), (0, -25), (22, -20), (28, -2)], colours::SEA_HAIR);
            for (across, top) in [(-16, -38), (0, -45), (16, -38)] {
                pen.patch(&[(across - 8, -22), (across, top), (across + 8, -22)], GOLD);
                pen.disc((across, top), 3.0, WHITE);
            }
            pen.line(&[(-24, -20), (24, -20)], 6.0, GOLD);
        }
        CaptainFace::Marshal => {
            pen.patch(&[(-5, -30), (0, -49), (5, -30)], GOLD);
            pen.patch(&[(-29, -9), (-23, -26), (0, -35), (23, -26), (29, -9)], colours::STEEL);
            pen.line(&[(-31, -9), (31, -9)], 4.5, INK);
            pen.patch(&[(0, -29), (7, -21), (0, -13), (-7, -21)], GOLD);
        }
    }
}
